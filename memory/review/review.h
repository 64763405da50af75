// The review, which says why a game was won or lost.
#ifndef MEMORY_REVIEW_H
#define MEMORY_REVIEW_H

#include "common/app/game_type.h"
#include "memory/game.h"
#include "memory/options.h"

// --- analysis.c: Splits a game, turn by turn, into memory, strategy and luck.
// Chances are from 0 to 1, and only a game of two has them. docs/review.md
// defines the parts.

// Anything smaller would be printed as 0.0 points.
#define NOTICEABLE 0.0005

// Two ways to the same chance may differ by this much.
#define ROUNDING 1e-10

enum {
    NUM_COSTLIEST = 3,
    MAX_AGE = RECENT_PICKS // which stands for any older too
};

typedef struct {
    Turn turn;
    Bits seen, unseen; // the places still in play after it
    Bits missedPair;   // a shown pair that its picks passed over, or none
    Bits forgotten;    // all such pairs, two places each, unless it matched
    int recall;    // the age of its first card's shown mate; negative if missed
    Advice better; // master's pick in place of the costlier of the two
    double cost;   // to the player who moved; a gain is negative
    double luck;   // for the player who moved
    double chance; // Player 1's, after it
} TurnReview;

// A player's sums. Their luck counts the other player's turns too.
typedef struct {
    double memory, strategy, gain, luck;
    int turns, forgetfulTurns;
} Account;

// A pair that a player misses on several turns is one mistake.
typedef struct {
    int seat;
    int turn;      // the worst of its turns; of equals, the first
    Bits pair;     // the two places that it passed over; none for a poor choice
    double cost;   // of that turn, or 0 if it was too small to show
    bool lostGame; // by that turn, which makes it the worst of all
    bool isListed; // it is a person's, or else only computers played
    int times;     // on how many turns the pair was forgotten
    int takenOn;   // the turn on which the pair was won, or 0
} Mistake;

typedef struct {
    const Options *options;
    bool hasChances;
    Card cards[NUM_OF_CARDS_IN_DECK]; // as they were dealt
    int numTurns;
    TurnReview *turns; // by number, from 1; turn 0 has only the first chance
    Account accounts[MAX_SEATS];
    Result result;
    Mistake *mistakes; // those that are listed come first, the worst first
    int numMistakes, numListed;
} Analysis;

// The value of the card that was dealt to that place.
static inline int analysisValueAt(const Analysis *analysis, int place)
{
    return valueOf(&analysis->cards[place]);
}

// The chances take far longer to work out than the rest.
typedef enum { PICKS_ONLY, WITH_CHANCES } Depth;

// The session's moves must make whole turns.
Analysis analysisOf(const Session *session, Depth depth);
void analysisFree(Analysis *analysis);

// Finds the turns that cost this seat most, or either seat if it is NOBODY.
// Returns how many there are.
int analysisCostliest(const Analysis *analysis, int seat,
                      int numbers[NUM_COSTLIEST]);

// Whether the turn passed over a shown pair, and found no other.
static inline bool turnForgot(const TurnReview *review)
{
    return review->missedPair != 0 && !review->turn.matched;
}

// A forgotten pair is a mistake even in a game that is already decided.
static inline bool turnWasMistake(const TurnReview *review)
{
    return turnForgot(review) || review->cost >= NOTICEABLE;
}

#define PAR_MEANING "Par is what a perfect memory would score on the same deal."

// Par is the turns that recall needs, alone, on this deal.
int parOf(const Options *options);

// --- review.c: The review in text. Scripts read what it prints to a pipe, so
// those words stay as they are.

// Ends a piped game: each player's turns, pairs, hints and forgotten pairs.
void summaryPrint(const Session *session);

// At a terminal it can be the verdict alone. The whole review has each turn and
// the mistakes too, and in a pipe the lines of figures.
typedef enum { VERDICT_ONLY, WHOLE_REVIEW } Extent;
void reviewPrint(const Session *session, Extent extent);

// --- screen.c: The review on the full-screen table.

// Shows a finished game until the player closes it (NEXT_GO_ON) or quits.
Next reviewShow(const Session *session, Table *table);

// --- command.c: --review: finds a finished game, and explains it in text or on
// the table.

// A GameType's runCommand.
bool reviewRun(App *app, Status *status);

#endif
