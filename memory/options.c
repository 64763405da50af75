#include "memory/options.h"

#include "memory/cards/card_text.h"
#include "memory/cards/word_cards.h"
#include "memory/computer/computer.h"

// clang-format off
static const Choice FACES[] = {
    {"cards", .about = "Two cards match if their values do, in any suits."},
    {"pictures", .about = "Any two that look alike match. A big board needs a big window."},
    {0}};

static const Choice LISTS[] = {
    {.name = "none"}, {.name = "letters"}, {.name = "sums"}, {0}};

// The words on the two cards of the Nth pair: "front1" and "back1".
#define CARD_TEXT(id, name) \
    {id, name, FOR_GAME, TAKES_TEXT, .savedIfSet = true, .noFlag = true}
#define PAIR_TEXTS(n) \
    CARD_TEXT(OPT_CARD_TEXTS + 2 * (n) - 2, "front" #n), \
    CARD_TEXT(OPT_CARD_TEXTS + 2 * (n) - 1, "back" #n)

const OptionSpec OPTIONS[] = {
    {OPT_P1, "p1", FOR_GAME, TAKES_CHOICE, .choices = LEVELS,
     .sharesHelp = true},
    {OPT_P2, "p2", FOR_GAME, TAKES_CHOICE, "WHO", .choices = LEVELS},
    {OPT_P3, "p3", FOR_GAME, TAKES_CHOICE_OR_NONE, .initial = "none",
     .choices = LEVELS, .savedIfSet = true, .sharesHelp = true},
    {OPT_P4, "p4", FOR_GAME, TAKES_CHOICE_OR_NONE, "WHO",
     "a third and a fourth player: any of those but master", "none",
     .choices = LEVELS, .implies = "p3", .savedIfSet = true},
    {OPT_NAME1, "name1", FOR_GAME, TAKES_NAME, .initial = "Player 1",
     .sharesHelp = true},
    {OPT_NAME2, "name2", FOR_GAME, TAKES_NAME, .initial = "Player 2",
     .sharesHelp = true},
    {OPT_NAME3, "name3", FOR_GAME, TAKES_NAME, .initial = "Player 3",
     .implies = "p3", .savedIfSet = true, .sharesHelp = true},
    {OPT_NAME4, "name4", FOR_GAME, TAKES_NAME, "TEXT",
     "their names, up to 32 characters", "Player 4", .implies = "p4",
     .savedIfSet = true},
    {OPT_SOLO, "solo", FOR_GAME,
     .help = "Player 1 plays alone, for the fewest turns"},
    {OPT_RANKS, "ranks", FOR_GAME, TAKES_NUMBER,
     .initial = "13", .min = 1, .max = 13, .sharesHelp = true},
    {OPT_PAIRS, "pairs", FOR_GAME, TAKES_NUMBER, "N",
     "4 x N cards, 1 to 13 (default); or N pairs, even, 2 to 12",
     .min = MIN_PAIRS, .max = MAX_PAIRS, .savedIfSet = true},
    {OPT_CARDS, "cards", FOR_GAME, TAKES_CHOICE_OR_FILE, "LIST",
     "match words: a file with a pair on each line, letters or sums",
     .choices = LISTS, .savedIfSet = true},
    PAIR_TEXTS(1), PAIR_TEXTS(2), PAIR_TEXTS(3), PAIR_TEXTS(4),
    PAIR_TEXTS(5), PAIR_TEXTS(6), PAIR_TEXTS(7), PAIR_TEXTS(8),
    PAIR_TEXTS(9), PAIR_TEXTS(10), PAIR_TEXTS(11), PAIR_TEXTS(12),
    SEED_OPTION,
    {OPT_SHUFFLES, "shuffles", FOR_GAME, TAKES_NUMBER, "N",
     "how often to shuffle: 0 to 1000 (default 1)", "1", .max = 1000},
    {OPT_PEEK, "peek", FOR_GAME, .help = "show the board face up first"},
    {OPT_FIRST, "first", FOR_GAME, TAKES_NUMBER, .initial = "1", .min = 1,
     .max = MAX_SEATS, .savedIfSet = true, .noFlag = true},
    {OPT_DAILY, "daily", FOR_GAME, .savedIfSet = true,
     .help = "today's solo deal, which is the same for everyone"},
    {OPT_PRACTICE, "practice", FOR_GAME, .savedIfSet = true, .noFlag = true},
    {OPT_REVIEW, "review", FOR_RUN, TAKES_FILE_OR_NOTHING, "[FILE]",
     .help = "explain the finished game in FILE, or the table's last"},
    {OPT_FACES, "faces", FOR_VIEW, TAKES_CHOICE, "WHAT",
     "at a terminal: cards (default), or pictures", .choices = FACES,
     .savedIfSet = true},
    {OPT_MIXED_PICTURES, "mixed-pictures", FOR_GAME, .savedIfSet = true,
     .noFlag = true},
    COMMON_OPTIONS,
    {0}};
// clang-format on

int numPlayers(const Options *options)
{
    if (options->of[OPT_SOLO].number) {
        return 1;
    }
    int count = NUM_OF_PLAYERS;
    while (count < MAX_SEATS &&
           options->of[OPT_P1 + count].number != NO_CHOICE) {
        count++;
    }
    return count;
}

int numPeople(const Options *options)
{
    int people = 0;
    for (int seat = 0; seat < numPlayers(options); seat++) {
        people += isHuman(options, seat);
    }
    return people;
}

bool isBetweenPeople(const Options *options)
{
    return numPlayers(options) > 1 && numPeople(options) == numPlayers(options);
}

bool isCourseGame(const Options *options)
{
    return isBetweenPeople(options) && numPlayers(options) == NUM_OF_PLAYERS &&
           options->of[OPT_PAIRS].number == 0 &&
           options->of[OPT_CARDS].number == CARDS_NONE;
}

static bool checkPlayers(const Options *options, Error *error)
{
    const OptionValue *of = options->of;
    int players = numPlayers(options);
    if (players == 1 && !isHuman(options, 1)) {
        return errorSet(error, "--solo takes no opponent in --p2");
    }
    if (players == 1 && of[OPT_P3].number != NO_CHOICE) {
        return errorSet(error, "--solo takes no third or fourth player");
    }
    if (players < MAX_SEATS && of[OPT_P4].number != NO_CHOICE) {
        return errorSet(error, "--p4 needs a third player in --p3");
    }
    for (int seat = 0; seat < players && players > NUM_OF_PLAYERS; seat++) {
        if (LEVELS[of[OPT_P1 + seat].number].detail == &MASTER) {
            return errorSet(
                error,
                "master plays by mathematics that holds only for two players; "
                "with %d, the strongest level is recall",
                players);
        }
    }
    return of[OPT_FIRST].number <= players ||
           errorSet(error, "there is no player %ld to go first",
                    of[OPT_FIRST].number);
}

static bool checkBoard(const Options *options, Error *error)
{
    const OptionValue *of = options->of;
    bool hasList = of[OPT_CARDS].number != CARDS_NONE;
    if (of[OPT_PAIRS].number % 2 != 0) {
        return errorSet(
            error,
            "--pairs takes an even number, so that the cards fill four rows");
    }
    if ((hasList || of[OPT_PAIRS].number > 0) &&
        of[OPT_RANKS].number != NUM_OF_VALUES) {
        return errorSet(
            error, "%s takes no --ranks: --pairs sets the size of its board",
            hasList ? "--cards" : "a game of pairs");
    }
    return true;
}

// Only a save has these. It has all of its cards' words, or none.
static bool checkCardTexts(const Options *options, Error *error)
{
    bool hasWords = options->of[cardTextId(0, 0)].name[0] != '\0';
    long pairs = hasWords ? options->of[OPT_PAIRS].number : 0;
    for (int value = 0; value < MAX_PAIRS; value++) {
        for (int side = 0; side < NUM_OF_SIDES; side++) {
            const char *text = options->of[cardTextId(value, side)].name;
            if (value < pairs ? !cardTextIsValid(text) : *text != '\0') {
                return errorSet(
                    error,
                    "the words of pair %d are missing, or do not fit this game",
                    value + 1);
            }
        }
    }
    return true;
}

static bool checkSimulation(const Options *options, Error *error)
{
    if (numPeople(options) > 0) {
        return errorSet(
            error,
            "--simulate takes computers: give %s a level, such as recall",
            numPlayers(options) > NUM_OF_PLAYERS ? "every player"
                                                 : "--p1 and --p2 (or --solo)");
    }
    return options->of[OPT_SHUFFLES].number > 0 ||
           errorSet(error, "--simulate takes --shuffles of 1 or more, "
                           "so that the deals differ");
}

bool checkOptions(const Options *options, Error *error)
{
    return checkPlayers(options, error) && checkBoard(options, error) &&
           checkCardTexts(options, error) &&
           (!options->of[OPT_SIMULATE].given ||
            checkSimulation(options, error));
}

Next completeOptions(Options *options, Console *console)
{
    (void)console; // there is nothing to ask
    if (!options->of[OPT_SEED].given && isCourseGame(options)) {
        options->of[OPT_SEED].number = 0; // the course's deal
    }
    return NEXT_GO_ON;
}

void setUpRematch(Options *options)
{
    options->of[OPT_PRACTICE].number = options->of[OPT_DAILY].number;
    if (isBetweenPeople(options) || numPlayers(options) > NUM_OF_PLAYERS) {
        long *first = &options->of[OPT_FIRST].number;
        *first = *first % numPlayers(options) + 1;
    }
}

Deal dealOf(const Options *options)
{
    const OptionValue *of = options->of;
    bool inPairs = of[OPT_PAIRS].number > 0;
    return (Deal){.seed = (unsigned)of[OPT_SEED].number,
                  .shuffles = (int)of[OPT_SHUFFLES].number,
                  .columns = (int)(inPairs ? of[OPT_PAIRS].number / 2
                                           : of[OPT_RANKS].number),
                  .numPlayers = numPlayers(options),
                  .firstSeat = (int)of[OPT_FIRST].number - 1,
                  .inPairs = inPairs};
}

void nameVariant(const Options *options, char *name, size_t size)
{
    const OptionValue *of = options->of;
    if (of[OPT_PAIRS].number == 0) {
        snprintf(name, size, "4x%ld", of[OPT_RANKS].number);
    } else {
        snprintf(name, size, "%ld-%s", of[OPT_PAIRS].number,
                 of[OPT_CARDS].number == CARDS_NONE ? "pairs" : "words");
    }
}
