#!/bin/sh
# Counts instructions with valgrind, which gives the same count on every run,
# and fails if one is over its budget.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

over=no

count() {
    valgrind --tool=callgrind --callgrind-out-file="$scratch/out" ./game "$@" \
        > /dev/null 2>&1
    sed -n 's/^summary: //p' "$scratch/out"
}

# Usage: report WHAT COUNT BUDGET
report() {
    echo "$1: $2 instructions (budget $3)"
    [ "$2" -gt 0 ] && [ "$2" -le "$3" ] || over=yes
}

report "a whole master game, with solving" \
    "$(count --p1 master --p2 master --seed 0)" 60000000
./game --p1 easy --p2 easy --seed 0 --save "$scratch/game.sav" > /dev/null
report "the review of a long game, with solving" \
    "$(count --review "$scratch/game.sav")" 100000000
while read -r budget players; do
    # shellcheck disable=SC2086 # the players are several words
    extra=$(($(count --p1 $players --simulate 1200) - $(count --p1 $players --simulate 200)))
    report "each further game of --p1 $players" $((extra / 1000)) "$budget"
done << 'END'
124000 easy --solo
142000 easy --p2 easy
88000 hard --p2 hard
116000 master --p2 master
70000 master --p2 recall
END
[ $over = no ]
