#!/bin/sh
# Tests whole runs: points, updates, and all that can go wrong on our side.
set -eu
. tests/grader/expect.sh

snapshot() {
    (cd "$grades" && find . -type f -exec cksum {} + | sort)
}

# Usage: refused WORDS ARGUMENT...
# The run must fail with these words, and leave the last results as they were.
refused() {
    words=$1 status=0
    shift
    snapshot > "$scratch/before"
    "$GRADE" --out "$grades" --suite "$SUITES" "$@" > "$scratch/log" 2>&1 || status=$?
    [ $status -eq 2 ] || complain "status $status, where \"$words\" was due"
    said "$words"
    snapshot | cmp -s - "$scratch/before" || complain "\"$words\" changed the results"
}

said() {
    grep -qF -- "$1" "$scratch/log" || complain "no \"$1\" in: $(cat "$scratch/log")"
}

# Usage: upload CLASS CANVAS-PREFIX
upload() {
    mkdir -p "$class/$1"
    for file in main.c card_LList.c gameObjects.c gameFunctions.c; do
        cp "tests/grader/sample/$file" "$class/$1/$2_$file"
    done
}

# Usage: compilerThat PATTERN ACTION
# Makes $scratch/cc, which does that first if its arguments match.
compilerThat() {
    printf 'case "$*" in %s) %s ;; esac\nexec %s "$@"\n' "$1" "$2" "$CC" > "$scratch/cc"
}

