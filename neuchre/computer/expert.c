// A plan is a move together with our later calls, if it leads to any. Each plan
// is tried against the same imagined hands, and the one that wins most is
// begun. Choosing the later calls hand by hand would be peeking.
#include "neuchre/computer/expert.h"

#include "neuchre/computer/sampler.h"
#include "neuchre/computer/solver.h"
#include "neuchre/computer/steady.h"

enum { SAMPLES = 64, MAX_PLANS = 8 };

typedef struct {
    Move move;
    Move later; // what to discard after taking, or to name after passing
    int wins;
} Plan;

// Of two cards in a suit, the lower is the one to discard.
static Bits lowestOfEachSuit(Bits hand)
{
    Bits lowest = 0;
    for (Suit suit = HEARTS; suit <= DIAMONDS; suit++) {
        lowest |= bitsLowest(hand & cardsOfSuit(suit));
    }
    return lowest;
}

static int listPlans(const Observation *seen, Plan plans[MAX_PLANS])
{
    const Round *round = &seen->round;
    bool deals = round->toMove == round->dealer;
    int count = 0;
    for (Bits moves = seen->legal; moves != 0; moves = bitsRest(moves)) {
        Move move = bitsFirst(moves);
        Bits later = bit(move); // nothing more to decide
        if (round->phase == ORDERING && move == MOVE_PASS) {
            later = (ALL_CALLS & ~seen->legal) | (deals ? 0 : bit(MOVE_PASS));
        } else if (round->phase == ORDERING && deals) {
            later = lowestOfEachSuit(seen->hand | bit(round->turnedUp));
        }
        for (; later != 0; later = bitsRest(later)) {
            plans[count++] = (Plan){move, bitsFirst(later), 0};
        }
    }
    return count;
}

// Finishes the calling: we follow the plan, and the other calls as steady does.
static void finishCalling(const Round *round, const Plan *plan, OpenDeal *deal)
{
    bool weDeal = round->toMove == round->dealer;
    Bits theirs = deal->hands[1 - round->toMove];
    Move turned = round->turnedUp;
    bool ordering = round->phase == ORDERING;
    if (ordering && (plan->move != MOVE_PASS ||
                     (!weDeal && steadyOrders(theirs, turned, true)))) {
        Bits *hand = &deal->hands[round->dealer];
        *hand |= bit(turned);
        *hand &=
            ~bit(weDeal ? plan->later : steadyDiscards(*hand, deal->trump));
        return;
    }
    Move call =
        weDeal && ordering ? steadyNames(theirs, turned, false) : MOVE_PASS;
    call = call == MOVE_PASS ? plan->later : call;
    call = call == MOVE_PASS ? steadyNames(theirs, turned, true) : call;
    deal->trump = suitOf(call);
}

static int winnerOf(const Observation *seen, const Plan *plan, Bits theirs)
{
    const Round *round = &seen->round;
    int us = round->toMove;
    OpenDeal deal = {.tricks = {round->tricks[0], round->tricks[1]},
                     .leader = round->leader,
                     .trump = round->trump,
                     .winnerLeads = round->winnerLeads};
    deal.hands[us] = seen->hand;
    deal.hands[1 - us] = theirs;
    if (round->phase == PLAYING) {
        return us == round->leader
                   ? solveLead(&deal, plan->move)
                   : solveTrick(&deal, cardLed(round), plan->move);
    }
    if (round->phase == DISCARDING) {
        deal.hands[us] &= ~bit(plan->move);
    } else {
        finishCalling(round, plan, &deal);
    }
    return solveDeal(&deal);
}

Verdict expertChoose(const Observation *seen, Rng *rng)
{
    const Round *round = &seen->round;
    Move usual = steadyMove(seen); // it breaks ties
    if (round->tricks[0] >= TRICKS_TO_WIN ||
        round->tricks[1] >= TRICKS_TO_WIN) {
        return (Verdict){
            usual, round->tricks[round->toMove] >= TRICKS_TO_WIN ? 100 : 0};
    }
    Plan plans[MAX_PLANS] = {{0}};
    int count = listPlans(seen, plans);
    for (int sample = 0; sample < SAMPLES; sample++) {
        Bits theirs = sampleOtherHand(seen, rng);
        for (int i = 0; i < count; i++) {
            plans[i].wins += winnerOf(seen, &plans[i], theirs) == round->toMove;
        }
    }
    const Plan *best = &plans[0];
    for (int i = 1; i < count; i++) {
        if (plans[i].wins + (plans[i].move == usual) > best->wins) {
            best = &plans[i];
        }
    }
    return (Verdict){best->move, best->wins * 100 / SAMPLES};
}
