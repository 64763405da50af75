#!/bin/sh
# Usage: test-course.sh BUILD COURSE...
# Marks this tree's course files, as `make grade` would a student's. It prints a
# line for each function, and ends with each game's points. BUILD/course.log
# gets the counts. BUILD/course/advised is made if a mark comes with advice.
# With ONLY set to a function's name, it runs just that function's check.
set -eu
work=$1/course counts=$1/course.log
shift
rm -rf "$work" "$counts"
mkdir -p "$work"

# Usage: mark COURSE OPTION...
mark() {
    folder=$1
    [ "$1" != memory ] || folder=.
    "$GRADE" --out "$work" --suite "$SUITES" --check "$@" "$folder"
}

if [ -n "${ONLY:-}" ]; then
    for course; do
        "$GRADE" --course "$course" --print-rubric | grep -q "^$ONLY," && break
        course=$1 # if no game has that function, the first one says so
    done
    mark "$course" --only "$ONLY"
    exit
fi

trap wait EXIT
for course; do
    {
        status=0
        echo 0 1 > "$work/$course.counts" # one failure, unless the grader finishes
        mark "$course" --strict > "$work/$course.out" || status=$?
        case $status in
        0 | 1) ;;
        3) : > "$work/advised" ;;
        *) printf '  FAILED  %s could not be marked\n\n' "$course" > "$work/$course.out" ;;
        esac
    } &
done
wait

# Each game's last paragraph is its verdict, and the verdicts are printed last.
awk 'FNR == 1 { verdicts = verdicts paragraph; paragraph = "" }
    /^$/ { print paragraph; paragraph = ""; next }
    { paragraph = paragraph $0 "\n" }
    END { printf "%s%s", verdicts, paragraph }' "$work"/*.out
awk '{ passed += $1; failed += $2 }
    END { printf "%d passed, %d failed\n", passed, failed; exit failed || !passed }
    ' "$work"/*.counts > "$counts"
