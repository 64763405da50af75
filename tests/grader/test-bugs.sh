#!/bin/sh
# Usage: test-bugs.sh [PATTERN]
# Makes a submission from each line of bugs.txt and correct.txt that matches,
# marks them as one class, and checks that just the right marks are lost, for
# the right reason. With REASONS=1 it also lists every reason, to be read.
set -eu
. tests/grader/expect.sh
(cd tests/grader && grep -n '^[^#]' bugs.txt correct.txt) |
    sed 's/:/ line /; s/:/	/' | grep -e "${1:-.}" > "$scratch/changes"

# A script that starts with LATER first respells the file as later terms do.
later='s/topCard/top_card/g; s/nextCard/next_card/g; s/prevCard/prev_card/g'
later="$later; s/thisCard/this_card/g; s/firstCard/first_card/g"
later="$later; s/i < 24/i < kNumCardsInDeck/; s/i < 5/i < kNumCardsInHand/"
later="$later$(sed -n 's/^[A-Za-z]* \**\([a-z][A-Za-z]*\)(.*/\1/p' \
    grader/neuchre/headers/a4.h |
    awk '{ printf "; s/%s(/%s%s(/g", $0, toupper(substr($0, 1, 1)), substr($0, 2) }')"

while IFS='	' read -r name files _ _ script; do
    case $files in
    *a4.c | deck.c) submit "$name" neuchre ;;
    *) submit "$name" ;;
    esac
    case $script in LATER*) script=$later${script#LATER} ;; esac
    for file in $files; do
        change "$name/$file" "$script"
    done
done < "$scratch/changes"

# What stands in for a student's functions must itself be right.
for course in memory neuchre; do
    submit "our $course" $course
    cp grader/$course/reference/*.c "$class/our $course"
    printf 'our %s\t-\t-\t-\t-\n' $course >> "$scratch/changes"
done
compileOnce
grade --as class "$class"
[ $failures -eq 0 ]

# Lists the marks that are not a plain pass.
marksOf() {
    awk -F '\t' '$1 == "item" { item = $2 }
        $1 == "result" && $2 != "pass" { print item ($2 == "fail" ? "" : "/" $2) }
        $1 == "unsure" && !seen[item]++ { print item "/unsure" }
        ' "$grades/.marks/$1.tsv" | xargs
}

while IFS='	' read -r name _ wanted words _; do
    marks=$(marksOf "$name")
    if [ "${marks:--}" != "$wanted" ] ||
        { [ "$words" != - ] && ! grep -qF -- "$words" "$grades/.marks/$name.tsv"; }
    then
        complain "$name should give $wanted and say \"$words\", but gives ${marks:--}:"
        grep -E '^(reason|advice|unsure|how)' "$grades/.marks/$name.tsv" | head -n 6
    fi
done < "$scratch/changes"

! grep -E '^quote.*(Sanitizer|=====)' "$grades"/.marks/*.tsv ||
    complain "an excerpt has a sanitizer's banner"

[ -z "${REASONS:-}" ] ||
    grep -hE '^(reason|advice|unsure|how)' "$grades"/.marks/*.tsv | sort -u
[ $failures -eq 0 ]
echo "all $(grep -c . "$scratch/changes") planted changes get the right marks"
