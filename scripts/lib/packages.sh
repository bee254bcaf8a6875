# shellcheck shell=bash
# Installs the Debian or Ubuntu packages that are missing. Everything it says goes to standard error.

say() { printf '%s\n' "$*" >&2; }

is_installed() { [ "$(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null)" = installed ]; }

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif command -v sudo >/dev/null; then
        sudo "$@"
    else
        say "That takes root, and there is no sudo. As root, run: $*"
        return 1
    fi
}

# Prints the version that the Boost packages' names should carry: that of a recent one that is installed;
# else 1.81 where the default is older, as on Debian 12; else nothing, for the default.
boost_version() {
    local installed default
    installed=$(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' 'libboost1.*-dev' 2>/dev/null |
        sed -nE 's/^installed libboost(1\.[0-9]+)-dev$/\1/p' | head -n 1) || true
    if [ -n "$installed" ] && dpkg --compare-versions "$installed" ge 1.81; then
        echo "$installed"
        return
    fi
    default=$(apt-cache policy libboost-dev 2>/dev/null | sed -n 's/^ *Candidate: \([0-9]\)/\1/p') || true
    if [ -z "$default" ] || dpkg --compare-versions "$default" lt 1.81; then echo 1.81; fi
}

# Prints those of the packages that are not installed. "{boost}" in a name stands for Boost's version.
missing_among() {
    local boost package
    boost=$(boost_version)
    for package in "${@//\{boost\}/$boost}"; do
        is_installed "$package" || echo "$package"
    done
}

# Fails on a release whose compiler, CMake or Boost is too old. Takes the file that names the release.
require_recent_system() {
    grep -qsE '^(VERSION|UBUNTU|DEBIAN)_CODENAME="?(xenial|bionic|focal|jammy|stretch|buster|bullseye)"?$' "$1" || return 0
    say "$(sed -n 's/^PRETTY_NAME="\(.*\)"/\1/p' "$1") is too old: bough needs g++ 12, CMake 3.25 and Boost 1.81."
    say "Debian 12, Ubuntu 24.04 and later releases have them. On this one, use the dev container, or take them"
    say "from conda-forge or vcpkg and build with CMake's presets: see docs/getting-started.md."
    return 1
}

need_packages() {
    local missing
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        say "This is not Debian or Ubuntu, so nothing is installed for you. If the build fails, it needs"
        say "g++ 12 or clang 16, CMake 3.25, Boost 1.81 or later versions, and the equivalents of:"
        say "  ${*//\{boost\}/}"
        return
    fi
    mapfile -t missing < <(missing_among "$@")
    [ "${#missing[@]}" -gt 0 ] || return 0
    require_recent_system /etc/os-release || return 1

    say "Installing the packages that are missing: ${missing[*]}"
    as_root apt-get update -qq >&2 </dev/null || say "The package lists could not be updated; trying those that are here."
    mapfile -t missing < <(missing_among "$@")
    if ! as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-remove --no-install-recommends \
        "${missing[@]}" >&2 </dev/null; then
        say "These could not be installed: ${missing[*]}"
        say "No package of yours is ever removed to make room. If an older Boost is in the way (libboost-dev"
        say "1.74 conflicts with 1.81), remove it yourself, or run cmake with CMAKE_PREFIX_PATH set to a newer one."
        return 1
    fi
}
