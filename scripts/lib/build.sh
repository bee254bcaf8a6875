# shellcheck shell=bash
# Configures and builds in one folder that all the scripts share, so that the library is built once.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=${BOUGH_BUILD_DIR:-$root/build}
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# shellcheck source=scripts/lib/packages.sh
. "$root/scripts/lib/packages.sh"
# shellcheck source=scripts/lib/conda.sh
. "$root/scripts/lib/conda.sh"
settings=()

need_library_packages() {
    need_packages g++ cmake make 'libboost{boost}-dev' libglm-dev libfast-float-dev libcli11-dev \
        libtbb-dev libpugixml-dev zlib1g-dev libzstd-dev "$@"
}

need_test_packages() { need_library_packages ninja-build libgtest-dev libgmock-dev dpkg-dev file "$@"; }

need_window_packages() {
    need_library_packages libsdl2-dev libsdl2-ttf-dev libfontconfig-dev fonts-dejavu-core libstb-dev libgl1-mesa-dri "$@"
    settings+=(BOUGH_BUILD_WINDOW=ON)
    # The build may have been configured before they were there.
    if [ -f "$build/CMakeCache.txt" ] && { [ ! -d "$build/window" ] || grep -q 'BOUGH_TTF_LIBRARY-NOTFOUND' "$build/CMakeCache.txt"; }; then
        quietly cmake "$build"
    fi
}

# Takes NAME=VALUE settings, and runs CMake only if the folder does not have them yet.
configure() {
    local setting options=() stale=false
    if [ "${BOUGH_WITH_ARROW:-}" = 1 ]; then need_arrow; fi
    if [ ! -f "$build/Makefile" ] && [ ! -f "$build/build.ninja" ]; then
        stale=true
        options=(-DBUILD_TESTING=OFF -DCMAKE_EXPORT_COMPILE_COMMANDS=ON)
        if [ ! -f "$build/CMakeCache.txt" ] && command -v ninja >/dev/null; then options+=(-G Ninja); fi
        say "Building in $build; the first time takes about two minutes."
    fi
    for setting in "$@" ${settings[@]+"${settings[@]}"}; do # To the bash of macOS, an empty array is unset.
        grep -qsx "${setting%%=*}:[A-Z]*=${setting#*=}" "$build/CMakeCache.txt" || stale=true
        options+=("-D$setting")
    done
    if $stale; then quietly cmake -S "$root" -B "$build" "${options[@]}"; fi
}

# The same for a build with the tests and these compiler flags, in which a sanitizer's first finding is fatal.
configure_with_clang() {
    need_library_packages ninja-build libgtest-dev libgmock-dev clang-19 libclang-rt-19-dev llvm-19 lld-19
    CXX=clang++-19 LDFLAGS=-fuse-ld=lld-19 BOUGH_WITH_ARROW=0 configure BUILD_TESTING=ON CMAKE_BUILD_TYPE=None \
        "CMAKE_CXX_FLAGS=$1 -fno-sanitize-recover=all -gline-tables-only -D_GLIBCXX_ASSERTIONS" \
        CMAKE_COMPILE_WARNING_AS_ERROR=ON "${@:2}"
}

# Has every build from now on keep its objects, for a later one to reuse: even one in another folder of this one.
use_ccache() {
    need_packages ccache
    if command -v ccache >/dev/null; then export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_DEPEND=1 CCACHE_BASEDIR=${CCACHE_BASEDIR:-$build}; fi
}

# Shows a command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) || {
        say "$output"
        return 1
    }
}

build_targets() {
    local command=(cmake --build "$build" --parallel "$jobs" --target "$@")
    # A terminal sees the progress of a first build.
    if [ -t 2 ] && [ ! -e "$build/bough" ]; then "${command[@]}" >&2 </dev/null; else quietly "${command[@]}"; fi
}
