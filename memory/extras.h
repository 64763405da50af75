// What make adds to main.c: the options, and a readPick that forgives more.
#ifndef MEMORY_EXTRAS_H
#define MEMORY_EXTRAS_H

#include "gameObjects.h"

// Whether there is an option, or a terminal that cannot show the suits. If not,
// it gets the standard streams ready for main's own game.
bool needsExtras(int argc);

// Plays the game that the options ask for, and returns the exit status.
int playWithExtras(int argc, char *argv[]);

// Asks for a row and a column, in any form that people type, and answers help
// and hint meanwhile. Returns 1 with a pick, which may be a bad one; 0 if the
// player quits; or EOF after saying on standard error why play cannot go on.
int readPick(const char *prompt, const Deck *deck, char *row, char *col);

#endif
