// A game of NEUchre, played by the course's functions. Nothing here prints.
#ifndef NEUCHRE_GAME_H
#define NEUCHRE_GAME_H

#include "neuchre/round.h"

typedef struct {
    unsigned seed;
    int rounds;         // unless it is Euchre
    bool trumpIsCalled; // or it is drawn at random
    bool winnerLeads;   // or Player 1 leads every trick
    bool euchre;        // with bowers, a maker's points, and a game to 10
} Rules;

// Where a game stands.
typedef struct {
    Round round;
    GameScore score;       // rounds won, or in Euchre points
    Bits hands[NUM_SEATS]; // hidden
    Move discard;          // hidden
} State;

typedef enum {
    ROUND_DEALT,
    MOVE_MADE, // by round.toMove, in round.phase
    TRUMP_SETTLED,
    TRICK_ENDED, // its cards are still in round.trick
    ROUND_ENDED
} EventKind;

// One move can end a trick and a round, and bring the next deal. A view shows
// those one at a time, each with the state as it was then.
typedef struct {
    EventKind kind;
    Move move; // of MOVE_MADE
    State state;
} Event;

enum { MAX_EVENTS = 5 };

struct Game {
    Rules rules;
    State state;
    int numMoves;
    Event events[MAX_EVENTS]; // of the last move, or of the first deal
    int numEvents;
};

void gameStart(Game *game, Rules rules);

// Plays the move, or returns false if it is not legal.
bool gamePlay(Game *game, Move move);

// What the player to move knows. The game must not be over.
Observation observe(const Game *game);

// The random numbers for the move that is due. They follow from the seed and
// the number of moves, so a resumed game goes on as it would have.
Rng rngForMove(const Game *game);

#endif
