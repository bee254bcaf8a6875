#!/usr/bin/env bash
# usage: check_input.sh BOUGH
# Plays in a real window. It is paused and stepped, so the outcome does not depend on the machine's speed.
set -euo pipefail
bough=$1
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$scratch"' EXIT

# Not "search --sync": that gives up if a window closes under it, as SDL's trial window does at the start.
find_window() {
    local deadline=$((SECONDS + 60))
    until xdotool search --onlyvisible --name "$1"; do
        if ((SECONDS > deadline)); then
            echo "Expected a window with the title $1 within a minute." >&2
            return 1
        fi
        sleep 0.1
    done
}
open() {
    "$bough" view "$@" --size 400x300 --out "$scratch/end.json" >"$scratch/printed" &
    window=$(find_window '^bough: ')
    xdotool windowfocus --sync "$window" mousemove --window "$window" 5 5 key p
    # On gaining the focus, SDL drops a waiting click and takes held keys out of turn. The pause comes after that.
    find_window '[(]paused[)]$' >/dev/null
}
step() { xdotool key --delay 2 --repeat "$1" n; }
close() {
    xdotool key Escape
    wait $!
}
expect() {
    "$bough" query "$scratch/end.json" "$2" --format json | grep -q '{' || {
        echo "Expected $1. The scene ended as:"
        cat "$scratch/end.json"
        exit 1
    }
}

# shellcheck disable=SC2016 # The dollars are the queries' own.
{
    open pong
    xdotool keydown w keydown Down
    step 100
    xdotool keyup w keyup Down
    close
    expect "the left paddle at the top" 'Defender($p), $p.Transform.translation.x < 0, $p.Transform.translation.y > 3.5'
    expect "the right paddle at the bottom" 'Defender($p), $p.Transform.translation.x > 0, $p.Transform.translation.y < -3.5'

    # Left alone, no hero comes to these places.
    hold() {
        open "$1"
        xdotool keydown Left
        step 300
        xdotool keyup Left keydown "$2"
        step 150
        xdotool keyup "$2"
        close
    }
    hold maze Down
    expect "the hero in the maze's bottom left corner" 'Hero($h), $h.Transform.translation.x < 1.31, $h.Transform.translation.y < -5.69'
    hold grid Down
    expect "the hero in the grid's bottom left corner" 'Hero($h), $h.Transform.translation.x < 0.51, $h.Transform.translation.y < -4.49'
    open platformer
    xdotool keydown Left
    step 300
    xdotool key space
    step 20
    xdotool keyup Left
    close
    expect "the hero to jump at the left wall" 'Hero($h), $h.Transform.translation.x < 1.31, $h.Transform.translation.y > -6'
}

cat >"$scratch/two.json" <<'END'
{"bough": 1, "nodes": [
  {"name": "west", "components": {"Transform": {"translation": [-2, 0, 0]}, "Collider": {"radius": 1}}},
  {"name": "east", "components": {"Transform": {"translation": [2, 0, 0]}, "Collider": {"radius": 1}}}]}
END
click() { xdotool mousemove --window "$window" "$1" 150 sleep 0.1 click 1 sleep 0.1; }
open "$scratch/two.json"
click 316
click 200 # Between them.
xdotool mousemove --window "$window" 100 150 mousedown 1 sleep 0.1 mousemove_relative 116 0 sleep 0.1 mouseup 1
click 200 # West has been dragged there.
xdotool click --repeat 12 --delay 20 4
click 380 # And now fills the window.
close
diff <(grep '^/' "$scratch/printed") <(printf '/%s\n' east west west)
grep -q '^  Collider {half_extents (0, 0), radius 1' "$scratch/printed"

if env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER XDG_RUNTIME_DIR="$scratch" "$bough" view pong --frames 1 2>"$scratch/said"; then
    echo "Expected a failure without a display."
    exit 1
fi
grep -q 'there is no display.*xvfb-run' "$scratch/said"
