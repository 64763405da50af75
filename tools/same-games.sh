#!/bin/sh
# Usage: same-games.sh MEMORY-COMMAND NEUCHRE-COMMAND
# Checks that another build plays as ./game and neuchre/neuchre do, line endings
# aside, and that it deals the course's cards.
set -eu
memory=$1 neuchre=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Usage: expect FILE COMMAND OPTION...
expect() {
    file=$1 command=$2
    shift 2
    # shellcheck disable=SC2086 # the command may be several words
    $command "$@" > "$scratch/got"
    tr -d '\r' < "$scratch/got" | cmp - "$file"
}

# Usage: same OURS THEIRS OPTION...
same() {
    ours=$1 theirs=$2
    shift 2
    "$ours" "$@" > "$scratch/want" < /dev/null
    expect "$scratch/want" "$theirs" "$@" < /dev/null
}

expect tests/data/firstShuffle_Seq.out "$memory" < firstShuffle_Seq.txt
expect tests/data/typed/expected.out "$memory" < tests/data/typed/utf16le.txt
expect tests/data/neuchre_round.out "$neuchre" --seed 7 --p1 steady \
    < tests/data/neuchre_round.txt
if [ -f ../shared/data/course_script.txt ]; then
    expect ../shared/data/course_script.out "$memory" < ../shared/data/course_script.txt
fi

sed 1d tests/data/deals.tsv | while read -r seed shuffles cards; do
    dealt=$(echo quit | $memory --seed "$seed" --shuffles "$shuffles" --peek --ascii |
        sed -n '2,5s/^. //p' | tr -d '\r\n')
    [ "$dealt" = "$cards " ] || { echo "seed $seed dealt $dealt" && exit 1; }
done

same ./game "$memory" --seed 9 --p1 easy --p2 master --name1 Zoë日本
same ./game "$memory" --p1 hard --p2 master --simulate 2000
same neuchre/neuchre "$neuchre" --seed 9 --p2 random --lead winner

# A save that either build writes, the other continues.
printf '0a 1b\nquit\n' | $memory --seed 3 --p2 easy --save "$scratch/säve" > /dev/null
printf '2a\nquit\n' | ./game --resume "$scratch/säve" > /dev/null
echo quit | $memory --resume "$scratch/säve" | grep 'First card picked' > /dev/null
echo "the same games from $memory and $neuchre"
