// The words for what happens, which every view uses.
#ifndef NEUCHRE_STORY_H
#define NEUCHRE_STORY_H

#include "common/input/options.h"
#include "neuchre/game.h"

// What a player is called, and the words that must agree with that.
typedef struct {
    const char *name;
    const char *inSentence; // the name, where it does not come first
    const char *is, *has;
    const char *s; // ends any other verb
} Person;

typedef struct {
    Person of[NUM_SEATS];
    int you;           // the seat that is called "You", or NOBODY
    Spelling spelling; // of the cards in sentences about them
} Players;

// They are named as playerName says. The options must outlast the result.
Players storyPlayers(const Options *options, Spelling spelling);

// A line on the event, which never names a hidden card. Euchre has more lines,
// for the maker, a euchre, a march and the points.
void storyOf(const Event *event, const Rules *rules, const Players *players,
             char sentence[SENTENCE_SIZE]);

// What storyOf says as a round ends. Euchre's lines can do without the tricks.
void storyRoundsEnd(const Round *round, const Players *players, bool withTricks,
                    char sentence[SENTENCE_SIZE]);

void storyScore(const State *state, const Players *players,
                char sentence[SENTENCE_SIZE]);
void storyTricks(const Round *round, const Players *players,
                 char sentence[SENTENCE_SIZE]);

// Who won a game that is over.
void storyResult(GameScore score, const Players *players,
                 char sentence[SENTENCE_SIZE]);

// What the player to move is being asked.
void storyQuestion(const Round *round, const Players *players,
                   char sentence[SENTENCE_SIZE]);

// Why a move is not legal.
void storyRefusal(const Observation *seen, Move move, Spelling spelling,
                  char sentence[SENTENCE_SIZE]);

#endif
