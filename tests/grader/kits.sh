#!/bin/sh
# Usage: kits.sh BUILD
# Uses each kit as a student would: from its zip alone, outside this tree.
set -eu
top=$PWD build=$(cd "$1" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset MAKEFLAGS MAKELEVEL MFLAGS CMOCKA
log=$scratch/log

fail() {
    cat "$log"
    echo "the $course kit: $*" >&2
    exit 1
}

# Prints every run of four lines of code, without comments, braces or blanks.
passages() {
    for file; do
        sed 's|//.*||; s/[{}[:space:]]//g; /^#/d; /^$/d' "$file" |
            awk '{ a = b; b = c; c = d; d = $0 } NR > 3 { print a b c d }'
    done
}

# Usage: holdsAnswer FOLDER
holdsAnswer() {
    (cd "$top" && passages main.c card_LList.c gameObjects.c gameFunctions.c \
        neuchre/a4.c neuchre/deck*.c grader/*/reference/*.c \
        tests/grader/sample/*.c) | sort -u > "$scratch/answers"
    # main's set-up is given.
    passages "$top"/grader/memory/starter/main.c > "$scratch/given"
    find "$1" -name build -prune -o -type f ! -name game -print |
        while read -r file; do passages "$file"; done |
        grep -vxFf "$scratch/given" | grep -xFf "$scratch/answers" > "$log"
}

# Usage: tryKit COURSE FILE...
tryKit() {
    course=$1
    shift
    mkdir "$scratch/Zoë's $course"
    cd "$scratch/Zoë's $course"
    unzip -q "$build/$course-kit.zip"
    cd "$course-kit"
    ! holdsAnswer . || fail "it holds part of an answer"

    make game CFLAGS='-Wall -Werror' > "$log" 2>&1 ||
        fail "the starter does not compile"
    ./game < /dev/null > "$log" || fail "the starter does not run"
    ! grep -q '[^[:space:]]' "$log" || fail "the starter does something"
    ! make test > "$log" 2>&1 || fail "the starter passes"
    grep -qE '^(Fix .* first|Write .* next)' "$log" || fail "it does not say what to fix first"
    grep -q ': 0 of [0-9]' "$log" || fail "the starter has marks"

    (cd "$top/tests/grader/sample" && cp "$@" "$OLDPWD")
    holdsAnswer . || fail "the search for an answer misses a whole one"
    make test > "$log" 2>&1 || fail "a correct answer fails"
    make game submit > "$log" 2>&1 || fail "it cannot be built and handed in"
    [ "$(unzip -Z1 a4.zip | xargs)" = "$*" ] || fail "a4.zip has other files"
}

tryKit neuchre a4.c deck.c
tryKit memory main.c card_LList.c gameObjects.c gameFunctions.c
# The sample ends with the scores, as "PLAYER 1: 26, PLAYER 2: 26".
for ending in 'player1_wins -gt' 'player2_wins -lt' 'tie -eq'; do
    (ulimit -f 2000 && ./game < "${ending% *}.txt" > "$log" 2>&1) ||
        fail "the game fails"
    score=$(sed -n 's/^PLAYER 1: \([0-9]*\),.*/\1/p' "$log")
    test "$score" "${ending#* }" 26 || fail "${ending% *}.txt has another ending"
done
echo "each kit's starter fails, and a correct answer passes"
