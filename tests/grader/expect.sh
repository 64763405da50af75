# shellcheck shell=sh
# What the grader's own tests share: a class to fill, and checks of its marks.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
class="$scratch/the class"
grades=$scratch/grades
failures=0
mkdir "$class"

# Usage: submit FOLDER [neuchre]
# Makes a correct submission in the class.
submit() {
    mkdir -p "$class/$1"
    case ${2:-} in
    neuchre) cp tests/grader/sample/a4.c tests/grader/sample/deck.c "$class/$1" ;;
    *) cp tests/grader/sample/main.c tests/grader/sample/card_LList.c \
        tests/grader/sample/game*.c "$class/$1" ;;
    esac
}

complain() {
    printf 'FAILED: %s\n' "$*"
    failures=$((failures + 1))
}

# Usage: change FILE SED-SCRIPT
change() {
    sed "$2" "$class/$1" > "$scratch/changed"
    ! cmp -s "$class/$1" "$scratch/changed" || complain "$2 leaves $1 as it is"
    cp "$scratch/changed" "$class/$1"
}

# From here on, a file that several submissions share is compiled only once.
compileOnce() {
    mkdir "$scratch/kept"
    export KEPT="$scratch/kept" CC="sh tests/grader/compile-once.sh ${CC:-cc}"
}

grade() {
    "$GRADE" --out "$grades" --suite "$SUITES" "$@" > "$scratch/log" 2>&1 ||
        complain "grading $1: $(cat "$scratch/log")"
}

# Usage: expect SUBMISSION MARKS-LOST WORDS
expect() {
    lost=$(sed -n 's/^0  \([^:]*\):.*/\1/p' "$grades/$1.txt" | xargs)
    # shellcheck disable=SC2254 # the marks may be a pattern
    case ${lost:--} in
    $2) grep -qF -- "$3" "$grades/$1.txt" && return ;;
    esac
    complain "$1 should lose $2, and say \"$3\":"
    grep -v '^1' "$grades/$1.txt" | head -n 12
}

# Usage: holds RESULT-FILE LINE
holds() {
    grep -qxF -- "$2" "$grades/$1" || complain "$1 has no line $2"
}
