#!/bin/sh
# Builds the course's files in the ways that a grader would: with the course's
# own headers, in a folder that has none of ours.
set -eu
top=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
files="main.c card_LList.c gameObjects.c gameFunctions.c"
# shellcheck disable=SC2086 # these are lists of words
cp $files grader/*/headers/*.h neuchre/a4.c neuchre/a4_helpers.c neuchre/deck.c "$scratch"
cd "$scratch"

# The course's own line.
gcc -Wall -Werror -std=c99 -o game main.c card_LList.c gameObjects.c gameFunctions.c
./game < "$top/firstShuffle_Seq.txt" | cmp - "$top/tests/data/firstShuffle_Seq.out"
shared=$top/../shared/data/course_script
if [ -f "$shared.txt" ]; then
    ./game < "$shared.txt" | cmp - "$shared.out"
    "$top/game" < "$shared.txt" | cmp - "$shared.out"
    echo "the course's own script gives its transcript"
fi

# Each file beside anyone else's: it needs nothing of ours that the headers do
# not declare, and whatever else it defines has a prefix.
for file in $files a4.c deck.c a4_helpers.c; do
    gcc -Wall -Werror -c "$file"
    nm -g "${file%.c}.o" | while read -r line; do
        case $line in
        "U memory_"* | "U a4_"*) echo "$file needs $line" && exit 1 ;;
        U* | *" main" | *" memory_"* | *" a4_"* | *" shuffleDeck") ;;
        *) grep -qw "${line##* }" ./*.h || { echo "$file defines $line" && exit 1; } ;;
        esac
    done
done
gcc -Wall -Werror -std=c99 -iquote . -o game "$top/tests/grader/memory_main.c" \
    card_LList.c gameObjects.c gameFunctions.c
./game
gcc -Wall -Werror -iquote . -o a4_test "$top/tests/grader/neuchre_main.c" \
    a4.c deck.c a4_helpers.c
./a4_test

# A program that uses defs.h, on the three library files.
cd "$top"
gcc -Wall -Werror -std=c99 -iquote . -o "$scratch/defs" tests/grader/defs_main.c \
    card_LList.c gameObjects.c gameFunctions.c
[ "$("$scratch/defs" | head -n 3)" = "$(printf 'KD   a\n0 A♠ \n1 A♡ ')" ]

# make test knows our files, and marks anyone else's as the grader does.
unset MAKEFLAGS MAKELEVEL
fail() {
    tail -n 40 log
    echo "FAILED: $1"
    exit 1
}
sh tools/copy-tree.sh "$scratch/tree"
cd "$scratch/tree"
make -n test > log
grep -q 'tests/run.sh' log || fail "make test takes our files for a student's"
for file in $files; do
    cp "tests/grader/sample/$file" .
done
sed -i '/^    return 0;/d' main.c
! cmp -s main.c tests/grader/sample/main.c || fail "the sample's main has no return to remove"
make > log 2>&1 || fail "a student's files do not build"
./game < firstShuffle_Seq.txt > log || fail "a main with no return fails"
make test > log 2>&1 || fail "make test fails a correct answer"
[ "$(tail -n 1 log)" = "Memory: 17 of 17" ] || fail "it does not end with the points"
grep -q 'make test-others' log || fail "it does not say what was left out"
sed -i '/^bool checkForWinner/,/^{/s/^{/{ return false;/' gameFunctions.c
! make test > log 2> /dev/null || fail "make test passes a wrong answer"
tail -n 2 log | grep -q '^Fix checkForWinner first' || fail "it does not end with what to fix"
! make test ONLY=checkForWinner > log 2>&1 || fail "that one check passes"
[ "$(grep -c -E '^  (ok|FAILED) ' log)" = 1 ] || fail "ONLY does not show just that check"

# Someone who has no cmocka, cannot fetch it, and is not root, is told what to do.
mkdir bin
printf '#!/bin/sh\nexit 1\n' > bin/apt-get
printf '#!/bin/sh\necho 1000\n' > bin/id
printf '#!/bin/sh\ncase "$*" in *-lcmocka*) exit 1 ;; esac\nexec cc "$@"\n' > bin/lacking
chmod +x bin/*
! PATH=$PWD/bin:$PATH CC=lacking sh tools/find-cmocka.sh none > log 2>&1 || fail "it found cmocka"
grep -q 'Without root, .*cmocka.org' log || fail "there is no advice that works without root"
echo "the graders' builds work, and so does make test on a student's files"
