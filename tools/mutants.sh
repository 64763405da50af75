#!/bin/sh
# Breaks each rule in tools/mutants.txt in turn, in a copy of the tree, and
# fails unless some test notices every one.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
top=$PWD
cp -Rp . "$scratch"
cd "$scratch"
unset MAKEFLAGS
make -s test > log 2>&1 || { cat log && exit 1; }
export GAME=./game NEUCHRE=neuchre/neuchre BUILD=build

# Prints the first test program that fails. Those nearest the file go first.
firstFailure() {
    case $1 in */*) near=${1%%/*} ;; *) near=course ;; esac
    for folder in "$near" course memory neuchre common; do
        for program in $(find "build/tests/$folder" -name 'test_*' ! -name '*.*' | sort); do
            if ! CMOCKA_TEST_ABORT=1 timeout 120 "$program" < /dev/null > log 2>&1; then
                echo "${program#build/tests/}"
                return
            fi
        done
    done
}

total=0 missed=0
while IFS='	' read -r file change; do
    case $file in '#'*) continue ;; esac
    sed "$change" "$top/$file" > "$file"
    if cmp -s "$top/$file" "$file" || ! make -s -j2 test-programs > log 2>&1; then
        echo "cannot apply to $file: $change"
        exit 1
    fi
    catcher=$(firstFailure "$file" 2> /dev/null)
    printf '%s: %s: %s\n' "${catcher:-MISSED}" "$file" "$change"
    [ -n "$catcher" ] || missed=$((missed + 1))
    total=$((total + 1))
    cp "$top/$file" "$file"
done < tools/mutants.txt
echo "$missed of $total broken rules went unnoticed"
[ $missed -eq 0 ]
