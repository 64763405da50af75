#!/bin/sh
# Checks for bad accesses, and that nothing is left allocated on any way out.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Usage: check STATUS COMMAND...
check() {
    expected=$1 status=0
    shift
    valgrind -q --error-exitcode=99 --leak-check=full --errors-for-leak-kinds=all \
        --show-leak-kinds=all "$@" > "$scratch/log" 2>&1 || status=$?
    if [ $status != "$expected" ]; then
        tail -n 40 "$scratch/log"
        echo "status $status from: $*"
        exit 1
    fi
}

TEST_ONLY=theListAgreesWithAnArray check 0 build/tests/course/test_list
unset TEST_ONLY
check 0 ./game < firstShuffle_Seq.txt
head -n 9 firstShuffle_Seq.txt | check 1 ./game
printf '0a 0k\nhint\nquit\n' | check 0 ./game --p2 master --save "$scratch/save"
check 1 ./game --resume "$scratch/save" < /dev/null
check 1 ./game --resume firstShuffle_Seq.txt
check 0 ./game --solo --p1 easy
check 2 ./game --seed x
for neuchre in neuchre/neuchre build/neuchre-list; do
    check 0 $neuchre --seed 7 --p1 steady < tests/data/neuchre_round.txt
    printf 'g\ny\nquit\n' | check 0 $neuchre --seed 7
    printf 'g\ny\n0\n' | check 1 $neuchre --seed 7
    check 0 $neuchre --p2 random --lead winner --simulate 5
done
echo "valgrind finds nothing left allocated"