# A class from Canvas, through make, whose paths neither it nor a shell may read.
# shellcheck disable=SC2016 # it must not be expanded
first='$(error first) `class`'
upload "$first" ann_11_100
upload "$first" bob_LATE_22_200
change "$first/ann_11_100_card_LList.c" 's/free(last);//'
change "$first/bob_LATE_22_200_main.c" 's/one.cardsWon, two.cardsWon/two.cardsWon, one.cardsWon/'
printf 'Item;Points\r\ngame;4\r\nremoveEndCard_LList;3\r\n' > "$class/my rubric.csv"
(
    unset MAKEFLAGS MAKELEVEL
    # shellcheck disable=SC2088 # the grader is to expand it
    HOME=$class make -s grade "FROM=~/$first" 'RUBRIC=~/my rubric.csv' CORES=1 \
        BUILD="$scratch" MAKE=true GRADE="$GRADE" SUITES="$SUITES"
) > "$scratch/log" 2>&1 || complain "make grade: $(cat "$scratch/log")"
said '[1/2] ann: 20.5 of 22'
said ' left'
said '  bob: Canvas marks this as late'
holds gradebook.csv ann,11,,20.5
holds gradebook.csv bob,22,,18
holds memory.csv ann,1,1,1,1,1,1,0,1,1,1,1,1,1,1,1,1,1,16
cmp "$grades/sources/bob/main.c" "$class/$first/bob_LATE_22_200_main.c"
$CC -w -Igrader/memory/headers "$grades"/sources/bob/*.c -o "$scratch/game"
"$scratch/game" < "$grades/bob.script" 2>&1 | grep -q 'PLAYER 1: ' ||
    complain "the script beside the report does not play a game"

# An update keeps the others, and the rubric until it is given another.
upload second robert_22_300
upload second ann_33_400
echo 'Well done.' >> "$grades/ann.txt"
grade --update "$class/second"
said 'Canvas: 8 uploads, 2 students, 1 not marked before'
holds gradebook.csv ann,11,,20.5
holds gradebook.csv bob,22,,22
holds gradebook.csv '"ann (33)",33,,22'
holds ann.txt 'Well done.'
cmp "$grades/sources/bob/main.c" tests/grader/sample/main.c
[ ! -e "$grades/bob.script" ] || complain "bob's old script is still there"
mkdir "$class/bob"
printf 'game,2\nshuffle,5\n' > "$scratch/rubric"
grade --update --as one --rubric "$scratch/rubric" "$class/bob"
holds ann.txt 'ann: 17.5 of 18'
holds gradebook.csv bob,22,,0
said "The rubric's shuffle belongs to another course"
said 'bob: An update lowered the points from 18 to 0.'

# A file that is sent again joins those that were marked before.
mkdir "$class/third"
(cd tests/grader/sample && zip -q "$class/third/ann_33_500_a4-1.zip" card_LList.c)
grade --update "$class/third"
said 'Canvas: 1 upload, 1 student'
said 'ann (33): main.c was not sent again'
holds gradebook.csv '"ann (33)",33,,18'
holds entries.csv 'third,ann_33_500_a4-1.zip,"ann (33)",'
holds entries.csv second,robert_22_300_main.c,bob,
unzip -q "$grades/feedback.zip" ann_33_500_a4-1.zip -d "$scratch"
unzip -p "$scratch/ann_33_500_a4-1.zip" | cmp - "$grades/ann (33).txt"

submit one
echo gane,2 > "$scratch/rubric"
refused 'line 1: "gane" is not an item' --rubric "$scratch/rubric" "$class/one"
refused 'say what to mark' ''
refused 'there is no folder or zip named nowhere' nowhere
refused 'AS takes one, class or folders' --as some "$class/one"
refused 'keep submissions elsewhere' "$grades/sources/ann"
rm "$grades.lock"
mkdir "$grades.lock"
refused 'cannot write beside' "$class/one"
rmdir "$grades.lock"

# A tool that fails is never a student's 0.
real=$CC
CC=no-such-cc
refused 'no-such-cc is needed' "$class/one"
CC=$real
for fault in '*-c\ 1.i|echo "cc: fatal error: cannot execute as" >&2; exit 1' \
    '*-E*main.c*|echo "main.c:9:1: fatal error: No space left on device" >&2; exit 1' \
    '*-ldl*|echo "ld: cannot find -lm" >&2; exit 1' \
    '*-c\ 0.i|kill -KILL $$' \
    '*-ldl*|exit 0'; do
    compilerThat "${fault%%|*}" "${fault#*|}"
    CC="sh $scratch/cc"
    SUITES=$scratch/suites
    refused '1 of 1 could not be marked' "$class/one"
    CC=$real
done

# The work that was done is kept, beside the last results.
submit pair/amy
submit pair/ben
compilerThat '*-ldl*' "mkdir '$scratch/once' 2> /dev/null || exit 1"
CC="sh $scratch/cc"
refused 'Not marked: ben' --cores 1 "$class/pair"
grep -q '^amy,,,17$' "$grades-unfinished/gradebook.csv" || complain "amy's marks are lost"
CC=$real

# The compiler tells when the marking is under way, and waits for the signal.
compilerThat '*-ldl*' ": > '$scratch/linking'
    until [ -e '$scratch/sent' ]; do sleep 1; done"
snapshot > "$scratch/before"
CC="sh $scratch/cc" "$GRADE" --out "$grades" --suite "$SUITES" "$class/pair" \
    > "$scratch/log" 2>&1 &
until [ -e "$scratch/linking" ] || ! kill -0 $!; do sleep 1; done
kill -TERM $!
: > "$scratch/sent"
status=0
wait $! || status=$?
[ $status -eq 130 ] || complain "an interrupted run ends with status $status"
snapshot | cmp -s - "$scratch/before" || complain "an interrupted run changed the results"
[ -z "$(find "$scratch" -name 'grading.*')" ] || complain "a work folder is left"

# The next run removes the work folder of a run that was killed, and no other.
rm "$scratch/linking" "$scratch/sent"
mkdir "$scratch/grading.backup"
CC="sh $scratch/cc" "$GRADE" --out "$scratch/killed" --suite "$SUITES" "$class/one" \
    > "$scratch/log" 2>&1 &
until [ -e "$scratch/linking" ] || ! kill -0 $!; do sleep 1; done
grade --update "$class/one"
[ "$(echo "$scratch"/grading.*)" != "$scratch/grading.backup" ] ||
    complain "a live run's folder was removed"
kill -KILL $!
: > "$scratch/sent"
wait $! 2> /dev/null || true
for _ in 1 2 3 4 5 6 7 8 9; do # its worker lives on for a moment
    grade --update "$class/one"
    [ "$(echo "$scratch"/grading.*)" != "$scratch/grading.backup" ] || break
    sleep 1
done
[ "$(echo "$scratch"/grading.*)" = "$scratch/grading.backup" ] ||
    complain "after a killed run there is: $(echo "$scratch"/grading.*)"

# A run that was killed between its two renames.
mv "$grades" "$grades.being-replaced"
grade --update "$class/one"
holds gradebook.csv ann,11,,17.5
[ ! -e "$grades-unfinished" ] || complain "unfinished results are left"
rm -r "$grades/.marks"
refused 'mark the whole class once without UPDATE' --update "$class/one"

# The teacher's sheet is written once, and from then on only read.
rm -r "$grades"
sheet="$class/my marks.csv"
echo style,4 > "$scratch/rubric"
grade --rubric "$scratch/rubric" --marks "$sheet" "$class/$first"
said 'Memory is out of 21, with 4 for style.'
said 'No style mark yet: ann, bob'
[ "$(sed 1d "$sheet" | xargs)" = 'ann,11,, bob,22,,' ] || complain "the blank sheet is wrong"
printf 'Student,ID,style,comment,game\nbob,22,3,"Fine, really",1\n' > "$sheet"
CC=no-such-cc
grade --marks "$sheet"
CC=$real
said 'No style mark yet: ann'
holds gradebook.csv 'bob,22,,20,"game, style","Fine, really"'
holds memory.csv bob,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,0,16
unzip -p "$grades/feedback.zip" bob_LATE_22_200_card_LList.c | grep -qx 'bob: 20 of 21' ||
    complain "bob's feedback is not under the name of his upload"
unzip -p "$grades/feedback.zip" bob_LATE_22_200_card_LList.c | grep -q 'Save these lines as bob' ||
    complain "bob's feedback lacks the script"
echo 'ann,11,4,,' >> "$sheet"
grade --update "$class/second"
said 'bob: They sent new work after your sheet had set game, style.'
holds ann.txt 'ann: 20.5 of 21'
echo 'eve,,1,,' >> "$sheet"
refused 'line 4: no student has the name "eve"' --update "$class/second"
refused 'keep your sheet elsewhere' --marks "$grades/marks.csv"
rm "$sheet"
grade --update "$class/third"
said 'is gone, so the sheet is used as it was last time'
holds gradebook.csv 'ann,11,,20.5,style,'
[ ! -e "$sheet" ] || complain "the teacher's sheet was written again"

# In place, what does not rest on another fault is to be fixed first.
submit mine neuchre
change mine/deck.c 's/d->topCard -= top != NULL;//'
change mine/deck.c 's/^    free(d);/    free(d); free(d);/'
status=0
"$GRADE" --check neuchre --out "$scratch/check" --suite "$SUITES" "$class/mine" \
    > "$scratch/log" 2>&1 || status=$?
[ $status -eq 1 ] || complain "a failed check ends with status $status"
said 'Fix popCardFromDeck first: '

# A fail is to be fixed before a slip.
submit slipped
change slipped/card_LList.c 's/if (!made)/if (0)/'
change slipped/gameFunctions.c 's/won == 52/won == 50/'
"$GRADE" --check memory --out "$scratch/check" --suite "$SUITES" "$class/slipped" \
    > "$scratch/log" 2>&1 && complain "a slip and a fail pass"
said 'Fix checkForWinner first: '

[ $failures -eq 0 ]
echo "runs give the right points, and lose no marks"
