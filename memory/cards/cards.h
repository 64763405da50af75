// Word games: lists of pairs, and what a person has learned of them.
#ifndef MEMORY_CARDS_H
#define MEMORY_CARDS_H

#include "memory/options.h"

// A card's text is one line of UTF-8 that is safe to print. It is not empty,
// and has single spaces between its words and none around them.
enum {
    CARD_TEXT_WIDTH = 60, // columns
    CARD_TEXT_SIZE = 256  // bytes, with the final '\0'
};

typedef enum { SIDE_FRONT, SIDE_BACK, NUM_OF_SIDES } Side;

// --- deal.c: What a new game settles once it has its seed.

// Deals the words of --cards into the options, or says why it cannot. If the
// last game's list has gone since, its cards are played again, with a warning.
bool prepareDeal(Options *options, Error *error);
#define SAME_CARDS "Same cards again" // how that warning starts

// --- last_list.c: The files of pairs that were played, the latest first, and
// how each is to be read. A script's game neither uses this nor changes it.

// Sets --cards, and the options for reading it, to a remembered file. Age 0 is
// the latest. Returns false if there are not so many.
bool lastListRecall(Options *options, int age);

// Fills in the columns and the heading that were last chosen for the file of
// --cards, unless the options choose their own. Returns how many of its rows
// were left out when the table last showed them, or -1 if it never has.
long lastListApply(Options *options);

// Remembers the file of --cards as the latest, or warns that it cannot.
void lastListKeep(const Options *options, long leftOut);

// The name of the list of --cards, without its folders.
const char *listTitle(const Options *options);

// --- report.c: Shows in text what was made of a list.

// Does what --check asks for. It sets the error if no game can be dealt.
void cardListCheck(Options *options, Error *error);

// --- preview.c: The table's first look at a list.

// Shows the file of --cards as columns, and lets the player choose among them.
// It does so the first time, when the number of rows left out has changed, and
// for --check. Returns NEXT_GO_ON to play, NEXT_MENU or NEXT_QUIT.
Next previewList(Options *options, Table *table);

// --- practice.c: Which pairs a person has seen, and which they missed. A pair
// is missed when they had been shown both its cards and did not match them.

// Stores that for the people in a word game, whether it is finished or not.
void practiceRecord(const Session *session);

// Adds "french.txt: 93 of 194 seen, 7 to practise." for each of the game's
// people who has played its list; or for each list that one person has played.
void practiceTell(const Options *options, StrBuf *out);
void practiceTellAll(const char *name, StrBuf *out);

// Adds that, and then a finished word game's pairs, such as "  dog = le chien".
// Those that were missed most often come first.
void recapWrite(const Session *session, StrBuf *out);

#endif
