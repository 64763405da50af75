#!/bin/sh
# Remakes the pictures in docs/ from the real programs.
set -eu
XDG_STATE_HOME=$(mktemp -d)
trap 'rm -rf "$XDG_STATE_HOME"' EXIT
export XDG_STATE_HOME TERM=xterm-256color LC_ALL=C.UTF-8 NO_COLOR=

build/tools/picture 120 42 \
    'exec ./game --play --faces pictures --ranks 4 --seed 3 --name1 Mia --name2 Dad' \
    0a0b "Dad, pick a card" 1b1c "Dad has found" 2a0c "Mia, pick a card" \
    0b2c "Mia has found" 2a2b "4 cards" 0a "second card" \
    0c "Mia has found a match!" > docs/memory.svg
build/tools/picture 80 24 'exec neuchre/neuchre --play --rules euchre --seed 54' \
    y4 "Play a card" > docs/neuchre.svg
