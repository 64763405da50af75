// Every game that a person has finished, oldest first. docs/saves.md has the
// format.
#ifndef COMMON_HISTORY_H
#define COMMON_HISTORY_H

#include "common/base/date.h"
#include "common/input/options.h"
#include "common/storage/store.h"

// What stands for the opponent when there is none.
#define SOLO "solo"
#define DAILY "daily"

enum { TAG_SIZE = 16, MAX_AGE = 64, MAX_RECALLS = 255 };

typedef enum { WON, LOST, DREW, CLEARED, NUM_ENDINGS } Ending;

// By ending: "won", "lost", "tied" and "cleared".
extern const char *const ENDING_NAMES[];

// How often a player found a card that had been shown, and missed one, by how
// many picks before it was shown. MAX_AGE stands for any older too.
typedef struct {
    unsigned char found[MAX_AGE + 1], missed[MAX_AGE + 1];
} Recalls;

// One person's side of one game.
typedef struct {
    Date date;
    char opponent[TAG_SIZE]; // a value of --p2, SOLO or DAILY
    char variant[TAG_SIZE];  // the board, or the rules
    long score, theirScore;
    long turns, par; // 0 where they are not counted
    Ending ending;
    bool aided;
    Recalls recalls; // MAX_RECALLS in all, at most
    char name[NAME_SIZE];
} Played;

// Start from {0}.
typedef struct {
    Played *games;
    size_t count, capacity;
} History;

// No file means no games, and so does a failure.
bool historyRead(const Store *store, History *history, Error *error);

// Adds the new games to the file, under a lock, so that two programs cannot
// lose each other's. A damaged file is left as it is.
bool historyAppend(const Store *store, const History *added, Error *error);

void historyAdd(History *history, const Played *game);
void historyFree(History *history);

#endif
