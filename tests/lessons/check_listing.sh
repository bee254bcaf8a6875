#!/usr/bin/env bash
# usage: check_listing.sh SCRIPT
# Without arguments the script lists the fifteen lessons and succeeds; with wrong ones it lists them and fails.
set -euo pipefail
script=$1

expect_listing() {
    local status=0 output
    output=$("$script" "${@:2}" 2>&1) || status=$?
    if [ "$status" != "$1" ] || [ "$(grep -cE '^ +[0-9]+\. ' <<<"$output")" != 15 ]; then
        printf 'With "%s", expected fifteen lessons and status %s, but got %s and:\n%s\n' "${*:2}" "$1" "$status" "$output"
        exit 1
    fi
}

expect_listing 0
expect_listing 0 --help
for wrong in 0 16 three '*' ''; do expect_listing 2 "$wrong"; done
expect_listing 2 3 --solve
expect_listing 2 3 --run --solution
