// Every choice in the game is a Move: a card, a suit or a pass. A set of moves,
// and so of cards, is a Bits.
#ifndef NEUCHRE_MOVES_H
#define NEUCHRE_MOVES_H

#include "common/base/bits.h"
#include "common/storage/move_log.h"
#include "neuchre/a4.h"

enum { NUM_SEATS = 2, NUM_OF_SUITS = 4, CARDS_IN_SUIT = 6 };

// Cards come first, suit by suit from nine to ace. Then come the suits, for
// calls: ordering up the turned card is naming its suit.
enum {
    FIRST_CALL = NUM_CARDS_IN_DECK,
    MOVE_PASS = FIRST_CALL + NUM_OF_SUITS,
    NUM_MOVES
};

#define ALL_CARDS (bit(NUM_CARDS_IN_DECK) - 1)
#define ALL_CALLS (bit(MOVE_PASS) - bit(FIRST_CALL))

static inline Move moveOfCard(const Card *card)
{
    return (int)card->suit * CARDS_IN_SUIT + (int)card->name - NINE;
}

static inline Move moveOfSuit(Suit suit)
{
    return FIRST_CALL + (int)suit;
}

// The suit of a card, or of a call.
static inline Suit suitOf(Move move)
{
    return (Suit)(move < FIRST_CALL ? move / CARDS_IN_SUIT : move - FIRST_CALL);
}

static inline Card cardOf(Move move)
{
    return (Card){(Name)(NINE + move % CARDS_IN_SUIT), suitOf(move), -1};
}

static inline Bits cardsOfSuit(Suit suit)
{
    return (bit(CARDS_IN_SUIT) - 1) << (int)suit * CARDS_IN_SUIT;
}

// "Nine_Hearts", "Nine of Hearts" or "nine of hearts".
typedef enum { AS_COURSE, IN_FULL, ALOUD } Spelling;

// Returns a card's name, a suit such as "Hearts", or "pass". It may use the
// buffer.
const char *moveSpell(Move move, Spelling spelling, char name[MOVE_NAME_SIZE]);

// The same, as the course and the saves spell it.
const char *moveName(Move move, char name[MOVE_NAME_SIZE]);

// Reads a move by its name: "9h", "AS", "ace of spades", "10♦", "clubs" or
// "pass". Returns NO_MOVE if the text is anything else.
Move moveParse(const char *text);

#endif
