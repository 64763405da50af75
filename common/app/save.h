// A saved game: its settings and every move so far. Moves are kept as text;
// only the game's rules can say whether they are good.
#ifndef COMMON_SAVE_H
#define COMMON_SAVE_H

#include "common/input/options.h"
#include "common/storage/store.h"

enum { MOVE_LIMIT = 100000, MOVE_SIZE = 24 };

typedef struct {
    char text[MOVE_SIZE];
    long line; // where it was read from
} SavedMove;

// Start from {0}.
typedef struct {
    SavedMove *moves;
    size_t count;
    size_t capacity;
} MoveList;

void movesAdd(MoveList *list, const char *text, long line);
void movesFree(MoveList *list);

// Reads the options that a save keeps, and the moves. On a failure the
// settings are as they were, and the list is empty.
StoreStatus saveRead(const Store *store, const Option *options,
                     Settings *settings, MoveList *list, Problem *problem);

bool saveWrite(const Store *store, const Option *options,
               const Settings *settings, const MoveList *list,
               Problem *problem);

#endif
