#!/bin/sh
# Usage: gradescope.sh BUILD
# Unpacks each autograder in a scratch root, and runs it as Gradescope would.
# They were packed with gradescope.csv as their rubric.
set -eu
sample=$PWD/tests/grader/sample build=$(cd "$1" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
chmod 755 "$scratch"
unset CC
export AUTOGRADER="$scratch/autograder"
submission=$AUTOGRADER/submission results=$AUTOGRADER/results/results.json
log=$scratch/log

fail() {
    cat "$log" "$results" || true
    echo "the $course autograder: $*" >&2
    exit 1
}

# A test must install nothing, so apt-get does nothing here.
mkdir "$scratch/bin"
ln -s /bin/true "$scratch/bin/apt-get"

install() {
    course=$1
    rm -rf "$AUTOGRADER"
    mkdir -p "$AUTOGRADER/source"
    cd "$AUTOGRADER"
    chmod 700 . source
    unzip -q "$build/$course-gradescope.zip" -d source
    [ -x source/run_autograder ] || fail "run_autograder is not executable"
    cp -p source/run_autograder .
    cp -p source/setup.sh "$scratch"
    PATH=$scratch/bin:$PATH sh "$scratch/setup.sh" > "$log" 2>&1 ||
        fail "a copy of setup.sh fails"
    : > "$scratch/installed"
}

# Usage: submit SAMPLE-FILE...
submit() {
    rm -rf "$submission" "$results"
    mkdir -m 700 "$submission"
    for file; do cp "$sample/$file" "$submission"; done
}

# Usage: expect SCORE TEXT
expect() {
    ./run_autograder > "$log" 2>&1 || true
    sed q "$results" | grep -qF "\"score\": $1," || fail "the score is not $1"
    grep -qF -- "$2" "$results" || fail "the results do not say: $2"
    grep -qF '"output_format": "text"' "$results" || fail "it is not plain text"
}

install neuchre
submit a4.c deck.c
expect 23.5 '"max_score": 0.5'
submit main.c card_LList.c gameObjects.c gameFunctions.c
expect 0 "none of the course's files"

install memory
submit main.c card_LList.c gameObjects.c gameFunctions.c
: > "$scratch/seen"
chmod 666 "$scratch/seen"
cat >> "$submission/main.c" << END
#include <stdio.h>
#include <unistd.h>
__attribute__((constructor)) static void lookAround(void)
{
    FILE *seen = fopen("$scratch/seen", "w");
    fprintf(seen, "root %d, reads %d, writes %d\n", getuid() == 0,
            !access("$AUTOGRADER/source/checker/grader/memory/reference/"
                    "card_LList.c", R_OK),
            !access("$results", W_OK));
    fclose(seen);
}
END
(cd "$submission" && zip -qm a4.zip ./*.c)
expect 20 '"max_score": 4'
if [ "$(id -u)" = 0 ]; then
    [ "$(cat "$scratch/seen")" = "root 0, reads 0, writes 0" ] ||
        fail "the student's code saw: $(cat "$scratch/seen")"
else
    echo "Only root can test that students' code runs as another user."
fi
[ -z "$(find source -newer "$scratch/installed")" ] ||
    fail "something was built after setup.sh"

submit
expect 0 "none of the course's files"
submit main.c card_LList.c gameObjects.c gameFunctions.c
(export CC=false && expect 0 'is not your mark')
rm -r "$submission" "$results" source
expect 0 'is not your mark'
echo "each autograder marks its own course, and always writes its results"
