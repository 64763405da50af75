// Builds and inspects NEUchre's structs without the course's functions, so
// that a bug in one function fails no other's check.
#ifndef SUITE_NEUCHRE_INPUTS_H
#define SUITE_NEUCHRE_INPUTS_H

#include "a4.h"
#include "grader/harness/harness.h"

enum { SUITS = 4, NAMES = 6 };
enum { CARDS = NUM_CARDS_IN_DECK, HAND = NUM_CARDS_IN_HAND };

// The ways for suiteOtherWay. suiteWays says what each is.
enum { OWN_INPUTS, ZERO_IS_EMPTY, ONE_IS_EMPTY, TOP_IS_COUNT };

// The card at this index of a new deck. Its value is -1.
Card suiteCardAt(int index);

// Starts a new case. Returns a new deck's cards, which must not be freed.
Card **suiteNewCards(void);

// Puts cards from malloc in place of the first few, so that they may be freed.
void suiteGiveCards(Card *cards[], int count);

// Each is one live block, and a hand has one more for each node.
Deck *suiteNewDeck(Card *const cards[], int count);
Hand *suiteNewHand(Card *const cards[], int count);

// Fails unless the hand is well formed and has this many cards. It lists them.
void suiteReadHand(const Hand *hand, Card *cards[], int count);

// Fail unless it holds just these cards, in this order.
void suiteExpectHand(const Hand *hand, Card *const cards[], int count);
void suiteExpectDeck(const Deck *deck, Card *const cards[], int count);

// Bit i stands for suiteCardAt(i).
typedef unsigned long CardSet;
#define FIRST_CARDS(count) ((1UL << (count)) - 1)

// The card's index in a new deck, or CARDS if it is no valid card.
int suiteIndexOf(const Card *card);

// Fails unless the hand holds these cards, in any order. It lists them. The
// name starts a sentence.
void suiteExpectHandOf(const char *name, const Hand *hand, CardSet wanted,
                       Card *found[HAND]);

// Fails unless the deck holds the first cards of a new one, in any order.
void suiteExpectDeckOf(const Deck *deck, int count);

// Fails unless a function's result is this card, or NULL if that is wanted.
void suiteExpectResult(const Card *result, const Card *wanted);

// Any number but 0 counts as 1.
void suiteExpectAnswer(int answer, bool wanted);

// Words such as "Nine_Hearts".
const char *suiteCardName(const Card *card);
const char *suiteSuitName(Suit suit);

#endif
