#!/bin/sh
# Usage: kits.sh BUILD
# Uses each kit as a student would: from its zip alone, outside this tree. GAME
# names our own Memory.
set -eu
top=$PWD build=$(cd "$1" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
unset MAKEFLAGS MAKELEVEL MFLAGS
log=$scratch/log

fail() {
    cat "$log"
    echo "the $course kit: $*" >&2
    exit 1
}

says() {
    grep -qE -- "$1" "$log" || fail "it does not say: $1"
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

# Usage: tryKit COURSE POINTS FILE...
tryKit() {
    course=$1 points=$2
    shift 2
    mkdir "$scratch/Zoë's $course"
    cd "$scratch/Zoë's $course"
    unzip -q "$build/$course-kit.zip"
    cd "$course-kit"
    ! holdsAnswer . || fail "it holds part of an answer"
    ! grep -rliE 'gradebook|blackboard' checker > "$log" || fail "it holds code for classes"
    [ "$(grep '^## ' MARKS.md | tr '[:upper:]' '[:lower:]')" = "## $course" ] ||
        fail "MARKS.md is not about this game alone"

    make game CFLAGS='-Wall -Werror' > "$log" 2>&1 ||
        fail "the starter does not compile"
    ./game < /dev/null > "$log" || fail "the starter does not run"
    ! grep -q '[^[:space:]]' "$log" || fail "the starter does something"
    ! make test > "$log" 2>&1 || fail "the starter passes"
    says ": 0 of $points($|,)"
    ! grep -q FAILED "$log" || fail "a function that is not started has FAILED"

    (cd "$top/tests/grader/sample" && cp "$@" "$OLDPWD")
    holdsAnswer . || fail "the search for an answer misses a whole one"
    make test > "$log" 2>&1 || fail "a correct answer fails"
    make game submit > "$log" 2>&1 || fail "it cannot be built and handed in"
    says ": $points of $points$"
    unzip -Z1 a4.zip | grep -vx 'a4.h\|a4_helpers.c' | xargs > "$log"
    says "^$*$"

    rm a4.zip
    cp "$2" "$scratch/whole"
    echo 'this is not C' > "$2"
    make submit > "$log" 2>&1 || fail "a file that does not compile is not zipped"
    [ -f a4.zip ] || fail "there is no a4.zip"
    says "^Fix .* first"
    ! grep -q ": $points of" "$log" || fail "a file that does not compile costs nothing"
    cp "$scratch/whole" "$2"
}

tryKit neuchre 20 a4.c deck.c
tryKit memory 17 main.c card_LList.c gameObjects.c gameFunctions.c
# The sample ends with the scores, as "PLAYER 1: 26, PLAYER 2: 26".
for ending in 'player1_wins -gt' 'player2_wins -lt' 'tie -eq'; do
    (ulimit -f 2000 && ./game < "${ending% *}.txt" > "$log" 2>&1) ||
        fail "the game fails"
    score=$(sed -n 's/^PLAYER 1: \([0-9]*\),.*/\1/p' "$log")
    test "$score" "${ending#* }" 26 || fail "${ending% *}.txt has another ending"
done

# One check at a time: a caller waits, and what was printed is shown.
cp card_LList.c main.c "$scratch"
sed 's/free(first);/& puts("my own words"); card = first->card;/' \
    "$scratch/card_LList.c" > card_LList.c
sed 's/one.cardsWon > two.cardsWon/1/' "$scratch/main.c" > main.c
! make test > "$log" 2>&1 || fail "two faults pass"
says 'removeEndCard_LList: waiting for removeFrontCard_LList$'
! make test ONLY=removeFrontCard_LList > "$log" 2>&1 || fail "one check passes"
says '^my own words$'
! make test ONLY=game > "$log" 2>&1 || fail "the replay passes"
says '^>> On turn 1 of the script, Player 1 picked 1 b, then 0 b'
says '^PLAYER 1: 16, PLAYER 2: 36$'
! grep -q 'DEAD HEAT' "$log" || fail "it replays a game that was right"
cp "$scratch/card_LList.c" "$scratch/main.c" .

# The README's sample turns are what our game prints for the picks in them.
awk '/^```/ { inside = /text/; next } inside' README.md > "$scratch/sample"
sed -n 's/.* enter: //p' "$scratch/sample" | (cd "$top" && "$GAME" 2> /dev/null) |
    sed 's/Pick [^:]*: //g; s/ *$//' > "$scratch/played"
! grep -v '^Pick' "$scratch/sample" | grep -vxFf "$scratch/played" > "$log" ||
    fail "our game does not print these lines of its README"

make clean > "$log"
make submit CC=false > "$log" 2>&1 || fail "it needs a compiler to zip"
says 'The checks could not be run'
echo "each kit's starter fails, and a correct answer passes"
