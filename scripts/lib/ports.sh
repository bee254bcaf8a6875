# shellcheck shell=bash disable=SC2154
# Each port_NAME installs a platform's tools below $build, and sets $toolchain to the NAME=VALUE settings that
# make CMake use them. Needs build.sh.
toolchain=()

# For a toolchain that cannot use the system's libraries: the headers that bough needs, and no optional library.
need_headers() {
    need_conda_packages headers libboost-headers glm cli11 fast_float
    local prefix=$build/headers package
    settings+=(Boost_NO_BOOST_CMAKE=ON "Boost_INCLUDE_DIR=$prefix/include" "glm_INCLUDE_DIR=$prefix/include"
        "BOUGH_CLI11_INCLUDE_DIR=$prefix/include" "BOUGH_FAST_FLOAT_INCLUDE_DIR=$prefix/include")
    for package in TBB pugixml ZLIB zstd Arrow; do settings+=("CMAKE_DISABLE_FIND_PACKAGE_$package=ON"); done
}

# Builds Debian's source of GoogleTest with the toolchain, into a folder of that name.
need_googletest() {
    local prefix=$build/googletest-$1
    need_packages googletest
    if [ ! -d "$prefix/lib/cmake/GTest" ]; then
        quietly cmake -S /usr/src/googletest -B "$prefix/build" -G Ninja "${toolchain[@]/#/-D}" -DCMAKE_CXX_STANDARD=20 \
            -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_POSITION_INDEPENDENT_CODE=ON "${@:2}"
        quietly cmake --build "$prefix/build" --parallel "$jobs" --target install
    fi
    settings+=("GTest_DIR=$prefix/lib/cmake/GTest")
}

port_windows() {
    need_packages g++-mingw-w64-x86-64-posix wine wine64 lld-19 llvm-19
    # GNU's linker and archiver work, but take minutes. Debian's g++ for MinGW ignores -fuse-ld, and obeys a spec file.
    mkdir -p "$build" && printf '*linker:\nld.lld-19\n\n' >"$build/lld.specs"
    local linking="-static -specs=$build/lld.specs"
    toolchain=(CMAKE_SYSTEM_NAME=Windows CMAKE_SYSTEM_PROCESSOR=AMD64 CMAKE_CROSSCOMPILING_EMULATOR=wine
        CMAKE_C_COMPILER=x86_64-w64-mingw32-gcc-posix CMAKE_CXX_COMPILER=x86_64-w64-mingw32-g++-posix
        "CMAKE_EXE_LINKER_FLAGS=$linking" "CMAKE_SHARED_LINKER_FLAGS=$linking"
        CMAKE_AR=/usr/bin/llvm-ar-19 CMAKE_RANLIB=/usr/bin/llvm-ranlib-19)
    need_headers
    need_googletest windows

    # Wine takes file names in the locale's encoding. It is not to offer .NET or a browser.
    export WINEPREFIX=$build/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
    # Its server stays up, or each test would wait for it to start and to end.
    mkdir -p "$WINEPREFIX"
    wineserver --kill 2>/dev/null || true
    trap 'wineserver --kill' EXIT
    wineserver --persistent </dev/null >/dev/null 2>&1
    wine wineboot </dev/null >/dev/null 2>&1
}

port_standard() {
    port_windows
    settings+=(BOUGH_STANDARD_CXX=ON)
}

port_macos() {
    need_conda_packages clang clangxx=18 libcxx-devel=18 lld=18
    local prefix=$build/clang
    toolchain=("CMAKE_C_COMPILER=$prefix/bin/clang" "CMAKE_CXX_COMPILER=$prefix/bin/clang++" CMAKE_CXX_FLAGS=-stdlib=libc++
        "CMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld -L$prefix/lib -Wl,-rpath,$prefix/lib"
        "CMAKE_SHARED_LINKER_FLAGS=-fuse-ld=lld -L$prefix/lib -Wl,-rpath,$prefix/lib")
    need_headers
    need_googletest macos
}

port_arm() {
    need_packages g++-aarch64-linux-gnu qemu-user
    toolchain=(CMAKE_SYSTEM_NAME=Linux CMAKE_SYSTEM_PROCESSOR=aarch64 CMAKE_CROSSCOMPILING_EMULATOR=qemu-aarch64
        CMAKE_C_COMPILER=aarch64-linux-gnu-gcc CMAKE_CXX_COMPILER=aarch64-linux-gnu-g++)
    export QEMU_LD_PREFIX=/usr/aarch64-linux-gnu
    need_headers
    need_googletest arm
}

use_emscripten() {
    need_conda_packages emscripten emscripten=4
    export PATH=$build/emscripten/bin:$PATH CONDA_PREFIX=$build/emscripten
    toolchain=("CMAKE_TOOLCHAIN_FILE=$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake")
    # From -O2 on, linking runs Binaryen, and the one that conda-forge pairs with Emscripten 4 is too old.
    settings+=(CMAKE_EXE_LINKER_FLAGS_RELEASE=-O1)
    need_headers
}

port_browser() {
    use_emscripten
    settings+=('CMAKE_CROSSCOMPILING_EMULATOR=node;--stack-size=7000') # In KiB, for the deepest file that a limit can allow.
    need_googletest browser -DCMAKE_CXX_FLAGS=-fwasm-exceptions -Dgtest_disable_pthreads=ON
}

port_newest() {
    need_conda_packages gcc gxx cmake libboost-devel glm cli11 fast_float tbb-devel pugixml zlib zstd gtest gmock
    local prefix=$build/gcc
    export PATH=$prefix/bin:$PATH
    toolchain=("CMAKE_CXX_COMPILER=$prefix/bin/g++" "CMAKE_PREFIX_PATH=$prefix" CMAKE_DISABLE_FIND_PACKAGE_Arrow=ON)
}

port_cxx23() {
    port_newest
    settings+=(CMAKE_CXX_STANDARD=23)
}
