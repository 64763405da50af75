#include "memory/menu.h"

#include <string.h>

#include "memory/computer/computer.h"
#include "memory/daily/daily.h"
#include "memory/last_list.h"

enum { CHILDS_PAIRS = 6, GENTLEST = HUMAN + 1 };

static bool hasSecond(const Options *options)
{
    return numPlayers(options) > 1;
}

static bool hasThird(const Options *options)
{
    return numPlayers(options) > 2;
}

static bool isPerson(const Options *options, int seat)
{
    return seat < numPlayers(options) && isHuman(options, seat);
}

// Only a person is asked for a name.
// clang-format off
static bool needsName1(const Options *options) { return isPerson(options, 0); }
static bool needsName2(const Options *options) { return isPerson(options, 1); }
static bool needsName3(const Options *options) { return isPerson(options, 2); }
static bool needsName4(const Options *options) { return isPerson(options, 3); }

#define PERSON(option) {"a person", option, HUMAN, "Someone at this keyboard."}
#define NO_ONE(option) \
    {"nobody", option, NO_CHOICE, "The arrows add a person or a computer."}

static const MenuChoice FIRST[] = {PERSON(OPT_P1), {0}};
static const MenuChoice SECOND_SEAT[] = {
    {"nobody", OPT_SOLO, true, "Clear the board alone, in the fewest turns."},
    PERSON(OPT_P2),
    {0}};
static const MenuChoice THIRD[] = {NO_ONE(OPT_P3), PERSON(OPT_P3), {0}};
static const MenuChoice FOURTH[] = {NO_ONE(OPT_P4), PERSON(OPT_P4), {0}};

#define PAIRS(n) {#n " pairs", OPT_PAIRS, n, "Two cards of each kind."}

static const MenuChoice BOARDS[] = {
    {"tiny, 4 x 2", OPT_RANKS, 2, "Four cards of each of 2 kinds."},
    {"small, 4 x 3", OPT_RANKS, 3, "Four cards of each of 3 kinds."},
    {"medium, 4 x 6", OPT_RANKS, 6, "Four cards of each of 6 kinds."},
    {"large, 4 x 8", OPT_RANKS, 8,
     "Four cards of each of 8 kinds, as in the daily deal."},
    {"full, 4 x 13", OPT_RANKS, 13,
     "The whole deck: four cards of each of 13 kinds."},
    PAIRS(2), PAIRS(4), PAIRS(6), PAIRS(8), PAIRS(10), PAIRS(12),
    {0}};

const MenuRow MENU[] = {
    {"Player 1", "p1", "a person", .more = FIRST},
    {"Player 2", "p2", "easy", .more = SECOND_SEAT},
    {"Player 3", "p3", "nobody", THIRD, .applies = hasSecond},
    {"Player 4", "p4", "nobody", FOURTH, .applies = hasThird},
    {"Name 1", "name1", .applies = needsName1},
    {"Name 2", "name2", .applies = needsName2},
    {"Name 3", "name3", .applies = needsName3},
    {"Name 4", "name4", .applies = needsName4},
    {"Pace", "pace", .usual = "normal"},
    {"Board", "ranks", "full, 4 x 13", BOARDS, .forOwnGame = true},
    {"Faces", "faces", "cards", .forOwnGame = true},
    {0}};
// clang-format on

// A named game has its own board. With no pairs, that is the whole deck, or the
// usual number from a list.
static void setBoard(Options *options, int pairs, Faces faces, Cards cards)
{
    options->of[OPT_RANKS] = (OptionValue){.number = NUM_OF_VALUES};
    options->of[OPT_PAIRS] = (OptionValue){.number = pairs};
    options->of[OPT_FACES].number = faces;
    options->of[OPT_CARDS].number = cards;
}

static void setUpForChild(Options *options)
{
    setBoard(options, CHILDS_PAIRS, FACES_PICTURES, CARDS_NONE);
    if (options->of[OPT_PACE].number != PACE_KEY) {
        options->of[OPT_PACE].number = PACE_SLOW;
    }
    for (int seat = 0; seat < numPlayers(options); seat++) {
        if (!isHuman(options, seat)) {
            options->of[OPT_P1 + seat].number = GENTLEST;
        }
    }
}

static void setUpClassic(Options *options)
{
    setBoard(options, MAX_PAIRS, FACES_PICTURES, CARDS_NONE);
}

static void setUpDeck(Options *options)
{
    setBoard(options, 0, FACES_CARDS, CARDS_NONE);
}

static void setUpLetters(Options *options)
{
    setBoard(options, 0, FACES_CARDS, CARDS_LETTERS);
}

static void setUpSums(Options *options)
{
    setBoard(options, 0, FACES_CARDS, CARDS_SUMS);
}

static void setUpLastList(Options *options)
{
    setBoard(options, 0, FACES_CARDS, CARDS_NONE);
    lastListRecall(options, 0);
}

// Beside it goes the file's name, without its folders.
static bool offerLastList(const GameType *type, const Options *settings,
                          char detail[DETAIL_SIZE])
{
    (void)type; // the list is the same for every player
    Options options = *settings;
    if (!lastListRecall(&options, 0)) {
        return false;
    }
    utf8Clean(detail, DETAIL_SIZE, listTitle(&options), false);
    return true;
}

static bool offerDaily(const GameType *type, const Options *settings,
                       char detail[DETAIL_SIZE])
{
    Session player = {.type = type, .options = *settings};
    dailySetUp(&player.options);
    snprintf(detail, DETAIL_SIZE, "%s today",
             dailyIsDone(&player) ? "done" : "not done");
    return true;
}

// clang-format off
const NamedGame NAMED_GAMES[] = {
    {"For a small child",
     "Six pairs of pictures, at a slow pace. A computer plays gently.",
     .setUp = setUpForChild},
    {"Classic pairs", "Twelve pairs of pictures, as in the boxed game.",
     .setUp = setUpClassic},
    {"Playing cards", "All 52 cards. Two match if their values do.",
     .setUp = setUpDeck},
    {"Letters", "Match each capital with its small letter: A with a.",
     .setUp = setUpLetters},
    {"Sums", "Match each sum with its answer: 3 + 4 with 7.",
     .setUp = setUpSums},
    {"Your last list", "New pairs from the file that you last gave to --cards.",
     setUpLastList, .offer = offerLastList},
    {"Daily deal",
     "Today's deal, the same for everyone. You play alone, and your first "
     "attempt counts.",
     dailySetUp, offerDaily, .standsAlone = true},
    {0}};
// clang-format on
