name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  CMAKE_GENERATOR: Ninja
  CTEST_PARALLEL_LEVEL: 4

jobs:
  ubuntu:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      # With CI set, a test fails if it lacks a tool that only .ci/run installs.
      - run: env -u CI scripts/test

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - run: brew install cmake ninja boost glm cli11 fast_float tbb pugixml zstd googletest
      - run: cmake --workflow --preset test

  windows:
    runs-on: windows-2022
    steps:
      - uses: actions/checkout@v4
      - name: Build with MSVC and vcpkg, and run the tests
        shell: cmd
        run: |
          call "%ProgramFiles%\Microsoft Visual Studio\2022\Enterprise\VC\Auxiliary\Build\vcvars64.bat"
          set CXX=cl
          set CMAKE_TOOLCHAIN_FILE=%VCPKG_INSTALLATION_ROOT%\scripts\buildsystems\vcpkg.cmake
          cmake --preset test -DVCPKG_TARGET_TRIPLET=x64-windows-static-md && cmake --build --preset test && ctest --preset test
