// The steps by which a file becomes a list of pairs. Only this folder and its
// tests use them.
#ifndef MEMORY_CARDS_READING_H
#define MEMORY_CARDS_READING_H

#include <stdbool.h>

#include "common/base/bits.h"
#include "common/base/error.h"
#include "common/base/strbuf.h"
#include "common/input/row.h"
#include "memory/cards/word_cards.h"

// --- pair_set.c: Pairs of texts, and the choice of some of them that make a
// fair game: no two share a text, and no pair of the set joins the cards of two
// of them. Texts that differ only in their capitals count as one.

typedef struct PairSet PairSet;

PairSet *pairSetNew(void);
void pairSetFree(PairSet *set);

// Both texts must fit a card. A repeat, either way round, changes nothing.
void pairSetAdd(PairSet *set, const char *front, const char *back);

int pairSetCount(const PairSet *set);

// How many pairs can be chosen with any seed, up to MAX_WORD_PAIRS.
int pairSetMost(const PairSet *set);

// Chooses that many pairs, which must not be more than pairSetMost.
void pairSetChoose(const PairSet *set, unsigned seed, int wanted,
                   WordCards *cards);

// --- list_file.c: Reads a list of pairs as people type and export it.
// docs/cards.md has the forms that it takes.

// Adds the file's pairs to the set. For rows that it left out and for any guess
// that it made, it adds sentences to the note, each after a space.
bool listFileRead(const char *path, PairSet *pairs, StrBuf *note, Error *error);

// --- list_text.c: Loads a list's file as text.

enum { LIST_LINE_LIMIT = 200000, LIST_MEGABYTE_LIMIT = 32 };

// Adds the file's lines as UTF-8, each ending in '\n'. It refuses a file that
// is past a limit, or whose letters it cannot be sure of.
bool listTextLoad(const char *path, StrBuf *text, Error *error);

// --- separator.c: What stands between the two sides of a list's rows, and how
// to find out.

enum { MAX_SPELLINGS = 5 };

// How strongly a row speaks for a separator that splits it in two.
typedef enum {
    NO_SIGN = 0,
    FAINT_SIGN = 1,
    WEAK_SIGN = 2,
    GOOD_SIGN = 4,
    SURE_SIGN = 6
} Sign;

typedef struct {
    const char *name; // for a message
    bool typed;       // by a person, and not written by a spreadsheet
    Sign sign;        // as a rule
    const char *spellings[MAX_SPELLINGS]; // the likeliest first
} Separator;

// The separator with this character, or NULL if there is none.
const Separator *separatorOf(char character);

// The separator that best splits the sample's rows in two. *rival is another
// that does as well, or NULL. In a CSV file a spreadsheet's wins such a tie.
const Separator *separatorGuess(const char *sample, bool isCsv,
                                const Separator **rival);

// As rowSplit, with whichever spelling the row has. A comment is an empty row.
char *separatorSplit(const Separator *separator, char *text, Row *row);

// People who type a list mix " = " and " - ". This splits a row of one cell at
// either, unless it is a sum without its answer.
void separatorSplitAgain(Row *row);

// Whether the cells are lined up with it, so that any number of it may stand
// between the two sides.
bool separatorLinesUp(const Separator *separator);

// Whether the line has this character with a space after it, as in a sentence,
// at the first place where it has it at all.
bool isLooseIn(const char *line, char character);

// The first column, from this one on, that has text; or ROW_CELLS if none has.
size_t nextFilled(const Row *row, size_t column);

// --- anki.c: What is particular to Anki's text export.

// What the lines such as "#html:true" at the top of an export say.
typedef struct {
    char separator; // or '\0' if they name none
    bool html;
    Bits ownColumns; // Anki's ids, decks, note types and tags; counted from 0
} AnkiHeader;

// A text that is not from Anki gives {0}.
AnkiHeader ankiHeaderOf(const char *text);

// Removes "[sound:...]" from a cell, in place. If the cell is HTML, it also
// removes the tags and turns "&amp;" and the like into their characters.
void ankiMakePlain(char *cell, bool html);

// --- bullets.c: The numbers or bullets that start the lines of a typed list.

// Blanks them out, if the text is such a list: "1. dog = le chien" has the card
// "dog". Numbers must count up, since "1. Mai" may be a card.
void bulletsRemove(char *text);

// --- layout.c: Works out how a list is laid out: its separator, where its
// pairs start, and which two columns hold them.

typedef struct {
    const Separator *separator;
    AnkiHeader anki;
    long firstLine; // those before it are the title and the header
    bool hasHeader;
    size_t columns[NUM_OF_SIDES];
    bool linedUp;       // any number of tabs may stand between the two sides
    bool tightCommas;   // its commas have no space after them, as a rule
    size_t fewestCells; // in a row that has two sides

    // Two guesses that the user should hear of.
    const Separator *rival; // it fits as well as the separator; or NULL
    long titleLine;         // it has two sides, but looks like a title; or 0
} Layout;

// It judges by the start of the text, and by the file's name.
Layout layoutOf(const char *text, const char *path);

// Whether the row names its columns, as "Term, Definition" does. If so, it
// gives those of the two sides.
bool rowIsHeader(const Row *row, size_t columns[NUM_OF_SIDES]);

// Whether such a row might also be a pair: "front, back" is one in a list of
// opposites, but "term, definition" hardly ever is.
bool rowCouldBePair(const Row *row);

#endif
