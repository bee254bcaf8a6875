# shellcheck shell=bash disable=SC2154,SC2034
# Finds a lesson by its number. Needs build.sh, and a function `usage`.

list_lessons() {
    local page title
    for page in "$root"/samples/lessons/[0-9][0-9]-*/README.md; do
        read -r title <"$page"
        page=${page#"$root"/}
        printf '  %-52s %s\n' "${title#\# }" "${page%README.md}"
    done
}

refuse() {
    say "$1"
    usage >&2
    exit 2
}

# Sets `number`, with two digits, and `lesson`, its folder.
choose_lesson() {
    [[ $1 =~ ^[0-9]{1,2}$ ]] || refuse "There is no lesson \"$1\"."
    printf -v number %02d "$((10#$1))"
    local folders=("$root/samples/lessons/$number"-*)
    lesson=${folders[0]}
    [ -d "$lesson" ] || refuse "There is no lesson \"$1\"."
}
