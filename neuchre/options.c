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
    {OPT_P1, "p1", FOR_GAME, TAKES_CHOICE, "expert", .choices = LEVELS},
    {OPT_P2, "p2", FOR_GAME, TAKES_CHOICE, .choices = LEVELS},
    {OPT_NAME1, "name1", FOR_GAME, TAKES_NAME, "Player 1", .savedIfSet = true},
    {OPT_NAME2, "name2", FOR_GAME, TAKES_NAME, "Player 2", .savedIfSet = true},
    {OPT_RULES, "rules", FOR_GAME, TAKES_CHOICE, "course", .choices = RULE_SETS,
     .savedIfSet = true},
    {OPT_ROUNDS, "rounds", FOR_GAME, TAKES_NUMBER, "5", .min = 1, .max = 99},
    {OPT_TRUMP, "trump", FOR_GAME, TAKES_CHOICE, .choices = TRUMP_RULES},
    {OPT_LEAD, "lead", FOR_GAME, TAKES_CHOICE, .choices = LEAD_RULES},
    SEED_OPTION,
    COMMON_OPTIONS,
    {0}};

const char OPTIONS_HELP[] =
    "With no option you are Player 2, against expert, in text.\n"
    "\nTo choose who plays:\n"
    "  --p1 WHO               human, random, steady or expert (default)\n"
    "  --p2 WHO               the same; the default is human\n"
    "  --name1, --name2 TEXT  their names, of up to 32 characters\n"
    "\nTo choose the game:\n"
    "  --rules SET            course (default), or euchre: bowers, and a game to 10\n"
    "  --seed N               the deal: 0 to 2147483647, or random\n"
    "  --rounds N             course rules: play 1 to 99 rounds, without asking\n"
    "  --trump HOW            course rules: call (default), or random\n"
    "  --lead WHO             course rules: computer (default: Player 1), or winner\n"
    HELP_ON_LOOKS HELP_ON_KEEPING HELP_ON_ITSELF
    "\nExamples:\n"
    "  neuchre --play\n"
    "  neuchre --rules euchre\n"
    "  neuchre --p1 expert --p2 steady --rounds 1 --simulate 1000\n";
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
