# shellcheck shell=bash disable=SC2154
# What comes from conda-forge, each in a folder of the build. Needs build.sh.

# Takes a folder's name and packages. Fails if they are not there and there is no micromamba.
need_conda_packages() {
    local prefix=$build/$1
    shift
    [ "$(cat "$prefix/wanted" 2>/dev/null)" != "$*" ] || return 0
    if ! command -v micromamba >/dev/null; then
        say "There is no micromamba (https://mamba.readthedocs.io) to install these from conda-forge: $*"
        return 1
    fi
    say "Installing from conda-forge into $prefix: $*"
    rm -rf "$prefix"
    quietly micromamba create --yes --prefix "$prefix" --override-channels --channel conda-forge "$@" &&
        echo "$*" >"$prefix/wanted"
}

# Adds Arrow to the settings of the next configure.
need_arrow() {
    need_conda_packages arrow libarrow=25 libparquet=25
    settings+=("Arrow_ROOT=$build/arrow")
}

# The same for a Python with the DataFrame libraries, Matplotlib, its linters, and what builds and tests the wheel.
need_dataframes() {
    need_conda_packages python polars pandas pyarrow matplotlib-base ruff mypy pip nanobind scikit-build-core pytest hypothesis &&
        settings+=("BOUGH_PYTHON=$build/python/bin/python")
}
