// The words for what happens, which both views use.
#ifndef NEUCHRE_STORY_H
#define NEUCHRE_STORY_H

#include "neuchre/game.h"

// One line on the event, which never names a hidden card.
void storyOf(const Event *event, const Rules *rules,
             char sentence[SENTENCE_SIZE]);

void storyScore(GameScore score, char sentence[SENTENCE_SIZE]);

// Who won a game that is over.
const char *storyResult(GameScore score);

// What the player to move is being asked.
void storyQuestion(const Round *round, char sentence[SENTENCE_SIZE]);

// Why a move is not legal.
void storyRefusal(const Observation *seen, Move move,
                  char sentence[SENTENCE_SIZE]);

#endif
