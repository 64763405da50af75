// Follows main as it plays a script, and compares each turn with the script's.
#include <ctype.h>
#include <unistd.h>

#include "game.h"

// Enough for a game that ends with "Play again?" or "Press enter".
enum { READS_AFTER_END = 20 };

// Face up, row 2 shows these values, in this order, until the sixes are won.
static const char FACE_UP[] = "6k9867kq";

static Script *script; // NULL unless main is playing one
static bool mayLackCards;

// The turns whose first character has been read, and whose last pick has.
static int numBegun, numPicked;
static long begunAt[MAX_TURNS]; // the size of the output at each turn's start

static int numReads, numLateReads, numPicksChecked, numAwards;
static bool hasLoop;      // whether main does more than the starter file's
static bool boardPrinted; // face down, since the last turn's picks
static bool misread;      // whether white space was taken for a pick

static void sayTurn(int t)
{
    const Turn *turn = &script->turns[t];
    const char *hint = "";
    if (misread) {
        hint = "Your game took a space or a line's end for a row or a column, "
               "so check how it reads a pick. ";
    } else if (t > 0 && turn[-1].isSameCard) {
        hint = "The turn before was the same card twice, which should end it. ";
    }
    suiteDoing("%sOn turn %d of the script, Player %d picked %s.", hint, t + 1,
               turn->player + 1, turn->picks);
}

// Like EXPECT, but a failure is about turn t, and quotes the text.
#define EXPECT_OF_TURN(t, text, condition, ...)                                \
    ((condition) ? (void)0                                                     \
                 : (sayTurn(t), suiteEvidence = (text),                        \
                    script->isQuoted = true, suiteFail(__VA_ARGS__)))

// What main printed from that point, up to its last read or call.
static const char *printedSince(long size)
{
    return suiteOutputBetween(size, script->end);
}

// The text is what was printed from the last turn's picks to this one's.
static void checkBeforePicks(int t)
{
    const char *text = printedSince(script->ending);
    int drawn = suiteCountLines(text, HEADING) - suiteCountLines(text, FACE_UP);
    EXPECT_OF_TURN(
        t, text, boardPrinted || drawn > 0,
        "The board should be printed face down before that, but it was not.");
    boardPrinted = false;
}

// The text is what was printed from this turn's first pick to the next one's.
static void checkAfterPicks(int t)
{
    const Turn *turn = &script->turns[t];
    const char *text = printedSince(begunAt[t]);
    EXPECT_OF_TURN(t, text, suiteCountLines(text, FACE_UP) == 0,
                   "The other cards should stay face down, but your game then "
                   "printed the board face up.");
    const Card *cards[] = {&turn->first, &turn->second};
    for (int i = 0; i < COUNT(cards) && !turn->isSameCard; i++) {
        bool isShown = suiteShowsValue(text, cards[i]->value);
        EXPECT_OF_TURN(
            t, text, isShown || mayLackCards,
            "Your game should show both cards, but it did not show the %s.",
            suiteCardName(*cards[i]));
        script->lacksCards |= !isShown;
    }
}

// Checks the turns whose picks main has read since the last call.
static void catchUp(void)
{
    long offset = ftell(stdin);
    while (numPicked < script->numTurns) {
        const Turn *turn = &script->turns[numPicked];
        if (numBegun == numPicked && offset >= turn->begun) {
            if (numBegun > 0) {
                checkAfterPicks(numBegun - 1);
            }
            sayTurn(numBegun);
            begunAt[numBegun++] = script->end;
        } else if (offset >= turn->picked) {
            checkBeforePicks(numPicked);
            script->ending = script->end;
            if (++numPicked == script->numTurns) {
                suiteDoing("We played a script to its last pair.");
            }
        } else {
            break;
        }
    }
    script->end = suiteOutputSize();
}

