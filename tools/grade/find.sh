#!/bin/sh
# Usage: find.sh PATH WORK
# Finds the submissions at PATH, and gives each a numbered folder in WORK that
# holds its "name" and a link to it, "from". AS=one or AS=class says what a
# folder is; otherwise that is judged from what it holds.
set -eu
. tools/grade/course.sh
from=$1 work=$2
expected=" $(filesOf memory) $(filesOf neuchre) "

lower() {
    printf '%s' "$1" | tr '[:upper:]' '[:lower:]'
}

isEntry() {
    case $1 in
    */__MACOSX) return 1 ;;
    *.[Zz][Ii][Pp] | *.rar | *.7z | *.tar | *.gz | *.tgz) return 0 ;;
    esac
    [ -d "$1" ]
}

# Whether a folder's name is more likely a part of a project than a student's.
isPartOfProject() {
    case $(lower "${1##*/}") in
    src | source* | code | include | bin | build | doc | docs | test | tests | \
        files | project | submission | a4 | assignment* | hw* | homework* | \
        memory* | neuchre* | cmpt* | "$(lower "${from##*/}")") ;;
    *) return 1 ;;
    esac
}

isOneSubmission() {
    courseFiles=0 otherCode=0 students=0 parts=0
    for entry in "$from"/*; do
        if ! isEntry "$entry"; then
            case $(lower "$expected") in
            *" $(lower "${entry##*/}") "*) courseFiles=$((courseFiles + 1)) ;;
            esac
            case $entry in *.c | *.cpp) otherCode=1 ;; esac
        elif isPartOfProject "$entry"; then
            parts=$((parts + 1))
        else
            students=$((students + 1))
        fi
    done
    if [ $students -gt 0 ]; then
        [ $courseFiles -ge 2 ] || [ $courseFiles -ge $students ]
    else
        [ $parts -eq 1 ] || [ $otherCode -eq 1 ] ||
            [ "$(find -L "$from" -iname main.c -o -iname a4.c | wc -l)" -eq 1 ]
    fi
}

count=0
add() {
    name=$(printf '%s' "${1##*/}" | tr '[:cntrl:]' '?' | cut -b 1-200)
    case $name in
    ?*.[Zz][Ii][Pp]) # alice.zip is alice, unless a folder is too
        [ -d "$1" ] || { [ -d "${1%.*}" ] && [ "$1" != "$from" ]; } ||
            name=${name%.*}
        ;;
    esac
    while [ -e "$work/names/$name" ]; do
        name="$name (again)"
    done
    : > "$work/names/$name"
    count=$((count + 1))
    folder=$work/$((1000000 + count)) # so that they sort in order
    mkdir "$folder"
    printf '%s\n' "$name" > "$folder/name"
    ln -s "$1" "$folder/from"
}

mkdir "$work/names"
if [ ! -d "$from" ] || [ "${AS:-}" = one ] ||
    { [ "${AS:-}" != class ] && isOneSubmission; }; then
    add "$from"
else
    for entry in "$from"/*; do
        if isEntry "$entry"; then
            add "$entry"
        elif [ -f "$entry" ]; then
            printf 'Not a folder or a zip, so not marked: %s\n' "${entry##*/}" |
                tr -d '\000-\011\013-\037' >&2
        fi
    done
fi
echo $count
