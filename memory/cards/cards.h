// Word games: lists of pairs, and what a person has learned of them.
#ifndef MEMORY_CARDS_H
#define MEMORY_CARDS_H

#include "memory/options.h"

// --- card_text.c: What a card can show.

enum {
    CARD_TEXT_WIDTH = 60, // columns
    CARD_TEXT_SIZE = 256  // bytes, with the final '\0'
};

typedef enum { SIDE_FRONT, SIDE_BACK, NUM_OF_SIDES } Side;

// The cards of one game. Each text is UTF-8 that is safe to print: one line,
// not empty, with single spaces between its words and none around them.
typedef struct {
    int pairs;
    char text[MAX_PAIRS][NUM_OF_SIDES][CARD_TEXT_SIZE];
} WordCards;

// --- card_list.c: A list to deal games from: a user's file, or one built in.

typedef struct CardList CardList;

// Opens the list of --cards, as the options say to read it. If no game can be
// dealt from it, this returns NULL, and the error names the file and the cause.
CardList *cardListOpen(const Options *options, Error *error);
void cardListFree(CardList *list);

// The largest game that the list allows, whatever the seed: an even number of
// pairs from MIN_PAIRS to MAX_PAIRS.
int cardListMostPairs(const CardList *list);

// Chooses that many pairs by the seed. No card has a second partner among them.
// It fails only if asked for more than cardListMostPairs.
bool cardListDeal(const CardList *list, unsigned seed, int pairs,
                  WordCards *cards, Error *error);

// --- report.c: Shows in text what was made of a list.

// Prints one note on standard error, if anything was left out or assumed.
void cardListPrintNote(const CardList *list);

// Does what --check asks for. It sets the error if no game can be dealt.
void cardListCheck(Options *options, Error *error);

// --- preview.c: The table's first look at a list.

// Shows the file of --cards as columns, and lets the player choose among them.
// It does so the first time, when the number of rows left out has changed, and
// for --check. Returns NEXT_GO_ON to play, NEXT_MENU or NEXT_QUIT.
Next previewList(Options *options, Table *table);

// --- practice.c: Which pairs a person has seen, and which they missed. A pair
// is missed when they had been shown both its cards and did not match them.

// Adds the pairs of a finished word game to a seat's details in the history.
void practiceDescribe(const Session *session, int seat, StrBuf *details);

// Makes the list deal what the game's people most need to practise.
void practicePrefer(const Options *options, CardList *list);

// Adds "french.txt: 93 of 194 seen, 7 to practise." for each of the game's
// people, or nothing if they have not played its list.
void practiceTell(const Options *options, StrBuf *out);

// Adds such a line for every list that this person has played.
void practiceTellAll(Career career, StrBuf *out);

// Adds a line for each pair of a finished word game, such as "  dog = le
// chien", under headings. Those that were missed most often come first.
void recapWrite(const Session *session, StrBuf *out);

#endif
