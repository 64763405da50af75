// A seat wins if any one of its moves wins, so the search stops at the first
// that does. It works on sets of cards because the linked hands are too slow;
// the tests hold it to a brute force that uses isLegalMove and whoWon.
#include "neuchre/computer/solver.h"

#include "neuchre/round.h"

#define NINES ((Bits)0x041041)

// Two cards of a suit play alike if no card of the other side lies between
// them. This keeps the lowest of each such run. The addition carries a bit from
// just above each card, through the cards that are gone, to the next in play.
static Bits distinct(Bits cards, Bits others)
{
    Bits gone = ~(cards | others | NINES);
    Bits nextInPlay = gone + (cards << 1 & ~NINES);
    return cards & ~(nextInPlay & ~NINES);
}

// A trump above all the other seat's trumps takes a trick, whatever happens.
static bool isSureToWin(const OpenDeal *deal, int seat)
{
    Bits trumps = cardsOfSuit(deal->trump);
    Bits theirs = deal->hands[1 - seat] & trumps;
    int tricks = deal->tricks[seat];
    for (Bits ours = deal->hands[seat] & trumps; ours; ours = bitsRest(ours)) {
        tricks += bitsLowest(ours) > theirs;
    }
    return tricks >= TRICKS_TO_WIN;
}

// The cards that beat the one led, if they may be played.
static Bits beaters(const OpenDeal *deal, Move led)
{
    Bits inSuit = cardsOfSuit(suitOf(led));
    Bits higher = inSuit & ~(bit(led + 1) - 1);
    return higher | (cardsOfSuit(deal->trump) & ~inSuit);
}

// Plays on, once these two cards have given the trick to this seat.
static int afterTrick(const OpenDeal *deal, Bits cards, int winner)
{
    if (deal->tricks[winner] + 1 >= TRICKS_TO_WIN) {
        return winner;
    }
    OpenDeal next = *deal;
    next.hands[0] &= ~cards;
    next.hands[1] &= ~cards;
    next.tricks[winner]++;
    next.leader = deal->winnerLeads ? winner : deal->leader;
    return solveDeal(&next);
}

int solveTrick(const OpenDeal *deal, Move led, Move followed)
{
    bool beaten = bitsHave(beaters(deal, led), followed);
    return afterTrick(deal, bit(led) | bit(followed),
                      beaten ? 1 - deal->leader : deal->leader);
}

// Whether the follower wins the round with any of these cards.
static bool anyWins(const OpenDeal *deal, Move led, Bits cards, int trickWinner)
{
    for (; cards != 0; cards = bitsRest(cards)) {
        if (afterTrick(deal, bit(led) | bitsLowest(cards), trickWinner) !=
            deal->leader) {
            return true;
        }
    }
    return false;
}

// Taking the trick is usually right, so it is tried first.
int solveLead(const OpenDeal *deal, Move led)
{
    int leader = deal->leader;
    Bits hand = deal->hands[1 - leader];
    Bits inSuit = hand & cardsOfSuit(suitOf(led));
    Bits cards = distinct(inSuit != 0 ? inSuit : hand, deal->hands[leader]);
    Bits winning = cards & beaters(deal, led);
    bool followerWins = anyWins(deal, led, winning, 1 - leader) ||
                        anyWins(deal, led, cards & ~winning, leader);
    return followerWins ? 1 - leader : leader;
}

int solveDeal(const OpenDeal *deal)
{
    int leader = deal->leader;
    if (isSureToWin(deal, leader)) {
        return leader;
    }
    Bits cards = isSureToWin(deal, 1 - leader)
                     ? 0
                     : distinct(deal->hands[leader], deal->hands[1 - leader]);
    for (; cards != 0; cards = bitsRest(cards)) {
        if (solveLead(deal, bitsFirst(cards)) == leader) {
            return leader;
        }
    }
    return 1 - leader;
}
