// NEUchre: five cards each, a trump suit, five tricks. Most tricks wins the
// round, and most rounds the game. Each step returns false if play stops.
#include <stdlib.h>

#include "neuchre/game.h"

static bool playRound(Host *host, Game *game);

int main(int argc, char *argv[])
{
    Host *host = openHost(argc, argv);
    Rules rules;
    while (nextGame(host, &rules)) {
        Game game = {.rules = rules};
        bool going = true;
        while (going && game.roundNumber < rules.rounds) {
            game.roundNumber++;
            going = playRound(host, &game);
        }
        tell(host, &game, going ? GAME_ENDED : GAME_STOPPED);
    }
    return closeHost(host);
}

// Asks the seat until it gives a legal move, which becomes the last move.
static bool ask(Host *host, Game *game, int seat)
{
    game->round.toMove = seat;
    Bits legal = observe(game).legal;
    do {
        if (!nextMove(host, game, &game->lastMove)) {
            return false;
        }
    } while (game->lastMove == NO_MOVE || !bitsHave(legal, game->lastMove));
    return true;
}

// Moves the card just chosen out of the player's hand.
static Card *spendCard(Game *game)
{
    Hand *hand = game->hands[game->round.toMove];
    const CardNode *node = hand->firstCard;
    while (moveOfCard(node->thisCard) != game->lastMove) {
        node = node->nextCard;
    }
    Card *card = removeCardFromHand(node->thisCard, hand);
    addCardToHand(card, game->spent);
    return card;
}

static void sortHands(Game *game)
{
    sortHand(game->hands[0], game->round.trump);
    sortHand(game->hands[1], game->round.trump);
}

static bool pickUpAndDiscard(Host *host, Game *game)
{
    Round *round = &game->round;
    addCardToHand(popCardFromDeck(game->deck), game->hands[round->dealer]);
    sortHands(game);
    round->pickedUp = true;
    round->phase = DISCARDING;
    if (!ask(host, game, round->dealer)) {
        return false;
    }
    spendCard(game);
    game->discard = game->lastMove;
    tell(host, game, MOVE_MADE);
    return true;
}

// The non-dealer and then the dealer may take the turned-up suit. If neither
// does, the non-dealer may name another, and then the dealer must.
static bool getTrump(Host *host, Game *game)
{
    Round *round = &game->round;
    for (int call = 0; round->maker == NOBODY; call++) {
        round->phase = call < NUM_SEATS ? ORDERING : NAMING;
        if (!ask(host, game, (round->dealer + 1 + call) % NUM_SEATS)) {
            return false;
        }
        if (game->lastMove != MOVE_PASS) {
            round->maker = round->toMove;
            round->trump = suitOf(game->lastMove);
        }
        tell(host, game, MOVE_MADE);
    }
    return round->phase == NAMING || pickUpAndDiscard(host, game);
}

static bool playTrick(Host *host, Game *game)
{
    Round *round = &game->round;
    Card *cards[NUM_SEATS]; // in the order of play
    for (int i = 0; i < NUM_SEATS; i++) {
        int seat = (round->leader + i) % NUM_SEATS;
        if (!ask(host, game, seat)) {
            return false;
        }
        cards[i] = spendCard(game);
        round->trick[seat] = game->lastMove;
        round->played[seat] |= bit(game->lastMove);
        if (cards[i]->suit != cards[0]->suit) {
            round->lacks[seat] |= cardsOfSuit(cards[0]->suit);
        }
        tell(host, game, MOVE_MADE);
    }
    bool leaderWon = whoWon(cards[0], cards[1], round->trump);
    round->lastWinner = leaderWon ? round->leader : 1 - round->leader;
    round->tricks[round->lastWinner]++;
    tell(host, game, TRICK_ENDED);

    for (int seat = 0; seat < NUM_SEATS; seat++) {
        round->lastTrick[seat] = round->trick[seat];
        round->trick[seat] = NO_MOVE;
    }
    if (round->winnerLeads) {
        round->leader = round->lastWinner;
    }
    return true;
}

// Each round seeds afresh and starts from a new deck, so its deal cannot depend
// on how the rounds before it were played.
static void dealRound(Game *game)
{
    Rng rng = rngStream(game->rules.seed, (uint64_t)game->roundNumber);
    srand(rngSeed(&rng));
    game->deck = populateDeck();
    game->hands[0] = createHand();
    game->hands[1] = createHand();
    game->spent = createHand();
    game->discard = NO_MOVE;
    shuffle(game->deck);
    deal(game->deck, game->hands[0], game->hands[1]);

    int dealer = game->roundNumber % NUM_SEATS; // Player 2 deals first
    bool called = game->rules.trumpIsCalled;
    const Card *top = peekAtTopCard(game->deck);
    game->round = (Round){.dealer = dealer,
                          .leader = game->rules.winnerLeads ? 1 - dealer : 0,
                          .winnerLeads = game->rules.winnerLeads,
                          .turnedUp = called ? moveOfCard(top) : NO_MOVE,
                          .trump = called ? top->suit
                                          : (Suit)rngBelow(&rng, NUM_OF_SUITS),
                          .maker = NOBODY,
                          .trick = {NO_MOVE, NO_MOVE},
                          .lastTrick = {NO_MOVE, NO_MOVE}};
    sortHands(game);
}

static void gatherCards(Game *game)
{
    Hand *piles[] = {game->hands[0], game->hands[1], game->spent};
    for (size_t i = 0; i < sizeof piles / sizeof piles[0]; i++) {
        returnHandToDeck(piles[i], game->deck);
        destroyHand(piles[i]);
    }
    destroyDeck(game->deck);
    game->deck = NULL;
    game->hands[0] = game->hands[1] = game->spent = NULL;
}

static bool playRound(Host *host, Game *game)
{
    dealRound(game);
    tell(host, game, ROUND_DEALT);
    bool going = !game->rules.trumpIsCalled || getTrump(host, game);
    if (going) {
        game->round.phase = PLAYING;
        sortHands(game);
        tell(host, game, TRUMP_SETTLED);
    }
    for (int trick = 0; going && trick < NUM_CARDS_IN_HAND; trick++) {
        going = playTrick(host, game);
    }
    if (going) {
        if (game->round.tricks[0] >= TRICKS_TO_WIN) {
            game->score.player1_score++;
        } else {
            game->score.player2_score++;
        }
        tell(host, game, ROUND_ENDED);
    }
    gatherCards(game);
    return going;
}
