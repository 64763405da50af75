// Memory's options, and its rules in words.
#ifndef MEMORY_OPTIONS_H
#define MEMORY_OPTIONS_H

#include "common/app/game_type.h"
#include "common/input/row.h"
#include "memory/game.h"

enum {
    OPT_SHUFFLES = FIRST_OWN_OPTION,
    OPT_SOLO,
    OPT_RANKS,
    OPT_PEEK,
    OPT_FACES,
    OPT_FIRST,
    OPT_REVIEW,
    OPT_DAILY,
    OPT_PRACTICE, // at a daily deal that is done
    OPT_PAIRS,
    OPT_CARDS, // from here to OPT_ROWS: a list, and how to read it
    OPT_COLUMNS,
    OPT_HEADER,
    OPT_NO_HEADER,
    OPT_ROWS,
    OPT_CHECK,
    OPT_MIXED_PICTURES,
    OPT_CARD_TEXTS // the first of two for each pair; see cardTextId
};

enum { MIN_PAIRS = 2, MAX_PAIRS = 12 };

// The values of --faces. FACES_WORDS comes of --cards instead.
typedef enum { FACES_CARDS, FACES_PICTURES, FACES_WORDS } Faces;

// The values of --cards.
typedef enum { CARDS_NONE, CARDS_LETTERS, CARDS_SUMS, CARDS_FILE } Cards;

// The words on the dealt cards are options that have no flag, so that a save
// holds them. The side is 0 or 1.
static inline int cardTextId(int value, int side)
{
    return OPT_CARD_TEXTS + 2 * value + side;
}

#define PROGRAM "memory" // in messages and in files

#define RULES(match, most)                                                     \
    "Turn two cards. If " match ", you win both and go again. If not, the "    \
    "turn passes. When no card is left, the player with " most " cards wins. " \
    "Alone, try for the fewest turns.\n"
#define MEMORY_RULES RULES("their values match, whatever their suits", "more")
#define PICTURE_RULES RULES("they show the same picture", "the most")
#define WORD_RULES                                                             \
    RULES("they belong together, like a word and its meaning", "the most")

extern const OptionSpec OPTIONS[];
extern const char OPTIONS_HELP[];

bool checkOptions(const Options *options, Error *error);

// Splits the value of --columns at its comma, using the buffer.
Row columnsAskedFor(const Options *options, char buffer[TEXT_SIZE]);

typedef struct {
    int first, last; // counted from 1
} RowRange;

// The range of --rows, which is bad if it starts below 1. By default it is all.
RowRange rowsAskedFor(const Options *options);

// From 1 in a solo game to MAX_SEATS.
int numPlayers(const Options *options);

// How many of the players are not computers.
int numPeople(const Options *options);

// Whether two or more people play, and no computer.
bool isBetweenPeople(const Options *options);

// Whether it is the course's kind of game: two people, four cards of a value.
bool isCourseGame(const Options *options);

// Fills in what a new text game leaves open. It asks nothing.
Next completeOptions(Options *options, Console *console);

// The next player starts the next game, unless it is one against the computer.
void setUpRematch(Options *options);

Deal dealOf(const Options *options);

// What the history calls this board: "4x13", "6-pairs" or "6-words".
void nameVariant(const Options *options, char *name, size_t size);

#endif
