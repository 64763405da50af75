#include "turns.h"

#include <ctype.h>
#include <unistd.h>

#include "words.h"

#define NOT_YET_WORDS                                                          \
    "no not t wait waits waiting lose loses lost miss misses skip skips "      \
    "skipped next later after"

enum {
    READS_AFTER_END = 20, // enough for "Play again?" or "Press enter"
    TELLING_ROW = 8       // this many cards in their order are no coincidence
};

static const Script *script;
static Transcript *transcript;
static bool mayLackCards;

// The turns whose first character has been read, and whose last pick has.
static int numBegun, numPicked;
static size_t begunAt[MAX_TURNS], pickedAt[MAX_TURNS]; // in the transcript

static int numReads, numLateReads, numPicksChecked;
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

#define FAIL_TURN(t, text, ...)                                                \
    (sayTurn(t), suiteQuote(text, false), transcript->isQuoted = true,         \
     suiteFail(__VA_ARGS__))

// Counts the lines that give away the top row, as it is before this turn.
static int countFaceUp(const char *text, int t)
{
    const Deck *deck = suiteNewDeck(GAME_DEAL);
    char values[COLUMNS];
    int length = 0;
    for (int i = 0; i < COLUMNS; i++) {
        bool mayBeWon = false;
        for (const Turn *u = script->turns; u <= script->turns + t; u++) {
            mayBeWon |= u->isMatch && u->first.value == deck->cards[i].value;
        }
        if (!mayBeWon) {
            values[length++] = deck->cards[i].value;
        }
    }
    int count = 0;
    for (int matched = 0; length >= TELLING_ROW && *text != '\0'; text++) {
        matched = *text == '\n' ? 0 : matched + (*text == values[matched]);
        if (matched == length) {
            count++;
            matched = 0;
        }
    }
    return count;
}

// After a match the same player goes again, so nothing has cause to say that it
// is the other's turn. "Player 2, wait for your turn" does not say that.
static bool givesTurnAway(const char *text, int player)
{
    bool toldTurn[PLAYERS + 1] = {false};
    bool named[PLAYERS + 1] = {false};
    bool saysTurn = false;
    bool denies = false;
    Word word;
    do {
        word = suiteNextWord(&text);
        saysTurn |= suiteIsOneOf(&word, "turn");
        denies |= suiteIsOneOf(&word, NOT_YET_WORDS);
        if (word.kind == PLAYER) {
            named[word.number] = true;
            transcript->countsFromZero |= word.number == 0;
        } else if (word.kind == SENTENCE_END || word.kind == TEXT_END) {
            for (int p = 0; p <= PLAYERS; p++) {
                toldTurn[p] |= saysTurn && !denies && named[p];
                named[p] = false;
            }
            saysTurn = denies = false;
        }
    } while (word.kind != TEXT_END);
    return toldTurn[PLAYERS - player] && !toldTurn[player + 1];
}

// The text is what was printed from the last turn's picks to this one's.
static void checkBeforePicks(int t)
{
    const char *text = transcript->text + (t == 0 ? 0 : pickedAt[t - 1]);
    if (!boardPrinted && suiteCountHeadings(text) <= countFaceUp(text, t)) {
        FAIL_TURN(t, text,
                  "The board should be printed face down before that, but it "
                  "was not.");
    }
    boardPrinted = false;
    int player = script->turns[t].player;
    if (givesTurnAway(text, player) && t > 0 && script->turns[t - 1].isMatch &&
        !transcript->countsFromZero) {
        FAIL_TURN(t, text,
                  "Player %d had just found a match and goes again, but your "
                  "game said that it was Player %d's turn.",
                  player + 1, PLAYERS - player);
    }
}

// The text is what was printed from this turn's first pick to the next one's.
static void checkAfterPicks(int t)
{
    const Turn *turn = &script->turns[t];
    const char *text = transcript->text + begunAt[t];
    if (countFaceUp(text, t) > 0) {
        FAIL_TURN(t, text,
                  "The other cards should stay face down, but your "
                  "game then printed the board face up.");
    }
    const Card *cards[] = {&turn->first, &turn->second};
    for (int i = 0; i < COUNT(cards) && !turn->isSameCard; i++) {
        if (suiteShowsValue(text, cards[i]->value)) {
            continue;
        }
        if (!mayLackCards) {
            FAIL_TURN(t, text,
                      "Your game should show both cards, but it did not show "
                      "the %s.",
                      suiteCardName(*cards[i]));
        }
        transcript->lacksCards = true;
    }
}

