#include "neuchre/options.h"

#include "neuchre/computer/opponent.h"

static const char *const TRUMP_RULES[] = {"call", "random", NULL};
static const char *const LEAD_RULES[] = {"computer", "winner", NULL};

// clang-format off
static const Option OPTIONS[] = {
    {OPT_P1, "p1", FOR_GAME, TAKES_CHOICE, "WHO",
     "human, random, steady or expert (default)", "expert",
     .choices = LEVEL_NAMES},
    {OPT_P2, "p2", FOR_GAME, TAKES_CHOICE, "WHO",
     "the same; the default is human", .choices = LEVEL_NAMES},
    {OPT_ROUNDS, "rounds", FOR_GAME, TAKES_NUMBER, "N",
     "play N rounds, 1 to 99, without asking", "5", .min = 1, .max = 99},
    {OPT_TRUMP, "trump", FOR_GAME, TAKES_CHOICE, "HOW",
     "call (default), or random", .choices = TRUMP_RULES},
    {OPT_LEAD, "lead", FOR_GAME, TAKES_CHOICE, "WHO",
     "computer (default: Player 1 always), or winner", .choices = LEAD_RULES},
    SEED_OPTION,
    COMMON_OPTIONS,
    {0}};

static const MenuChoice OPPONENTS[] = {
    {"random", OPT_P1, RANDOM, "Plays any legal card."},
    {"steady", OPT_P1, STEADY, "Plays by sound rules of thumb."},
    {"expert", OPT_P1, EXPERT, "Imagines your hand many times, and solves each."},
    {"two players", OPT_P1, HUMAN, "Take turns at this keyboard."},
    {0}};

static const MenuChoice ROUNDS[] = {
    {"1", OPT_ROUNDS, 1, NULL}, {"3", OPT_ROUNDS, 3, NULL},
    {"5", OPT_ROUNDS, 5, NULL}, {"9", OPT_ROUNDS, 9, NULL}, {0}};

static const MenuChoice TRUMPS[] = {
    {"called", OPT_TRUMP, TRUMP_CALL, "The players call trump."},
    {"random", OPT_TRUMP, TRUMP_RANDOM, "Trump is drawn at random."},
    {0}};

static const MenuChoice LEADS[] = {
    {"computer", OPT_LEAD, LEAD_COMPUTER, "Player 1 leads every trick."},
    {"winner", OPT_LEAD, LEAD_WINNER,
     "Who takes a trick leads the next, as in Euchre."},
    {0}};
// clang-format on

static bool prepare(Settings *settings, Problem *problem)
{
    const Setting *of = settings->of;
    if (of[OPT_SIMULATE].given &&
        (of[OPT_P1].number == HUMAN || of[OPT_P2].number == HUMAN)) {
        return problemSet(problem, "--simulate takes computers: give --p1 and "
                                   "--p2 a level, such as steady");
    }
    return true;
}

const Program NEUCHRE = {
    .name = "neuchre",
    .title = "NEUchre",
    .options = OPTIONS,
    .helpFooter =
        "With no option you are Player 2, against expert, in text.\n"
        "Examples:\n"
        "  neuchre --play                the full-screen table, from its menu\n"
        "  neuchre --lead winner --rounds 3\n"
        "  neuchre --p1 expert --p2 steady --rounds 1 --simulate 1000\n",
    .tableHelp = NEUCHRE_RULES
    "\nTo choose, click, or press the key shown, or use the arrows and Enter. "
    "Cards that you may not play are grey. Any key ends a pause.\n"
    "\nt gives a tip. r starts the same deals again, n deals a new game, o "
    "opens the menu, and q quits. The game is saved after every move.",
    .menu = {{"Opponent", OPPONENTS, 2},
             {"Rounds", ROUNDS, 2},
             {"Trump", TRUMPS, 0},
             {"Lead", LEADS, 0}},
    .prepare = prepare};
