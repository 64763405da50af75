// The check of the whole game: main plays three scripts.
#include "game.h"

static const char *const RESULTS[GAMES] = {"Player 1 wins", "Player 2 wins",
                                           "the players tie"};

static Script scripts[GAMES];
static Transcript *transcripts;
static const char *endings[GAMES];
static Game game;

// A function of the student's may print what main leaves out. If ours stands in
// for it, that part of the game cannot be judged.
static bool mayLackEnding;

static void pickWithOwnFunctions(void)
{
    Deck *deck = suiteNewDeck(GAME_DEAL);
    Player *player = suiteNewPlayer(NULL, 0);
    SUITE_OWN(checkPlayerInput)(deck, player, '0', 'a');
    SUITE_OWN(checkForMatch)(deck, player, '0', 'a', '0', 'b');
}

static void endWithOwnFunctions(void)
{
    Deck *deck = suiteNewDeck(GAME_DEAL);
    for (int i = 0; i < CARDS; i++) {
        deck->cards[i].value = WON;
    }
    SUITE_OWN(checkForWinner)(deck);
    SUITE_OWN(clearPlayer)(suiteNewPlayer(NULL, 0));
}

// Whether ours stands in for either of the two functions that the part calls,
// and the student's own may have printed something.
static bool mayPrint(void (*part)(void), const char *first, const char *second)
{
    return (suiteStandsIn(first) || suiteStandsIn(second)) &&
           (!suiteRunPart(part, COSTS_NOTHING) || suiteOutput()[0] != '\0');
}

static void play(void)
{
    suitePlay(&scripts[game], &transcripts[game]);
}

// Quotes the end of this game's output, and leaves its script with the report.
static void showGame(long from)
{
    const Transcript *transcript = &transcripts[game];
    if (!transcript->isQuoted) {
        suiteQuote(suiteOutputBetween(from, transcript->end), true);
    }
    suiteShowOnly(transcript->start, transcript->end);
    suiteNote(NOTE_SCRIPT, "%s", scripts[game].file);
}

static void sayGame(void)
{
    suiteDoing("We played a script in which %s, with %d cards for Player 1 and "
               "%d for Player 2.",
               RESULTS[game], scripts[game].scores[0], scripts[game].scores[1]);
}

// Fails if the ending is wrong. Returns whether a person should read it.
static bool judgeEnding(Reading reading, const char *ifAbsent,
                        const char *ifWrong)
{
    const Transcript *transcript = &transcripts[game];
    sayGame();
    if (reading == RIGHT || reading == UNSURE || transcript->isUnread ||
        (reading == ABSENT && mayLackEnding)) {
        return reading != RIGHT;
    }
    showGame(transcript->ending);
    EXPECT(!transcript->wantsMore || reading != ABSENT,
           "Once every card is won, your game should give the scores and the "
           "result, but it asked for more input.");
    suiteFail("%s", reading == ABSENT ? ifAbsent : ifWrong);
}

CHECK(game)
{
    bool unsure[GAMES] = {false};
    transcripts = suiteShare(GAMES * sizeof *transcripts);
    const bool mayLackCards =
        mayPrint(pickWithOwnFunctions, "checkPlayerInput", "checkForMatch");
    mayLackEnding =
        mayPrint(endWithOwnFunctions, "checkForWinner", "clearPlayer");
    for (game = FIRST_WINS; game < GAMES; game++) {
        suiteWriteScript(&scripts[game], game);
        Transcript *transcript = &transcripts[game];
        transcript->mayLackCards = mayLackCards;
        bool isPlayed = suiteRunPart(play, COSTS_MARK);
        transcript->end = suiteOutputSize();
        if (!isPlayed) {
            showGame(transcript->start);
            return;
        }
        endings[game] =
            strdup(suiteOutputBetween(transcript->ending, transcript->end));
        unsure[game] =
            game != TIED && // which implies the scores
            judgeEnding(suiteReadScores(endings[game], scripts[game].scores),
                        "Your game should end with both of those scores, but "
                        "it does not.",
                        "Your game gives each player the other's score.");
    }
    for (game = FIRST_WINS; game < GAMES; game++) {
        unsure[game] |= judgeEnding(
            suiteReadResult(endings, game),
            "Your game should announce that result, but it does not.",
            "Your game should announce that result, but it announces another.");
    }
    for (game = FIRST_WINS; game < GAMES; game++) {
        const Transcript *transcript = &transcripts[game];
        sayGame();
        if (transcript->nodesLeft > 0 && !transcript->wantsMore) {
            suiteSlip("Your game should end by calling clearPlayer for both "
                      "players, but %d nodes of their piles were never freed.",
                      transcript->nodesLeft);
        }
        if (unsure[game]) {
            suiteNote(NOTE_UNSURE,
                      "Does this ending say that %s, with %d cards to %d? The "
                      "grader could not tell, and gave the mark.",
                      RESULTS[game], scripts[game].scores[game == SECOND_WINS],
                      scripts[game].scores[game != SECOND_WINS]);
            suiteQuote(endings[game], true);
        }
    }
    game = FIRST_WINS;
    if (transcripts[game].lacksCards || transcripts[game].isUnread) {
        suiteNote(NOTE_UNSURE, "Does each turn show the two cards picked? The "
                               "grader could not tell, and gave the mark. The "
                               "last turn picked two kings.");
        showGame(transcripts[game].start);
    }
}
