#!/bin/sh
# Marks code that compilers and linkers disagree about, or refuse.
set -eu
. tests/grader/expect.sh

# Usage: append FILE CODE
append() {
    printf '%s\n' "$2" >> "$class/$1"
}

# Each of these is an error to some compiler, and was none to the course's.
submit old-c
change old-c/gameFunctions.c 's/^#define AT.*/&\
int say(text) char *text; { if (!text) return; fputs(text, stderr); }\
twice(n) { return 2 * n; }/
    s/int won = 0;/& long at = deck; int *p = deck; say(NULL); later(); early(deck, 1);/
    s/player->cardsWon += 1;/switch (twice(1)) { case 2: int n = 1; player->cardsWon += n; default: }/'
append old-c/gameFunctions.c 'int later(void) { return 0; }
void early(const Deck *deck, char c) { return c; }'
change old-c/main.c 's/int main(void)/int main(int argc, char *argv)/'

submit floor
change floor/gameObjects.c '1s/^/#include <math.h>\
/; s/int pick = \(.*\);/int pick = (int)floor(sqrt(left * 0.0) + \1);/'

# The harness needs the C library's functions of these names.
submit names
append names/main.c 'int fork = 3, tally; void waitpid(void) { tally++; }'
append names/card_LList.c 'int tally; static int mine(void) { return 1; }'
for file in gameFunctions.c main.c; do
    append names/$file 'static void swap(void); void swap(void) { }'
done
append names/gameObjects.c 'int mine(void) { return 2; }'

submit moved
sed -n '/^void clearPlayer/,$p' "$class/moved/gameObjects.c" >> "$class/moved/gameFunctions.c"
change moved/gameObjects.c "/^void clearPlayer/,\$d"

submit twice
append twice/card_LList.c 'int count = 1;'
append twice/gameObjects.c 'int count = 2;'

submit typos
change typos/card_LList.c 's/Card_Node \*doomed;/& int error; puts("a.c:1:1: error: no");/
    s/list->tail = front;/list->tale = front;/; s/end->next = NULL;/end->next = NULL/'
submit signature
change signature/gameFunctions.c 's/bool checkForWinner(const Deck/int checkForWinner(Deck/'
submit brace
change brace/gameFunctions.c "\$d"
submit extra-brace
change extra-brace/gameFunctions.c 's/if (r1 == r2 && c1 == c2) {/if (r1 == r2 \&\& c1 == c2)/'
submit no-brace
change no-brace/gameFunctions.c '/^bool checkPlayerInput/{n;d;}'
submit bad-global
append bad-global/gameObjects.c 'int unused = ;'
submit bad-helper
change bad-helper/gameFunctions.c 's/^#define AT.*/&\
static bool yes(void) { return ture; }/; s/return won == 52/& \&\& yes()/'
submit spare-helper
append spare-helper/main.c 'bool yes(void) { return ture; }'
submit bad-main
change bad-main/main.c 's/int main(void)/int main(viod x)/'
submit unreached
append unreached/main.c 'void pause2(void) { Sleep(2000); }'
submit error
append error/card_LList.c '#error unfinished'
submit comment
change comment/card_LList.c 's|^Card \*removeEnd|/* &|'
submit garbled
change garbled/gameObjects.c 's/^void initializeDeck(/void initializeDeck/; s/^void initializePlayer(/&(/'
submit hopeless
change hopeless/card_LList.c '1s/^/typedef char size_t;\
/'
submit windows
change windows/main.c '1s/^/#include <conio.h>\
/'
submit own-header
change own-header/gameObjects.c '1s/.*/#include "my.h"\
#include <conio.h>/; s/i < 52/i < CARDS/'
submit header-path neuchre
change header-path/a4.c 's|"a4.h"|"../include/a4.h"|'
submit angled neuchre
change angled/a4.c 's|"a4.h"|<a4.h>|'
submit home-path neuchre
change home-path/a4.c 's|"a4.h"|"/Users/jo/cs 5008/a4.h"|'
submit pasted
change pasted/gameFunctions.c 's/"not that one, %s\\n"/“no”/'
submit web-space
change web-space/gameFunctions.c "s/int won = 0/int won =$(printf '\302\240')0/"
submit two-mains neuchre
append two-mains/a4.c 'int main(void) { return 0; }'
append two-mains/deck.c 'int main(void) { return 1; }'
submit includes-c neuchre
append includes-c/a4.c '#include "deck.c"'
submit includes-given neuchre
cp grader/neuchre/given/a4_helpers.c "$class/includes-given"
append includes-given/a4.c '#include "a4_helpers.c"'
submit prototype
change prototype/gameObjects.c 's/^#include.*/& \
static void printCard(Card card)\
static const int ALL = 52;/; s/i < 52/i < ALL/'
submit no-include neuchre
change no-include/deck.c 1d
submit undefined
change undefined/card_LList.c 's/free(last);/discard(last);/'
submit copier
change copier/card_LList.c 's/return !list->head && !list->tail/return reference_isEmptyCard_LList(list)/'
submit endless
append endless/main.c '#define A(x) x x x x x x x x x x x x x x x x
int big[] = {A(A(A(A(A(A(A(A(A(1 +))))))))) 1};'

