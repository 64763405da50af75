// What the players have been shown of a round. It is all that a computer sees.
#ifndef NEUCHRE_ROUND_H
#define NEUCHRE_ROUND_H

#include "neuchre/moves.h"

enum { TRICKS_TO_WIN = 3, SENTENCE_SIZE = 128 };

typedef enum {
    ORDERING,   // take the turned-up card's suit, or pass
    NAMING,     // it was turned down: name another suit
    DISCARDING, // the dealer has picked it up
    PLAYING
} Phase;

// All that both players have been shown of a round. Seats are 0 and 1.
typedef struct {
    int number; // from 1
    Phase phase;
    int toMove; // NOBODY once the game is over
    int dealer;
    int leader; // of this trick, or of the first
    bool winnerLeads;
    Move turnedUp; // NO_MOVE if trump is drawn at random
    bool pickedUp;
    Suit trump;            // until it is settled, the turned-up card's suit
    int maker;             // who called it, or NOBODY
    Move trick[NUM_SEATS]; // by seat; NO_MOVE if not yet played
    Move lastTrick[NUM_SEATS];
    int lastWinner;
    int tricks[NUM_SEATS];
    Bits played[NUM_SEATS];
    Bits lacks[NUM_SEATS]; // the cards of each suit that it did not follow
} Round;

// What the player to move knows.
typedef struct {
    Round round;
    Bits hand;
    Bits legal;
    Move discard; // its own, or NO_MOVE
} Observation;

// The card led to this trick, or NO_MOVE.
static inline Move cardLed(const Round *round)
{
    return round->trick[round->leader];
}

// Takes a legal call, and says what is asked next, and of whom. The course puts
// this in a4_run.c.
void getTrump(Round *round, Move call);

#endif
