// A plan is a move together with our later calls, if it leads to any. Each plan
// is tried against the same imagined hands, and the one that gains most is
// begun. Choosing the later calls hand by hand would be peeking.
#include "neuchre/computer/computer.h"

enum { SAMPLES = 64, MAX_PLANS = 8 };

typedef struct {
    Move move;
    Move later; // what to discard after taking, or to name after passing
    int wins;   // of the round
    int gain;
} Plan;

// Of two cards in a suit, the lower is the one to discard.
static Bits lowestOfEachSuit(Bits hand, Trump trump)
{
    Bits lowest = 0;
    for (Suit suit = HEARTS; suit <= DIAMONDS; suit++) {
        Bits cards = hand & suitInPlay(suit, trump);
        lowest |= cards != 0 ? bit(lowestCard(cards, trump)) : 0;
    }
    return lowest;
}

static int listPlans(const Observation *seen, Plan plans[MAX_PLANS])
{
    const Round *round = &seen->round;
    bool deals = round->toMove == round->dealer;
    int count = 0;
    for (Bits moves = seen->legal; moves != 0;) {
        // Of equal plans the first stands, so in Euchre cheap cards come first.
        Move move = round->euchre && !isCalling(round)
                        ? steadyDiscards(moves, trumpOf(round))
                        : bitsFirst(moves);
        moves &= ~bit(move);
        Bits later = bit(move); // nothing more to decide
        if (round->phase == ORDERING && move == MOVE_PASS) {
            later = (ALL_CALLS & ~seen->legal) | (deals ? 0 : bit(MOVE_PASS));
        } else if (round->phase == ORDERING && deals) {
            later = lowestOfEachSuit(seen->hand | bit(round->turnedUp),
                                     trumpOf(round));
        }
        for (; later != 0; later = bitsRest(later)) {
            plans[count++] = (Plan){.move = move, .later = bitsFirst(later)};
        }
    }
    return count;
}

// Finishes the calling: we follow the plan, and the other calls as steady does.
// Returns the maker.
static int finishCalling(const Round *round, const Plan *plan, OpenDeal *deal)
{
    int us = round->toMove;
    int them = 1 - us;
    bool weDeal = us == round->dealer;
    Bits theirs = deal->hands[them];
    bool ordering = round->phase == ORDERING;
    if (ordering && (plan->move != MOVE_PASS ||
                     (!weDeal && steadyOrders(round, them, theirs)))) {
        Bits *hand = &deal->hands[round->dealer];
        *hand |= bit(round->turnedUp);
        *hand &=
            ~bit(weDeal ? plan->later : steadyDiscards(*hand, deal->trump));
        return plan->move != MOVE_PASS ? us : them;
    }
    // They name a suit before our turn comes, or after we have passed again.
    Move theirCall = (weDeal && ordering) || plan->later == MOVE_PASS
                         ? steadyNames(round, them, theirs)
                         : MOVE_PASS;
    deal->trump.suit = suitOf(theirCall != MOVE_PASS ? theirCall : plan->later);
    return theirCall != MOVE_PASS ? them : us;
}

static void tryPlan(const Observation *seen, const Stakes *stakes, Plan *plan,
                    Bits theirs)
{
    const Round *round = &seen->round;
    int us = round->toMove;
    int maker = round->maker;
    OpenDeal deal = {.leader = round->leader,
                     .trump = trumpOf(round),
                     .winnerLeads = round->winnerLeads};
    deal.hands[us] = seen->hand;
    deal.hands[1 - us] = theirs;
    int leaders = round->tricks[round->leader];
    if (round->phase == PLAYING) {
        leaders += us == round->leader
                       ? solveLead(&deal, plan->move)
                       : solveTrick(&deal, cardLed(round), plan->move);
    } else if (round->phase == DISCARDING) {
        deal.hands[us] &= ~bit(plan->move);
        leaders += solveDeal(&deal);
    } else {
        maker = finishCalling(round, plan, &deal);
        leaders += solveDeal(&deal);
    }
    int ours = us == round->leader ? leaders : NUM_CARDS_IN_HAND - leaders;
    plan->wins += ours >= TRICKS_TO_WIN;
    plan->gain += stakes->worth[maker == us][ours];
}

Verdict expertChoose(const Observation *seen, const Stakes *stakes, Rng *rng)
{
    const Round *round = &seen->round;
    Move usual = steadyMove(seen); // it breaks ties
    if (isSettled(stakes, round)) {
        bool won = round->tricks[round->toMove] >= TRICKS_TO_WIN;
        return (Verdict){.move = usual, .percent = won ? 100 : 0};
    }
    Plan plans[MAX_PLANS] = {{0}};
    int count = listPlans(seen, plans);
    for (int sample = 0; sample < SAMPLES; sample++) {
        Bits theirs = sampleOtherHand(seen, rng);
        for (int i = 0; i < count; i++) {
            tryPlan(seen, stakes, &plans[i], theirs);
        }
    }
    const Plan *best = &plans[0];
    int callWins = 0;
    for (const Plan *plan = plans; plan < plans + count; plan++) {
        if (plan->gain + (plan->move == usual) > best->gain) {
            best = plan;
        }
        if (bitsHave(ALL_CALLS, plan->move) && plan->wins > callWins) {
            callWins = plan->wins;
        }
    }
    return (Verdict){best->move, best->wins * 100 / SAMPLES,
                     callWins * 100 / SAMPLES};
}
