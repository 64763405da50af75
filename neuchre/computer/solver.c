// Tries every lead against every reply. What makes that quick is that only a
// deal's shape matters: who holds the lowest card of each suit, who the next,
// and so on up. There are under 100,000 shapes, and each is solved once.
//
// It works on sets of cards because the linked hands are too slow; the tests
// hold it to a brute force.
#include "neuchre/computer/computer.h"

// Here a set has a byte for each suit, and trump's is the highest. So of two
// cards that could take a trick, the greater bit does.
enum { SUIT_WIDTH = 8, TRUMP_PLACE = NUM_OF_SUITS - 1 };
#define ONE_SUIT ((Bits)0xFF)
#define TRUMPS (ONE_SUIT << TRUMP_PLACE * SUIT_WIDTH)

// A plain suit has 0 to 6 cards in play, and the two hands have up to ten.
enum { LENGTHS = CARDS_IN_SUIT + 1, OWNERS = 2 << 2 * NUM_CARDS_IN_HAND };
enum { NUM_SHAPES = OWNERS * LENGTHS * LENGTHS * LENGTHS };

typedef struct {
    Bits leader, follower;
    bool winnerLeads;
} Position;

static inline Bits ranked(Bits cards, Trump trump)
{
    const Bits suit = cardsOfSuit(HEARTS);
    const Bits nineOfTrump = bitsLowest(TRUMPS);
    Bits bowers = 0;
    if (trump.hasBowers) {
        bowers |=
            cards & leftBower(trump) ? nineOfTrump << (LEFT_BOWER - NINE) : 0;
        bowers |=
            cards & rightBower(trump) ? nineOfTrump << (RIGHT_BOWER - NINE) : 0;
        cards &= ~leftBower(trump) & ~rightBower(trump);
    }
    // Turn the suits round until trump is last, and then spread them out.
    cards = (cards | cards << NUM_CARDS_IN_DECK) >>
            (trump.suit + 1) * CARDS_IN_SUIT;
    return bowers | (cards & suit) |
           (cards >> CARDS_IN_SUIT & suit) << SUIT_WIDTH |
           (cards >> 2 * CARDS_IN_SUIT & suit) << 2 * SUIT_WIDTH |
           (cards >> 3 * CARDS_IN_SUIT & suit) << 3 * SUIT_WIDTH;
}

static Position positionOf(const OpenDeal *deal)
{
    return (Position){ranked(deal->hands[deal->leader], deal->trump),
                      ranked(deal->hands[1 - deal->leader], deal->trump),
                      deal->winnerLeads};
}

// Numbers a shape: the plain suits' lengths, a 1, and a bit for each card's
// owner.
static inline size_t shapeOf(const Position *at)
{
    Bits all = at->leader | at->follower;
    size_t owners = 1;
    for (Bits rest = all; rest != 0; rest = bitsRest(rest)) {
        owners = owners * 2 + (at->leader >> bitsFirst(rest) & 1);
    }
    Bits counts = all - (all >> 1 & 0x555555); // each byte's, as in bitsCount
    counts = (counts & 0x333333) + (counts >> 2 & 0x333333);
    counts = (counts + (counts >> 4)) & 0x0F0F0F;
    size_t lengths = counts & ONE_SUIT;
    lengths = lengths * LENGTHS + (counts >> SUIT_WIDTH & ONE_SUIT);
    lengths = lengths * LENGTHS + (counts >> 2 * SUIT_WIDTH);
    return lengths * OWNERS + owners;
}

static Bits suitAround(Bits card)
{
    return ONE_SUIT << bitsFirst(card) / SUIT_WIDTH * SUIT_WIDTH;
}

static int bestLead(const Position *at);

static inline int afterTrick(const Position *at, Bits led, Bits followed)
{
    Position next = {at->leader & ~led, at->follower & ~followed,
                     at->winnerLeads};
    bool beaten = (followed & (suitAround(led) | TRUMPS)) > led;
    if (beaten && at->winnerLeads) {
        next = (Position){next.follower, next.leader, true};
        return bitsCount(next.leader) - bestLead(&next);
    }
    return !beaten + bestLead(&next);
}

static int afterLead(const Position *at, Bits led)
{
    Bits inSuit = at->follower & suitAround(led);
    int fewest = NUM_CARDS_IN_HAND;
    for (Bits replies = inSuit != 0 ? inSuit : at->follower; replies != 0;
         replies = bitsRest(replies)) {
        int tricks = afterTrick(at, led, bitsLowest(replies));
        fewest = tricks < fewest ? tricks : fewest;
    }
    return fewest;
}

static int search(const Position *at)
{
    int most = 0;
    for (Bits leads = at->leader; leads != 0; leads = bitsRest(leads)) {
        int tricks = afterLead(at, bitsLowest(leads));
        most = tricks > most ? tricks : most;
    }
    return most;
}

static int bestLead(const Position *at)
{
    // One more than the tricks, so that 0 is a shape not yet solved.
    static unsigned char solved[2][NUM_SHAPES];
    unsigned char *known = &solved[at->winnerLeads][shapeOf(at)];
    if (*known == 0) {
        *known = (unsigned char)(search(at) + 1);
    }
    return *known - 1;
}

int solveDeal(const OpenDeal *deal)
{
    Position at = positionOf(deal);
    return bestLead(&at);
}

int solveLead(const OpenDeal *deal, Move led)
{
    Position at = positionOf(deal);
    return afterLead(&at, ranked(bit(led), deal->trump));
}

int solveTrick(const OpenDeal *deal, Move led, Move followed)
{
    Position at = positionOf(deal);
    return afterTrick(&at, ranked(bit(led), deal->trump),
                      ranked(bit(followed), deal->trump));
}
