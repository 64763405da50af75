#!/bin/sh
# Usage: copy-tree.sh FOLDER
# Copies this tree into the folder, for a check that changes it. What `make test`
# has built goes too, with its times, so that little is built again.
set -eu
mkdir -p "$1/build"
for entry in * build/*.[oda] build/settings build/cmocka build/common build/grader \
    build/memory build/neuchre build/tests; do
    [ "$entry" = build ] || [ ! -e "$entry" ] || cp -Rp "$entry" "$1/$entry"
done
