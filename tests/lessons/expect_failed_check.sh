#!/usr/bin/env bash
# usage: expect_failed_check.sh EXERCISE
# Passes if the exercise runs to its end and reports a wrong result. A crash or an exception will not do.
set -euo pipefail
status=0
output=$("$1") || status=$?
printf '%s\n' "$output"

[ "$status" = 1 ]
grep -q '^ *expected: ' <<<"$output"
grep -q '^Not solved yet: [0-9]* of [0-9]* checks pass\.$' <<<"$output"
