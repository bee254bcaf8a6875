#!/usr/bin/env bash
# usage: expect_output.sh EXPECTED COMMAND...
# Passes if the command succeeds and prints exactly that file.
set -euo pipefail
"${@:2}" | diff -u "$1" -
