// Where ./game starts. With options, it plays the game that they ask for.
// Without, it runs the course's main.c, and reads the picks more forgivingly.
#include "common/app/app.h"
#include "gameFunctions.h"
#include "memory/computer/computer.h"
#include "memory/game_type.h"
#include "memory/options.h"
#include "memory/text/text.h"

// These two are in the course's main.c, whose main the Makefile renames.
int courseMain(void);
extern bool (*memory_pickCard)(const char *prompt, Deck *deck, Player *player,
                               char *row, char *col);

// courseMain keeps the game. For help and hints, pickCard notes what anyone
// watching would: the cards that were turned, and who took them.
static struct {
    Console console;
    Error error;
    PickPrompt prompt;
    Knowledge shown;
    int seat;
    int pairs[NUM_OF_PLAYERS];
} bare;

// Notes a card that has been turned, and who won the pair or whose turn is
// next.
static void watch(const Deck *deck, Pick pick)
{
    bare.console.idleLines = 0;
    knowledgeSee(&bare.shown, placeOf(pick),
                 valueOf(&deck->cards[placeOf(pick)]));
    if (!bitsHave(bare.shown.seen, placeOf(pick))) { // it left, in a pair
        bare.pairs[bare.seat]++;
    } else if (bare.shown.first == NO_PLACE) {
        bare.seat = 1 - bare.seat;
    }
}

static int cardsWon(int seat)
{
    return bare.pairs[seat] * PICKS_PER_TURN;
}

static void printHint(void)
{
    char hint[HINT_SIZE];
    int lead = bare.pairs[bare.seat] - bare.pairs[1 - bare.seat];
    hintWrite(&MASTER, &bare.shown, lead, 0, hint);
    puts(hint);
}

// Asks until the pick is a card on the board. It takes any form that people
// type, and answers help and hint meanwhile. Returns false if play cannot go
// on, or after printing the scores if the player quits.
static bool pickCard(const char *prompt, Deck *deck, Player *player, char *row,
                     char *col)
{
    if (bare.shown.picks == MOVE_LIMIT) {
        errorSet(&bare.error, "stopped at the limit of 100,000 picks");
    }
    while (!errorIsSet(&bare.error)) {
        Pick pick;
        Reply reply = promptForPick(&bare.prompt, prompt, &pick);
        if (reply == REPLY_TEXT &&
            checkPlayerInput(deck, player, pick.row, pick.col)) {
            watch(deck, pick);
            *row = pick.row;
            *col = pick.col;
            return true;
        }
        if (reply == REPLY_QUIT) {
            printf("\nPlayer 1 has won %d cards.\n", cardsWon(0));
            printf("Player 2 has won %d cards.\n", cardsWon(1));
            return false;
        }
        if (reply == REPLY_HELP) {
            printf("Score at turn %d: Player 1 has %d cards, Player 2 has %d "
                   "cards.\n",
                   bare.shown.picks / PICKS_PER_TURN + 1, cardsWon(0),
                   cardsWon(1));
        } else if (reply == REPLY_HINT) {
            printHint();
        }
    }
    return false;
}

int main(int argc, char *argv[])
{
    if (argc > 1 || consoleIsAsciiOnly()) { // the course prints suit symbols
        return appMain(&MEMORY, argc, argv);
    }
    systemStart();
    consoleOpen(&bare.console, (WaitHook){0}, &bare.error);
    bare.prompt =
        (PickPrompt){&bare.console, NUM_OF_COLUMNS, .rules = MEMORY_RULES};
    knowledgeStart(&bare.shown, NUM_OF_COLUMNS, NUM_OF_VALUES);
    memory_pickCard = pickCard;
    courseMain(); // its status is not used, since quitting is no failure
    if (!errorIsSet(&bare.error) && consoleFlush(&bare.error)) {
        return EXIT_SUCCESS;
    }
    fflush(stdout); // so that the message comes after the game's last line
    errorPrint(MEMORY.name, &bare.error);
    return EXIT_FAILURE;
}
