# shellcheck shell=bash disable=SC2154
# The libraries that the benchmarks race against. Needs build.sh.

# Installs them, and configures with the benchmarks and any further NAME=VALUE settings.
configure_benchmarks() {
    local entt=$build/entt
    need_library_packages ninja-build libbenchmark-dev libopenscenegraph-dev libtinygltf-dev
    if [ ! -d "$entt/include/entt" ]; then
        if command -v micromamba >/dev/null; then
            say "Installing EnTT from conda-forge into $entt"
            quietly micromamba create --yes --prefix "$entt" --override-channels --channel conda-forge entt=3.16
        else
            say "There is no micromamba to install EnTT with, so it takes part only if CMake finds it."
        fi
    fi
    configure BOUGH_BUILD_BENCHMARKS=ON "EnTT_ROOT=$entt" "$@"
}
