#!/bin/sh
# Usage: mark.sh GAME KIT FOLDER
# Marks the course files in FOLDER/files. It writes FOLDER/marks, with a line
# for each function and the game: its name, 1 or 0, and why, parted by tabs.
# What the compiler says goes in FOLDER/compiler.
# shellcheck disable=SC2046,SC2086 # flags and names are lists of words
set -eu
. tools/grade/course.sh
game=$1 kit=$2 folder=$3
files=$folder/files
flags=$(cat "$kit/flags")
functions=$(for file in $(filesOf "$game"); do functionsOf "$file"; done | xargs)

verdict() {
    printf '%s\t%s\t%s\n' "$@" >> "$files/verdicts"
}

# Prints the checks whose latest verdict is 0, of those named.
failuresOf() {
    awk -F '\t' -v names=" $* " '{ mark[$1] = $2 }
        END { for (n in mark) if (!mark[n] && index(names, " " n " ")) print n }
        ' "$files/verdicts"
}

# Prints the error that says most, from a compiler's or a linker's log.
errorIn() {
    { grep -a -E 'error|undefined|multiple def|duplicate' "$1" || grep -a . "$1"; } |
        sed -e 's/.*(\.[a-z]*+0x[0-9a-f]*): \(undefined\)/\1/' \
            -e 's/.*\(multiple definition of [^;]*\).*/\1/' -e q |
        tr '\t' ' ' | cut -c 1-300
}

# Prints why a file cannot be tested, or nothing if it can.
troubleWith() {
    if [ ! -f "$files/$1" ]; then
        cat "$files/$1.trouble" 2> /dev/null || echo "$1 is missing"
    elif [ ! -f "$files/$1.o" ]; then
        echo "$1 does not compile: $(errorIn "$files/$1.log")"
    fi
}

# Usage: instrument FILE OBJECT WEAK-FUNCTIONS
instrument() (
    cd "$files"
    compileForSuite "$game" "$1" "$2" "$3" -g $flags 2>> "$1.log"
)

compileFile() {
    if (cd "$files" && compileAsCourse "$game" -g "$1" -o "$1.plain" 2> "$1.log")
    then
        exportsOf "$files/$1.plain" > "$files/$1.exports"
        instrument "$1" "$1.o" "$(cat "$files/$1.exports")" || true
    fi
    head -n 60 "$files/$1.log" | cut -c 1-300 >> "$folder/compiler"
}

linkSuite() {
    compiler $flags -o "$files/suite" "$kit"/suite/*.o "$@" \
        $(cat "$CMOCKA/libs") 2> "$files/link.log"
}

# Prints a stub for each function that the linker could not find.
writeStubs() {
    echo 'void suiteMissing(const char *);'
    sed -n -e "s/.*undefined reference to .\([A-Za-z0-9_]*\)'.*/\1/p" \
        -e 's/.*undefined symbol: \([A-Za-z0-9_]*\).*/\1/p' \
        -e 's/.*"_\([A-Za-z0-9_]*\)", referenced.*/\1/p' "$files/link.log" |
        sort -u | sed 's/.*/void &(void) { suiteMissing("&"); }/'
}

# Usage: runChecks CHECKS OBJECT...
# With stubs, a missing helper costs only the functions that call it.
runChecks() {
    checks=$1
    shift
    for check in $checks; do
        verdict "$check" 0 "the program stopped before this could be tested"
    done
    if linkSuite "$@" || {
        writeStubs > "$files/stubs.c" && linkSuite -w "$@" "$files/stubs.c"
    }; then
        (
            # shellcheck disable=SC3045 # every sh has this limit
            ulimit -t 10
            unset CMOCKA_XML_FILE CMOCKA_TEST_ABORT CMOCKA_TEST_FILTER \
                CMOCKA_SKIP_FILTER UBSAN_OPTIONS
            export LC_ALL=C.UTF-8 ASAN_OPTIONS="detect_leaks=0
                allow_user_segv_handler=0 max_allocation_size_mb=256"
            "$files/suite" "$files" $checks || true
        ) < /dev/null > /dev/null 2>&1
    else
        for check in $checks; do
            verdict "$check" 0 "it does not link: $(errorIn "$files/link.log")"
        done
    fi
}

# Tests the functions of one file beside our other files. One that fails is
# tried again with our versions of its neighbours too: the bug may be theirs.
markFile() {
    own=$(for name in $untested; do
        grep -x "$name" "$files/$1.exports" || true
    done)
    [ -n "$own" ] || return 0
    untested=$(printf '%s\n' $untested | grep -vxF "$own" || true)
    runChecks "$own" "$files/$1.o" "$kit"/ours/*.o "$files/helpers.a"
    for name in $(failuresOf $own); do
        instrument "$1" alone.o "$(echo "$own" | grep -vx "$name")"
        runChecks "$name" "$kit"/ours/*.o "$files/alone.o" "$files/helpers.a"
    done
}

markGame() {
    set --
    for file in $(filesOf "$game"); do
        trouble=$(troubleWith "$file")
        [ -z "$trouble" ] || { verdict game 0 "$trouble" && return; }
        set -- "$@" "$files/$file.plain"
    done
    [ "$game" = memory ] ||
        set -- "$@" "$kit/ours/a4_helpers.c.plain" "$kit/ours/empty.plain"
    if ! compiler -o "$files/game" "$@" 2> "$files/link.log"; then
        verdict game 0 "the files do not link: $(errorIn "$files/link.log")"
    elif [ "$game" = neuchre ]; then
        runChecks game "$files"/*.c.o "$kit/ours/a4_helpers.c.o"
    else
        # Only main is watched here: the rest have their own marks to lose.
        runChecks game "$files/main.c.o" "$files/card_LList.c.plain" \
            "$files"/game*.c.plain
        [ -n "$(failuresOf game)" ] || markPiles
    fi
}

# The game also fails if main never clears the piles.
markPiles() {
    runChecks piles "$files/main.c.o" "$kit"/ours/*.o "$files/helpers.a"
    leak=$(grep -a '^piles.*clearPlayer' "$files/verdicts" | cut -f 3)
    [ -z "$leak" ] || verdict game 0 "$leak"
}

: > "$files/verdicts"
: > "$folder/compiler"
cp grader/*/headers/*.h "$files"
compiled=''
for file in $(filesOf "$game"); do
    [ ! -f "$files/$file" ] || compileFile "$file"
    trouble=$(troubleWith "$file")
    [ -n "$trouble" ] || compiled="$compiled $file"
    for name in $(functionsOf "$file"); do
        verdict "$name" 0 "${trouble:-$file does not define it}"
    done
done

# From an archive, the linker takes a file only if it has a helper that is
# needed.
[ -z "$compiled" ] || (cd "$files" && ar rcs helpers.a ./*.c.o)
untested=$functions
for file in $compiled; do
    markFile "$file"
done
markGame

awk -F '\t' -v names="$functions game" '{ latest[$1] = $0 }
    END { for (i = 1; i <= split(names, n, " "); i++) print latest[n[i]] }
    ' "$files/verdicts" > "$folder/marks"
