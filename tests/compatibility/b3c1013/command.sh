#!/usr/bin/env bash
# usage: command.sh BOUGH HAS_ARROW
# Each command, option and value, but those of view.
# shellcheck disable=SC2016 # The dollars are the queries' own.
bough=$1 has_arrow=$2
# shellcheck source=tests/compatibility/b3c1013/checks.sh
. "$(dirname "$0")/checks.sh"

for word in --help -h help; do prints Usage: "$bough" $word; done
prints Usage: "$bough" run --help
prints 'bough ' "$bough" --version
ends 2 'unknown command' "$bough" no-such-command
ends 1 'no such file or sample' "$bough" run no-such-scene

for sample in gravity solar-system robot-arm falling pong spaceships maze grid platformer; do
    prints $'\n'"$sample " "$bough" list
    prints '"bough": ' "$bough" run $sample --format json
done
for system in spin steering bouncing goal-line scoring serving sparking aging pickups seeking patrolling stepping \
    lifting running gravity dynamics movement transform bounds animation camera {continuous,simple,platformer,discrete}-physics; do
    prints "$system" "$bough" list --matrix --system "$system"
done
prints handled "$bough" list --matrix
omits movement "$bough" list --matrix --system gravity,bounds

# The options for reading.
prints Wall "$bough" run map.tmx --walls rock
omits Wall "$bough" run map.tmx
prints Wall "$bough" convert map.tmx - --walls rock
prints /rock "$bough" query map.tmx 'Wall($w)' --walls rock
prints '' "$bough" explain map.tmx --out page.html --walls rock
prints '' "$bough" diff map.tmx map.tmx --walls rock
ends 1 --allow-absolute-paths "$bough" run inner/absolute.gltf
prints far "$bough" run inner/absolute.gltf --allow-absolute-paths
prints far "$bough" convert inner/absolute.gltf - --allow-absolute-paths
prints far "$bough" query inner/absolute.gltf 'Mesh($m)' --allow-absolute-paths
prints far "$bough" explain inner/absolute.gltf --out - --allow-absolute-paths
prints '' "$bough" diff inner/absolute.gltf inner/absolute.gltf --allow-absolute-paths
printf 'name,a,b\nn,1,2\n' >table.csv
for limit in file_bytes nodes json_depth; do ends 1 "--limit $limit=N" "$bough" run model.json --limit $limit=1; done
for limit in decoded_bytes xml_depth map_side; do ends 1 "--limit $limit=N" "$bough" convert map.tmx - --limit $limit=1; done
ends 1 '--limit columns=N' "$bough" explain table.csv --out - --limit columns=1
ends 1 '--limit query_terms=N' "$bough" query gravity 'RigidBody($a), RigidBody($b)' --limit query_terms=1
ends 2 '--limit nodes=N' "$bough" diff model.json model.json --limit file_bytes=9999 --limit nodes=1
prints hand "$bough" run - <model.json
prints hand "$bough" run -- model.json

# The options for running.
prints 'mass 7 -> 0' "$bough" run model.json --system transform,GravitySystem
prints 'time 0 -> 3' "$bough" run model.json --system=animation --frames 3 --dt 1
for clip in wave 1; do prints 'clip 1' "$bough" run model.json --clip $clip; done
prints 'time 0 -> 2' "$bough" run model.json --speed 2 --dt 1
prints 'time 0 -> 1' "$bough" run model.json --loop --dt 5
omits 'mass 7 -> 0' "$bough" run model.json --system gravity --from /arm/hand
visited() { "$bough" run gravity --trace --order "$1" | awk '/^\/./ {printf "%s ", $1}'; }
prints '/ship /ship/mast /ship/deck/crate' visited pre
prints '/ship/deck/barrel /ship /rock' visited post
prints '/ship /rock /ship/mast' visited breadth
for threads in 0 2; do prints 'mass 100 -> 0' "$bough" run gravity --threads $threads; done
prints 'mass 100 -> 0' "$bough" run gravity --strict
ends 1 'never fired' "$bough" run robot-arm --system gravity --strict
prints 'RigidBody::accept' "$bough" run gravity --trace
prints '"hop_one": "RigidBody::accept"' "$bough" run gravity --trace --format json
prints sequenceDiagram "$bough" run gravity --trace --format mermaid
prints '' "$bough" run gravity --trace --out trace.jsonl
prints '"hop_one"' cat trace.jsonl
prints gravity "$bough" run gravity --profile --out profiled.txt
running=(--system 'animation,gravity' --frames 2 --dt 1.5 --clip wave --speed 2 --loop --from /arm --order post --threads 2)

# usage: writes TEXT FORMAT EXTENSION...
writes() {
    local extension
    prints "$1" "$bough" run gravity --format "$2"
    prints "$1" "$bough" convert gravity - --format "$2"
    for extension in "${@:3}"; do
        prints '' "$bough" run gravity --out "run.$extension"
        prints "$1" cat "run.$extension"
        prints '' "$bough" convert gravity "converted.$extension"
        prints "$1" cat "converted.$extension"
    done
}
writes '├── ship' tree
writes '{"bough": ' json json
writes id,name,parent csv csv
writes digraph dot dot gv
writes flowchart mermaid mmd
writes '"asset"' gltf gltf
writes glTF glb glb
if [ "$has_arrow" = 1 ]; then
    writes ARROW1 arrow arrow feather
    writes PAR1 parquet parquet
    prints ARROW1 "$bough" query gravity 'RigidBody($b)' --format arrow
    prints PAR1 "$bough" query gravity 'RigidBody($b)' --format parquet
    for file in converted.{arrow,parquet}; do prints barrel "$bough" run "$file"; done
fi

prints /arm/hand "$bough" query model.json 'RigidBody($b)' --format table
prints '{"b": "/arm/hand"}' "$bough" query model.json 'RigidBody($b)' --format json
prints $'\n/arm/hand' "$bough" query model.json 'RigidBody($b)' --format csv
prints '' "$bough" query model.json 'RigidBody($b)' --out rows.json
prints '{"b": "/arm"}' cat rows.json
prints 'ESTIMATED ROWS' "$bough" query model.json 'RigidBody($b)' --explain
prints /arm/hand "$bough" query model.json 'RigidBody($b), $b.RigidBody.mass > :low, $b.RigidBody.mass < :high' --param low=1 --param high=5
prints /arm "$bough" query model.json 'Animator($a), $a.Animator.time == 2, $a.Animator.clip == 1' "${running[@]}"

prints '' "$bough" explain model.json --out page.html --title Waving "${running[@]}"
prints '"title":"Waving"' cat page.html
ends 1 'never fired' "$bough" explain robot-arm --out page.html --system gravity --strict
prints barrel "$bough" explain gravity --out -
omits barrel "$bough" explain gravity --out - --max-steps 1 --max-nodes 2

prints '' "$bough" diff gravity converted.json
ends 1 'RigidBody.mass 100 -> 0' "$bough" diff gravity run.json
ends 2 'no such file' "$bough" diff gravity no-such-scene
