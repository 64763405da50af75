#include "script.h"

// No score, in cards or in pairs, is the value of a card in the last turn.
static const int FIRST_SCORES[GAMES] = {38, 16, 26};

typedef struct {
    Script *script;
    FILE *file;
    const char *lineEnd;
    const Deck *deck;
    int order[CARDS]; // the places of the aces, then of the twos, and so on
    int player;
} Writer;

static Turn *thisTurn(const Writer *writer)
{
    return &writer->script->turns[writer->script->numTurns];
}

static void writePick(const Writer *writer, char row, char col,
                      const char *remark)
{
    Turn *turn = thisTurn(writer);
    size_t used = strlen(turn->picks);
    snprintf(turn->picks + used, PICKS_SIZE - used, "%s%c %c%s",
             used > 0 ? ", then " : "", row, col, remark);
    if (used == 0) {
        turn->begun = ftell(writer->file) + 1;
    }
    fprintf(writer->file, "%c %c", row, col);
    turn->picked = ftell(writer->file);
    fputs(writer->lineEnd, writer->file);
}

static void pickPlace(const Writer *writer, int place, const char *remark)
{
    writePick(writer, ROW_OF(place), COLUMN_OF(place), remark);
}

static void pickWonCard(const Writer *writer)
{
    pickPlace(writer, writer->order[0], " (already won)");
}

// Ends a turn whose first pick is written.
static void finishTurn(Writer *writer, int first, int second)
{
    pickPlace(writer, second, first == second ? " again" : "");
    Turn *turn = thisTurn(writer);
    turn->player = writer->player;
    turn->first = writer->deck->cards[first];
    turn->second = writer->deck->cards[second];
    turn->isSameCard = first == second;
    turn->isMatch = first != second && turn->first.value == turn->second.value;
    if (turn->isMatch) {
        writer->script->scores[writer->player] += 2;
    } else {
        writer->player = !writer->player;
    }
    writer->script->numTurns++;
}

static void playTurn(Writer *writer, int first, int second)
{
    pickPlace(writer, first, "");
    finishTurn(writer, first, second);
}

// The place of the first card of this value.
static int placeOf(const Writer *writer, char value)
{
    return writer->order[(strchr(VALUES, value) - VALUES) * SUITS];
}

// After a bad second pick, a game may ask for that one again or for both.
static void playWithBadSecondPick(Writer *writer, int first, int second)
{
    pickPlace(writer, first, "");
    pickWonCard(writer);
    if (suiteOtherWay(BOTH_PICKS_AGAIN)) {
        pickPlace(writer, first, "");
    }
    finishTurn(writer, first, second);
}

// The misses are of values that are not mistaken for anything else in a game's
// output. Every game ends alike, so that only the results differ.
static void playGame(Writer *writer, Game game)
{
    const int queen = placeOf(writer, 'Q');
    const int king = placeOf(writer, 'K');
    playTurn(writer, queen, placeOf(writer, '9'));
    playTurn(writer, placeOf(writer, '7'), queen);
    playTurn(writer, king, king);
    writePick(writer, '4', 'a', " (off the board)");
    writePick(writer, '0', 'n', " (off the board)");
    playTurn(writer, queen, placeOf(writer, '8'));
    for (int won = 0; won < CARDS; won += 2) {
        const int *pair = &writer->order[won];
        if (won == FIRST_SCORES[game]) {
            playTurn(writer, king, queen);
        }
        if (won == 2) {
            pickWonCard(writer);
        }
        if (won == 4 && game == TIED) {
            playWithBadSecondPick(writer, pair[0], pair[1]);
        } else {
            playTurn(writer, pair[0], pair[1]);
        }
    }
}

void suiteWriteScript(Script *script, Game game)
{
    // The course's own script has Windows line ends, so a game may need them.
    bool crlf = suiteOtherWay(CRLF_SCRIPT);
    Writer writer = {.script = script,
                     .lineEnd = crlf ? "\r\n" : "\n",
                     .deck = suiteNewDeck(GAME_DEAL)};
    int count = 0;
    for (const char *value = VALUES; *value != '\0'; value++) {
        for (int i = 0; i < CARDS; i++) {
            if (writer.deck->cards[i].value == *value) {
                writer.order[count++] = i;
            }
        }
    }
    *script = (Script){.numTurns = 0};
    snprintf(script->file, FILE_NAME_SIZE, "script%d%s%s.txt", (int)game + 1,
             crlf ? "-crlf" : "",
             game == TIED && suiteOtherWay(BOTH_PICKS_AGAIN) ? "-both" : "");
    writer.file = fopen(script->file, "w");
    REQUIRE(writer.file != NULL);
    playGame(&writer, game);
    REQUIRE(fclose(writer.file) == 0);
}