LATER='s/topCard/top_card/g; s/nextCard/next_card/g; s/prevCard/prev_card/g
    s/thisCard/this_card/g; s/firstCard/first_card/g; s/i < 5/i < kNumCardsInHand/'
for name in $(sed -n 's/.*\.c", "\([A-Za-z]*\)".*/\1/p' grader/neuchre/course.c | xargs); do
    capital=$(echo "$name" | cut -c 1 | tr '[:lower:]' '[:upper:]')
    LATER="$LATER; s/$name(/$capital${name#?}(/g"
done
for name in later later-wrong; do
    submit $name neuchre
    change $name/a4.c "$LATER"
    change $name/deck.c "$LATER"
done
append later/deck.c 'void shuffle(Card *topCard) { PrintCard(topCard); }'
change later-wrong/deck.c 's/d->top_card = -1;/d->top_card = -2;/'

# A student's copies of the supplied files: what they add is theirs, and what
# they repeat or change is ours.
for name in own-a4h later-a4h; do
    submit $name neuchre
    sed 's/IN_HAND 5/IN_HAND 7/; s/int topCard;/long spare; &/; s/enum suit /enum Suits /
        s/^typedef struct card_node CardNode;/& enum { FIRST };/
        s/^void shuffle(.*/& static inline int five(void) { return 5; }\
#define ALL (NUM_CARDS_IN_DECK + FIRST)\
int same(Suit a, Suit b);/' grader/neuchre/headers/a4.h > "$class/$name/a4.h"
    change $name/deck.c 's/i < 24/i < ALL/; s/i < 5/i < NUM_CARDS_IN_HAND + five() - 5/'
    change $name/a4.c 's/played->suit == lead->suit/same(played->suit, lead->suit)/
        /^int whoWon/,/^}/d'
    {
        sed 's/return words.*/abort();/' grader/neuchre/given/a4_helpers.c
        echo 'int same(Suit a, Suit b) { return *getSuit(a) == *getSuit(b); }'
        sed -n '/^int whoWon/,/^}/p' tests/grader/sample/a4.c
    } > "$class/$name/a4_helpers.c"
done
for file in a4.c deck.c a4.h a4_helpers.c; do
    change later-a4h/$file "$LATER; s/NUM_CARDS_IN_HAND/kNumCardsInHand/
        s/NUM_CARDS_IN_DECK/kNumCardsInDeck/; s/getSuit/GetSuit/g"
done
submit broken-copies neuchre
echo '#include "mine.h"' > "$class/broken-copies/a4.h"
echo 'int mine(void) { return ture; }' > "$class/broken-copies/a4_helpers.c"
submit wrong-helper neuchre
change wrong-helper/a4.c '/^int isHandEmpty/,/^}/d'
append wrong-helper/a4_helpers.c '#include "a4.h"
int isHandEmpty(Hand *hand) { return hand->firstCard->thisCard == 0; }'

