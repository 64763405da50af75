// The state of a game, and the seam between its rules (a4_run.c) and its host.
#ifndef NEUCHRE_GAME_H
#define NEUCHRE_GAME_H

#include "neuchre/moves.h"

enum { NOBODY = -1, TRICKS_TO_WIN = 3, SENTENCE_SIZE = 128 };

typedef struct {
    unsigned seed;
    int rounds;
    bool trumpIsCalled; // or it is drawn at random
    bool winnerLeads;   // or Player 1 leads every trick
} Rules;

typedef enum {
    ORDERING,   // take the turned-up card's suit, or pass
    NAMING,     // it was turned down: name another suit
    DISCARDING, // the dealer has picked it up
    PLAYING
} Phase;

// All that both players have been shown of a round. Seats are 0 and 1.
typedef struct {
    Phase phase;
    int toMove;
    int dealer;
    int leader; // of this trick, or of the first
    bool winnerLeads;
    Move turnedUp; // NO_MOVE if trump is drawn at random
    bool pickedUp;
    Suit trump;            // until it is settled, the turned-up card's suit
    int maker;             // who called it, or NOBODY
    Move trick[NUM_SEATS]; // by seat; NO_MOVE if not yet played
    Move lastTrick[NUM_SEATS];
    int lastWinner;
    int tricks[NUM_SEATS];
    Bits played[NUM_SEATS];
    Bits lacks[NUM_SEATS]; // the cards of each suit that it did not follow
} Round;

typedef struct {
    Rules rules;
    GameScore score;
    int roundNumber; // from 1
    Round round;
    Move lastMove;

    // Hidden. Between them, these hold each of the 24 cards.
    Deck *deck; // a turned-up card is on top until it is picked up
    Hand *hands[NUM_SEATS];
    Hand *spent; // played or discarded
    Move discard;
} Game;

// What the player to move knows. A computer is given nothing else.
typedef struct {
    Round round;
    Bits hand;
    Bits legal;
    Move discard; // its own, or NO_MOVE
} Observation;

Observation observe(const Game *game);

// The card led to this trick, or NO_MOVE.
Move cardLed(const Round *round);

// The same as the course's functions take it: the card, filled in, or NULL.
Card *cardToFollow(const Round *round, Card *card);

// Lists a seat's cards in the order of its hand. Returns how many.
int listHand(const Game *game, int seat, Move cards[NUM_CARDS_IN_HAND + 1]);

// ---------------------------------------------------------------- The seam

typedef enum {
    ROUND_DEALT,
    MOVE_MADE, // lastMove, by round.toMove, in round.phase
    TRUMP_SETTLED,
    TRICK_ENDED, // its cards are still in round.trick
    ROUND_ENDED,
    GAME_ENDED,
    GAME_STOPPED
} Event;

typedef struct Host Host;

Host *openHost(int argc, char *argv[]);

// Sets up the next game. Returns false when there is none.
bool nextGame(Host *host, Rules *rules);

// Gets a move, or returns false to stop the game. It is asked again if the
// move is not legal.
bool nextMove(Host *host, const Game *game, Move *move);

void tell(Host *host, const Game *game, Event event);

// Frees the host, and returns the program's exit status.
int closeHost(Host *host);

#endif
