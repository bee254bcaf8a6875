#!/usr/bin/env bash
# usage: check_options.sh BOUGH SOURCE
# What --help offers is in the man page and is completed, and each command takes what is completed for it.
set -euo pipefail
bough=$1 source=$2
# shellcheck source=cli/completion.bash
. "$source/cli/completion.bash"

completions() {
    COMP_WORDS=("$bough" "$@") COMP_CWORD=$#
    _bough "$bough" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
    printf '%s\n' "${COMPREPLY[@]}"
}
options_in() { grep -oE -- '--[a-z][a-z-]*' | sort -u; }

offered=$("$bough" --help | options_in)
diff <(echo "$offered") <(tr -d '\134' <"$source/cli/bough.1" | options_in)
diff <(echo "$offered") <({
    completions -
    for command in list run inspect view explain query convert diff; do completions $command -; done
} | options_in)

for command in list run inspect view explain query convert diff; do
    for option in $(completions $command -); do
        if { "$bough" $command "$option" 2>&1 || true; } | grep 'unknown option'; then exit 1; fi
    done
done
[ "$(completions run solar)" = solar-system ]
[ "$(completions run pong --system movement,grav)" = movement,gravity ]
