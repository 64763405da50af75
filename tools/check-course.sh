#!/bin/sh
# Builds the course's files in the ways that a grader would.
set -eu
top=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp ./*.[ch] neuchre/a4.[ch] neuchre/a4_helpers.c neuchre/deck.c "$scratch"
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

# Our files with a grader's headers, and then with a grader's main too.
for header in card_LList gameObjects gameFunctions; do
    echo '#include "grader.h"' > $header.h
done
cp "$top/tests/grader/grader.h" .
gcc -Wall -Werror -std=c99 -o game main.c card_LList.c gameObjects.c gameFunctions.c
gcc -Wall -Werror -std=c99 -o game "$top/tests/grader/memory_main.c" \
    card_LList.c gameObjects.c gameFunctions.c
./game

# NEUchre's three files, and nothing else.
gcc -Wall -Werror -std=c99 -iquote . -o a4_test "$top/tests/grader/neuchre_main.c" \
    a4.c deck.c a4_helpers.c
./a4_test
echo "the graders' builds work"
