#!/usr/bin/env bash
# usage: expect_error.sh SOURCE MISTAKE COMPILER OPTION...
# Passes if compiling with that mistake fails, and the first error holds the sentence given for it.
set -euo pipefail
source=$1 mistake=$2
sentence=$(grep -A 1 "defined($mistake)" "$source" | sed -n 's|^ *// ||p')
[ -n "$sentence" ]

if output=$("${@:3}" -std=c++20 -fsyntax-only "-D$mistake" "$source" 2>&1); then
    echo "$mistake compiled"
    exit 1
fi
first_error=$(grep -m 1 'error:' <<<"$output")
echo "$first_error"
[[ $first_error == *"$sentence"* ]]
