#!/bin/sh
# Usage: mutants.sh [PATTERN]
# Breaks each rule in tools/mutants.txt in turn, or those whose lines match the
# pattern, and fails unless some test notices every one. Each core has a copy of
# the tree, and takes the next rule that is left.
set -eu
scratch=$(mktemp -d)
trap 'wait; rm -rf "$scratch"' EXIT
trap ': > "$scratch/stop"; exit 130' HUP INT TERM
cores=$(getconf _NPROCESSORS_ONLN)
grep -v '^#' tools/mutants.txt | grep -e "${1:-.}" > "$scratch/mutants"
sh tools/copy-tree.sh "$scratch/tree"
cd "$scratch/tree"
unset MAKEFLAGS MAKELEVEL ONLY
make -s -j"$cores" test-others > log 2>&1 || { cat log && exit 1; }
export GAME=./game NEUCHRE=neuchre/neuchre BUILD=build TEST_FAILED=failed

# Lists the test programs, the likeliest to notice a change to this file first:
# those that include its header or share a word with its path, then those for
# its game, and among equals the smallest.
programsFor() {
    case $1 in */*) near=${1%%/*} ;; *) near=course ;; esac
    for source in tests/*/test_*.c; do
        topic=${source##*/test_} rank=4
        case $1 in *"${topic%.c}"*) rank=$((rank - 1)) ;; esac
        case $source in tests/"$near"/*) rank=$((rank - 2)) ;; esac
        ! grep -qF "\"${1%.c}.h\"" "$source" || rank=$((rank - 1))
        echo "$rank $(grep -c 'run(\|feed(\|output\|play[A-Z]' "$source") build/${source%.c}"
    done | sort -k1,1n -k2,2n | cut -d ' ' -f 3
    echo build/tests/neuchre/test_deck_list
}

# Prints the first test that fails. A program is linked only when its turn comes.
firstFailure() {
    for program in $(programsFor "$1"); do
        rm -f failed
        make -s "$program" > log 2>&1
        if ! TMPDIR=$PWD/build "$program" < /dev/null > log 2>&1; then
            echo "${program#build/tests/} ($(sed -n 's/^FAILED: //p' log | sed q))"
            return
        fi
    done
    make -s test-course 2> log | sed -n 's/^  [A-Z][A-Z]*  *\([^:]*\).*/course suite (\1)/p' | sed q
}

work() {
    cp -Rp "$scratch/tree" "$scratch/tree$1"
    cd "$scratch/tree$1"
    number=0
    while IFS='	' read -r file change && [ ! -e "$scratch/stop" ]; do
        mkdir "$scratch/taken$((number += 1))" 2> /dev/null || continue
        sed "$change" "$scratch/tree/$file" > "$file" || true
        if cmp -s "$scratch/tree/$file" "$file" || ! make -s all variants > log 2>&1; then
            catcher="CANNOT APPLY"
        else
            catcher=$(firstFailure "$file")
        fi
        printf '%s: %s: %s\n' "${catcher:-MISSED}" "$file" "$change" |
            tee -a "$scratch/results"
        [ ! -f "$scratch/tree/$file" ] || cp "$scratch/tree/$file" "$file"
    done < "$scratch/mutants"
}

for core in $(seq "$cores"); do
    work "$core" &
done
wait
total=$(grep -c . "$scratch/mutants")
caught=$(grep -cvE '^(MISSED|CANNOT APPLY):' "$scratch/results" || true)
echo "$((total - caught)) of $total broken rules went unnoticed or could not be tried"
[ "$caught" -eq "$total" ]
