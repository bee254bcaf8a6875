#!/usr/bin/env bash
# usage: check_package.sh installed|fetched SOURCE BUILD [CMAKE_OPTION...]
# Builds and runs a user's project that gets bough in that way.
set -euo pipefail
way=$1 source=$2 build=$3
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

if [ "$way" = installed ]; then
    cmake --install "$build" --prefix "$scratch/staged"
    mv "$scratch/staged" "$scratch/prefix"
    "$scratch/prefix/bin/bough" run gravity | diff "$source/samples/scenes/gravity.out" -
    option=-DCMAKE_PREFIX_PATH=$scratch/prefix
else
    # A repository of the files as they are now, committed or not.
    mkdir "$scratch/origin"
    cp -r "$source"/{CMakeLists.txt,cmake,framework,scenegraph,components,systems,query,formats,cli} "$scratch/origin"
    git -C "$scratch/origin" init -q -b main
    git -C "$scratch/origin" add .
    git -C "$scratch/origin" -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -qm snapshot
    option=-DBOUGH_GIT=file://$scratch/origin
fi

cmake -S "$source/tests/package/consumer" -B "$scratch/build" "$option" "${@:4}"
cmake --build "$scratch/build" --parallel 2
"$scratch/build/launch" run rocket --dt 1 | diff "$source/samples/programs/own_command.out" -
