#!/bin/sh
# Checks the layout that docs/architecture.md describes: no cycle of includes
# among modules, each folder of common/ uses only those before it in this list,
# and common/ has no word that belongs to one game.
set -eu
order="common/base common/os common/input common/storage common/terminal
    common/table common/app"

# Lines of "module included-module". A module is a .c file and its header.
edges() {
    grep -r '^#include "' --include='*.[ch]' ./*.[ch] common memory neuchre |
        sed 's|^\./||; s|\.[ch]:#include "\(.*\)\.h"| \1|; s|_private||g'
}

edges | tsort > /dev/null
edges | awk -v order="$(echo "$order" | tr '\n' ' ')" '
    function rank(module,    part) {
        split(module, part, "/")
        return ranks[part[1] "/" part[2]]
    }
    BEGIN { for (i = split(order, folders); i > 0; i--) ranks[folders[i]] = i }
    (rank($1) && (!rank($2) || rank($2) > rank($1))) ||
    $0 ~ /^memory\/.* neuchre\/|^neuchre\/.* memory\// {
        print $1 " must not include " $2
        wrong = 1
    }
    END { exit wrong }'

# Names are cut into their words first, so that isDaily and DAILY_RANKS count.
words='daily|par|solo|recalls?|streaks?|4x[0-9%]+|euchre|neuchre|trumps?|tricks?|bowers?'
if grep -rn '' common | sed 's/\([a-z]\)\([A-Z]\)/\1 \2/g; s/_/ /g' | grep -iwE "$words"; then
    echo "common/ must know no game, but the lines above speak of one." >&2
    exit 1
fi
