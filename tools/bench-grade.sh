#!/usr/bin/env bash
# Times the grader on classes of correct submissions, beside a baseline: just
# building each with the course's line and playing one script.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cores=$(getconf _NPROCESSORS_ONLN)
small=$((2 * cores))
files=(main.c card_LList.c gameObjects.c gameFunctions.c)
export LC_ALL=C
TIMEFORMAT='%R %U %S'

baseline() {
    for ((i = 0; i < $1; i++)); do
        ${CC:-cc} -Wall -std=c99 -o "$scratch/game" "${files[@]}"
        "$scratch/game" < firstShuffle_Seq.txt > /dev/null
    done
}

grade() {
    sh tools/grade/grade.sh "$scratch/class" "$scratch" > /dev/null
    [ "$(grep -c ',17$' "$scratch/grades/memory.csv")" -eq "$1" ]
}

# Usage: measure LABEL FUNCTION COUNT
measure() {
    { time "$2" "$3"; } 2> "$scratch/time"
    awk -v label="$1" -v n="$3" 'END {
        printf "%-24s %3d: %5.1f s on %.1f cores, %.2f s of one core each\n",
            label, n, $1, ($2 + $3) / $1, ($2 + $3) / n
    }' "$scratch/time"
}

measure "build and play once" baseline $small
for size in $small $((10 * small)); do
    for ((i = 0; i < size; i++)); do
        mkdir -p "$scratch/class/student$i"
        cp "${files[@]}" "$scratch/class/student$i"
    done
    measure "grade a class of" grade "$size"
done
