// What the files that check the whole game share. Its main plays three scripts
// on the course's deal.
#ifndef SUITE_MEMORY_GAME_H
#define SUITE_MEMORY_GAME_H

#include "inputs.h"

// ---- script.c writes the scripts.

enum { PLAYERS = 2, MAX_TURNS = 40, PICKS_SIZE = 120, INPUT_SIZE = 500 };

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
    char input[INPUT_SIZE];
    Turn turns[MAX_TURNS];
    int numTurns;
    int scores[PLAYERS];

    // The rest is what playing it leaves for the check, however the game ends.
    long start, ending, end; // in the output; the ending follows the last pick
    bool isQuoted;   // whether a failure has quoted its own part of the text
    bool isUnread;   // whether its reads were hidden, so no turn was followed
    bool wantsMore;  // whether it went on reading after the script's end
    bool lacksCards; // whether some turn did not show its cards
    int nodesLeft;   // in the piles, at the end
} Script;

// Fills in a script that is all zeros.
void suiteWriteScript(Script *written, Game game);

// ---- turns.c follows main as it plays one. Output belongs to a turn by how
// much of the script had been read when it was printed.

// Runs main on the script, and ends the part with a pass or a failure.
void suitePlay(Script *toPlay, bool cardsNeedNotShow) SUITE_ENDS;

// ---- words.c reads what was printed, whatever its wording, case and spacing.

// Whether the text shows a card of this value, such as QH, Q or "queen".
bool suiteShowsValue(const char *text, char value);

// Counts the lines that have all these characters in order, in either case.
int suiteCountLines(const char *text, const char *characters);
#define HEADING "abcdefghijklm"

// Returns 1 or 2 for a name such as "Player 2", "player two" or "P2", or else
// 0.
int suitePlayerNumber(const char *name);

typedef enum { RIGHT, UNSURE, ABSENT, WRONG } Reading;

// An ending is all that a game printed after its last pick. The scores may be
// in cards or in pairs. They are wrong if each is given to the other player.
Reading suiteReadScores(const char *ending, const int cards[PLAYERS]);

// Every script ends with the same turn, so whatever differs between the endings
// is about the result. It is absent if nothing does, and wrong only if the
// ending plainly names another winner.
Reading suiteReadResult(const char *const endings[GAMES], Game game);

#endif
