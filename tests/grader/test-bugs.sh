#!/bin/sh
# Plants each bug of bugs.txt in a submission, marks them as one class, and
# checks that just the right marks are lost, for the right reason.
set -eu
. tests/grader/expect.sh
grep -n '^[^#]' tests/grader/bugs.txt | sed 's/:/	/' > "$scratch/bugs"

while IFS='	' read -r line file _ _ script; do
    case $file in
    a4.c | deck.c) submit "line $line" neuchre ;;
    *) submit "line $line" ;;
    esac
    change "line $line/$file" "$script"
done < "$scratch/bugs"
grade "$class"
while IFS='	' read -r line _ blamed words _; do
    expect "line $line" "$blamed" "$words"
done < "$scratch/bugs"

[ $failures -eq 0 ]
echo "all $(grep -c . "$scratch/bugs") planted changes get the right marks"
