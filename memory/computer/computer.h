// Memory's computer players.
#ifndef MEMORY_COMPUTER_H
#define MEMORY_COMPUTER_H

#include <stdbool.h>

#include "common/base/bits.h"
#include "common/input/options.h"
#include "memory/places.h"

// --- solver.c: Exact minimax for two players who forget nothing, and who start
// each turn by taking any seen pair. docs/opponents.md derives the recurrence.

// A value in play is of one of four kinds: by how many of its cards are left,
// and whether one of them has been seen. A seen kind follows its unseen one.
typedef enum { FOUR_UNSEEN, FOUR_SEEN, TWO_UNSEEN, TWO_SEEN, NUM_KINDS } Kind;

typedef struct {
    int count[NUM_KINDS]; // 13 at most in all
    int lead;             // in pairs, of the player to move
} Position;

// The chance that the player to move wins. A tie counts half. It works out only
// the positions that it is asked about, and remembers them.
double solverChance(Position position);

// The first card is up, and its mate has not been seen. Is it better to turn a
// seen card than an unseen one? The position counts the first card as seen,
// and leaves out the `lying` seen pairs, which go to whoever moves next.
bool solverPrefersPass(Position position, Kind first, int lying);

// The same question when the first card's mate has been seen. Their pair is one
// of those lying, and turning some other seen card gives them all away.
bool solverPrefersSacrifice(Position position, int lying);

// --- knowledge.c: What someone watching the table knows. It is told of each
// card as that is turned, and has no way to the deck.

enum { RECENT_PICKS = 64 };

typedef struct {
    Bits unseen;                     // places in play whose card is not known
    Bits seen;                       // the other places in play
    Bits of[NUM_OF_VALUES];          // the seen places, by value
    int value[NUM_OF_CARDS_IN_DECK]; // of each seen place
    Bits paired; // the values of which two or more cards are seen

    // The table as the solver counts it. Seen pairs are taken to be gone, and
    // are counted as `lying` instead; a value with no other card is NUM_KINDS.
    Kind kind[NUM_OF_VALUES];
    int count[NUM_KINDS + 1];
    int lying;

    int first; // the turn's first card, or NO_PLACE
    bool firstWasUnseen;
    int picks;                          // how many have been made
    unsigned char recent[RECENT_PICKS]; // their places, in a ring
} Knowledge;

// There are as many values as columns, with four cards each, or twice as many,
// with two cards each.
void knowledgeStart(Knowledge *knowledge, int columns, int values);

// Takes in a turned card. A second card ends the turn, and if the two match
// they leave play.
void knowledgeSee(Knowledge *knowledge, int place, int value);

// The places of the last few picks: RECENT_PICKS at most.
Bits knowledgeRecent(const Knowledge *knowledge, int picks);

// The seen cards that match the first card, which must have been turned.
static inline Bits knowledgeMates(const Knowledge *knowledge)
{
    return knowledge->of[knowledge->value[knowledge->first]] &
           ~bit(knowledge->first);
}

// --- strategy.c: The best pick for what is known. Every opponent, and the
// hint, plays by it.

typedef enum {
    START_PAIR,  // a card of a seen pair
    START_NEW,   // an unseen first card
    FINISH_PAIR, // the first card's seen mate
    FINISH_NEW,  // an unseen second card
    FINISH_SAFE, // a seen card that does not match, which gives nothing away
    FINISH_SACRIFICE // the same, although the mate has been seen
} Reason;

typedef struct {
    int place;
    Reason reason;
} Advice;

// `forgotten` is the seen places to treat as unseen. Only a player who has none
// may pass, by turning a seen card; that depends on their lead in pairs.
Advice strategyAdvise(const Knowledge *knowledge, Bits forgotten, bool mayPass,
                      int lead, Rng *rng);

// --- opponent.c: The computer's levels. Each picks from what has been shown,
// and nothing else.

typedef struct {
    int span; // for how many picks, give or take one, it knows a card; 0 is all
    int slipPercent; // how often it reaches for a card and takes a neighbour
    bool mayPass;    // by turning a seen card, when the solver says so
} Skill;

// A person, and then the levels from the weakest. Their details are Skills.
extern const Choice LEVELS[];

// Par is recall's, and hints are master's.
extern const Skill RECALL, MASTER;

// The pick depends on the arguments alone, so a resumed game goes on as it
// would have. The lead is in pairs; the stream is the player's own.
Advice opponentChoose(const Skill *skill, const Knowledge *shown, int lead,
                      Rng stream);

// --- hint.c: Advice for a person, with its reason.

enum { HINT_SIZE = 128 };

// Words the pick that this skill would make, and returns its place.
int hintWrite(const Skill *skill, const Knowledge *shown, int lead,
              unsigned seed, char sentence[HINT_SIZE]);

#endif
