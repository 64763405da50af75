// Everything that watches one game: the opponents, the hints and the review.
#ifndef MEMORY_MATCH_H
#define MEMORY_MATCH_H

#include "common/app/session.h"
#include "memory/computer/opponent.h"

enum { LISTED_TURNS = 8, HINT_SIZE = 128, TITLE_SIZE = NAME_SIZE + 16 };

// In a third seat a master looks on, for the hints and the review.
enum { ADVISER = NUM_OF_PLAYERS };

typedef struct {
    long turns;
    long leftLying; // turns that missed although a pair had been shown
    long leftOn[LISTED_TURNS]; // the first few of them
} Review;

typedef struct {
    Session *session;
    Solver solver; // outlives the game: its answers never change
    bool solo;
    long par;  // solo: the turns that recall needs on this deal
    long turn; // the one under way, from 1
    Opponent seats[ADVISER + 1];
    int watchers; // how many of the seats are told what happens
    Review reviews[NUM_OF_PLAYERS];
    bool pairWasShown;
} Match;

void matchStart(Match *match, const Setup *setup, Level first, Level second);
void matchTell(Match *match, const Game *game, Event event);

bool matchHumanToMove(const Match *match, const Game *game);
Pick matchComputerPick(Match *match, const Game *game);

// Counts a hint, words it, and returns the place that it advises.
int matchHint(Match *match, const Game *game, char sentence[HINT_SIZE]);

// The player's name, and a computer's level after it.
void matchTitle(const Match *match, const Game *game, int seat,
                char title[TITLE_SIZE]);

// Adds each player's turns, pairs, hints and pairs left lying.
void matchReview(const Match *match, const Game *game, Text *text);

// Adds the turns of a solo game, beside recall's.
void matchCompare(const Match *match, const Game *game, Text *text);

#endif
