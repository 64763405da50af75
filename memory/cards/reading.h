// How a file becomes a list of pairs. Only this folder and its tests use this.
//
// 1. The separator is the one that best splits the first lines into cells.
// 2. Any rows at the top that have only one cell are a title.
// 3. The next is a heading if the options say so, or if we know its words.
// 4. The sides are in the columns that are named, or else in the first two.
// 5. Every other row is a pair, or is left out for a reason that we can give.
#ifndef MEMORY_CARDS_READING_H
#define MEMORY_CARDS_READING_H

#include "common/base/bits.h"
#include "common/input/row.h"
#include "memory/cards/cards.h"

// Why a row was left out. From FAULT_ONE_SIDE on, it is probably a mistake.
typedef enum {
    FAULT_NONE,
    FAULT_TITLE,
    FAULT_HEADING,
    FAULT_REPEAT,
    FAULT_ONE_SIDE,
    FAULT_TOO_LONG,
    FAULT_CONTROL,
    FAULT_MARKUP,
    FAULT_LOOSE_COMMA
} RowFault;

// --- card_text.c: What a card can show.

// Makes a cell into a card's text, in place, and says what is wrong with it.
RowFault cardTextTidy(char *cell);

// A hash that is the same for texts that differ only in their capitals. The
// file of practice stores these, so it must never change.
uint64_t cardTextKey(const char *text);

// --- anki.c: What is particular to Anki's text export.

// What the lines such as "#html:true" at the top of an export say.
typedef struct {
    char separator[sizeof "tab"]; // how its name starts; "" if it is no export
    bool html, hasHeading;
    Bits ownColumns; // Anki's ids, decks, note types and tags
} AnkiHeader;

// A "#columns:" line is made into an ordinary row, which is the heading.
AnkiHeader ankiHeaderOf(char *text);

// Removes "[sound:...]" from a cell, in place. If the cell is HTML, it also
// removes the tags and turns "&amp;" and the like into their characters.
char *ankiMakePlain(char *cell, bool html);

// Whether a cloze such as "{{c1::Rome}}", or an unknown entity, is still there.
bool ankiHasMarkup(const char *cell, bool html);

// --- pair_set.c: Pairs of texts, and the choice of some that make a fair game:
// no two share a text, and no pair of the set joins the cards of two of them.

typedef struct {
    const char *text[NUM_OF_SIDES];
    struct Slot *slots[NUM_OF_SIDES]; // what the set knows of those texts
    uint64_t key;                     // the sum of their keys
    int lastSeen; // 0 for never; otherwise, the higher the later
    bool missed;
} Pair;

typedef struct {
    Pair *pairs;
    int count;
    int first, end; // a game's pairs come from this range
    struct Slot *slots;
    int numSlots;
    int *places; // a hash table, to find a slot by its key
    size_t numPlaces;
} PairSet;

// An empty set with room for that many pairs.
PairSet pairSetMake(size_t room);
void pairSetFree(PairSet *set);

// It keeps the texts' addresses. Returns NULL for a pair that is there already,
// either way round and with any capitals.
Pair *pairSetAdd(PairSet *set, const char *front, const char *back);

// Returns NULL if no pair has that key.
Pair *pairSetFind(const PairSet *set, uint64_t key);

// Chooses up to that many pairs, and returns how many. Up to half are missed
// ones; then come those never seen, and those seen longest ago. With no
// generator it makes a plain choice, which every generator can match in number.
int pairSetChoose(const PairSet *set, Rng *rng, int wanted,
                  const Pair *chosen[]);

// --- card_list.c: A list as a table of cells, and the pairs that are in it.

enum { LIST_LINE_LIMIT = 200000, LIST_MEGABYTE_LIMIT = 32, MAX_SPELLINGS = 5 };

typedef struct {
    const char *name;
    bool typed; // by a person, and not written by a spreadsheet
    // What a row that it splits scores, without and with a space after it.
    int tight, spaced;
    const char *spellings[MAX_SPELLINGS]; // the likeliest first
} Separator;

typedef struct {
    char **cells; // they point into the sheet's text
    int count;
    long line;
    Bits filled;   // the columns that have text
    bool afterGap; // an empty row or a comment comes before it
    bool isLoose;  // a space follows its first or its second separator
    RowFault fault;
} ListRow;

static inline const char *cellOf(const ListRow *row, int column)
{
    return column < row->count ? row->cells[column] : "";
}

typedef struct {
    const Options *options;
    StrBuf text;
    bool isWindowsText;
    AnkiHeader anki;
    const Separator *separator;
    ListRow *rows; // no comments or empty rows, but two of {0} after the last
    int numRows;

    int start;              // the rows before it are the title and the heading
    const ListRow *heading; // or NULL
    bool headingIsGuess;    // only its place or one word suggests that it is
    Bits used;              // the columns that there are to choose from
    int columns[NUM_OF_SIDES];
    int commaCells; // how many cells a spreadsheet gave each row, or 0

    PairSet set;
    long leftOut;  // the rows that are probably mistakes
    int most;      // pairs that can be in one game, whether odd or even
    Error problem; // why no game can be dealt, if so
} CardList;

// Reads the list of --cards. Even one that has a problem must be freed.
CardList cardListRead(const Options *options);
void cardListFree(CardList *list);

// --- sheet.c: Fills in the list's rows, or else its problem.

bool sheetRead(CardList *list);

// --- separator.c: What stands between the sides of a list's rows.

// The one that an Anki export names, or else the one with the best score.
const Separator *separatorFind(const CardList *list);

// As rowSplit, with whichever spelling the row has. A comment is an empty row.
char *separatorSplit(const Separator *separator, char *text, Row *row);

// --- layout.c: Finds where the pairs start, and which columns hold them.

// It fails, and leaves the usual columns, if --columns asks for one in vain.
bool layoutFind(CardList *list, Error *error);

// --- report.c

// Adds sentences, each after a space, on the rows that were left out and on
// letters that may have been misread.
void reportFaults(const CardList *list, StrBuf *out);

// Prints a line on standard error, if it has anything to say: the label, the
// list's name, the opening, and then what was left out or assumed.
void reportNote(const CardList *list, const char *label, const char *opening);

// --- practice.c

// Marks the pairs that the game's people have seen, and those they missed.
void practiceRecall(const Options *options, PairSet *set);

#endif
