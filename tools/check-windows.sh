#!/bin/sh
# Usage: check-windows.sh FOLDER
# Runs the Windows builds under Wine.
set -eu
export WINEPREFIX="$PWD/$1/wine" WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES="mscoree,mshtml=" # or Wine offers to download these
trap 'wineserver -k || true' EXIT
wineboot --init > /dev/null 2>&1
sh tools/same-games.sh "wine $1/game.exe" "wine $1/neuchre/neuchre.exe"

# script gives Wine a terminal, on which it puts a console. The hour only turns
# a hang into a failure.
timeout 3600 script -qec "wine $1/game.exe --solo --p1 recall --seed 0" /dev/null \
    < /dev/null > "$1/console.txt"
grep -q '5♢' "$1/console.txt"
echo "the suits are readable in a console"
