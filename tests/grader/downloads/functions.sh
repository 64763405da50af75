# shellcheck shell=sh
# The cases in this folder lay out their downloads with these functions.

# Usage: file PATH [TAG]
# The file holds the tag, so that a test can tell which copy was taken.
file() {
    path=./$1
    [ -d "${path%/*}" ] || mkdir -p "${path%/*}"
    printf %s "${2:-x}" > "$path"
}

# Usage: memory START-OF-PATHS [TAG]
memory() {
    for f in card_LList gameObjects gameFunctions main; do file "$1$f.c" "$2"; done
}

neuchre() {
    for f in deck a4; do file "$1$f.c" "$2"; done
}

# Usage: pack FOLDER [OPTION...]
# Turns the folder into FOLDER.zip.
pack() {
    folder=$1
    shift
    (cd "./$folder" && zip -qr "$@" "$DIR/p.zip" .)
    rm -r "./$folder"
    mv "$DIR/p.zip" "./$folder.zip"
}

# Usage: lock FOLDER
# Makes a locked FOLDER.zip. A wrong password passes a file's first check one
# time in 256, so it tries until nothing comes out with the grader's password.
lock() {
    until
        rm -rf "$1.zip" try && mkdir try
        (cd "./$1" && zip -qr -P secret "../$1.zip" .)
        unzip -q -P none -d try "$1.zip"
        rmdir try
    do :; done > log 2>&1
}

twoStudents() {
    memory c/lee_7_1_a4/ a
    pack c/lee_7_1_a4
    memory c/ng_8_2_ b
}
