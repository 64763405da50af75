// The steps by which a file becomes a list of pairs. Only this folder and its
// tests use them. docs/cards.md has the forms that a list can take.
#ifndef MEMORY_CARDS_READING_H
#define MEMORY_CARDS_READING_H

#include "common/base/bits.h"
#include "common/input/row.h"
#include "memory/cards/cards.h"

// Why a row was left out. From FAULT_NOT_SPLIT on, it is probably a mistake.
typedef enum {
    FAULT_NONE,
    FAULT_TITLE,
    FAULT_HEADING,
    FAULT_REPEAT,
    FAULT_NOT_SPLIT,
    FAULT_ONE_SIDE,
    FAULT_TOO_LONG,
    FAULT_CONTROL,
    FAULT_MARKUP,
    FAULT_LOOSE_COMMA,
    NUM_OF_FAULTS
} RowFault;

// --- card_text.c

// Makes a card's text from a cell: single spaces between its words, and no
// invisible marks. The text is only complete if there is no fault.
RowFault cardTextFrom(const char *cell, char text[CARD_TEXT_SIZE]);

// A hash that is the same for texts that differ only in their capitals. The
// history stores these, so it must never change.
uint64_t cardTextKey(const char *text);

// --- separator.c: What stands between the two sides of a list's rows.

enum { MAX_SPELLINGS = 5 };

typedef struct {
    const char *name; // for a message
    bool typed;       // by a person, and not written by a spreadsheet
    int weight;       // how strongly a row that it splits speaks for it
    const char *spellings[MAX_SPELLINGS]; // the likeliest first
} Separator;

// The separator that an export names, if the text has it, or else the one that
// best splits the text's first rows. In a CSV file a spreadsheet's wins a tie.
const Separator *separatorFind(const char *text, char named, bool isCsv);

// As rowSplit, with whichever spelling the row has. A comment is an empty row.
char *separatorSplit(const Separator *separator, char *text, Row *row);

// The columns that have text, counted from 0.
Bits filledCells(const Row *row);

// --- anki.c: What is particular to Anki's text export.

// What the lines such as "#html:true" at the top of an export say.
typedef struct {
    char separator; // or '\0' if they name none
    bool html;
    bool hasHeading;
    Bits ownColumns; // Anki's ids, decks, note types and tags
} AnkiHeader;

// A text that is not from Anki gives {0}. A "#columns:" line is made into an
// ordinary row, which is the heading.
AnkiHeader ankiHeaderOf(char *text);

// Removes "[sound:...]" from a cell, in place. If the cell is HTML, it also
// removes the tags and turns "&amp;" and the like into their characters.
// Returns false if it leaves markup that it does not understand.
bool ankiMakePlain(char *cell, bool html);

// --- bullets.c: The numbers or bullets that start the lines of a typed list.

// Blanks them out, if the text is such a list: "1. dog = le chien" has the card
// "dog". Numbers must count up, since "1. Mai" may be a card.
void bulletsRemove(char *text);

// --- sheet.c: A file as rows of cells, without its comments and empty rows.

enum { LIST_LINE_LIMIT = 200000, LIST_MEGABYTE_LIMIT = 32, HEAD_ROWS = 1000 };

typedef struct {
    Row row;
    long line;
    Bits filled, markup; // its cells that have text, and unknown markup
    bool afterGap;       // an empty row or a comment comes before it
    bool looseComma;     // one of its first two commas has a space after it
} ListRow;

typedef struct {
    StrBuf text;
    long numLines;
    bool isWindowsText;
    AnkiHeader anki;
    const Separator *separator;
    size_t count;                // of the rows in `head`
    ListRow head[HEAD_ROWS + 1]; // the first rows, and then an empty one
    char *rest;                  // the text after those,
    long linesRead;              // and how many lines come before it
} Sheet;

// Fills in a sheet that is {0}. It refuses a file that is past a limit, or
// whose letters it cannot read. Either way, the caller frees the text.
bool sheetOpen(Sheet *sheet, const char *path, Error *error);

// Reads the next row after the head, or returns false.
bool sheetNext(Sheet *sheet, ListRow *row);

// --- layout.c: Where a sheet's pairs start, and which columns hold them.

typedef struct {
    size_t start;           // the rows before it are the title and the heading
    const ListRow *heading; // or NULL
    bool headingIsGuess;    // only its place or one word suggests that it is
    Bits used;              // the columns that there are to choose from
    size_t columns[NUM_OF_SIDES];
    bool linedUp;     // any number of tabs may stand between the two sides
    size_t commaRows; // how many cells a spreadsheet gave each row, or 0
} Layout;

// Works out what --header and --columns leave open. It fails, with the usual
// columns in the layout, if the sheet lacks a column that they ask for.
bool layoutFind(Layout *layout, Sheet *sheet, const Options *options,
                Error *error);

// Reads the two sides of a row that comes after the heading.
RowFault layoutRead(const Layout *layout, ListRow *row,
                    char text[NUM_OF_SIDES][CARD_TEXT_SIZE]);

// --- pair_set.c: Pairs of texts, and the choice of some that make a fair game:
// no two share a text, and no pair of the set joins the cards of two of them.
// Texts that differ only in their capitals count as one.

typedef struct {
    size_t starts[NUM_OF_SIDES]; // of its texts, in the set's letters
    int texts[NUM_OF_SIDES];     // a number for each, to be quick to compare
    int gamesAgo;                // when the players last saw it; 0 for never
    Bits missedBy;               // the seats that have it still to practise
} Pair;

// Start from {0}.
typedef struct {
    Pair *pairs;
    int count, capacity;
    int first, end; // a game's pairs come from this range
    StrBuf letters;
    struct Slot *slots;
    int numKeys;
} PairSet;

void pairSetFree(PairSet *set);

// Returns false for a pair that is there already, either way round.
bool pairSetAdd(PairSet *set, const char *front, const char *back);

// The pair whose texts' keys have this sum, or NULL.
Pair *pairSetFind(const PairSet *set, uint64_t key);

const char *pairSetText(const PairSet *set, int pair, Side side);

// How many pairs can be chosen with any seed, up to MAX_PAIRS.
int pairSetMost(const PairSet *set);

// Chooses that many pairs, which must not be more than pairSetMost. Up to half
// are missed ones; then come those never seen, and those seen longest ago.
void pairSetChoose(const PairSet *set, unsigned seed, int wanted,
                   WordCards *cards);

// --- card_list.c

struct CardList {
    const Options *options;
    Sheet sheet; // empty for a list that is built in
    Layout layout;
    PairSet set;
    RowFault *faults; // by line
    long leftOut;     // the rows that are probably mistakes
    int most;         // pairs that can be in one game, whether odd or even
    Error problem;    // why no game can be dealt, if so
};

// As cardListOpen, but it also returns a list that has a problem, to be shown.
CardList *cardListRead(const Options *options, Error *error);

// --- report.c

// Adds sentences, each after a space, on the rows that were left out and on
// letters that may have been misread.
void reportFaults(const CardList *list, StrBuf *out);

#endif
