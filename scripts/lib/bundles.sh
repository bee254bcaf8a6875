# shellcheck shell=bash disable=SC2154
# clang-tidy spends ten seconds on the system headers of every file, so files that are built alike are
# given to it in bundles. Needs $build.

# Prints the name of the bundle that a file belongs in, or nothing if it must go alone.
bundle_of() {
    case $1 in
    tests/plugin/* | */failing_allocator.cpp | */storage_test.cpp | */observer_table.cpp | */threads.cpp | */boost_json.cpp | */kernel*.cpp | */prebuilt.cpp | */route.cpp) ;;
    samples/programs/own_command.cpp | samples/programs/saving.cpp) ;;
    */bough_trees.cpp | */bough_columns.cpp | */*_games.cpp | */polars.cpp) ;;
    benchmarks/contestants/bough_*) echo benchmarks-ours ;;
    benchmarks/contestants/*) echo benchmarks-peers ;;
    benchmarks/harness/*) echo benchmarks-harness ;;
    tests/framework/* | tests/query/* | tests/physics/* | tests/systems/*) echo tests-small-folders ;;
    samples/programs/*) echo samples-programs ;;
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
        ($1 == samples/* && $1 != samples/lessons/* && $1 != samples/programs/*) ]]; then
        printf '#include "%s"  // NOLINT(bugprone-suspicious-include)\n' "${@/#/$PWD/}"
        return
    fi
    for file in "$@"; do
        case $file in
        samples/lessons/*) grep -rh '^#include <' "${file%/*}" ;;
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

# Reads file names, writes the bundles and their compile commands, and prints what clang-tidy is to check.
make_bundles() {
    local folder=$build/bundles file name bundle members=() last commands=()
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
            last=$PWD/${members[-1]/%solution.cpp/check.cpp}
            bundle_text "${members[@]}" >"$bundle"
            commands+=("$(jq --arg last "$last" --arg bundle "$bundle" \
                'first(.[] | select(.file == $last)) | .file = $bundle
                 | .command = (.command | rtrimstr($last)) + $bundle + " -I" + ($last | sub("/[^/]*$"; ""))' \
                "$build/compile_commands.json")")
            echo "$bundle"
        done < <(xargs -n 40 <<<"${files_in[$name]}")
    done >"$folder/bundled"
    printf '%s\n' "${commands[@]}" | jq --slurp . >"$folder/compile_commands.json"
    # The longest go first, so that no processor waits at the end.
    xargs -r -d '\n' ls -S <"$folder/bundled"
    cat "$folder/alone"
}
