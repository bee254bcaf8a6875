#!/usr/bin/env bash
# usage: check_page.sh WRITE_PAGES
# Has that program write its pages, and tests them in headless Chromium.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)

missing() {
    echo "cannot test the page: $1"
    if [ "${CI:-}" = true ]; then exit 1; fi
    exit 77 # Skipped.
}

command -v node >/dev/null || missing "node is not on the PATH"
chromium=$(command -v chromium) || missing "chromium is not on the PATH"
[ -d "$here/../../node_modules/playwright-core" ] || missing "node_modules is missing; run npm ci"

pages=$(mktemp -d)
trap 'rm -rf "$pages"' EXIT
"$1" "$pages"
BOUGH_CHROMIUM=$chromium BOUGH_PAGES=$pages node --test --test-reporter=spec "$here/page.test.mjs"
