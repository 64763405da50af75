#!/bin/sh
# Usage: test-course.sh BUILD
# Runs the course suite on this tree's own course files, as `make grade` would
# on a student's, and prints a line for each function. BUILD/course.log gets
# the counts.
set -eu
. tools/grade/course.sh
rm -rf "$1/course" "$1/course.log"
mkdir -p "$1/course"
work=$(cd "$1/course" && pwd)

# Usage: mark GAME FOLDER
# These files are the ones in doubt, so the sample stands in for the others.
mark() {
    mkdir -p "$work/$1/files"
    for file in $(filesOf "$1"); do
        [ ! -f "$2/$file" ] || cp "$2/$file" "$work/$1/files"
    done
    sh tools/grade/kit.sh "$1" tests/grader/sample "$work/$1/kit"
    sh tools/grade/mark.sh "$1" "$work/$1/kit" "$work/$1"
}

show() {
    echo "$2"
    awk -F '\t' '{ print $2 ? "  ok      " $1 : "  FAILED  " $1 ": " $3 }' \
        "$work/$1/marks"
}

mark neuchre neuchre &
trap wait EXIT
mark memory .
cat "$work/memory/kit/notes" 2> /dev/null || true
show memory "Memory's course suite"
wait $!
show neuchre "NEUchre's course suite"
awk -F '\t' '{ passed += $2 }
    END { printf "%d passed, %d failed\n", passed, NR - passed; exit passed < NR }
    ' "$work"/*/marks > "$1/course.log"
