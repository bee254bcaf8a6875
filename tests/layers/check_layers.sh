#!/usr/bin/env bash
# Has the check of the layers find each kind of fault in a small project. The argument is the check.
set -euo pipefail
check=$1
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
cd "$project"
mkdir -p scripts house/src/{cellar,attic} house/include/bough/house/detail/attic
printf '%s\n' 'house cellar boiler' 'house attic aerial' >scripts/layers.txt
touch house/include/bough/house/{boiler,aerial,detail/attic/beam}.hpp house/src/{cellar/pipe,attic/box}.hpp
printf '#include %s\n' '<bough/house/boiler.hpp>' '"../cellar/pipe.hpp"' '"box.hpp"' >house/src/attic/box.cpp
"$check" "$project"

# Puts a line into a file, and expects the check to fail with that message.
expect_fault() {
    local output
    echo "$2" >"$1"
    if output=$("$check" "$project" 2>&1); then echo "The check passed with $2 in $1" && exit 1; fi
    [ "$output" = "$1$3" ] || { echo "Unexpected message: $output" && exit 1; }
    rm "$1"
}

expect_fault house/src/cellar/a.cpp '#include "../attic/box.hpp"' ':1: cellar may not include ../attic/box.hpp, which is in attic'
expect_fault house/src/cellar/a.cpp '#include <bough/house/aerial.hpp>' ':1: cellar may not include bough/house/aerial.hpp, which is in attic'
expect_fault house/include/bough/house/boiler.hpp '#include <bough/house/detail/attic/beam.hpp>' \
    ':1: cellar may not include bough/house/detail/attic/beam.hpp, which is in attic'
expect_fault house/src/stray.cpp '' ' is in no room: move it into one, or list it in scripts/layers.txt'
