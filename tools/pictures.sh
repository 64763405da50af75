#!/bin/sh
# Remakes the pictures in docs/ from the real programs.
set -eu
XDG_STATE_HOME=$(mktemp -d)
trap 'rm -rf "$XDG_STATE_HOME"' EXIT
export XDG_STATE_HOME TERM=xterm-256color LC_ALL=C.UTF-8 NO_COLOR=

build/tools/picture 80 24 'exec ./game --play --seed 0 --name1 Ada --name2 Grace' \
    0a0k0b0e1a1k2b3c0m1g2h1e2a0d2l1d "turn 8" "" "has not found a match." > docs/memory.svg
build/tools/picture 80 24 'exec neuchre/neuchre --play --seed 7' \
    y50 "Player 2 took the trick" xx "play a card" > docs/neuchre.svg
