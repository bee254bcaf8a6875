#!/usr/bin/env bash
# usage: check_recording.sh GAME
# Plays the sample game in a real window, up to a quick-save. Its replay must then save the same bytes.
set -euo pipefail
game=$1
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$scratch"' EXIT
cd "$scratch"

"$game" --record play.json >played &
until window=$(xdotool search --onlyvisible --name '^Game$'); do
    ((SECONDS < 60)) || { echo "Expected a window within a minute." && exit 1; }
    sleep 0.1
done
xdotool windowfocus --sync "$window"
until grep -qs '"score": [1-9]' quicksave.json; do
    ((SECONDS < 120)) || { echo "Expected the hero to reach a coin." && exit 1; }
    xdotool keydown d mousemove --window "$window" 700 "$((100 + SECONDS))" click 1 sleep 0.4 key r sleep 0.1 key F5 sleep 0.2 keyup d
done
xdotool key Escape
wait $!

mv quicksave.json expected.json
env -u DISPLAY "$game" --replay play.json | diff played -
cmp expected.json quicksave.json
