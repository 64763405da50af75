// The words for what happens, which every view uses. Where a function takes
// `you`, that seat is called "You"; with NOBODY both go by their numbers.
#ifndef NEUCHRE_STORY_H
#define NEUCHRE_STORY_H

#include "common/base/strbuf.h"
#include "neuchre/game.h"

// What a player is called, and the words that must agree with that.
typedef struct {
    const char *name;
    const char *inSentence; // the name, where it does not come first
    const char *is, *has;
    const char *s; // ends any other verb
} Person;

const Person *storyPerson(int seat, int you);

// A line on the event, which never names a hidden card. In Euchre a second line
// may follow, on the maker or the points.
void storyOf(const Event *event, const Rules *rules, int you,
             char sentence[SENTENCE_SIZE]);

void storyScore(const State *state, int you, char sentence[SENTENCE_SIZE]);
void storyTricks(const Round *round, int you, char sentence[SENTENCE_SIZE]);

// Who won a game that is over.
void storyResult(GameScore score, int you, char sentence[SENTENCE_SIZE]);

// What the player to move is being asked.
void storyQuestion(const Round *round, int you, char sentence[SENTENCE_SIZE]);

// Why a move is not legal.
void storyRefusal(const Observation *seen, Move move,
                  char sentence[SENTENCE_SIZE]);

// Rewrites each of the course's "Nine_Hearts" as "Nine of Hearts", or in lower
// case.
void storySpell(const char *sentence, bool lowerCase, StrBuf *out);

#endif
