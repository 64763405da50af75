// What the players have been shown of a round. It is all that a computer sees.
#ifndef NEUCHRE_ROUND_H
#define NEUCHRE_ROUND_H

#include "neuchre/trump.h"

enum { TRICKS_TO_WIN = 3, POINTS_TO_WIN = 10 };
enum { SENTENCE_SIZE = 512 }; // with room for three of the longest names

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
    bool euchre;   // it has bowers, and is played for points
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
    GameScore score;
    Bits hand;
    Bits legal;
    Move discard; // its own, or NO_MOVE
} Observation;

static inline int scoreOf(GameScore score, int seat)
{
    return seat == 0 ? score.player1_score : score.player2_score;
}

// The card led to this trick, or NO_MOVE.
static inline Move cardLed(const Round *round)
{
    return round->trick[round->leader];
}

static inline Trump trumpOf(const Round *round)
{
    return (Trump){round->trump, round->euchre};
}

static inline bool isCalling(const Round *round)
{
    return round->phase == ORDERING || round->phase == NAMING;
}

static inline bool isLastTrick(const Round *round)
{
    return round->tricks[0] + round->tricks[1] == NUM_CARDS_IN_HAND - 1;
}

// What a player scores in Euchre, with this many of the five tricks.
static inline int euchrePoints(bool isMaker, int tricks)
{
    if (tricks < TRICKS_TO_WIN) {
        return 0;
    }
    return isMaker && tricks < NUM_CARDS_IN_HAND ? 1 : 2;
}

// The seat that has more tricks.
static inline int roundWinner(const Round *round)
{
    return round->tricks[1] > round->tricks[0];
}

// What the winner of a round that is over adds to its score.
static inline int roundPoints(const Round *round)
{
    int winner = roundWinner(round);
    return round->euchre
               ? euchrePoints(winner == round->maker, round->tricks[winner])
               : 1;
}

// The cards that the other player could be holding.
static inline Bits cardsOut(const Observation *seen)
{
    const Round *round = &seen->round;
    int other = 1 - round->toMove;
    Bits out = ALL_CARDS & ~seen->hand & ~round->played[0] & ~round->played[1] &
               ~round->lacks[other];
    if (seen->discard != NO_MOVE) {
        out &= ~bit(seen->discard);
    }
    if (round->turnedUp != NO_MOVE &&
        !(round->pickedUp && other == round->dealer)) {
        out &= ~bit(round->turnedUp);
    }
    return out;
}

// Takes a legal call, and says what is asked next, and of whom. The course puts
// this in a4_run.c.
void getTrump(Round *round, Move call);

#endif
