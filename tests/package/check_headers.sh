#!/usr/bin/env bash
# usage: check_headers.sh FOLDER COMPILER [OPTION...]
# Each header in that include folder compiles alone, and a released one declares all that it did.
set -euo pipefail
folder=$1
released=("$(dirname "$0")"/../compatibility/*/headers.txt)
mapfile -t headers < <(find "$folder" -name '*.hpp' -printf '%P\n')
[ "${#headers[@]}" -gt 0 ] || { echo "There are no headers in $folder." && exit 1; }

status=0
for header in "${headers[@]}"; do
    {
        echo "#include <$header>"
        awk -v header="$header" '$1 == header {for (i = 2; i <= NF; ++i) print "using bough::" $i ";"}' "${released[@]}"
    } | "${@:2}" -std=c++20 -fsyntax-only -x c++ - || { echo "<$header> fails alone." && status=1; }
done
exit $status
