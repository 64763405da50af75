// Follows main as it plays a script, and compares each turn with the script's.
// Output belongs to a turn by how much input had been read when it was printed.
#ifndef SUITE_MEMORY_TURNS_H
#define SUITE_MEMORY_TURNS_H

#include "script.h"

enum { TRANSCRIPT_SIZE = 2 << 20 };

// The labels of blocks from malloc.
enum { OTHER_BLOCK, PILE_BLOCK };

// What a game leaves for the check, however it ends.
typedef struct {
    char text[TRANSCRIPT_SIZE];
    size_t length;
    size_t ending;   // where the text after the last pick starts
    bool isQuoted;   // whether a failure has quoted its own part of the text
    bool isUnread;   // whether the turns could not be told apart
    bool lacksCards; // whether some turn's cards were not shown
    bool countsFromZero; // whether there is a Player 0
    bool wantsMore;      // whether it went on reading after the script's end
    int nodesLeft;       // in the piles, at the end
} Transcript;

// Runs main on the script, and passes or fails. With mayLack, a turn that
// does not show its cards is only noted.
void suitePlay(const Script *toPlay, Transcript *record,
               bool mayLack) SUITE_ENDS;

// The course's functions report their calls. Outside a game these do nothing.
void suiteWatchBoard(bool faceUp);
void suiteWatchPick(const Deck *deck, char row, char col);
void suiteWatchAward(const Player *player);

#endif