// Checks each part of a turn that the reading has now passed, and then takes in
// what was printed since.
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
            begunAt[numBegun++] = transcript->length;
        } else if (offset >= turn->picked) {
            checkBeforePicks(numPicked);
            pickedAt[numPicked++] = transcript->ending = transcript->length;
            if (numPicked == script->numTurns) {
                suiteDoing("We played a script to its last pair.");
            }
        } else {
            break;
        }
    }
    const char *text = suiteOutput();
    size_t length = strlen(text);
    EXPECT(length < TRANSCRIPT_SIZE - transcript->length,
           "Yours never stopped printing.");
    memcpy(transcript->text + transcript->length, text, length + 1);
    transcript->length += length;
}

SUITE_ENDS static void finish(void)
{
    transcript->nodesLeft = suiteLabelledBlocks(PILE_BLOCK);
    if (numReads == 0 && lseek(STDIN_FILENO, 0, SEEK_CUR) > 0) {
        snprintf(transcript->text, TRANSCRIPT_SIZE, "%s", suiteOutput());
        transcript->isUnread = true;
        suitePass();
    }
    catchUp();
    EXPECT(numPicked == script->numTurns,
           "The game should go on until every card is won, but yours ended %s.",
           numBegun == 0 ? "before it read a pick" : "there");
    checkAfterPicks(numPicked - 1);
    suitePass();
}

static void noteReading(void)
{
    numReads++;
    catchUp();
    if (feof(stdin) && ++numLateReads == READS_AFTER_END) {
        transcript->wantsMore = true;
        finish();
    }
}

static bool isFollowing(void)
{
    return script != NULL && (numReads > 0 || ftell(stdin) == 0);
}

void suiteWatchBoard(bool faceUp)
{
    if (isFollowing()) {
        catchUp();
        boardPrinted |= !faceUp;
    }
}

void suiteWatchPick(const Deck *deck, char row, char col)
{
    if (!isFollowing()) {
        return;
    }
    misread |= isspace((unsigned char)row) || isspace((unsigned char)col);
    catchUp();
    if (numPicksChecked++ == 0) {
        const Deck *wanted = suiteNewDeck(GAME_DEAL);
        int i = suiteFirstDifference(deck, wanted);
        if (i >= 0) {
            suiteDoing("The deal should come from srand(0) and one shuffle of "
                       "a new deck.");
            suiteFail("That puts the %s at %c %c, but your game has %s there.",
                      suiteCardName(wanted->cards[i]), ROW_OF(i), COLUMN_OF(i),
                      suiteCardName(deck->cards[i]));
        }
    }
}

void suiteWatchAward(const Player *player)
{
    if (!isFollowing()) {
        return;
    }
    catchUp();
    if (numPicked == 0 || player == NULL || player->name == NULL) {
        return;
    }
    const int t = numPicked - 1;
    const Turn *turn = &script->turns[t];
    const char *text = transcript->text + begunAt[t];
    if (!turn->isMatch) {
        FAIL_TURN(t, text, "That is no match, but your game awarded a card.");
    }
    const char *name = player->name;
    Word word = suiteNextWord(&name);
    if (word.kind == PLAYER && word.number == PLAYERS - turn->player &&
        !transcript->countsFromZero) {
        FAIL_TURN(t, text,
                  "Player %d should win those cards, but your game gave them "
                  "to Player %d. The turn passes after a miss, and after the "
                  "same card twice, but not after a match or a refused pick.",
                  turn->player + 1, word.number);
    }
}

void suitePlay(const Script *toPlay, Transcript *record, bool mayLack)
{
    static char name[] = "./game";
    script = toPlay;
    transcript = record;
    mayLackCards = mayLack;
    REQUIRE(freopen(script->file, "r", stdin) != NULL);
    suiteListen(noteReading);
    atexit(finish);
    suiteDoing("We started your game on a script.");
    ((int (*)(int, char **))suiteOwn("main"))(1, (char *[]){name, NULL});
    exit(EXIT_SUCCESS); // which calls finish
}
