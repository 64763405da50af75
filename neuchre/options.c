#include "neuchre/options.h"

#include "neuchre/computer/opponent.h"

// clang-format off
static const Choice TRUMP_RULES[] = {
    {"call", .about = "The players call trump."},
    {"random", .about = "Trump is drawn at random."},
    {0}};

static const Choice LEAD_RULES[] = {
    {"computer", .about = "Player 1 leads every trick."},
    {"winner", .about = "Who takes a trick leads the next, as in Euchre."},
    {0}};

const OptionSpec OPTIONS[] = {
    {OPT_P1, "p1", FOR_GAME, TAKES_CHOICE, "WHO", .initial = "expert",
     .choices = LEVELS},
    {OPT_P2, "p2", FOR_GAME, TAKES_CHOICE, "WHO",
     "the same; the default is human", .choices = LEVELS},
    {OPT_ROUNDS, "rounds", FOR_GAME, TAKES_NUMBER, "N",
     "play N rounds, 1 to 99, without asking", "5", .min = 1, .max = 99},
    {OPT_TRUMP, "trump", FOR_GAME, TAKES_CHOICE, "HOW",
     "call (default), or random", .choices = TRUMP_RULES},
    {OPT_LEAD, "lead", FOR_GAME, TAKES_CHOICE, "WHO",
     "computer (default: Player 1 always), or winner", .choices = LEAD_RULES},
    SEED_OPTION,
    COMMON_OPTIONS,
    {0}};

static const MenuChoice NO_COMPUTER[] = {
    {"two players", OPT_P1, HUMAN, "Take turns at this keyboard."},
    {0}};

static const MenuChoice ROUNDS[] = {
    {"1", OPT_ROUNDS, 1, NULL}, {"3", OPT_ROUNDS, 3, NULL},
    {"5", OPT_ROUNDS, 5, NULL}, {"9", OPT_ROUNDS, 9, NULL}, {0}};

const MenuRow MENU[] = {
    {"Opponent", "p1", "expert", .more = NO_COMPUTER},
    {"Rounds", "rounds", "5", .more = ROUNDS},
    {"Trump", "trump", .usual = "call"},
    {"Lead", "lead", .usual = "computer"},
    {0}};
// clang-format on

bool checkOptions(const Options *options, Error *error)
{
    if (options->of[OPT_SIMULATE].given && hasPerson(options)) {
        return errorSet(error, "--simulate takes computers: give --p1 and "
                               "--p2 a level, such as steady");
    }
    return true;
}

bool hasPerson(const Options *options)
{
    return isHuman(options, 0) || isHuman(options, 1);
}

Rules rulesOf(const Options *options)
{
    const OptionValue *of = options->of;
    return (Rules){(unsigned)of[OPT_SEED].number, (int)of[OPT_ROUNDS].number,
                   of[OPT_TRUMP].number == TRUMP_CALL,
                   of[OPT_LEAD].number == LEAD_WINNER};
}
