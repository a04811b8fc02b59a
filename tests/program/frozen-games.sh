#!/bin/sh
# Each frozen game must end with the summary, and so the hash, that it had when it was recorded.
# Usage: frozen-games.sh PROGRAM PROJECT_FOLDER
set -eu

for replay in "$2"/tests/samples/games/*.replay; do
    "$1" --headless --replay "$replay" | diff "${replay%.replay}.summary" - || {
        echo "FAILED: $replay plays differently. A change of rules needs a new version." >&2
        exit 1
    }
done
