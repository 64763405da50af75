#include "memory/game.h"

#include "gameFunctions.h"

static bool isDealt(const Card *card, Deal deal)
{
    return valueOf(card) < dealValues(deal) &&
           (!deal.inPairs || card->suit == Spades || card->suit == Hearts);
}

// Lays out the cards of a smaller board in their shuffled order. To the rules,
// the places left over hold cards already won.
static void keepDealtCards(Deck *deck, Deal deal)
{
    const Deck whole = *deck;
    for (int i = 0; i < NUM_OF_CARDS_IN_DECK; i++) {
        deck->cards[i].value = CARD_WON;
    }
    int kept = 0;
    for (int i = 0; i < NUM_OF_CARDS_IN_DECK; i++) {
        if (isDealt(&whole.cards[i], deal)) {
            int row = kept / deal.columns;
            int column = kept % deal.columns;
            deck->cards[row * NUM_OF_COLUMNS + column] = whole.cards[i];
            kept++;
        }
    }
}

void gameStart(Game *game, Deal deal)
{
    static char *const names[MAX_SEATS] = {"Player 1", "Player 2", "Player 3",
                                           "Player 4"};
    *game = (Game){.columns = deal.columns,
                   .numPlayers = deal.numPlayers,
                   .current = deal.firstSeat};
    srand(deal.seed);
    initializeDeck(&game->deck, "Bicycle");
    for (int i = 0; i < deal.shuffles; i++) {
        shuffleDeck(&game->deck);
    }
    if (deal.columns < NUM_OF_COLUMNS) {
        keepDealtCards(&game->deck, deal);
    }
    for (int seat = 0; seat < deal.numPlayers; seat++) {
        initializePlayer(&game->players[seat], names[seat]);
    }
    knowledgeStart(&game->shown, deal.columns, dealValues(deal));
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
    for (int seat = 0; seat < game->numPlayers; seat++) {
        clearPlayer(&game->players[seat]);
    }
}

bool gameHasCard(const Game *game, int place)
{
    return place >= 0 && place < NUM_OF_CARDS_IN_DECK &&
           game->deck.cards[place].value != CARD_WON;
}

bool gameHasScore(const Game *game)
{
    const Knowledge *shown = &game->shown;
    int left = bitsCount(shown->seen | shown->unseen);
    return left < NUM_OF_ROWS * game->columns;
}

int gameLead(const Game *game, int seat)
{
    int best = 0;
    for (int other = 0; other < game->numPlayers; other++) {
        if (other != seat && game->players[other].cardsWon > best) {
            best = game->players[other].cardsWon;
        }
    }
    return (game->players[seat].cardsWon - best) / PICKS_PER_TURN;
}

Result gameResult(const Game *game)
{
    Result result = {.numSeats = game->numPlayers,
                     .turns = gameTurnsPlayed(game)};
    for (int seat = 0; seat < game->numPlayers; seat++) {
        result.scores[seat] = game->players[seat].cardsWon;
    }
    return result;
}
