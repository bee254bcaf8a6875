# shellcheck shell=bash disable=SC2154
# The Python package, as its users get it. Needs build.sh.

# Builds the wheel, with any further options for pip, and installs it in a new environment. Sets $python to that.
install_wheel() {
    local folder=$build/wheel tools=$build/python/bin/python
    need_library_packages ninja-build
    need_dataframes
    use_ccache
    rm -rf "$folder"/*.whl "$folder/environment"
    say "Building the wheel in $folder; the first time takes a few minutes."
    # ccache shares objects with the other builds only if the compiler goes by the same name.
    CXX=${CXX:-c++} CMAKE_BUILD_PARALLEL_LEVEL=$jobs quietly "$tools" -m pip wheel "$root" --no-build-isolation --no-deps --no-index \
        --wheel-dir "$folder" --config-settings=build-dir="$folder/build" \
        --config-settings=cmake.define.CMAKE_EXPORT_COMPILE_COMMANDS=ON "$@"

    # It takes NumPy, pytest and the rest from the Python that built it, which has no bough.
    "$tools" -m venv --system-site-packages --without-pip "$folder/environment"
    python=$folder/environment/bin/python
    quietly "$python" -m pip install --no-index "$folder"/bough-*.whl
}
