#!/bin/sh
# Usage: kit.sh GAME STAND-INS KIT
# Builds in the new folder KIT what every submission is linked with: the suite,
# and the correct course files from the folder STAND-INS.
# shellcheck disable=SC2046,SC2086 # flags and files are lists of words
set -eu
. tools/grade/course.sh
game=$1 kit=$3
mkdir -p "$kit/suite" "$kit/ours"

# A signed overflow is let pass: an extra turn of the shuffle's loop has one,
# and the effect on the deals says more. Older sanitizers crash at random in a
# position-independent program on newer Linux.
sanitizers="-fsanitize=address,undefined -fno-sanitize=signed-integer-overflow"
sanitizers="$sanitizers -fno-sanitize-recover=all"
[ "$(uname)" != Linux ] || sanitizers="$sanitizers -no-pie"
echo 'int main(void) { return 0; }' > "$kit/probe.c"
if compiler $sanitizers "$kit/probe.c" -o "$kit/probe" 2> /dev/null &&
    ASAN_OPTIONS=detect_leaks=0 "$kit/probe" 2> /dev/null; then
    flags="$sanitizers -DSUITE_SANITIZED" define=-DSUITE_SANITIZED
else
    flags='' define=''
    echo "$CC has no sanitizers here, so a stray read or write may be missed." \
        > "$kit/notes"
fi
unsetLocals=-ftrivial-auto-var-init=pattern
if compiler $unsetLocals -c "$kit/probe.c" -o "$kit/probe" 2> /dev/null; then
    flags="$flags $unsetLocals"
fi
echo "$flags" > "$kit/flags"

for source in grader/harness/*.c grader/"$game"/checks/*.c; do
    compiler -std=c99 -Wall -D_GNU_SOURCE $define -I. -Igrader/$game/headers \
        $(cat "$CMOCKA/cflags") -c "$source" -o "$kit/suite/${source##*/}.o"
done

cp grader/*/headers/*.h "$kit/ours"
for file in $(filesOf "$game"); do
    cp "$2/$file" "$kit/ours"
done
[ "$game" = memory ] || cp neuchre/a4_helpers.c "$kit/ours"
cd "$kit/ours"
for file in *.c; do
    compileAsCourse "$game" -w "$file" -o "$file.plain"
    compileForSuite "$game" "$file" "$file.o" "$(exportsOf "$file.plain")"
done
echo 'int __attribute__((weak)) main(void) { return 0; }' > empty.c
compiler -c empty.c -o empty.plain
