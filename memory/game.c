#include "memory/game.h"

#include "gameFunctions.h"

// Lays out the cards of the first few values, in their order, in that many
// columns. To the rules, the places left over hold cards already won.
static void keepRanks(Deck *deck, int ranks)
{
    const Deck whole = *deck;
    for (int i = 0; i < NUM_OF_CARDS_IN_DECK; i++) {
        deck->cards[i].value = CARD_WON;
    }
    int kept = 0;
    for (int i = 0; i < NUM_OF_CARDS_IN_DECK; i++) {
        if (valueOf(&whole.cards[i]) < ranks) {
            int place = kept / ranks * NUM_OF_COLUMNS + kept % ranks;
            deck->cards[place] = whole.cards[i];
            kept++;
        }
    }
}

void gameStart(Game *game, Deal deal)
{
    *game = (Game){.ranks = deal.ranks,
                   .numPlayers = deal.numPlayers,
                   .current = deal.firstSeat};
    srand(deal.seed);
    initializeDeck(&game->deck, "Bicycle");
    for (int i = 0; i < deal.shuffles; i++) {
        shuffleDeck(&game->deck);
    }
    if (deal.ranks < NUM_OF_VALUES) {
        keepRanks(&game->deck, deal.ranks);
    }
    initializePlayer(&game->players[0], "Player 1");
    initializePlayer(&game->players[1], "Player 2");
    knowledgeStart(&game->shown, deal.ranks);
}

static void endTurn(Game *game, int first, int second)
{
    Player *player = &game->players[game->current];
    Card *cards = game->deck.cards;
    Pick a = pickOf(first);
    Pick b = pickOf(second);
    // checkForMatch would print an error for the same card twice.
    bool matched = first != second && checkForMatch(&game->deck, player, a.row,
                                                    a.col, b.row, b.col);
    game->lastTurn = (Turn){
        game->current, {first, second}, {cards[first], cards[second]}, matched};
    if (matched) {
        addCardToPlayer(player, &cards[first]);
        addCardToPlayer(player, &cards[second]);
        game->current = checkForWinner(&game->deck) ? NOBODY : game->current;
    } else {
        game->current = (game->current + 1) % game->numPlayers;
    }
}

bool gamePlay(Game *game, int place)
{
    if (!gameHasCard(game, place)) {
        return false;
    }
    int first = game->shown.first;
    knowledgeSee(&game->shown, place, valueOf(&game->deck.cards[place]));
    if (first != NO_PLACE) {
        endTurn(game, first, place);
    }
    return true;
}

void gameClear(Game *game)
{
    clearPlayer(&game->players[0]);
    clearPlayer(&game->players[1]);
}

bool gameHasCard(const Game *game, int place)
{
    return place >= 0 && place < NUM_OF_CARDS_IN_DECK &&
           game->deck.cards[place].value != CARD_WON;
}
