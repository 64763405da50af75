// The check of the whole game: main plays three scripts.
#include <signal.h>

#include "ending.h"
#include "inputs.h"

int suiteGameMain(int argc, char *argv[]); // main, as hooks.h renames it

enum { PAIRS = CARDS / 2, TIE = 2, GAMES = 3 };

// Each has a miss by Player 1, then the same card twice by Player 2, and then
// Player 1's pairs, a miss, and Player 2's pairs.
static const struct {
    const char *name;
    int scores[2];
} SCRIPTS[GAMES] = {{"Player 1 wins 38 to 14", {38, 14}},
                    {"Player 2 wins 36 to 16", {16, 36}},
                    {"the players tie at 26", {26, 26}}};

static void writePick(FILE *script, int index)
{
    fprintf(script, "%c %c\n", ROW_OF(index), COLUMN_OF(index));
}

static void writeScript(int game)
{
    const Deck *deck = suiteShuffledDeck(0);
    int order[CARDS]; // the places of the aces, then of the twos, and so on
    int count = 0;
    for (const char *value = VALUES; *value != '\0'; value++) {
        for (int i = 0; i < CARDS; i++) {
            if (deck->cards[i].value == *value) {
                order[count++] = i;
            }
        }
    }
    const int king = order[CARDS - 1];
    const int queen = order[CARDS - 1 - ROWS];
    FILE *script = fopen("script", "w");
    EXPECT(script != NULL, "the suite could not write its script");
    fputs("4 a\n", script);
    writePick(script, king);
    fputs("0 n\n", script);
    writePick(script, queen);
    writePick(script, king);
    writePick(script, king);
    for (int i = 0; i < count; i++) {
        if (i == SCRIPTS[game].scores[0]) {
            writePick(script, king);
            writePick(script, queen);
        }
        if (i == 2 || i == 3) {
            writePick(script, order[0]); // already won
        }
        writePick(script, order[i]);
    }
    fclose(script);
}

// A main that trusts its input asks for ever once the script ends. The fault is
// then in the game so far, and not in that loop. This handler never goes back
// to the code that it interrupts, and it does not touch stdout.
static void blameUnfinishedGame(int limit)
{
    // NOLINTNEXTLINE(bugprone-signal-handler)
    EXPECT(!feof(stdin), "every card should be won, but it asked for more "
                         "picks: check the deal, the picks that are refused, "
                         "the matches and the end of the game");
    signal(limit, SIG_DFL);
    raise(limit);
}

static void play(void (*atEnd)(void))
{
    EXPECT(freopen("script", "r", stdin) != NULL,
           "the suite could not read its script");
    atexit(atEnd);
    signal(SIGXFSZ, blameUnfinishedGame);
    signal(SIGPROF, blameUnfinishedGame);
    srand(1); // as at the start of any program
    suiteGameMain(1, (char *[]){"./game", NULL});
    atEnd();
}

static void playToTheEnd(void)
{
    play(suitePass);
}

static void sayPlaying(int game)
{
    suiteDoing("playing a script in which %s (on the deal of srand(0) and one "
               "shuffle; a bad pick is asked for again, and the same card "
               "twice loses the turn)",
               SCRIPTS[game].name);
}

static void printBoardAfterFirstMatch(void)
{
    Deck *deck = suiteShuffledDeck(0);
    for (int i = 0, won = 0; won < 2; i++) {
        if (deck->cards[i].value == VALUES[0]) {
            deck->cards[i].value = WON;
            won++;
        }
    }
    printDeck(deck, false);
}

// The board is as the student's own printDeck draws it. No queen is on a board
// that is face down, so one that comes later was shown as a pick.
static void expectPlayShown(const char *output, const char *board)
{
    const char *rest = strstr(output, board);
    EXPECT(rest != NULL, "it should print the board face down on every turn");
    EXPECT(strpbrk(rest, "Qq") != NULL, "it should show the two cards picked");
}

static void checkGame(void)
{
    static Ending endings[GAMES];
    suiteDoing("printing the board face down");
    suiteRunApart(printBoardAfterFirstMatch);
    char *board = strdup(suiteOutput());
    for (int game = 0; game < GAMES; game++) {
        writeScript(game);
        sayPlaying(game);
        suiteRunApart(playToTheEnd);
        char *output = suiteOutput();
        expectPlayShown(output, board);
        suiteReadEnding(&endings[game], output);
        EXPECT(game == TIE || // which says the scores in itself
                   suiteShowsScores(&endings[game], SCRIPTS[game].scores),
               "it should give each player's score, but it ends \"%s\"",
               endings[game].quote);
    }
    free(board);
    suiteDoing("playing a game in which %s", SCRIPTS[TIE].name);
    EXPECT(suiteShowsTie(&endings[TIE], endings),
           "it should announce a tie (and only then), but it ends \"%s\"",
           endings[TIE].quote);
    for (int winner = 0; winner < TIE; winner++) {
        suiteDoing("playing a game in which %s", SCRIPTS[winner].name);
        EXPECT(suiteNamesWinner(&endings[winner], &endings[TIE], winner),
               "it should name Player %d alone as the winner (and no winner in "
               "a tie), but it ends \"%s\"",
               winner + 1, endings[winner].quote);
    }
}

static void expectPilesFreed(void)
{
    suiteDoing("playing a whole game");
    EXPECT(suiteLiveBlocks() < PAIRS,
           "%d blocks from malloc are not freed: main should end by calling "
           "clearPlayer for both players",
           suiteLiveBlocks());
    suitePass();
}

// This one is for main beside our functions, so that a leak is main's own.
static void checkPilesFreed(void)
{
    writeScript(TIE);
    play(expectPilesFreed);
}

const Check suiteGameChecks[] = {
    {"game", checkGame}, {"piles", checkPilesFreed}, {NULL, NULL}};
