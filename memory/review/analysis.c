#include "memory/review/analysis.h"

#include <string.h>

#include "common/base/alloc.h"
#include "memory/review/chance.h"

// Two ways to the same chance may differ by this much.
#define ROUNDING 1e-10

// Alone, there is nobody to pass the turn to.
static Advice adviceOfMaster(const Game *game)
{
    return strategyAdvise(&game->shown, 0, game->numPlayers > 1,
                          gameLead(game, game->current), &(Rng){0});
}

Bits pairMissedBy(const Game *game, int place)
{
    const Knowledge *shown = &game->shown;
    bool seen = bitsHave(shown->seen, place);
    if (shown->first == NO_PLACE) {
        if (shown->paired == 0 ||
            (seen && bitsHave(shown->paired, shown->value[place]))) {
            return 0;
        }
        Bits cards = shown->of[bitsFirst(shown->paired)];
        return bitsLowest(cards) | bitsLowest(bitsRest(cards));
    }
    Bits mates = knowledgeMates(shown);
    if (mates == 0 || bitsHave(mates, place) ||
        (seen && adviceOfMaster(game).reason == FINISH_SACRIFICE)) {
        return 0;
    }
    return bit(shown->first) | bitsLowest(mates);
}

// Player 1's chance, between turns.
static double chanceOf(const Game *game)
{
    int seat = game->current == NOBODY ? 0 : game->current;
    double chance = chanceNow(&game->shown, gameLead(game, seat));
    return seat == 0 ? chance : 1 - chance;
}

// What a pick costs against master's, before its card is seen.
static double costOf(const Game *game, int place)
{
    int lead = gameLead(game, game->current);
    double cost =
        chanceNow(&game->shown, lead) - chanceOfPick(&game->shown, lead, place);
    return cost > -ROUNDING && cost < ROUNDING ? 0 : cost;
}

// Plays a turn, and judges its picks.
static TurnReview reviewTurn(Game *game, const Move picks[PICKS_PER_TURN])
{
    TurnReview review = {0};
    for (int i = 0; i < PICKS_PER_TURN; i++) {
        double cost = game->numPlayers > 1 ? costOf(game, picks[i]) : 0;
        if (i == 0 || cost > review.cost) {
            review.better = adviceOfMaster(game);
        }
        if (review.missedPair == 0) {
            review.missedPair = pairMissedBy(game, picks[i]);
        }
        review.cost += cost;
        gamePlay(game, picks[i]);
    }
    review.turn = game->lastTurn;
    review.seen = game->shown.seen;
    review.unseen = game->shown.unseen;
    return review;
}

static void addToAccounts(Account accounts[], const TurnReview *review)
{
    Account *own = &accounts[review->turn.seat];
    if (review->cost < 0) {
        own->gain -= review->cost;
    } else if (review->missedPair != 0) {
        own->memory += review->cost;
    } else {
        own->strategy += review->cost;
    }
    own->luck += review->luck;
    accounts[1 - review->turn.seat].luck -= review->luck;
}

void analysisMake(Analysis *analysis, Deal deal, const MoveLog *log)
{
    size_t numTurns = log->numMoves / PICKS_PER_TURN;
    TurnReview *turns = allocate((numTurns + 1) * sizeof *turns);
    *analysis =
        (Analysis){.deal = deal, .numTurns = (int)numTurns, .turns = turns};
    Game game;
    gameStart(&game, deal);
    memcpy(analysis->cards, game.deck.cards, sizeof analysis->cards);
    turns[0].chance = deal.numPlayers > 1 ? chanceOf(&game) : 0;

    for (size_t i = 0; i < numTurns; i++) {
        TurnReview *review = &turns[i + 1];
        *review = reviewTurn(&game, &log->moves[i * PICKS_PER_TURN]);
        if (deal.numPlayers > 1) {
            // Luck is the change that the picks do not account for.
            review->chance = chanceOf(&game);
            double rise = review->chance - turns[i].chance;
            review->luck = review->cost + (review->turn.seat ? -rise : rise);
            addToAccounts(analysis->accounts, review);
        }
    }
    gameClear(&game);
}

void analysisFree(Analysis *analysis)
{
    free(analysis->turns);
}

int analysisCostliest(const Analysis *analysis, int seat,
                      int numbers[NUM_COSTLIEST])
{
    const TurnReview *turns = analysis->turns;
    int count = 0;
    for (int number = 1; number <= analysis->numTurns; number++) {
        double cost = turns[number].cost;
        if (cost < NOTICEABLE ||
            (seat != NOBODY && seat != turns[number].turn.seat)) {
            continue;
        }
        // An insertion sort, in which the last falls off the end.
        int at = count;
        count += count < NUM_COSTLIEST;
        for (; at > 0 && cost > turns[numbers[at - 1]].cost + ROUNDING; at--) {
            if (at < count) {
                numbers[at] = numbers[at - 1];
            }
        }
        if (at < count) {
            numbers[at] = number;
        }
    }
    return count;
}
