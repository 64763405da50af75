// A game of Memory, played by the course's functions. Nothing here prints.
#ifndef MEMORY_GAME_H
#define MEMORY_GAME_H

#include "common/storage/move_log.h"
#include "memory/computer/computer.h"

// What is settled before the first pick.
typedef struct {
    unsigned seed;
    int shuffles;
    int columns;
    int numPlayers; // 1 in a solo game
    int firstSeat;
    bool inPairs; // a value has only its spade and its heart, not four cards
} Deal;

// The values in play are the first so many, from the ace.
static inline int dealValues(Deal deal)
{
    return deal.inPairs ? 2 * deal.columns : deal.columns;
}

typedef struct {
    int seat;
    int places[PICKS_PER_TURN];
    Card cards[PICKS_PER_TURN]; // copies, since a won card loses its value
    bool matched;
} Turn;

// The players' piles point into the deck, so a game is not copied or moved.
struct Game {
    int columns;
    int numPlayers;
    Deck deck;
    Player players[MAX_SEATS];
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

// Whether anyone has won a pair yet.
bool gameHasScore(const Game *game);

// By how many pairs that player is ahead of the best of the others.
int gameLead(const Game *game, int seat);

// The scores are in cards.
Result gameResult(const Game *game);

#endif
