#include "memory/extras.h"

#include "common/app/app.h"
#include "memory/computer/hint.h"
#include "memory/game_type.h"
#include "memory/text/prompt.h"

// main keeps the game. For help and hints, readPick notes what anyone watching
// would: the cards that were turned, and who took them.
static struct {
    Console console;
    Error error;
    PickPrompt prompt;
    Knowledge shown;
    int seat;
    int pairs[NUM_OF_PLAYERS];
} bare;

bool needsExtras(int argc)
{
    if (argc > 1 || consoleIsAsciiOnly()) {
        return true;
    }
    systemStart();
    consoleOpen(&bare.console, (WaitHook){0}, &bare.error);
    bare.prompt = promptStart(&bare.console, NUM_OF_COLUMNS);
    knowledgeStart(&bare.shown, NUM_OF_COLUMNS, NUM_OF_VALUES);
    return false;
}

int playWithExtras(int argc, char *argv[])
{
    return appMain(&MEMORY, argc, argv);
}

static void watch(const Deck *deck, Pick pick)
{
    if (!isOnBoard(pick) || deck->cards[placeOf(pick)].value == CARD_WON) {
        return; // main will refuse it
    }
    bare.console.idleLines = 0;
    knowledgeSee(&bare.shown, placeOf(pick),
                 valueOf(&deck->cards[placeOf(pick)]));
    if (!bitsHave(bare.shown.seen, placeOf(pick))) { // it left, in a pair
        bare.pairs[bare.seat]++;
    } else if (bare.shown.first == NO_PLACE) {
        bare.seat = 1 - bare.seat;
    }
}

int readPick(const char *prompt, const Deck *deck, char *row, char *col)
{
    if (bare.shown.picks == MOVE_LIMIT) {
        errorSet(&bare.error, "stopped at the limit of 100,000 picks");
    }
    while (!errorIsSet(&bare.error)) {
        Pick pick;
        Reply reply = promptForPick(&bare.prompt, prompt, &pick);
        if (reply == REPLY_TEXT) {
            watch(deck, pick);
            *row = pick.row;
            *col = pick.col;
            return 1;
        }
        if (reply == REPLY_QUIT) {
            return 0;
        }
        if (reply == REPLY_HELP) {
            printf("Score at turn %d: Player 1 has %d cards, Player 2 has %d "
                   "cards.\n",
                   bare.shown.picks / PICKS_PER_TURN + 1,
                   bare.pairs[0] * PICKS_PER_TURN,
                   bare.pairs[1] * PICKS_PER_TURN);
        } else if (reply == REPLY_HINT) {
            char hint[HINT_SIZE];
            int lead = bare.pairs[bare.seat] - bare.pairs[1 - bare.seat];
            hintWrite(&MASTER, &bare.shown, lead, 0, hint);
            puts(hint);
        }
    }
    fflush(stdout);
    errorPrint(MEMORY.name, &bare.error);
    return EOF;
}
