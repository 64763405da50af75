#include "neuchre/game.h"

#include <stdlib.h>

#include "neuchre/hands.h"

// The streams below this one are the rounds' deals.
enum { FIRST_MOVE_STREAM = 1000 };

static void note(Game *game, EventKind kind, Move move)
{
    game->events[game->numEvents++] = (Event){kind, move, game->state};
}

static void startPlay(Game *game)
{
    game->state.round.phase = PLAYING;
    game->state.round.toMove = game->state.round.leader;
    note(game, TRUMP_SETTLED, NO_MOVE);
}

// Deals from a new deck, and returns the card that is then on top.
static Move dealHands(Bits hands[NUM_SEATS])
{
    Deck *deck = populateDeck();
    Hand dealt[NUM_SEATS] = {{0}};
    shuffle(deck);
    deal(deck, &dealt[0], &dealt[1]);
    Move top = moveOfCard(peekAtTopCard(deck));
    for (int seat = 0; seat < NUM_SEATS; seat++) {
        hands[seat] = cardsIn(&dealt[seat]);
        returnHandToDeck(&dealt[seat], deck);
    }
    destroyDeck(deck);
    return top;
}

// Each round seeds afresh, so its deal cannot depend on how the rounds before
// it were played.
static void dealRound(Game *game, int number)
{
    const Rules *rules = &game->rules;
    Rng rng = rngStream(rules->seed, (uint64_t)number);
    srand(rngSeed(&rng));
    Move top = dealHands(game->state.hands);
    int dealer = number % NUM_SEATS; // Player 2 deals first
    bool called = rules->trumpIsCalled;
    game->state.discard = NO_MOVE;
    game->state.round = (Round){
        .number = number,
        .toMove = 1 - dealer,
        .dealer = dealer,
        .leader = rules->winnerLeads ? 1 - dealer : 0,
        .winnerLeads = rules->winnerLeads,
        .euchre = rules->euchre,
        .turnedUp = called ? top : NO_MOVE,
        .trump = called ? suitOf(top) : (Suit)rngBelow(&rng, NUM_OF_SUITS),
        .maker = NOBODY,
        .trick = {NO_MOVE, NO_MOVE},
        .lastTrick = {NO_MOVE, NO_MOVE}};
    note(game, ROUND_DEALT, NO_MOVE);
    if (!called) {
        startPlay(game);
    }
}

void gameStart(Game *game, Rules rules)
{
    *game = (Game){.rules = rules};
    dealRound(game, 1);
}

static void endRound(Game *game)
{
    State *state = &game->state;
    int *score = roundWinner(&state->round) == 0 ? &state->score.player1_score
                                                 : &state->score.player2_score;
    *score += roundPoints(&state->round);
    note(game, ROUND_ENDED, NO_MOVE);
    if (game->rules.euchre ? *score < POINTS_TO_WIN
                           : state->round.number < game->rules.rounds) {
        dealRound(game, state->round.number + 1);
    } else {
        state->round.toMove = NOBODY;
    }
}

static void endTrick(Game *game)
{
    Round *round = &game->state.round;
    Trump trump = trumpOf(round);
    int follower = 1 - round->leader;
    Bits suitLed = suitInPlay(cardInPlay(cardLed(round), trump).suit, trump);
    if (!bitsHave(suitLed, round->trick[follower])) {
        round->lacks[follower] |= suitLed;
    }
    bool beaten = beats(round->trick[follower], cardLed(round), trump);
    round->lastWinner = beaten ? follower : round->leader;
    round->tricks[round->lastWinner]++;
    note(game, TRICK_ENDED, NO_MOVE);

    for (int seat = 0; seat < NUM_SEATS; seat++) {
        round->lastTrick[seat] = round->trick[seat];
        round->trick[seat] = NO_MOVE;
    }
    round->leader = round->winnerLeads ? round->lastWinner : round->leader;
    round->toMove = round->leader;
    if (round->tricks[0] + round->tricks[1] == NUM_CARDS_IN_HAND) {
        endRound(game);
    }
}

static void playCard(Game *game, Move card)
{
    Round *round = &game->state.round;
    int seat = round->toMove;
    game->state.hands[seat] &= ~bit(card);
    round->trick[seat] = card;
    round->played[seat] |= bit(card);
    note(game, MOVE_MADE, card);
    if (seat == round->leader) {
        round->toMove = 1 - seat;
    } else {
        endTrick(game);
    }
}

static Bits legalMoves(const State *state)
{
    const Round *round = &state->round;
    Bits turnedSuit = bit(moveOfSuit(round->trump));
    if (round->toMove == NOBODY) {
        return 0;
    }
    if (round->phase == ORDERING) {
        return turnedSuit | bit(MOVE_PASS);
    }
    if (round->phase == NAMING) {
        return (ALL_CALLS & ~turnedSuit) |
               (round->toMove == round->dealer ? 0 : bit(MOVE_PASS));
    }
    return legalCards(state->hands[round->toMove], cardLed(round),
                      trumpOf(round));
}

bool gamePlay(Game *game, Move move)
{
    State *state = &game->state;
    Round *round = &state->round;
    if (move < 0 || move >= NUM_MOVES || !bitsHave(legalMoves(state), move)) {
        return false;
    }
    game->numMoves++;
    game->numEvents = 0;
    if (round->phase == PLAYING) {
        playCard(game, move);
    } else if (round->phase == DISCARDING) {
        state->hands[round->dealer] &= ~bit(move);
        state->discard = move;
        note(game, MOVE_MADE, move);
        startPlay(game);
    } else {
        note(game, MOVE_MADE, move);
        getTrump(round, move);
        if (round->pickedUp) {
            state->hands[round->dealer] |= bit(round->turnedUp);
        } else if (round->maker != NOBODY) {
            startPlay(game);
        }
    }
    return true;
}

Observation observe(const Game *game)
{
    const State *state = &game->state;
    int seat = state->round.toMove;
    return (Observation){
        state->round, state->score, state->hands[seat], legalMoves(state),
        seat == state->round.dealer ? state->discard : NO_MOVE};
}

Rng rngForMove(const Game *game)
{
    return rngStream(game->rules.seed,
                     FIRST_MOVE_STREAM + (uint64_t)game->numMoves);
}
