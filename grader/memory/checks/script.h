// The games that main is given to play. All are on the course's deal.
#ifndef SUITE_MEMORY_SCRIPT_H
#define SUITE_MEMORY_SCRIPT_H

#include "inputs.h"

enum { PLAYERS = 2, MAX_TURNS = 40, PICKS_SIZE = 120, FILE_NAME_SIZE = 32 };

// A won game is numbered by its winner, from 0.
typedef enum { FIRST_WINS, SECOND_WINS, TIED, GAMES } Game;

typedef struct {
    int player; // 0 or 1
    Card first, second;
    bool isMatch, isSameCard;
    char picks[PICKS_SIZE]; // in words: "0 a, then 4 a (off the board), ..."
    // The input has been read to these offsets once the turn's first character
    // is taken, and once its last pick is.
    long begun, picked;
} Turn;

typedef struct {
    char file[FILE_NAME_SIZE];
    Turn turns[MAX_TURNS];
    int numTurns;
    int scores[PLAYERS];
} Script;

// Writes the game's picks to script->file.
void suiteWriteScript(Script *script, Game game);

#endif
