# Completion of the bough command, for bash; in zsh, run bashcompinit first.
# shellcheck shell=bash

# Prints the names under one heading of "bough list".
_bough_listed() { "$1" list 2>/dev/null | awk -v heading="$2" 'NF == 0 {on = 0} on {print $1} $1 == heading {on = 1}'; }

_bough_options() {
    local reading='--walls --whole-tiles --tiled-project --as-one-node --limit --allow-absolute-paths --lenient'
    local running="$reading --system --frames --dt --clip --speed --loop --from --order --threads --out"
    case $1 in
    list) echo --matrix --system ;;
    run) echo "$running --strict --format --trace --profile" ;;
    inspect) echo "$running --strict --format --trace --profile --port" ;;
    view) echo "$running --strict --format --trace --profile --screenshot --size --camera" ;;
    explain) echo "$running --strict --title --max-steps --max-nodes" ;;
    query) echo "$running --format --explain --param" ;;
    convert) echo "$reading --format" ;;
    diff) echo "$reading" ;;
    esac
}

_bough() {
    local word=$2 before='' choices=''
    if [ "$COMP_CWORD" = 1 ]; then
        choices='list run inspect view explain query convert diff --help --version'
    elif [[ $word == -* ]]; then
        choices=$(_bough_options "${COMP_WORDS[1]}")
    else
        case $3 in
        --system) choices=$(_bough_listed "$1" SYSTEM) before=${word%"${word##*,}"} ;;
        --order) choices='pre post breadth' ;;
        --limit) choices='file_bytes= decoded_bytes= nodes= json_depth= xml_depth= map_side= columns= query_terms=' ;;
        --format)
            choices='tree json csv dot mermaid gltf glb arrow parquet'
            if [ "${COMP_WORDS[1]}" = query ]; then choices='table json csv arrow parquet'; fi
            ;;
        --*) ;;
        *) choices=$(_bough_listed "$1" SAMPLE) ;;
        esac
    fi
    mapfile -t COMPREPLY < <(compgen -P "$before" -W "$choices" -- "${word#"$before"}")
    # Where a scene may go, files are offered beside the samples.
    if [ "$COMP_CWORD" -gt 1 ] && [[ $word != -* && $3 != --* ]]; then
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$word")
        compopt -o filenames 2>/dev/null || true
    fi
    if [ "$3" = --limit ]; then compopt -o nospace 2>/dev/null || true; fi
}

complete -o default -F _bough bough
