#!/bin/sh
# Usage: grade.sh PATH BUILD
# Marks a submission or a class, on every core, and replaces BUILD/grades with
# the results. docs/grading.md is the manual.
set -eu
. tools/grade/course.sh

fail() {
    printf 'grade: %s\n' "$*" >&2
    exit 2
}

from=$1
case $from in \~/*) from=$HOME/${from#??} ;; /* | '') ;; *) from=$top/$from ;; esac
[ -n "$from" ] || fail "say what to mark: make grade FROM=folder-or-zip"
[ -e "$from" ] || fail "there is no folder or zip named $1"
case ${AS:-one} in one | class) ;; *) fail "AS takes one or class" ;; esac
[ ! -d "$from" ] || from=$(cd "$from" && pwd)
mkdir -p "$2"
grades=$2/grades
case $from/ in "$(cd "$2" && pwd)"/grades/*)
    fail "$grades is replaced by each run: keep submissions elsewhere" ;;
esac
work=$(cd "$(mktemp -d "$2/grading.XXXXXX")" && pwd)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' HUP INT PIPE TERM

# Runs a command for each submission's folder, on every core. The command gets
# the folder as $1.
forEach() {
    printf '%s\0' "$work"/1* |
        xargs -0 -n 1 -P "${CORES:-$(getconf _NPROCESSORS_ONLN)}" sh -c "$1" sh
}

count=$(sh tools/grade/find.sh "$from" "$work")
[ "$count" -gt 0 ] || fail "there is no submission in $1"
echo "Marking $count submission$([ "$count" -eq 1 ] || echo s)"
# shellcheck disable=SC2016 # for the inner shell
forEach 'sh tools/grade/collect.sh "$1/from" "$1" && : > "$1/collected"' || true

# One that names no game goes with most of the class.
games=$(cat "$work"/1*/game 2> /dev/null | sort | uniq -c | sort -k1,1nr |
    awk '{ print $2 } END { if (NR == 0) print "memory" }')
for game in $games; do
    case $game in memory) ours=. ;; *) ours=neuchre ;; esac
    sh tools/grade/kit.sh "$game" "$ours" "$work/$game"
    for folder in "$work"/1*; do
        [ -f "$folder/game" ] || echo "$game" > "$folder/game"
    done
done
cat "$work/$game/notes" 2> /dev/null || true

# shellcheck disable=SC2016 # for the inner shell
forEach '[ -f "$1/collected" ] || exit 0
    read -r game < "$1/game"
    cat "$1/../$game/notes" >> "$1/notes" 2> /dev/null
    sh tools/grade/mark.sh "$game" "$1/../$game" "$1" &&
        FOLDER=$1 awk -f tools/grade/report.awk && sed q "$1/report.txt"
    rm -rf "$1/files"' | {
    marked=0
    while read -r line; do
        printf '[%d/%d] %s\n' $((marked += 1)) "$count" "$line"
    done
}

rm -rf "$grades"
mkdir "$grades"
unmarked=0
for folder in "$work"/1*; do
    IFS= read -r name < "$folder/name"
    read -r game < "$folder/game"
    if [ ! -f "$folder/row.csv" ]; then
        printf 'Not marked: %s\n' "$name" >&2
        unmarked=$((unmarked + 1))
        continue
    fi
    [ -f "$grades/$game.csv" ] ||
        echo "submission,$(cut -f 1 "$folder/marks" | tr '\n' ,)total" \
            > "$grades/$game.csv"
    cat "$folder/row.csv" >> "$grades/$game.csv"
    cat "$folder/marks" >> "$work/$game/marks"
    mv "$folder/report.txt" "$grades/$name.txt"
    mv "$folder/report.json" "$grades/$name.json"
done

for game in $games; do
    [ -f "$grades/$game.csv" ] || continue
    printf '\nPass rates. The marks are in %s, beside the reports.\n' \
        "$grades/$game.csv"
    awk -F '\t' '!tried[$1]++ { order[++count] = $1 } { passed[$1] += $2 }
        END {
            for (i = 1; i <= count; i++) {
                name = order[i]
                printf "  %-22s %3d%%  %d of %d\n", name,
                    100 * passed[name] / tried[name], passed[name], tried[name]
            }
        }' "$work/$game/marks"
done
[ $unmarked -eq 0 ] || fail "$unmarked of $count could not be marked"
