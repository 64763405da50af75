// Reads the scores and the winner from a game's output, in any wording.
//
// The suite's games have the same picks, shared out differently. So a sentence
// that ends a won game, and is nowhere in the tied one, announces the winner.
#ifndef SUITE_MEMORY_ENDING_H
#define SUITE_MEMORY_ENDING_H

#include <stdbool.h>

enum {
    MAX_SENTENCES = 4000,
    SHAPE_SIZE = 160,
    MAX_ITEMS = 8,
    QUOTE_SIZE = 240
};

typedef struct {
    char shape[SHAPE_SIZE]; // in lower case, with @ for a player, # a number
    int players[MAX_ITEMS]; // 0 or 1, in the order named
    int numbers[MAX_ITEMS];
    int numPlayers, numNumbers;
} Sentence;

typedef struct {
    Sentence sentences[MAX_SENTENCES]; // the last first
    int count;
    char quote[QUOTE_SIZE]; // the last few lines, for a failure to show
} Ending;

// Takes the output apart in place.
void suiteReadEnding(Ending *ending, char *output);

// Whether both scores are given, in cards or in pairs, and neither to the
// wrong player.
bool suiteShowsScores(const Ending *won, const int cards[2]);

bool suiteNamesWinner(const Ending *won, const Ending *tied, int winner);

// Whether the tied game says something that neither won game does.
bool suiteShowsTie(const Ending *tied, const Ending won[2]);

#endif
