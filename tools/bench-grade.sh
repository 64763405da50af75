#!/usr/bin/env bash
# Times the grader on a class in which each student has six faulty functions,
# beside a baseline: building each with the course's line, and playing one
# script. Both run on every core. STUDENTS sets the size of the class.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cores=$(getconf _NPROCESSORS_ONLN)
students=${STUDENTS:-$((10 * cores))}
export LC_ALL=C CC=${CC:-cc}
TIMEFORMAT='%R %U %S'

# Faults such as students make, one for each function: crashes, leaks and wrong
# results. None keeps a game from ending, or the baseline would not end.
faults=(
    's/if (!made)/if (0)/'
    '/^    list->tail = NULL;/d'
    's/if (!front)/if (0)/'
    's/list->tail = end;//'
    's/free(first);/& card = first->card;/'
    's/if (last == list->head)/if (!last)/'
    's/deck->brand = brand;//'
    's/continue;//'
    's/clearCard_LList(&player->winPile);//'
    '/not that one/d')

for ((student = 0; student < students; student++)); do
    script=
    for ((i = 0; i < 6; i++)); do
        script+=${faults[(student + 3 * i) % ${#faults[@]}]}$'\n'
    done
    mkdir -p "$scratch/class/student$student"
    for file in main.c card_LList.c gameObjects.c gameFunctions.c; do
        sed "$script" "tests/grader/sample/$file" > "$scratch/class/student$student/$file"
    done
done

baseline() {
    # shellcheck disable=SC2016 # for the inner shell
    printf '%s\0' "$scratch"/class/* | xargs -0 -n 1 -P "$cores" sh -c '
        $CC -Wall -std=c99 -Igrader/memory/headers -o "$1/game" "$1"/*.c &&
            "$1/game" < firstShuffle_Seq.txt > /dev/null && rm "$1/game"' sh 2> /dev/null
}

grade() {
    "$GRADE" --out "$scratch/grades" --suite "$SUITES" "$scratch/class" > /dev/null
}

"$GRADE" --prepare --course memory --out "$scratch/grades" --suite "$SUITES"
{ time baseline; } 2> "$scratch/baseline.time"
{ time grade; } 2> "$scratch/grade.time"
lost=$(awk -F , 'NR > 1 { lost += 17 - $NF } END { print lost / (NR - 1) }' \
    "$scratch/grades/memory.csv")
echo "A class of $students, who lose $lost marks each:"
awk -v n="$students" '{
    clock[NR] = $1
    used[NR] = $2 + $3
    printf "  %-20s %5.1f s on %.1f cores, %.2f s of one core each\n",
        NR == 1 ? "build and play once" : "grade", $1, used[NR] / $1, used[NR] / n
} END {
    printf "  grading takes %.1f times as long, and %.1f times the processor time\n",
        clock[2] / clock[1], used[2] / used[1]
}' "$scratch/baseline.time" "$scratch/grade.time"
