#!/bin/sh
# Usage: coverage.sh FOLDER
# Adds up line coverage from a --coverage build, over every program in it.
# Lists the lines never run in FOLDER/missed.txt.
set -eu
find "$1" -name '*.gcno' ! -path '*/tests/*' -exec gcov -t {} + 2> /dev/null |
    awk -F: -v missed="$1/missed.txt" '
    $3 == "Source" { file = $4; sub(/^\.\//, "", file) }
    $1 ~ /[0-9#=]/ && $2 + 0 > 0 { hit[file ":" $2 + 0] += $1 ~ /[0-9]/ }
    END {
        for (line in hit) {
            course = line ~ /^([A-Za-z_]*\.c|neuchre\/(a4|deck).*):/
            lines[course]++
            if (hit[line]) run[course]++
            else print line | "sort -t: -k1,1 -k2n > " missed
        }
        all = lines[0] + lines[1]
        printf "course files: %d of %d lines\n", run[1], lines[1]
        printf "overall: %d of %d lines, %.1f%%\n", run[0] + run[1], all,
            100 * (run[0] + run[1]) / all
        exit !(lines[1] > 0 && run[1] == lines[1] && run[0] + run[1] >= 0.95 * all)
    }'
