# shellcheck shell=bash
# What the scripts here share. They go on in a scratch folder.
set -uo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit 1

fail() { printf 'In the release, %s\n' "$1" && exit 1; }

# usage: ends STATUS TEXT COMMAND...
# The command must end with that status, having printed that text on either stream.
ends() {
    local status=0
    "${@:3}" >printed 2>&1 || status=$?
    if [ "$status" = "$1" ] && [[ $(tr -d '\0' <printed) == *"$2"* ]]; then return; fi
    head -c 2000 printed
    fail "\"${*:3}\" printed \"$2\" and ended with $1. It has ended with $status."
}
prints() { ends 0 "$@"; }
omits() {
    prints '' "${@:2}"
    if grep -aqF -- "$1" printed; then fail "\"${*:2}\" did not print \"$1\"."; fi
}

cat >model.json <<'END'
{"bough": 1, "nodes": [{"name": "arm", "components": {"Transform": {}, "RigidBody": {"mass": 7},
  "Animator": {"clips": [{"name": "rest", "duration": 4}, {"name": "wave", "duration": 4}]}},
  "children": [{"name": "hand", "components": {"RigidBody": {"mass": 3}}}]},
  {"name": "eye", "components": {"Camera": {}}}]}
END
cat >map.tmx <<'END'
<map orientation="orthogonal" width="2" height="1" tilewidth="1" tileheight="1">
<layer name="rock" width="2" height="1"><data encoding="csv">0,0</data></layer></map>
END
mkdir inner
head -c 36 /dev/zero >outer.bin
cat >inner/absolute.gltf <<END
{"asset": {"version": "2.0"}, "nodes": [{"name": "far", "mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
 "accessors": [{"bufferView": 0, "type": "VEC3", "componentType": 5126, "count": 3}],
 "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "$scratch/outer.bin", "byteLength": 36}]}
END
