#include "memory/game_type.h"

#include <inttypes.h>

#include "common/base/rng.h"
#include "memory/cards/cards.h"
#include "memory/daily/daily.h"

enum { GENTLEST = HUMAN + 1, FIRST_LIST = 7 }; // its place in NAMED_GAMES

static bool hasSecond(const Options *options)
{
    return numPlayers(options) > 1;
}

static bool hasThird(const Options *options)
{
    return numPlayers(options) > 2;
}

static bool makeComputersGentle(MenuGame *offer)
{
    OptionValue *of = offer->options.of;
    for (int seat = 0; seat < numPlayers(&offer->options); seat++) {
        if (!isHuman(&offer->options, seat)) {
            of[OPT_P1 + seat].number = GENTLEST;
        }
    }
    if (of[OPT_PACE].number != PACE_KEY) {
        of[OPT_PACE].number = PACE_SLOW;
    }
    return true;
}

// A list goes by its file's name, and its choices are kept by its whole path.
static bool recallList(MenuGame *offer)
{
    int age = (int)(offer->game - &NAMED_GAMES[FIRST_LIST]);
    Options list = offer->options;
    if (!lastListRecall(&list, age)) {
        return false;
    }
    offer->options.of[OPT_CARDS] = list.of[OPT_CARDS]; // its deal adds the rest
    Rng hash = rngMixText((Rng){0}, offer->options.of[OPT_CARDS].name);
    snprintf(offer->key, sizeof offer->key, "list-%" PRIx64, hash.state);
    utf8Clean(offer->name, sizeof offer->name, listTitle(&offer->options),
              false);
    return true;
}

static void tellPractice(const Options *options, StrBuf *out)
{
    Options list = *options;
    lastListApply(&list);
    practiceTell(&list, out);
}

// clang-format off
#define EMPTY_SEAT "Type a name, or add a player with Left and Right."
static const MenuChoice ONLY_A_PERSON[] = {{"", OPT_P1, HUMAN, NULL}, {0}};
static const MenuChoice NO_SECOND[] = {
    {"nobody", OPT_SOLO, true, "Player 1 plays alone, for the fewest turns."},
    {0}};
static const MenuChoice NO_THIRD[] = {
    {"nobody", OPT_P3, NO_CHOICE, EMPTY_SEAT}, {0}};
static const MenuChoice NO_FOURTH[] = {
    {"nobody", OPT_P4, NO_CHOICE, EMPTY_SEAT}, {0}};

#define PAIRS(n) {#n " pairs", OPT_PAIRS, n, "Every card has one partner."}
#define ALL_PAIRS PAIRS(2), PAIRS(4), PAIRS(6), PAIRS(8), PAIRS(10), PAIRS(12)
#define RANKS(name, n) \
    {name ", 4 x " #n, OPT_RANKS, n, "Four cards of each of " #n " kinds."}

static const MenuChoice FEW_PAIRS[] = {
    PAIRS(2), PAIRS(4), PAIRS(6), PAIRS(8), {0}};
static const MenuChoice ANY_PAIRS[] = {ALL_PAIRS, {0}};
static const MenuChoice LIST_PAIRS[] = {
    {"up to 6 pairs", OPT_PAIRS, 0, "Six pairs, or fewer if the list is short."},
    ALL_PAIRS, {0}};
static const MenuChoice ANY_BOARD[] = {
    RANKS("tiny", 2), RANKS("small", 3), RANKS("medium", 6), RANKS("large", 8),
    RANKS("full", 13), ALL_PAIRS, {0}};
static const MenuChoice COLUMNS[] = {
    {"as before", OPT_CHECK, false, "The cards come from the same two columns."},
    {"choose again", OPT_CHECK, true, "Start will show the list's columns."},
    {0}};

#define SEATS \
    {"Player 1", "p1", .name = "name1"}, \
    {"Player 2", "p2", NO_SECOND, .name = "name2"}, \
    {"Player 3", "p3", NO_THIRD, .name = "name3", .applies = hasSecond}, \
    {"Player 4", "p4", NO_FOURTH, .name = "name4", .applies = hasThird}
#define BOARD(choices) {"Board", .more = (choices)}
#define FACES {"Faces", .option = "faces"}
#define PACE {"Pace", .option = "pace"}

static const MenuRow FIXED_ROWS[] = {SEATS, PACE, {0}};
static const MenuRow CHILD_ROWS[] = {SEATS, BOARD(FEW_PAIRS), PACE, {0}};
static const MenuRow WORD_ROWS[] = {SEATS, BOARD(ANY_PAIRS), PACE, {0}};
static const MenuRow OWN_ROWS[] = {SEATS, BOARD(ANY_BOARD), FACES, PACE, {0}};
static const MenuRow LIST_ROWS[] = {
    SEATS, BOARD(LIST_PAIRS), {"Columns", .more = COLUMNS}, PACE, {0}};
static const MenuRow DAILY_ROWS[] = {
    {"Player", .more = ONLY_A_PERSON, .name = "name1"}, FACES, PACE, {0}};

#define DEAL(pairs, faces, cards) .presets = {{OPT_RANKS, NUM_OF_VALUES}, \
    {OPT_PAIRS, pairs}, {OPT_FACES, faces}, {OPT_CARDS, cards}}
#define LIST {"", "Match the pairs of this word list.", NULL, LIST_ROWS, \
    .presets = {{OPT_PAIRS, 0}}, .setUp = recallList, \
    .tellProgress = tellPractice}

const NamedGame NAMED_GAMES[] = {
    {"For a small child",
     "A few pairs of pictures. It starts out slow, with a gentle computer.",
     "child", CHILD_ROWS, DEAL(6, FACES_PICTURES, CARDS_NONE),
     .setUp = makeComputersGentle},
    {"Classic pairs", "Twelve pairs of pictures, as in the boxed game.",
     "classic", FIXED_ROWS, DEAL(MAX_PAIRS, FACES_PICTURES, CARDS_NONE)},
    {"Playing cards", "All 52 cards. Two match if their values do.",
     "cards", FIXED_ROWS, DEAL(0, FACES_CARDS, CARDS_NONE)},
    {"Letters", "Match each capital with its small letter: A with a.",
     "letters", WORD_ROWS, DEAL(6, FACES_CARDS, CARDS_LETTERS),
     .tellProgress = practiceTell},
    {"Sums", "Match each sum with its answer: 3 + 4 with 7.",
     "sums", WORD_ROWS, DEAL(6, FACES_CARDS, CARDS_SUMS),
     .tellProgress = practiceTell},
    {"Daily deal",
     "Today's deal, the same for everyone. You play alone; your first try counts.",
     DAILY_CHOICES, DAILY_ROWS, .presets = {{OPT_DAILY, true}},
     .lookUp = dailyLookUp},
    {"Your own game", "Any board, with playing cards or pictures.",
     "own", OWN_ROWS, .presets = {{OPT_CARDS, CARDS_NONE}}},
    [FIRST_LIST] = LIST, LIST, LIST, LIST,
    {"Add a word list", "How to play with words of your own.",
     .help = "Write a text file with a pair on each line:\n"
             "  dog = chien\n  cat = chat\n"
             "Or save a spreadsheet as CSV. Start the game with\n"
             "  --play --cards FILE\nand the list will stay on this menu."},
    {0}};
// clang-format on
