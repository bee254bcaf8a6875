#!/usr/bin/env bash
# usage: check_failures.sh BOUGH SIGNAL_ON_CREATE
# Whatever ends a command, the old output stays whole and nothing is left beside it.
set -uo pipefail
bough=$1 signal_on_create=$2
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

expect_ended() {
    wait $!
    [ $? = $((128 + $(kill -l "$1"))) ] || fail "SIG$1 to end the run $2"
    expect_untouched "SIG$1 $2"
}
for signal in INT TERM HUP PIPE; do
    # A background job would otherwise ignore SIGINT, and whatever this script was told to ignore.
    env --default-signal "$signal_on_create" "$(kill -l $signal)" "$bough" run pong --out old.txt &
    expect_ended $signal "as it creates its file"

    env --default-signal "$bough" run pong --frames 100000000 --trace --out old.txt &
    until [ -s .bough-$!-0.tmp ]; do kill -0 $! || fail "the run to go on"; done
    kill -s $signal $!
    expect_ended $signal "as it writes"
done 2>/dev/null

said=$("$bough" run pong --frames 100000000 --trace 2>&1 | head -n 1)
[ -n "$said" ] || fail "a closed pipe to end the run"
