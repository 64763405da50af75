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
echo "the graders' builds work"
