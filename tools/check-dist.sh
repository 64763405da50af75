#!/bin/sh
# Usage: check-dist.sh ARCHIVE
# Runs the README's commands in the unpacked archive. Then installs it, removes
# the source, plays both games, and uninstalls.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
top=$PWD
unset MAKEFLAGS MAKELEVEL
tar -xzf "$1" -C "$scratch"
set -- "$scratch"/*
[ $# -eq 1 ]
cd "$1"

# It has this tree's files, so one test program is enough to show that they run.
diff -r -x '.git*' -x build -x game -x neuchre "$top" .
export CFLAGS=-O0
oneTest=TESTS=build/tests/course/test_transcripts

# Each command gets a terminal and, once that is read, a q to end any game. The
# two hours only turn a hang into a failure.
grep -E '^(make|\./game|neuchre/neuchre)( |$)' README.md | grep -v FROM= | while read -r command; do
    echo "README: $command"
    (while sleep 1 && echo q; do :; done 2> /dev/null || true) |
        HOME=$scratch/home XDG_STATE_HOME='' TERM=xterm MAKEFLAGS=$oneTest \
            timeout 7200 script -qec "$command" "$scratch/log" > /dev/null ||
        { tail -n 40 "$scratch/log" && exit 1; }
done

# The environment's flags count, and cleaning comes before building.
CFLAGS=-DFROM_ENVIRONMENT make -j4 clean all > "$scratch/log"
grep -q FROM_ENVIRONMENT "$scratch/log"

# Installing, with the usual flags, changes nothing here.
unset CFLAGS
listTree() {
    find . -printf '%p %T@\n' | sort
}
listTree > "$scratch/tree"
# shellcheck disable=SC2088 # make is to expand it
HOME="$scratch/my home" make -s install 'PREFIX=~/.local'
PREFIX=$scratch/environment make -s install
make -s install prefix=/usr DESTDIR="$scratch/stage area"
listTree | cmp - "$scratch/tree"
cmp game "$scratch/my home/.local/bin/memory"
cmp game "$scratch/environment/bin/memory"
cd "$top"
rm -rf "$1"
usr="$scratch/stage area/usr"
"$usr/bin/memory" < firstShuffle_Seq.txt | cmp - tests/data/firstShuffle_Seq.out
"$usr/bin/neuchre" --p2 steady | grep -q 'won the game!'
for game in memory neuchre; do
    grep -qF "$("$usr/bin/$game" --version)" "$usr/share/man/man6/$game.6"
    bash -n "$usr/share/bash-completion/completions/$game"
done
make -s uninstall PREFIX=/usr DESTDIR="$scratch/stage area"
[ -z "$(find "$usr" -type f)" ]
echo "the archive builds, tests, installs and uninstalls"