SUITE_ENDS static void finish(void)
{
    script->nodesLeft = suiteHeap.watched;
    if (numReads == 0 && lseek(STDIN_FILENO, 0, SEEK_CUR) > 0) {
        script->isUnread = true;
        suiteEndPart();
    }
    catchUp();
    if (numReads == 0 && !hasLoop) {
        suiteNote(NOTE_UNSTARTED, "main");
    }
    EXPECT(numPicked == script->numTurns,
           "The game should go on until every card is won, but yours ended %s.",
           numBegun == 0 ? "before it read a pick" : "there");
    checkAfterPicks(numPicked - 1);
    suiteEndPart();
}

static void noteReading(void)
{
    numReads++;
    catchUp();
    if (feof(stdin) && ++numLateReads == READS_AFTER_END) {
        script->wantsMore = true;
        finish();
    }
}

// Returns false unless main is playing, and we can see each of its reads.
static bool follow(void)
{
    if (script == NULL || (numReads == 0 && ftell(stdin) != 0)) {
        return false;
    }
    catchUp();
    return true;
}

// Player 1 wins the first pair of every script. If it goes to a name that has
// neither 1 nor 2, only the final scores can show who won which cards.
static void checkAward(int t, const Player *player)
{
    static bool isNumbered;
    const Turn *turn = &script->turns[t];
    const char *text = printedSince(begunAt[t]);
    EXPECT_OF_TURN(t, text, turn->isMatch,
                   "That is no match, but your game awarded a card.");
    int number = suitePlayerNumber(player->name);
    isNumbered |= numAwards++ == 0 && number != 0;
    EXPECT_OF_TURN(t, text, !isNumbered || number != PLAYERS - turn->player,
                   "Player %d should win those cards, but your game gave them "
                   "to Player %d. The turn passes after a miss, and after the "
                   "same card twice, but not after a match or a refused pick.",
                   turn->player + 1, number);
}

// Every call of the next four comes here first, and then goes on to the
// student's function or to ours.

void printDeck(const Deck *theDeck, bool faceUp)
{
    const bool isPlaying = follow();
    boardPrinted |= isPlaying && !faceUp;
    hasLoop |= !faceUp;
    SUITE_CALL(printDeck, theDeck, faceUp);
}

bool checkPlayerInput(Deck *theDeck, Player *thePlayer, char row, char col)
{
    misread |= isspace((unsigned char)row) || isspace((unsigned char)col);
    if (follow() && numPicksChecked++ == 0) {
        suiteExpectDeck(
            theDeck, suiteNewDeck(GAME_DEAL),
            "The deal should come from srand(0) and one shuffle of a "
            "new deck.");
    }
    return SUITE_CALL(checkPlayerInput, theDeck, thePlayer, row, col);
}

void addCardToPlayer(Player *thePlayer, Card *theCard)
{
    if (follow() && numPicked > 0 && thePlayer && thePlayer->name) {
        checkAward(numPicked - 1, thePlayer);
    }
    suiteHeap.isWatching = true;
    SUITE_CALL(addCardToPlayer, thePlayer, theCard);
    suiteHeap.isWatching = false;
}

bool checkForWinner(const Deck *theDeck)
{
    hasLoop = true;
    return SUITE_CALL(checkForWinner, theDeck);
}

void suitePlay(Script *toPlay, bool cardsNeedNotShow)
{
    static char name[] = "./game";
    script = toPlay;
    mayLackCards = cardsNeedNotShow;
    script->start = script->ending = script->end = suiteOutputSize();
    FILE *file = fopen("script", "w");
    REQUIRE(file != NULL && fputs(script->input, file) >= 0 &&
            fclose(file) == 0 && freopen("script", "r", stdin) != NULL);
    suiteOnReading = noteReading;
    atexit(finish);
    suiteDoing("We started your game on a script.");
    ((int (*)(int, char **))suiteOwn("main"))(1, (char *[]){name, NULL});
    exit(EXIT_SUCCESS); // which calls finish
}
