// What the course's files share beyond the course's three headers, which a
// grader may replace: constants, the state of a game, and the seam.
#ifndef DEFS_H
#define DEFS_H

#include "gameObjects.h"

#define CARD_VALUES "A23456789TJQK"
#define CARD_WON '0'
#define FIRST_ROW '0'
#define FIRST_COLUMN 'a'
#define OFF_BOARD '?' // stands for any row or column that does not exist

enum {
    NUM_OF_VALUES = 13,
    NUM_OF_ROWS = 4,
    NUM_OF_COLUMNS = 13,
    NUM_OF_PLAYERS = 2,
    PICKS_PER_TURN = 2,
    COLUMN_WIDTH = 3
};

// These three have a prefix, so that they cannot clash with a student's names.

// Returns the card in that place, or NULL if the place is off the board.
Card *memory_cardAt(Deck *deck, char row, char col);

// Prints the value and the suit: a symbol, or a letter if ascii is set.
void memory_printCard(const Card *card, bool ascii);

// printDeck for a narrower board, or for a terminal without suit symbols.
void memory_printBoard(const Deck *deck, bool faceUp, int columns, bool ascii);

typedef struct {
    char row;
    char col;
} Pick;

// What is settled before the deal.
typedef struct {
    unsigned seed;
    int shuffles;
    int ranks;      // the values in play, and so the columns of the board
    int numPlayers; // 1 in a solo game
    char *names[NUM_OF_PLAYERS];
    bool peek;      // show the board face up first
    bool ascii;     // letters for suits
    int screenRows; // the terminal's height; 0 for a pipe or a file
} Setup;

typedef struct {
    Setup setup;
    Deck deck;
    Player players[NUM_OF_PLAYERS];
    int current;   // whose turn it is
    int numTurned; // how many cards this turn has turned
    Pick picks[PICKS_PER_TURN];
    Card turned[PICKS_PER_TURN]; // copies, since a won card loses its value
    bool matched;                // set when the turn ends
} Game;

// ---------------------------------------------------------------- The seam
// main knows the rules. A host knows where picks come from and who is told
// what happened. main.c has a plain host; make links memory/host.c instead.

typedef enum {
    GAME_BEGAN,
    TURN_BEGAN,
    PICK_WANTED, // a host tells this to its narrator, to get the prompt
    CARD_TURNED,
    TURN_ENDED,
    GAME_ENDED,  // every card is won
    GAME_STOPPED // the picks ran out first
} Event;

typedef struct Host Host;

// Prints the course's words for an event.
typedef void Narrator(const Game *game, Event event);

Host *openHost(int argc, char *argv[], Narrator *narrator);

// Sets up the next game. Returns false when there is none.
bool nextGame(Host *host, Setup *setup);

// Gets a pick, which may be a bad one. Returns false to stop the game.
bool nextPick(Host *host, const Game *game, Pick *pick);

void tell(Host *host, const Game *game, Event event);

// Frees the host, and returns the program's exit status.
int closeHost(Host *host);

#endif
