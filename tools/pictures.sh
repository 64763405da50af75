#!/bin/sh
# Remakes the pictures in docs/ from the real programs.
set -eu
XDG_STATE_HOME=$(mktemp -d)
trap 'rm -rf "$XDG_STATE_HOME"' EXIT
export XDG_STATE_HOME TERM=xterm-256color LC_ALL=C.UTF-8 NO_COLOR=

# Each game of Memory is begun in text, and its last pick is made on the table.
save=$XDG_STATE_HOME/game
begin() {
    picks=$1
    shift
    rm -f "$save"
    printf '%s\nquit\n' "$picks" | ./game --save "$save" --seed 5 "$@" > /dev/null
}

begin '0a3b 0b1d 0c1a 0d1a 1b1c 1b2a 2b3c 3a' \
    --pairs 8 --faces pictures --name1 Mia --name2 Leo --name3 Dad
build/tools/picture 110 36 "exec ./game --play --resume '$save'" \
    2c "Dad has found a match!" > docs/memory.svg

cat > "$XDG_STATE_HOME/french.txt" << 'END'
the dog = le chien
the apple = la pomme
the school = l'école
the butterfly = le papillon
good morning = bonjour
see you tomorrow = à demain
END
begin '1b2a 0a1a 0c1a 0a' --cards "$XDG_STATE_HOME/french.txt" --name1 Mia --name2 Dad
build/tools/picture 80 24 "exec ./game --play --resume '$save'" \
    0b "No match" > docs/words.svg

build/tools/picture 80 24 'exec neuchre/neuchre --play --rules euchre --seed 54' \
    "" "Will you take up" y "iscard" 5 "Play a card" > docs/neuchre.svg
