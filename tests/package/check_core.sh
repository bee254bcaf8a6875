#!/usr/bin/env bash
# usage: check_core.sh SOURCE [CMAKE_OPTION...]
# Builds and installs the core with every other library hidden, and then users' programs with it.
set -euo pipefail
source=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
options=("${@:2}" -DCMAKE_BUILD_TYPE=None -DCMAKE_DISABLE_FIND_PACKAGE_{TBB,pugixml,ZLIB,zstd,GTest}"=ON" --no-warn-unused-cli)

cmake -S "$source" -B core -DBOUGH_CORE_ONLY=ON -DBUILD_SHARED_LIBS=ON "${options[@]}"
cmake --build core --parallel 2
core/samples/hello | diff "$source/samples/programs/hello.out" -
cmake --install core --prefix prefix >/dev/null
readelf --dynamic prefix/lib*/libbough_scenegraph.so | grep -E 'SONAME.*libbough_scenegraph\.so\.[0-9]+\.[0-9]+]'

use() { cmake -S "$source/tests/package/core_consumer" -B "$1" -DCOMPONENT="$1" -DCMAKE_PREFIX_PATH="$scratch/prefix" "${options[@]}" "${@:2}"; }
use bough && cmake --build bough
bough/program | diff "$source/samples/programs/hello.out" -
use scenegraph -DCMAKE_DISABLE_FIND_PACKAGE_glm=ON && cmake --build scenegraph
scenegraph/program | diff "$source/samples/lessons/03-two-hops/lesson.out" -
if said=$(use formats 2>&1); then exit 1; fi
[[ $said == *'built without the component "formats"'* ]]
