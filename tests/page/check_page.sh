#!/usr/bin/env bash
# usage: check_page.sh NAME [VARIABLE=VALUE...]
# Runs NAME.test.mjs with those settings. If BOUGH_SCREENSHOTS names a folder, each test leaves a picture there.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
name=$1
for setting in "${@:2}"; do export "${setting?}"; done

missing() {
    echo "cannot test the page: $1"
    if [ "${CI:-}" = true ]; then exit 1; fi
    exit 77 # Skipped.
}

command -v node >/dev/null || missing "node is not on the PATH"
if [ -n "${BOUGH_BROWSER:-}" ]; then
    BOUGH_BROWSER_PATH=$(command -v "${BOUGH_BROWSER,}") || missing "${BOUGH_BROWSER,} is not on the PATH"
    export BOUGH_BROWSER_PATH
    [ -d "$here/../../node_modules/playwright-core" ] || missing "node_modules is missing; run npm ci"
fi
if [ "$name" = site ] && [ ! -f "$BOUGH_SITE/bough.wasm" ]; then missing "run scripts/site --quick $BOUGH_SITE"; fi

BOUGH_SCRATCH=$(mktemp -d)
export BOUGH_SCRATCH
trap 'rm -rf "$BOUGH_SCRATCH"' EXIT
node --test --test-reporter=spec "$here/$name.test.mjs"
