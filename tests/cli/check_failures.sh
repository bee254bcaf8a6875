#!/usr/bin/env bash
# usage: check_failures.sh BOUGH
# Whatever ends a command, the old output stays whole and nothing is left beside it.
set -uo pipefail
bough=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit 1

fail() { echo "Expected $1." && exit 1; }
expect_untouched() { [[ $(ls -A) = old.txt && $(cat old.txt) = precious ]] || fail "only the old file, after $1"; }
echo precious >old.txt
export LLVM_PROFILE_FILE=/dev/null # The quota would cut short a coverage profile that other tests share.

said=$(ulimit -f 1 && "$bough" run platformer --format json --out old.txt 2>&1)
[[ $? = 1 && $said == *'cannot write "old.txt": File too large'* ]] || fail "a message for a full quota, not: $said"
expect_untouched "a full quota"

said=$("$bough" run gravity 2>&1 >/dev/full)
[[ $? = 1 && $said == *'cannot write'* ]] || fail "a message for a full disk, not: $said"

set -m # Or a background job would ignore SIGINT.
for signal in INT TERM PIPE; do
    "$bough" run pong --frames 100000000 --trace --out old.txt &
    until compgen -G '.bough-*' >/dev/null; do kill -0 $! || fail "the run to go on"; done
    kill -s $signal $!
    wait $! && fail "SIG$signal to end the run"
    expect_untouched SIG$signal
done 2>/dev/null
set +m

said=$("$bough" run pong --frames 100000000 --trace 2>&1 | head -n 1)
[ -n "$said" ] || fail "a closed pipe to end the run"
