#!/usr/bin/env bash
# usage: view.sh BOUGH
# Each option of view. It needs a display.
bough=$1
# shellcheck source=tests/compatibility/b3c1013/checks.sh
. "$(dirname "$0")/checks.sh"

prints 'RigidBody::accept' "$bough" view model.json --screenshot seen.png --size 64x48 --camera /eye --trace --out end.json \
    --system animation,gravity --frames 2 --dt 1.5 --clip wave --speed 2 --loop --from /arm --order post --threads 2
prints '"clip": 1, "time": 2,' cat end.json
prints ' 00 00 00 40 00 00 00 30' od -An -tx1 -j16 -N8 seen.png
prints digraph "$bough" view gravity --frames 1 --format dot --strict
prints gravity "$bough" view gravity --frames 1 --profile
prints Wall "$bough" view map.tmx --frames 1 --walls rock --format tree
prints far "$bough" view inner/absolute.gltf --frames 1 --allow-absolute-paths --format tree
ends 1 '--limit nodes=N' "$bough" view model.json --frames 1 --limit nodes=1
