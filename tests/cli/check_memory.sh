#!/usr/bin/env bash
# usage: check_memory.sh BOUGH
# With little memory, a file that asks for too much is refused by the name of its limit.
set -uo pipefail
bough=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit 1

refuses() {
    local said
    said=$(ulimit -v 600000 && "$bough" run "$2" 2>&1)
    [ $? = 1 ] && [[ $said == *"--limit $1=N"* ]] && return
    echo "Expected $2 to be over $1, not: $said"
    exit 1
}
layer() { echo "<map orientation=\"orthogonal\" tilewidth=\"1\" tileheight=\"1\"><layer width=\"$1\" height=\"$1\"><data/></layer></map>"; }

truncate -s 3G huge.json
refuses file_bytes huge.json
echo '{"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
       "accessors": [{"type": "VEC3", "componentType": 5126, "count": 4000000000}]}' >count.gltf
refuses decoded_bytes count.gltf
layer 99999 >area.tmx
refuses decoded_bytes area.tmx
layer 200000000 >side.tmx
refuses map_side side.tmx
{ printf '{"nodes": ' && head -c 1000000 /dev/zero | tr '\0' '['; } >deep.json
refuses json_depth deep.json
{ printf '<g>%.0s' {1..100000} && printf '</g>%.0s' {1..100000}; } >deep.tmx
refuses xml_depth deep.tmx
