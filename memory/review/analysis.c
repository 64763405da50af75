#include "memory/review/review_private.h"

#include "common/base/alloc.h"

// When to pass the turn is only worked out for two players.
static Advice adviceOfMaster(const Game *game)
{
    return strategyAdvise(&game->shown, 0, game->numPlayers == NUM_OF_PLAYERS,
                          gameLead(game, game->current), &(Rng){0});
}

static Bits lowestTwo(Bits places)
{
    return bitsLowest(places) | bitsLowest(bitsRest(places));
}

// The places of a shown pair that this pick would pass over, or none. A miss
// that master too would make on purpose passes over nothing.
static Bits pairMissedBy(const Game *game, int place)
{
    const Knowledge *shown = &game->shown;
    bool seen = bitsHave(shown->seen, place);
    if (shown->first == NO_PLACE) {
        if (shown->paired == 0 ||
            (seen && bitsHave(shown->paired, shown->value[place]))) {
            return 0;
        }
        return lowestTwo(shown->of[bitsFirst(shown->paired)]);
    }
    Bits mates = knowledgeMates(shown);
    if (mates == 0 || bitsHave(mates, place) ||
        (seen && adviceOfMaster(game).reason == FINISH_SACRIFICE)) {
        return 0;
    }
    return bit(shown->first) | bitsLowest(mates);
}

// An age is in picks before the turn began. Neither a forced pick nor a miss on
// purpose says anything of memory, so those give 0.
static int recallOf(const Game *game, int place)
{
    const Knowledge *shown = &game->shown;
    Bits mates = shown->first == NO_PLACE ? 0 : knowledgeMates(shown);
    Bits others = (shown->seen | shown->unseen) & ~mates;
    bool found = bitsHave(mates, place);
    if (mates == 0 || bitsRest(others) == 0 ||
        !(found || pairMissedBy(game, place) != 0)) {
        return 0;
    }
    int age = 1;
    while (
        age < MAX_AGE &&
        !bitsHave(mates, shown->recent[(shown->picks - 1 - age) % MAX_AGE])) {
        age++;
    }
    return found ? age : -age;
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

// Adds the pairs that a pick passes over. A first pick that passes over one
// passes over all that lie seen.
static void addForgotten(const Knowledge *shown, Bits missed, Bits *forgotten)
{
    if (shown->first == NO_PLACE && missed != 0) {
        for (Bits rest = shown->paired; rest != 0; rest = bitsRest(rest)) {
            *forgotten |= lowestTwo(shown->of[bitsFirst(rest)]);
        }
    } else if (missed != 0 &&
               (*forgotten & shown->of[shown->value[shown->first]]) == 0) {
        *forgotten |= missed;
    }
}

// Plays a turn, and judges its picks.
static TurnReview reviewTurn(Game *game, const Move picks[PICKS_PER_TURN],
                             bool withCosts)
{
    TurnReview review = {0};
    for (int i = 0; i < PICKS_PER_TURN; i++) {
        double cost = withCosts ? costOf(game, picks[i]) : 0;
        if (withCosts && (i == 0 || cost > review.cost)) {
            review.better = adviceOfMaster(game);
        }
        Bits missed = pairMissedBy(game, picks[i]);
        if (review.missedPair == 0) {
            review.missedPair = missed;
        }
        addForgotten(&game->shown, missed, &review.forgotten);
        review.recall = recallOf(game, picks[i]);
        review.cost += cost;
        gamePlay(game, picks[i]);
    }
    review.turn = game->lastTurn;
    review.forgotten = review.turn.matched ? 0 : review.forgotten;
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
    accounts[review->turn.seat == 0].luck -= review->luck;
    own->turns++;
    own->forgetfulTurns += turnForgot(review);
}

Analysis analysisOf(const Session *session, Depth depth)
{
    Game game;
    gameStart(&game, dealOf(&session->options));
    bool hasChances =
        depth == WITH_CHANCES && game.numPlayers == NUM_OF_PLAYERS;
    size_t numTurns = session->log.numMoves / PICKS_PER_TURN;
    TurnReview *turns = allocate((numTurns + 1) * sizeof *turns);
    Analysis analysis = {&session->options, hasChances,
                         .numTurns = (int)numTurns, .turns = turns};
    memcpy(analysis.cards, game.deck.cards, sizeof analysis.cards);
    turns[0].chance = hasChances ? chanceOf(&game) : 0;

    for (size_t i = 0; i < numTurns; i++) {
        TurnReview *review = &turns[i + 1];
        *review = reviewTurn(&game, &session->log.moves[i * PICKS_PER_TURN],
                             hasChances);
        if (hasChances) {
            // Luck is the change that the picks do not account for.
            review->chance = chanceOf(&game);
            double rise = review->chance - turns[i].chance;
            review->luck = review->cost + (review->turn.seat ? -rise : rise);
        }
        addToAccounts(analysis.accounts, review);
    }
    analysis.result = gameResult(&game);
    gameClear(&game);
    mistakesFind(&analysis);
    return analysis;
}

void analysisFree(Analysis *analysis)
{
    free(analysis->turns);
    free(analysis->mistakes);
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

int parOf(const Options *options)
{
    Deal deal = dealOf(options);
    Game game;
    gameStart(&game, deal);
    while (game.current != NOBODY) {
        Rng stream = rngStream(deal.seed, 0); // as with --p1 recall
        gamePlay(&game, opponentChoose(&RECALL, &game.shown, 0, stream).place);
    }
    gameClear(&game);
    return gameTurnsPlayed(&game);
}
