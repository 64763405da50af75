#include "neuchre/options.h"

#include "neuchre/computer/computer.h"

// clang-format off
static const Choice RULE_SETS[] = {
    {"euchre", .about = "Real Euchre: bowers, and a game to 10 points."},
    {"course", .about = "No bowers or points, and Player 1 always leads."},
    {0}};

static const Choice TRUMP_RULES[] = {{.name = "call"}, {.name = "random"}, {0}};

static const Choice LEAD_RULES[] = {
    {.name = "computer"}, {.name = "winner"}, {0}};

const OptionSpec OPTIONS[] = {
    {OPT_P1, "p1", FOR_GAME, TAKES_CHOICE, "WHO", .initial = "expert",
     .choices = LEVELS},
    {OPT_P2, "p2", FOR_GAME, TAKES_CHOICE, "WHO",
     "the same; the default is human", .choices = LEVELS},
    {OPT_NAME1, "name1", FOR_GAME, TAKES_NAME, "TEXT",
     "Player 1's name, up to 32 characters", "Player 1", .savedIfSet = true},
    {OPT_NAME2, "name2", FOR_GAME, TAKES_NAME, "TEXT",
     "Player 2's name, which is yours against the computer", "Player 2",
     .savedIfSet = true},
    {OPT_RULES, "rules", FOR_GAME, TAKES_CHOICE, "SET",
     "course (default), or euchre: bowers, and a game to 10", "course",
     .choices = RULE_SETS, .savedIfSet = true},
    {OPT_ROUNDS, "rounds", FOR_GAME, TAKES_NUMBER, "N",
     "play N rounds, 1 to 99, without asking", "5", .min = 1, .max = 99},
    {OPT_TRUMP, "trump", FOR_GAME, TAKES_CHOICE, "HOW",
     "call (default), or random", .choices = TRUMP_RULES},
    {OPT_LEAD, "lead", FOR_GAME, TAKES_CHOICE, "WHO",
     "computer (default: Player 1 always), or winner", .choices = LEAD_RULES},
    SEED_OPTION,
    COMMON_OPTIONS,
    {0}};
// clang-format on

bool checkOptions(const Options *options, Error *error)
{
    if (options->of[OPT_SIMULATE].given && hasPerson(options)) {
        return errorSet(error, "--simulate takes computers: give --p1 and "
                               "--p2 a level, such as steady");
    }
    for (const OptionSpec *spec = OPTIONS; spec->name != NULL; spec++) {
        bool ofCourse = spec->id == OPT_ROUNDS || spec->id == OPT_TRUMP ||
                        spec->id == OPT_LEAD;
        if (ofCourse && options->of[spec->id].given && isEuchre(options)) {
            return errorSet(
                error,
                "--rules euchre takes no --%s: that is for the course's rules",
                spec->name);
        }
    }
    return true;
}

bool isEuchre(const Options *options)
{
    return options->of[OPT_RULES].number == RULES_EUCHRE;
}

bool hasPerson(const Options *options)
{
    return isHuman(options, 0) || isHuman(options, 1);
}

Rules rulesOf(const Options *options)
{
    const OptionValue *of = options->of;
    bool euchre = isEuchre(options);
    return (Rules){.seed = (unsigned)of[OPT_SEED].number,
                   .rounds = (int)of[OPT_ROUNDS].number,
                   .trumpIsCalled = of[OPT_TRUMP].number == TRUMP_CALL,
                   .winnerLeads = euchre || of[OPT_LEAD].number == LEAD_WINNER,
                   .euchre = euchre};
}
