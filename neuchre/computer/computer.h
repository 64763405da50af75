// NEUchre's computer players.
#ifndef NEUCHRE_COMPUTER_H
#define NEUCHRE_COMPUTER_H

#include "common/input/options.h"
#include "neuchre/round.h"
#include "neuchre/trump.h"

// --- steady.c: Rules of thumb: how steady plays, and what expert expects of an
// opponent.

// Whether the seat, with this hand, counts enough to take the turned-up suit.
bool steadyOrders(const Round *round, int seat, Bits hand);

// The best suit but the one turned down; or a pass, if allowed and it is weak.
Move steadyNames(const Round *round, int seat, Bits hand);

// The cheapest card.
Move steadyDiscards(Bits hand, Trump trump);

Move steadyMove(const Observation *seen);

// --- sampler.c: Imagines the other player's hand.

// Returns cards that the other player could be holding now, given all that has
// been seen. Hands that also fit that player's calls come up more often.
Bits sampleOtherHand(const Observation *seen, Rng *rng);

// --- solver.c: Solves the play of a round exactly, with both hands face up.

// The start of a trick.
typedef struct {
    Bits hands[NUM_SEATS];
    int leader;
    Trump trump;
    bool winnerLeads;
} OpenDeal;

// Each returns how many more tricks the leader takes if both then play
// perfectly: from the start of the trick, after this lead, or after these two
// cards.
int solveDeal(const OpenDeal *deal);
int solveLead(const OpenDeal *deal, Move led);
int solveTrick(const OpenDeal *deal, Move led, Move followed);

// --- stakes.c: What a round is worth to a player, for each way in which it can
// end.

enum { CERTAIN = 1000000 }; // a chance is a whole number of millionths

typedef struct {
    // By whether the player is the maker, and by the tricks that it takes.
    int worth[2][NUM_CARDS_IN_HAND + 1];
} Stakes;

// For the player to move. In Euchre an ending is worth the chance of going on
// to win the game. Under the course's rules only winning the round counts.
Stakes stakesOf(const Observation *seen);

// Whether the tricks that are left can no longer change what the round is
// worth to the player to move.
bool isSettled(const Stakes *stakes, const Round *round);

// --- expert.c: Chooses by imagining many hands for the other player, and
// solving each.

typedef struct {
    Move move;
    int percent;     // of the imagined deals, in how many it wins the round
    int callPercent; // the same for the safest call, if one is open
} Verdict;

// Chooses the move that is worth most, on average, by these stakes.
Verdict expertChoose(const Observation *seen, const Stakes *stakes, Rng *rng);

// --- opponent.c: The computer's levels.

// A person, and then the levels from the weakest.
extern const Choice LEVELS[];

// Returns a legal move. It depends on the arguments alone.
Move opponentMove(const Choice *level, const Observation *seen, Rng rng);

// --- hint.c: Advice for a person: expert's move, and a reason for it.

// Words the advice, and returns its move. It uses only what the player knows.
Move hintFor(const Observation *seen, Rng rng, Spelling spelling,
             char sentence[SENTENCE_SIZE]);

#endif
