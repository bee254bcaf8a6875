#!/usr/bin/env bash
# usage: build.sh SOURCE COMPILER
# The CMake options and presets, and the arguments of the scripts. It compiles nothing of bough.
source=$1 compiler=$2
# shellcheck source=tests/compatibility/b3c1013/checks.sh
. "$(dirname "$0")/checks.sh"

configure() { prints '' cmake -S "$source" -B tree -DCMAKE_CXX_COMPILER="$compiler" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "$@"; }
compiled() { cat tree/compile_commands.json; }
installed() { find tree -name cmake_install.cmake -exec cat {} +; }

configure -DBOUGH_{BUILD_SAMPLES,BUILD_WINDOW,BUILD_BENCHMARKS,INSTALL,UNITY_BUILD}=OFF -DBUILD_TESTING=OFF -DBOUGH_PYTHON=/usr/bin/python3
for option in BOUGH_{BUILD_SAMPLES,BUILD_WINDOW,BUILD_BENCHMARKS,INSTALL,UNITY_BUILD} BUILD_TESTING; do
    prints $'\n'"$option:BOOL=OFF" cat tree/CMakeCache.txt # One that nothing declares has no type.
done
prints BOUGH_PYTHON:FILEPATH= cat tree/CMakeCache.txt
for part in bough_{command,window,benchmarks}.dir /Unity/; do omits "$part" compiled; done
omits bough-config.cmake installed

configure -DBOUGH_{BUILD_SAMPLES,INSTALL,UNITY_BUILD}=ON -DBUILD_SHARED_LIBS=ON
for part in bough_command.dir /Unity/; do prints $part compiled; done
omits _tests.dir compiled
for part in bough-config.cmake libbough_scenegraph.so; do prints $part installed; done

for preset in release test debug; do
    prints "\"$preset\"" env -C "$source" cmake --list-presets
    prints "\"$preset\"" env -C "$source" cmake --list-presets=build
done
for preset in test debug; do prints "\"$preset\"" env -C "$source" ctest --list-presets; done

# From here on every package seems to be installed, and each tool and program only says how it was called.
export BOUGH_BUILD_DIR=$scratch/pretend BOUGH_WITH_ARROW=0 PATH=$scratch/tools:$PATH
mkdir -p tools pretend/samples/lessons
printf '#!/bin/sh\nprintf installed\n' >tools/dpkg-query
for program in tools/{cmake,ctest,apt-get,sudo} pretend/{bough,samples/lessons/{exercise,lesson,solution}_03}; do
    printf '#!/bin/sh\necho "ran %s $*"\n' "${program##*/}" >"$program"
done
chmod -R +x tools pretend

prints 'ran bough run gravity --trace' "$source/scripts/bough" run gravity --trace
prints 'ran bough view pong' "$source/scripts/bough" view pong
prints ' -R Gravity' "$source/scripts/test" -R Gravity
prints 'ran exercise_03' "$source/scripts/lesson" 3
prints 'ran lesson_03' "$source/scripts/lesson" 3 --run
prints 'ran solution_03' "$source/scripts/lesson" 3 --solution
for word in -h --help; do prints usage: "$source/scripts/lesson" $word; done
for script in bench fuzz lint package reference sanitize snippets; do prints '' test -x "$source/scripts/$script"; done
