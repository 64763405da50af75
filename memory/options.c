#include "memory/options.h"

#include "common/base/number.h"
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
    {OPT_P1, "p1", FOR_GAME, TAKES_CHOICE, .choices = LEVELS},
    {OPT_P2, "p2", FOR_GAME, TAKES_CHOICE, .choices = LEVELS},
    {OPT_P3, "p3", FOR_GAME, TAKES_CHOICE_OR_NONE, "none", .choices = LEVELS,
     .savedIfSet = true},
    {OPT_P4, "p4", FOR_GAME, TAKES_CHOICE_OR_NONE, "none", .choices = LEVELS,
     .implies = "p3", .savedIfSet = true},
    {OPT_NAME1, "name1", FOR_GAME, TAKES_NAME, .initial = "Player 1"},
    {OPT_NAME2, "name2", FOR_GAME, TAKES_NAME, .initial = "Player 2"},
    {OPT_NAME3, "name3", FOR_GAME, TAKES_NAME, "Player 3", .implies = "p3",
     .savedIfSet = true},
    {OPT_NAME4, "name4", FOR_GAME, TAKES_NAME, "Player 4", .implies = "p4",
     .savedIfSet = true},
    {OPT_SOLO, "solo", .scope = FOR_GAME},
    {OPT_RANKS, "ranks", FOR_GAME, TAKES_NUMBER, "13", .min = 1, .max = 13},
    {OPT_PAIRS, "pairs", FOR_GAME, TAKES_NUMBER, .min = MIN_PAIRS,
     .max = MAX_PAIRS, .savedIfSet = true},
    {OPT_CARDS, "cards", FOR_GAME, TAKES_CHOICE_OR_FILE, .choices = LISTS,
     .savedIfSet = true},
    {OPT_COLUMNS, "columns", FOR_GAME, TAKES_TEXT, .savedIfSet = true},
    {OPT_HEADER, "header", FOR_GAME, .savedIfSet = true},
    {OPT_NO_HEADER, "no-header", FOR_GAME, .savedIfSet = true},
    {OPT_ROWS, "rows", FOR_GAME, TAKES_TEXT, .savedIfSet = true},
    {OPT_CHECK, "check", .scope = FOR_RUN},
    PAIR_TEXTS(1), PAIR_TEXTS(2), PAIR_TEXTS(3), PAIR_TEXTS(4),
    PAIR_TEXTS(5), PAIR_TEXTS(6), PAIR_TEXTS(7), PAIR_TEXTS(8),
    PAIR_TEXTS(9), PAIR_TEXTS(10), PAIR_TEXTS(11), PAIR_TEXTS(12),
    SEED_OPTION,
    {OPT_SHUFFLES, "shuffles", FOR_GAME, TAKES_NUMBER, "1", .max = 1000},
    {OPT_PEEK, "peek", .scope = FOR_GAME},
    {OPT_FIRST, "first", FOR_GAME, TAKES_NUMBER, "1", .min = 1,
     .max = MAX_SEATS, .savedIfSet = true, .noFlag = true},
    {OPT_DAILY, "daily", FOR_GAME, .savedIfSet = true},
    {OPT_PRACTICE, "practice", FOR_GAME, .savedIfSet = true, .noFlag = true},
    {OPT_REVIEW, "review", FOR_RUN, .takes = TAKES_FILE_OR_NOTHING},
    {OPT_FACES, "faces", FOR_VIEW, TAKES_CHOICE, .choices = FACES,
     .savedIfSet = true},
    {OPT_MIXED_PICTURES, "mixed-pictures", FOR_GAME, .savedIfSet = true,
     .noFlag = true},
    COMMON_OPTIONS,
    {0}};

const char OPTIONS_HELP[] =
    "With no option, two people play the course's game, in text.\n"
    "\nTo choose who plays:\n"
    "  --p1, --p2 WHO         human (default), or a computer: gentle, easy, medium,\n"
    "                         hard, recall or master\n"
    "  --p3, --p4 WHO         a third and a fourth player: any of those but master\n"
    "  --name1, --name2 TEXT  their names, of up to 32 characters\n"
    "  --name3, --name4 TEXT  the same, for a third and a fourth\n"
    "  --solo                 Player 1 plays alone, for the fewest turns\n"
    "\nTo choose the cards:\n"
    "  --ranks N              four cards of each of N kinds: 1 to 13 (default)\n"
    "  --pairs N              two cards of each of N kinds: 2, 4, 6, 8, 10 or 12\n"
    "  --daily                today's solo deal, which is the same for everyone\n"
    "  --seed N               the deal: 0 to 2147483647, or random\n"
    "  --shuffles N           how often to shuffle: 0 to 1000 (default 1)\n"
    "  --peek                 show the board face up first\n"
    "\nTo learn words:\n"
    "  --cards LIST           a file with a pair on each line, or letters, or sums\n"
    "  --check                print the pairs as they were read, and play nothing\n"
    "  --header, --no-header  the file's first row is a heading, or is a pair\n"
    "  --columns A,B          the columns to match, such as 1,3 or kanji,meaning\n"
    "  --rows A-B             only some of the pairs, such as 21-40\n"
    HELP_ON_LOOKS
    "  --faces WHAT           at a terminal: cards (default), or pictures\n"
    HELP_ON_KEEPING
    "  --review [FILE]        explain the finished game in FILE, or the table's last\n"
    HELP_ON_ITSELF
    "\nExamples:\n"
    "  memory --play\n"
    "  memory --p2 easy --pairs 6\n"
    "  memory --play --solo --cards french.txt\n";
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

