// A game of Memory, played by the course's functions. Nothing here prints.
#ifndef MEMORY_GAME_H
#define MEMORY_GAME_H

#include "common/storage/progress.h"
#include "memory/computer/knowledge.h"

// What is settled before the first pick.
typedef struct {
    unsigned seed;
    int shuffles;
    int ranks;      // the values in play, and so the columns of the board
    int numPlayers; // 1 in a solo game
    int firstSeat;
} Deal;

typedef struct {
    int seat;
    int places[PICKS_PER_TURN];
    Card cards[PICKS_PER_TURN]; // copies, since a won card loses its value
    bool matched;
} Turn;

// The players' piles point into the deck, so a game is not copied or moved.
struct Game {
    int ranks;
    int numPlayers;
    Deck deck;
    Player players[NUM_OF_PLAYERS];
    int current;     // whose turn it is; NOBODY once the game is over
    Knowledge shown; // all that a computer is told
    Turn lastTurn;   // the last that was completed
};

void gameStart(Game *game, Deal deal);

// Turns the card in that place, or returns false if there is none. Turning the
// same card twice is legal, and loses the turn.
bool gamePlay(Game *game, int place);

// Frees the piles.
void gameClear(Game *game);

bool gameHasCard(const Game *game, int place);

static inline int gameTurnsPlayed(const Game *game)
{
    return game->shown.picks / PICKS_PER_TURN;
}

// By how many pairs that player is ahead.
static inline int gameLead(const Game *game, int seat)
{
    int cards = game->players[seat].cardsWon - game->players[1 - seat].cardsWon;
    return cards / PICKS_PER_TURN;
}

#endif
