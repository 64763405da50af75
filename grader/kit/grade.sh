#!/bin/sh
# Usage: grade.sh ARGUMENT...
# Runs the grader that is in this script's folder. The first run builds it.
set -eu
here=$(dirname "$0")
export CC="${CC:-cc}"

if [ ! -x "$here/build/grade" ]; then
    echo "Building the checks. This happens only once." >&2
    mkdir -p "$here/build"
    # shellcheck disable=SC2046,SC2086 # the compiler and the sources are lists
    (cd "$here" && $CC -std=c99 -D_GNU_SOURCE -I. -o build/unfinished \
        $(cat sources.txt) -lm && mv build/unfinished build/grade)
fi
exec "$here/build/grade" "$@"