Row columnsAskedFor(const Options *options, char buffer[TEXT_SIZE])
{
    Row asked;
    rowSplit(memcpy(buffer, options->of[OPT_COLUMNS].name, TEXT_SIZE), ",",
             &asked);
    return asked;
}

RowRange rowsAskedFor(const Options *options)
{
    const char *text = options->of[OPT_ROWS].name;
    RowRange range = {1, COUNT_MAX};
    bool isRange = *text == '\0' || sscanf(text, "%9d -%9d%c", &range.first,
                                           &range.last, &(char){0}) == 2;
    return isRange && range.first <= range.last ? range : (RowRange){0};
}

// Only a save has these. It has all of its cards' words, or none.
static bool checkCardTexts(const Options *options, Error *error)
{
    const OptionValue *texts = &options->of[OPT_CARD_TEXTS];
    long pairs = *texts[0].name != '\0' ? options->of[OPT_PAIRS].number : 0;
    for (int i = 0; i < 2 * MAX_PAIRS; i++) {
        if ((i / 2 < pairs) != (*texts[i].name != '\0')) {
            return errorSet(
                error,
                "the words of pair %d are missing, or do not fit this game",
                i / 2 + 1);
        }
    }
    return true;
}

bool checkOptions(const Options *options, Error *error)
{
    const OptionValue *of = options->of;
    int players = numPlayers(options);
    bool isCrowd = players > NUM_OF_PLAYERS;
    bool hasMaster = false;
    for (int seat = 0; seat < players; seat++) {
        hasMaster |= LEVELS[of[OPT_P1 + seat].number].detail == &MASTER;
    }
    bool hasRanks = of[OPT_RANKS].number != NUM_OF_VALUES;
    char buffer[TEXT_SIZE];
    Row columns = columnsAskedFor(options, buffer);
    const struct {
        bool isBroken;
        const char *message;
    } rules[] = {
        {players == 1 && !isHuman(options, 1),
         "--solo takes no opponent in --p2"},
        {players == 1 && of[OPT_P3].number != NO_CHOICE,
         "--solo takes no third or fourth player"},
        {players < MAX_SEATS && of[OPT_P4].number != NO_CHOICE,
         "--p4 needs a third player in --p3"},
        {isCrowd && hasMaster,
         FORMATTED("master plays by mathematics that holds only for two "
                   "players; with %d, the strongest level is recall",
                   players)},
        {of[OPT_FIRST].number > players,
         FORMATTED("there is no player %ld to go first", of[OPT_FIRST].number)},
        {of[OPT_PAIRS].number % 2 != 0,
         "--pairs takes an even number, so that the cards fill four rows"},
        {hasRanks && of[OPT_CARDS].number != CARDS_NONE,
         "--cards takes no --ranks: --pairs sets the size of its board"},
        {hasRanks && of[OPT_PAIRS].number > 0,
         "a game of pairs takes no --ranks: --pairs sets the size of its "
         "board"},
        {*of[OPT_COLUMNS].name &&
             (columns.count != 2 || bitsCount(rowFilled(&columns)) != 2),
         "--columns takes two numbers or two names, such as 1,3 or "
         "kanji,meaning"},
        {of[OPT_CARDS].number == CARDS_NONE &&
             (of[OPT_CHECK].number || *of[OPT_ROWS].name),
         "--rows or --check needs --cards"},
        {of[OPT_CARDS].number != CARDS_FILE &&
             (*of[OPT_COLUMNS].name || of[OPT_HEADER].number ||
              of[OPT_NO_HEADER].number),
         "--columns, --no-header or --header needs --cards FILE"},
        {rowsAskedFor(options).first < 1,
         "--rows takes a first and a last, such as 21-40"},
        {of[OPT_SIMULATE].given && numPeople(options) > 0,
         FORMATTED(
             "--simulate takes computers: give %s a level, such as recall",
             isCrowd ? "every player" : "--p1 and --p2 (or --solo)")},
        {of[OPT_SIMULATE].given && of[OPT_SHUFFLES].number == 0,
         "--simulate takes --shuffles of 1 or more, so that the deals differ"}};
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        if (rules[i].isBroken) {
            return errorSet(error, "%s", rules[i].message);
        }
    }
    return checkCardTexts(options, error);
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
