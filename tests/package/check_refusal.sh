#!/usr/bin/env bash
# usage: check_refusal.sh SOURCE
# On a pretend Debian 12 whose apt refuses, as it does when Boost 1.74 is in the way. Nothing is installed.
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

if said=$(need_packages 'libboost{boost}-dev' 2>&1); then exit 1; fi
echo "$said"
[[ $said == *'ran: '*'install '*'--no-remove '*libboost1.81-dev* && $said == *'1.74 conflicts with 1.81'* ]]
