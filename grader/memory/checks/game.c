// The check of the whole game: main plays three scripts.
#include "game.h"

static const char *const RESULTS[GAMES] = {"Player 1 wins", "Player 2 wins",
                                           "the players tie"};

static Game game;      // the one that is being played or judged
static Script *script; // that game's
static const char *endings[GAMES];

// A function of the student's may print what main leaves out. If ours stands in
// for it, that part of the game cannot be judged.
static bool mayLackCards, mayLackEnding;

static void findWhatMayLack(void)
{
    Deck *deck = suiteNewDeck(GAME_DEAL);
    Player *player = suiteNewPlayer(NULL, 0);
    if (suiteStandsIn("checkPlayerInput") || suiteStandsIn("checkForMatch")) {
        PART (COSTS_NOTHING) {
            SUITE_OWN(checkPlayerInput)(deck, player, '0', 'a');
            SUITE_OWN(checkForMatch)(deck, player, '0', 'a', '0', 'b');
        }
        mayLackCards = !suitePartPassed || suiteOutput()[0] != '\0';
    }
    if (suiteStandsIn("checkForWinner") || suiteStandsIn("clearPlayer")) {
        PART (COSTS_NOTHING) {
            for (int i = 0; i < CARDS; i++) {
                deck->cards[i].value = WON;
            }
            SUITE_OWN(checkForWinner)(deck);
            SUITE_OWN(clearPlayer)(player);
        }
        mayLackEnding = !suitePartPassed || suiteOutput()[0] != '\0';
    }
}

// Quotes the end of this game's output, and leaves its script with the report.
static void showGame(long from)
{
    if (!script->isQuoted) {
        suiteQuote(suiteOutputBetween(from, script->end), true);
    }
    suiteShowOnly(script->start, script->end);
    suiteNote(NOTE_SCRIPT, "%s", script->input);
}

static void sayGame(void)
{
    suiteDoing("We played a script in which %s, with %d cards for Player 1 and "
               "%d for Player 2.",
               RESULTS[game], script->scores[0], script->scores[1]);
}

// Fails if the ending is wrong. Returns whether a person should read it.
static bool judgeEnding(Reading reading, const char *duty, const char *ifWrong)
{
    sayGame();
    if (reading == RIGHT || reading == UNSURE || script->isUnread ||
        (reading == ABSENT && mayLackEnding)) {
        return reading != RIGHT;
    }
    showGame(script->ending);
    EXPECT(!script->wantsMore || reading != ABSENT,
           "Once every card is won, your game should give the scores and the "
           "result, but it asked for more input.");
    suiteFail("Your game should %s, but it %s.", duty,
              reading == ABSENT ? "does not" : ifWrong);
}

CHECK(game)
{
    bool unsure[GAMES] = {false};
    Script *scripts = suiteShare(GAMES * sizeof *scripts);
    findWhatMayLack();
    for (game = FIRST_WINS, script = scripts; game < GAMES; game++, script++) {
        suiteWriteScript(script, game);
        PART (COSTS_MARK) {
            suitePlay(script, mayLackCards);
        }
        script->end = suiteOutputSize();
        if (!suitePartPassed) {
            showGame(script->start);
            return;
        }
        endings[game] = suiteOutputBetween(script->ending, script->end);
        if (game != TIED) { // a tie implies the scores
            unsure[game] =
                judgeEnding(suiteReadScores(endings[game], script->scores),
                            "end with both of those scores",
                            "gives each player the other's score");
        }
    }
    for (game = FIRST_WINS, script = scripts; game < GAMES; game++, script++) {
        unsure[game] |=
            judgeEnding(suiteReadResult(endings, game), "announce that result",
                        "announces another");
    }
    for (game = FIRST_WINS, script = scripts; game < GAMES; game++, script++) {
        sayGame();
        if (script->nodesLeft > 0 && !script->wantsMore) {
            suiteSlip("Your game should end by calling clearPlayer for both "
                      "players, but %d nodes of their piles were never freed.",
                      script->nodesLeft);
        }
        if (unsure[game]) {
            suiteNote(NOTE_UNSURE,
                      "Does this ending say that %s, with %d cards to %d? The "
                      "grader could not tell, and gave the mark.",
                      RESULTS[game], script->scores[game == SECOND_WINS],
                      script->scores[game != SECOND_WINS]);
            suiteQuote(endings[game], true);
        }
    }
    script = &scripts[FIRST_WINS];
    if (script->lacksCards || script->isUnread) {
        suiteNote(NOTE_UNSURE, "Does each turn show the two cards picked? The "
                               "grader could not tell, and gave the mark. The "
                               "last turn picked two kings.");
        showGame(script->start);
    }
}
