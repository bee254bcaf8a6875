# shellcheck shell=bash disable=SC2154
# clang-tidy spends ten seconds on the system headers of every file, so files that are built alike are
# given to it in bundles. Needs $build.

# Prints the name of the bundle that a file belongs in, or nothing if it must go alone.
bundle_of() {
    case $1 in
    tests/plugin/* | */failing_allocator.cpp | */storage_test.cpp | */observer_table.cpp | */threads.cpp | */boost_json.cpp | */kernel*.cpp | */prebuilt.cpp | */route.cpp) ;;
    samples/programs/saving.cpp) ;;
    */bough_trees.cpp | */bough_columns.cpp | */*_games.cpp | */polars.cpp) ;;
    benchmarks/contestants/bough_*) echo benchmarks-ours ;;
    benchmarks/contestants/*) echo benchmarks-peers ;;
    benchmarks/harness/*) echo benchmarks-harness ;;
    tests/framework/* | tests/query/* | tests/physics/* | tests/systems/*) echo tests-small-folders ;;
    tests/cli/* | tests/fuzz/*_test.cpp | tests/inspector/* | tests/portability/* | tests/samples/* | tests/window/*) echo tests-others ;;
    */own_game_names_test.cpp | */game_files_test.cpp) ;; # In a bundle, bough's Sprite would meet a test's own.
    tests/compatibility/*_test.cpp) echo tests-others ;;
    samples/programs/* | samples/main.cpp | samples/inspect/* | samples/lessons/confusions/*) echo samples-programs ;;
    tests/page/* | tests/lessons/*) echo samples-programs ;;
    site/*) echo inspector ;;
    tests/python/* | samples/python/*) echo python ;;
    benchmarks/python/*) echo samples-programs ;;
    samples/lessons/[0-9]*/*) echo "samples-$(basename "$1" .cpp)" ;;
    tests/model/* | samples/scenes/* | samples/arcade/* | samples/pong/* | samples/view/*) echo "${1%%/*}-together" ;;
    tests/*_test.cpp | */src/*) echo "${1%%/src/*}" | cut -d/ -f1-2 | tr / - ;;
    esac
}

# Prints a source file that includes the given ones. The library's private names differ from file to file;
# the tests' and the samples' do not, so each of those gets a namespace.
bundle_text() {
    local file number=0 outer=
    if [[ $1 == benchmarks/* ]]; then outer=bench::; fi
    if [[ $1 == */src/* || $1 == tests/model/* || $1 == benchmarks/harness/* ||
        ($1 == samples/* && $1 != samples/lessons/* && $1 != samples/programs/* && $1 != samples/inspect/*) ]]; then
        printf '#include "%s"  // NOLINT(bugprone-suspicious-include)\n' "${@/#/$PWD/}"
        return
    fi
    for file in "$@"; do
        case $file in
        samples/lessons/[0-9]*) grep -rh '^#include <' "${file%/*}" ;;
        *) grep '^#include' "$file" ;;
        esac
    done | sed 's| *//.*||' | sort -u
    if [[ $1 == */solution.cpp ]]; then echo '#define ANSWER "solution.cpp"'; fi
    if [[ $1 == */solution.cpp || $1 == */check.cpp ]]; then
        printf '#include "%s"\nusing namespace checking;\n' "$PWD/samples/lessons/check_main.hpp"
    fi
    echo '#pragma clang diagnostic ignored "-Wreturn-type"  // In a namespace, main is an ordinary function.'
    for file in "$@"; do
        printf 'namespace %sfile%d {  // NOLINT(modernize-concat-nested-namespaces)\n' "$outer" $((++number))
        printf '#include "%s"  // NOLINT(bugprone-suspicious-include)\n}\n' "$PWD/$file"
    done
}

# Prints the compile command of the last file (or any, if the build leaves that out), for the bundle, with the folders and macros of all its files.
bundle_command() {
    local files=("${@:2}")
    jq --arg bundle "$1" '
        map(select(.file | IN($ARGS.positional[]))) as $all
        | ([$all[] | (.command | scan(" -I[^ ]+| -isystem [^ ]+| -DBOUGH_[^ ]+"))] | unique | add) as $options
        | ([$all[] | " -I" + (.file | sub("/[^/]*$"; ""))] | unique | add) as $folders
        | first($all[] | select(.file == $ARGS.positional[-1])) // $all[0]
        | .file as $last | .file = $bundle | .command = (.command | rtrimstr($last)) + $bundle + $options + $folders
    ' "$build/compile_commands.json" --args "${files[@]/#/$PWD/}"
}

# Reads file names, writes the bundles and their compile commands, and prints what clang-tidy is to check.
make_bundles() {
    local folder=$build/bundles file name bundle members=() commands=()
    local -A files_in=()
    rm -rf "$folder" && mkdir -p "$folder"
    cp .clang-tidy "$folder"
    while read -r file; do
        name=$(bundle_of "$file")
        if [ -n "$name" ]; then files_in[$name]+=" $file"; else echo "$file"; fi
    done >"$folder/alone"

    for name in "${!files_in[@]}"; do
        while read -r -a members; do
            # Only under this name does the analyzer look into the files that are included.
            bundle=$folder/$name-UnifiedSource${#commands[@]}.cpp
            bundle_text "${members[@]}" >"$bundle"
            commands+=("$(bundle_command "$bundle" "${members[@]/%solution.cpp/check.cpp}")")
            echo "$bundle"
        done < <(xargs -n 70 <<<"${files_in[$name]}")
    done >"$folder/bundled"
    printf '%s\n' "${commands[@]}" | jq --slurp . >"$folder/compile_commands.json"
    # The longest go first, so that no processor waits at the end.
    xargs -r -d '\n' ls -S <"$folder/bundled"
    cat "$folder/alone"
}
