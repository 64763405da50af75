#!/bin/sh
# Marks submissions as they really come, and checks what is written.
set -eu
. tests/grader/expect.sh
. tests/grader/downloads/functions.sh
ALL='createCard_LList * game'

# Usage: zipUp SUBMISSION [ZIP-OPTION...]
zipUp() {
    (cd "$class" && DIR=$scratch pack "$@")
}

mkdir "$class/ours" "$class/our-neuchre" "$class/empty" "$class/__MACOSX"
cp main.c card_LList.c gameObjects.c gameFunctions.c "$class/ours"
cp neuchre/a4.c neuchre/deck.c "$class/our-neuchre"

submit 'Zoë [2]/my wörk [1]'
mkdir -p "$class/Zoë [2]/__MACOSX" "$class/Zoë [2]/my wörk /old"
echo junk > "$class/Zoë [2]/my wörk /old/main.c"
echo junk | tee "$class/Zoë [2]/__MACOSX/main.c" "$class/Zoë [2]/Makefile" \
    > "$class/Zoë [2]/my wörk [1]/gameObjects.h"
zipUp 'Zoë [2]'

submit 'Doe, "Jo"'
change 'Doe, "Jo"/card_LList.c' "1s/card_L/Card_L/; s/\$/$(printf '\r')/
    1s/^/$(printf '\357\273\277')/"
printf '//%78s\r\n//%77sé\r\n//%79s\r//%80s\n \t//%78s\n//%99s\n' x x x x x x >> "$class/Doe, \"Jo\"/card_LList.c"
printf '#warning caf\351 \\ \033[2J\n' >> "$class/Doe, \"Jo\"/main.c"

submit '=1+1'
mv "$class/=1+1/main.c" "$class/=1+1/Main.c"
submit '=1+1/backup'
echo junk > "$class/=1+1/backup/card_LList.c"

submit borrower
change borrower/gameObjects.c 's/printf("?.*/showBack();/'
echo 'void showBack(void) { printf("##"); }' >> "$class/borrower/main.c"
submit clash
echo 'int helper(void) { return 1; }' |
    tee -a "$class/clash/main.c" >> "$class/clash/gameObjects.c"
submit missing
rm "$class/missing/card_LList.c"
submit torn
zipUp torn
head -c 1000 "$class/torn.zip" > "$scratch/half"
mv "$scratch/half" "$class/torn.zip"
submit locked
zipUp locked -P secret
submit huge
head -c 30000000 /dev/zero >> "$class/huge/main.c"
zipUp huge
submit wrapped/a4 neuchre
zipUp wrapped/a4

grade "$class"
expect ours - '17 of 17'
expect our-neuchre - '20 of 20'
! grep -q warning "$grades"/our*.txt || complain "our own files have warnings"
expect 'Zoë [2]' - '17 of 17'
expect 'Doe, "Jo"' - 'card_LList.c includes "Card_LList.h"'
[ "$(grep -A 4 '^Lines over' "$grades/Doe, \"Jo\".txt" | xargs)" = "Lines over 80 columns: \
4 in all. The first three: card_LList.c:82: 81 columns card_LList.c:83: 82 columns \
card_LList.c:84: 84 columns" ] || complain "Jo's long lines are not a count and the first three"
# clang spells the bad byte and the escape code out, and gcc passes them on.
grep -qE 'caf(\?|<E9>) \\\\ (\?|<U\+001B>)\[2J' "$grades/Doe, \"Jo\".json" ||
    complain "a warning is not in the JSON as clean text"
expect '=1+1' - 'Main.c should be named main.c'
expect borrower - 'implicit declaration'
expect clash game 'helper'
expect missing 'createCard_LList * removeEndCard_LList' 'is missing'
expect torn "$ALL" 'not a zip that can be read'
expect locked "$ALL" 'damaged or locked'
expect empty "$ALL" "none of the course's files"
expect huge game 'main.c is larger than 1 MB'
expect wrapped - '20 of 20'

full=1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,17
holds memory.csv "'=1+1,$full"
holds memory.csv "\"Doe, \"\"Jo\"\"\",$full"
holds memory.csv missing,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,10
holds missing.json '  {"name": "createCard_LList", "score": 0, "max_score": 1, "output": "createCard_LList: card_LList.c is missing"},'
[ "$(grep -c . "$grades/memory.csv")" = 12 ] || complain "a row is missing"
grep -qF '  game                    54%  6 of 11' "$scratch/log" ||
    complain "the pass rate is wrong: $(cat "$scratch/log")"

submit alone/src
grade "$class/alone/"
holds memory.csv "alone,$full"

# A compiler without sanitizers.
cat > "$scratch/cc" << END
#!/bin/sh
case "\$*" in *-fsanitize*) exit 1 ;; esac
exec ${CC:-cc} "\$@"
END
change alone/src/card_LList.c 's/free(last);/& card = last->card;/
    s/end = malloc(sizeof(Card_Node))/end = malloc(sizeof end)/'
CC="sh $scratch/cc" grade "$class/alone"
expect alone 'insertEndCard_LList removeEndCard_LList' 'has no sanitizers'

# One whose sanitizers never finish starting, as on some versions of macOS.
echo 'int main(void) { for (;;) { } }' > "$scratch/spin.c"
cat > "$scratch/cc" << END
case "\$*" in *-ftrivial*) exit 1 ;; *-fsanitize*)
    for program; do :; done
    exec ${CC:-cc} "$scratch/spin.c" -o "\$program" ;;
esac
exec ${CC:-cc} "\$@"
END
CC="sh $scratch/cc" grade "$class/alone"
expect alone 'insertEndCard_LList removeEndCard_LList' 'has no sanitizers'

[ $failures -eq 0 ]
echo "odd submissions get the right marks and reports"
