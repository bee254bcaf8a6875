# shellcheck shell=bash disable=SC2154
# What comes from conda-forge, each in a folder of its own. Needs build.sh.

# Takes a folder, as from the build, and packages. Fails if they are not there and there is no micromamba.
need_conda_packages() {
    local prefix=$1
    [[ $prefix == /* ]] || prefix=$build/$prefix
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

# Adds Arrow to the settings of the next configure. An installed bough loads it too, so it must outlast the build.
need_arrow() {
    local prefix=${XDG_DATA_HOME:-$HOME/.local/share}/bough/arrow-25
    need_conda_packages "$prefix" libarrow=25 libparquet=25
    settings+=("Arrow_ROOT=$prefix" "Arrow_DIR=$prefix/lib/cmake/Arrow" "Parquet_DIR=$prefix/lib/cmake/Parquet")
}

# The same for a Python with the DataFrame libraries, Matplotlib, its linters, and what builds and tests the wheel.
need_dataframes() {
    need_conda_packages python polars pandas pyarrow matplotlib-base ruff mypy pip nanobind scikit-build-core pytest hypothesis &&
        settings+=("BOUGH_PYTHON=$build/python/bin/python")
}
