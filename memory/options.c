#include "memory/options.h"

#include "memory/computer/opponent.h"

// clang-format off
static const Choice FACES[] = {
    {"cards", .about = "Two cards match if their values do, in any suits."},
    {"pictures", .about = "Any two that look alike match. No reading needed."},
    {0}};

const OptionSpec OPTIONS[] = {
    {OPT_P1, "p1", FOR_GAME, TAKES_CHOICE, "WHO", .choices = LEVELS},
    {OPT_P2, "p2", FOR_GAME, TAKES_CHOICE, "WHO",
     "the same; master is the strongest, but it is not perfect",
     .choices = LEVELS},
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
    {OPT_FACES, "faces", FOR_VIEW, TAKES_CHOICE, "WHAT",
     "on the table: cards (default), or pictures", .choices = FACES,
     .savedIfSet = true},
    COMMON_OPTIONS,
    {0}};

static const MenuChoice NO_COMPUTER[] = {
    {"two players", OPT_P2, HUMAN, "Take turns at this keyboard."},
    {"solo", OPT_SOLO, true, "Clear the board in the fewest turns."},
    {0}};

#define BOARD(ranks) {"4 x " #ranks, OPT_RANKS, ranks, NULL}
static const MenuChoice BOARDS[] = {
    BOARD(1), BOARD(2), BOARD(3), BOARD(4), BOARD(5), BOARD(6), BOARD(7),
    BOARD(8), BOARD(9), BOARD(10), BOARD(11), BOARD(12), BOARD(13), {0}};

const MenuRow MENU[] = {
    {"Opponent", "p2", "medium", NO_COMPUTER},
    {"Board", "ranks", "4 x 13", BOARDS},
    {0}};
// clang-format on

bool isBetweenPeople(const Options *options)
{
    return isHuman(options, 0) && isHuman(options, 1) &&
           !options->of[OPT_SOLO].number;
}

bool checkOptions(const Options *options, Error *error)
{
    const OptionValue *of = options->of;
    bool solo = of[OPT_SOLO].number;
    if (solo && !isHuman(options, 1)) {
        return errorSet(error, "--solo takes no opponent in --p2");
    }
    if (of[OPT_SIMULATE].given &&
        (isHuman(options, 0) || (isHuman(options, 1) && !solo))) {
        return errorSet(error, "--simulate takes computers: give --p1 and "
                               "--p2 (or --solo) a level, such as recall");
    }
    if (of[OPT_SIMULATE].given && of[OPT_SHUFFLES].number == 0) {
        return errorSet(error, "--simulate takes --shuffles of 1 or more, "
                               "so that the deals differ");
    }
    return true;
}

Deal dealOf(const Options *options)
{
    const OptionValue *of = options->of;
    return (Deal){(unsigned)of[OPT_SEED].number, (int)of[OPT_SHUFFLES].number,
                  (int)of[OPT_RANKS].number,
                  of[OPT_SOLO].number ? 1 : NUM_OF_PLAYERS};
}
