#!/usr/bin/env bash
# usage: check_refusal.sh SOURCE
# On a pretend Debian 12 whose apt refuses, as it does when Boost 1.74 is in the way. Nothing is installed.
# A release that is too old is refused too.
set -uo pipefail
# shellcheck source=scripts/lib/packages.sh
. "$1/scripts/lib/packages.sh"

# shellcheck disable=SC2317 # need_packages calls these.
{
    as_root() { echo "ran: $*" && [[ $* != *install* ]]; }
    dpkg-query() { false; }
    dpkg() { true; }
    apt-get() { false; }
    apt-cache() { echo '  Candidate: 1.74.0.3'; }
}

release() { printf '%s\n' "PRETTY_NAME=\"$1\"" "${@:2}" >"$scratch/os-release" && echo "$scratch/os-release"; }
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
require_recent_system "$(release 'Ubuntu 24.04' VERSION_CODENAME=noble)" || exit 1
if said=$(require_recent_system "$(release 'Linux Mint 21' VERSION_CODENAME=vera UBUNTU_CODENAME=jammy)" 2>&1); then exit 1; fi
[[ $said == *'Linux Mint 21 is too old'*'Ubuntu 24.04'* ]] || exit 1

if said=$(need_packages 'libboost{boost}-dev' 2>&1); then exit 1; fi
echo "$said"
[[ $said == *'ran: '*'install '*'--no-remove '*libboost1.81-dev* && $said == *'1.74 conflicts with 1.81'* ]]
