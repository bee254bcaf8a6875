#!/usr/bin/env bash
# usage: check_gltf.sh BOUGH
# Scenes come back from glTF as they were, and the files are valid.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
if ! command -v node >/dev/null || [ ! -d "$here/../../node_modules/gltf-validator" ]; then
    echo "cannot validate glTF: run npm ci"
    if [ "${CI:-}" = true ]; then exit 1; fi
    exit 77 # Skipped.
fi

files=$(mktemp -d)
trap 'rm -rf "$files"' EXIT
echo '{"bough": 1, "nodes": []}' >"$files/empty.json"
for scene in "$here"/*.json "$files/empty.json" pong spaceships solar-system; do
    for extension in gltf glb; do
        file=$files/$(basename "$scene").$extension
        "$1" convert "$scene" "$file"
        diff <("$1" convert "$scene" -) <("$1" convert "$file" -)
    done
done
"$1" convert robot-arm "$files/robot-arm.glb"
node "$here/validate.mjs" "$files"/*.gl*
