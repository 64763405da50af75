#include "memory/options.h"

#include "memory/computer/opponent.h"

// clang-format off
static const Option OPTIONS[] = {
    {OPT_P1, "p1", FOR_GAME, TAKES_CHOICE, "WHO",
     "human (default), easy, medium, hard, recall or master",
     .choices = LEVEL_NAMES},
    {OPT_P2, "p2", FOR_GAME, TAKES_CHOICE, "WHO",
     "the same; master is the strongest, but it is not perfect",
     .choices = LEVEL_NAMES},
    {OPT_NAME1, "name1", FOR_GAME, TAKES_NAME, "TEXT",
     "Player 1's name, up to 32 characters", .initial = "Player 1"},
    {OPT_NAME2, "name2", FOR_GAME, TAKES_NAME, "TEXT",
     "Player 2's name", .initial = "Player 2"},
    {OPT_SOLO, "solo", FOR_GAME,
     .help = "Player 1 plays alone, for the fewest turns"},
    {OPT_RANKS, "ranks", FOR_GAME, TAKES_NUMBER, "N",
     "a board of 4 x N cards: 1 to 13 (default)", "13", .min = 1, .max = 13},
    SEED_OPTION,
    {OPT_SHUFFLES, "shuffles", FOR_GAME, TAKES_NUMBER, "N",
     "how often to shuffle: 0 to 1000 (default 1)", "1", .max = 1000},
    {OPT_PEEK, "peek", FOR_GAME, .help = "show the board face up first"},
    COMMON_OPTIONS,
    {OPT_HINTS1, "hints1", FOR_PROGRESS, TAKES_NUMBER, .max = COUNT_MAX},
    {OPT_HINTS2, "hints2", FOR_PROGRESS, TAKES_NUMBER, .max = COUNT_MAX},
    {0}};

static const MenuChoice OPPONENTS[] = {
    {"easy", OPT_P2, EASY, "Keeps a few cards in mind. A child can beat it."},
    {"medium", OPT_P2, MEDIUM, "Keeps the last few turns in mind."},
    {"hard", OPT_P2, HARD, "Forgets only the oldest cards."},
    {"recall", OPT_P2, RECALL, "Forgets nothing."},
    {"master", OPT_P2, MASTER,
     "Forgets nothing, and knows when to give nothing away. It is not perfect."},
    {"two players", OPT_P2, HUMAN, "Take turns at this keyboard."},
    {"solo", OPT_SOLO, true, "Clear the board in the fewest turns."},
    {0}};

#define BOARD(ranks) {"4 x " #ranks, OPT_RANKS, ranks, NULL}
static const MenuChoice BOARDS[] = {
    BOARD(1), BOARD(2), BOARD(3), BOARD(4), BOARD(5), BOARD(6), BOARD(7),
    BOARD(8), BOARD(9), BOARD(10), BOARD(11), BOARD(12), BOARD(13), {0}};
// clang-format on

static bool prepare(Settings *settings, Problem *problem)
{
    Setting *of = settings->of;
    bool solo = of[OPT_SOLO].number;
    bool human1 = of[OPT_P1].number == HUMAN;
    bool human2 = of[OPT_P2].number == HUMAN && !solo;
    if (solo && of[OPT_P2].number != HUMAN) {
        return problemSet(problem, "--solo takes no opponent in --p2");
    }
    if (of[OPT_SIMULATE].given && (human1 || human2)) {
        return problemSet(problem, "--simulate takes computers: give --p1 and "
                                   "--p2 (or --solo) a level, such as recall");
    }
    if (of[OPT_SIMULATE].given && of[OPT_SHUFFLES].number == 0) {
        return problemSet(problem, "--simulate takes --shuffles of 1 or more, "
                                   "so that the deals differ");
    }
    if (!of[OPT_SEED].given && !of[OPT_PLAY].given && human1 && human2) {
        of[OPT_SEED].number = 0; // the course's deal
    }
    return true;
}

const Program MEMORY = {
    .name = "memory",
    .title = "Memory",
    .options = OPTIONS,
    .helpFooter =
        "With no option it is the course's game: two people, and seed 0.\n"
        "Examples:\n"
        "  memory --play                 the full-screen table, from its menu\n"
        "  memory --p2 easy --ranks 5    a short text game against the "
        "computer\n"
        "  memory --p1 master --p2 recall --simulate 10000\n",
    .tableHelp = MEMORY_RULES
    "\nTo turn a card, click it, or type its row and column, like 0a, or move "
    "to it with the arrows and press Enter or Space. Any key ends a pause.\n"
    "\nt gives a tip, from the cards shown so far. r starts the same deal "
    "again, n deals a new game, o opens the menu, and q quits. The game is "
    "saved after every pick.",
    .menu = {{"Opponent", OPPONENTS, 1}, {"Board", BOARDS, NUM_OF_VALUES - 1}},
    .prepare = prepare};
