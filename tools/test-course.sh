#!/bin/sh
# Usage: test-course.sh BUILD
# Runs the course suite on this tree's own course files, as `make grade` would
# on a student's, and prints a line for each function. BUILD/course.log gets
# the counts. BUILD/course/advised is made if a mark comes with advice.
set -eu
work=$1/course
rm -rf "$work" "$1/course.log"
mkdir -p "$work"

# Usage: check COURSE FOLDER
check() {
    status=0
    "$GRADE" --check "$1" --strict --out "$work" --suite "$SUITES" "$2" \
        > "$work/$1.out" || status=$?
    case $status in
    0 | 1) ;;
    3) : > "$work/advised" ;;
    *) echo "0 passed, 1 failed" >> "$work/$1.out" ;;
    esac
}

check neuchre neuchre &
trap wait EXIT
check memory .
wait
counts='^[0-9]* passed, [0-9]* failed$'
cat "$work/memory.out" "$work/neuchre.out" | grep -v "$counts" || true
grep -h "$counts" "$work"/*.out | awk '{ passed += $1; failed += $3 }
    END { printf "%d passed, %d failed\n", passed, failed; exit failed || !passed }
    ' > "$1/course.log"
