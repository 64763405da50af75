// What make adds to main.c: the options, and a pickCard that forgives more.
#ifndef MEMORY_EXTRAS_H
#define MEMORY_EXTRAS_H

#include "gameObjects.h"

// Whether there is an option, or a terminal that cannot show the suits. If not,
// it gets the standard streams ready for main's own game.
bool needsExtras(int argc);

// Plays the game that the options ask for, and returns the exit status.
int playWithExtras(int argc, char *argv[]);

// Asks until the pick is a card on the board. It takes any form that people
// type, and answers help and hint meanwhile. Returns false if play cannot go
// on, or after printing the scores if the player quits.
bool pickCard(const char *prompt, Deck *deck, Player *player, char *row,
              char *col);

// Returns what main should, after saying why if that is a failure.
int exitStatus(bool finished);

#endif
