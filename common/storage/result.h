// How a game ended.
#ifndef COMMON_RESULT_H
#define COMMON_RESULT_H

#include <stdbool.h>
#include <stdint.h>

// Seats are numbered from 0.
enum { MAX_SEATS = 4, NOBODY = -1, TIED = -2 };

// Tells one game from every other. Its save and its lines of history share it.
typedef uint64_t GameId;
enum { NO_ID = 0 };

// Reads an id that is written in hexadecimal, or returns false.
bool parseGameId(const char *text, GameId *id);

typedef struct {
    int numSeats;
    long scores[MAX_SEATS];
    long turns; // 0 in a game that does not count them
} Result;

// Whether no other seat has a higher score than this one.
bool resultIsTop(const Result *result, int seat);

// The seat with the highest score, or TIED if that score is shared.
int resultWinner(const Result *result);

#endif
