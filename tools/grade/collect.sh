#!/bin/sh
# Usage: collect.sh SUBMISSION FOLDER
# Copies the course's files, and no others, from a folder or a zip into
# FOLDER/files. Where it cannot, FILE.trouble says why. It writes warnings to
# FOLDER/notes, and the game's name, if it can tell, to FOLDER/game.
set -eu
. tools/grade/course.sh
from=$1 folder=$2
files=$folder/files
MAX_FILE_BLOCKS=2048 # of 512 bytes: 1 MB
mkdir -p "$files"
: > "$folder/notes"

note() {
    printf '%s\n' "$*" >> "$folder/notes"
}

giveUp() {
    note "$1."
    for file in $(filesOf memory) $(filesOf neuchre); do
        printf '%s\n' "$1" > "$files/$file.trouble"
    done
    exit 0
}

# Prints the listed paths that end in this name, in any case, the best first:
# the least deep, then the right case.
candidates() {
    awk -v name="$1" '!/__MACOSX/ {
        depth = split($0, part, /[\/\\]/)
        if (tolower(part[depth]) == tolower(name))
            printf "%03d%d%s\n", depth, part[depth] != name, $0
    }' "$folder/list" | sort | cut -c 5-
}

listFolder() {
    (cd "$from" && find -L . -name '.?*' -prune -o -type f -print) \
        2> /dev/null | cut -c 3- > "$folder/list"
}

listZip() {
    command -v unzip > /dev/null || {
        echo "grade: marking a zip needs unzip, which is not installed" >&2
        exit 1
    }
    ln -s "$from" "$folder/it.zip" # unzip would take its name as a pattern
    unzip -Z1 "$folder/it.zip" > "$folder/list" 2> /dev/null || [ $? -eq 1 ] ||
        giveUp "the submission is not a zip that can be read: it is damaged, cut short, or another kind of file"
}

countFiles() {
    for file in $(filesOf "$1"); do
        candidates "$file" | sed q
    done | grep -c . || true
}

extract() (
    ulimit -f $((MAX_FILE_BLOCKS * 2 + 1))
    if [ -d "$from" ]; then
        exec cat "$from/$1"
    fi
    pattern=$(printf '%s\n' "$1" | sed 's/[][*\\]/?/g; s/^-/?/')
    exec unzip -P '' -p "$folder/it.zip" "$pattern"
)

takeFile() {
    path=$(candidates "$1" | sed q)
    [ -n "$path" ] || return 0
    status=0
    { extract "$path" > "$files/$1" || status=$?; } < /dev/null 2> /dev/null
    if [ "$(wc -c < "$files/$1")" -gt $((MAX_FILE_BLOCKS * 512)) ]; then
        echo "$1 is larger than 1 MB" > "$files/$1.trouble"
    elif [ $status -ne 0 ] && { [ $status -ne 1 ] || [ -d "$from" ]; }; then
        echo "$1 cannot be read: it is damaged or locked" > "$files/$1.trouble"
    fi
    [ ! -f "$files/$1.trouble" ] || { rm "$files/$1" && return; }

    [ "${path##*[/\\]}" = "$1" ] || note "$path should be named $1."
    [ "$(candidates "$1" | wc -l)" -eq 1 ] ||
        note "There is more than one $1. The one marked is $path."
    tr '\r' '\n' < "$files/$1" > "$folder/text"
    aliasHeaders "$1"
    awk -v file="$1" -f tools/grade/columns.awk "$files/$1" >> "$folder/long"
}

# Windows and macOS find a header whatever its case, so the student never knew.
aliasHeaders() {
    for header in grader/*/headers/*.h; do
        right=${header##*/}
        sed -n 's/.*# *include *"\([A-Za-z0-9_.]*\)".*/\1/p' "$folder/text" |
            grep -ixF "$right" | grep -vxF "$right" | sort -u |
            while read -r wrong; do
                cp "$header" "$files/$wrong"
                note "$1 includes \"$wrong\", which Linux would not find: the header is $right."
            done
    done
}

if [ -d "$from" ]; then
    listFolder
    # Some course sites give each student a folder, with their zip inside.
    zip=$(grep -iv __MACOSX "$folder/list" | grep -i '\.zip$' | sort | sed q)
    if [ -n "$zip" ] && [ "$(countFiles memory)$(countFiles neuchre)" = 00 ]; then
        from=$from/$zip
        note "The files are taken from $zip."
    fi
fi
[ -d "$from" ] || listZip

# Out of four files, and out of two.
memory=$(countFiles memory) neuchre=$(countFiles neuchre)
[ "$memory$neuchre" != 00 ] ||
    giveUp "the submission has none of the course's files"
game=memory
[ "$memory" -ge $((2 * neuchre)) ] || game=neuchre
echo $game > "$folder/game"
for file in $(filesOf $game); do
    takeFile "$file"
done