submit no-challenges neuchre
change no-challenges/a4.c "/^void shuffleHand/,\$d"
append no-challenges/a4.c 'void sortHand(Hand *h, Suit s) {}'
submit half-done neuchre
change half-done/a4.c 's/return best;/return best +;/'
submit half-helped neuchre
change half-helped/a4.c 's/return best;/return choose(best);/; s/^Card \*getBestMove/Card *choose(Card *); &/'

compileOnce
grade "$class"
for name in old-c floor names moved; do
    expect $name - '17 of 17'
done
expect twice game 'count is defined in both card_LList.c and gameObjects.c'
expect typos 'insertFrontCard_LList insertEndCard_LList' \
    'insertFrontCard_LList does not compile. At card_LList.c line 36 the compiler says: '
expect typos '*' 'Fix insertFrontCard_LList first.'
expect signature checkForWinner "conflicting types for 'checkForWinner'"
expect brace checkForWinner 'line 32, and its { and } do not pair up.'
expect extra-brace checkForMatch 'do not pair up'
expect no-brace checkPlayerInput 'do not pair up'
expect bad-global game 'gameObjects.c does not compile. At gameObjects.c line'
expect bad-helper checkForWinner 'yes does not compile. At gameFunctions.c line 4'
expect spare-helper - 'yes does not compile'
expect bad-main game 'main does not compile'
expect unreached game 'main.c uses Sleep, which is missing'
expect error game 'unfinished'
expect comment removeEndCard_LList 'this may hide it: card_LList.c does not compile'
expect garbled 'initializeDeck initializePlayer' 'At gameObjects.c line 3'
expect hopeless 'createCard_LList * removeEndCard_LList' 'size_t'
grep -q 'hopeless: card_LList.c does not compile' "$grades/attention.log" ||
    complain "the teacher is not told of a file that lost all its marks"
expect windows game 'At main.c line 1 the compiler says: '
expect own-header printDeck 'a header of your own, move it'
expect own-header '*' 'my.h'
expect header-path game '../include/a4.h'
expect header-path game "Only the course's headers and the C library's"
expect angled game 'At a4.c line'
expect home-path game 'Users/jo/cs 5008/a4.h'
expect pasted checkPlayerInput 'type it again'
expect web-space - 'gameFunctions.c has no-break spaces'
expect two-mains - '20 of 20'
expect includes-c game 'never #include a .c file'
expect includes-given game 'never #include a .c file'
expect prototype game 'gameObjects.c does not compile. At gameObjects.c line'
expect no-include 'peekAtTopCard popCardFromDeck' 'includes the header'
grep -q 'no-include: 2 functions in deck.c do not compile' "$grades/attention.log" ||
    complain "the teacher is not told that one mistake may have cost two marks"
expect undefined removeEndCard_LList 'called discard, which is missing'
expect copier isEmptyCard_LList 'reference_isEmptyCard_LList, which is missing'
expect endless game 'main.c does not compile'
expect half-done - 'getBestMove does not compile'
expect half-helped - 'a4.c uses choose, which is missing'
for name in own-a4h later-a4h broken-copies; do
    expect $name - '20 of 20'
done
expect wrong-helper isHandEmpty 'The function starts at a4_helpers.c line 2.'
expect later - '20 of 20'
expect later-wrong 'createDeck*' 'top_card'
expect no-challenges - 'sortHand: not attempted'
expect no-challenges - 'getBestMove: not attempted'
expect no-challenges - "Marked with $($CC --version | sed q)."
! grep -E "$scratch|student[0-9]?_|suite[A-Z]|undefined reference" "$grades"/*.txt ||
    complain "a report shows the grader's own names or paths"

[ $failures -eq 0 ]
echo "code that compilers disagree about gets the right marks"
