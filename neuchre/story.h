// The words for what happens, which both views use.
#ifndef NEUCHRE_STORY_H
#define NEUCHRE_STORY_H

#include "common/app/session.h"
#include "neuchre/game.h"

bool isHuman(const Session *session, int seat);

// The random numbers for the move that is due. They follow from the seed and
// the number of moves, so a resumed game goes on as it would have.
Rng rngForMove(const Session *session);

// One line on the event, which never names a hidden card.
void storyOf(const Game *game, Event event, char sentence[SENTENCE_SIZE]);

void storyScore(const Game *game, char sentence[SENTENCE_SIZE]);

// What the player to move is being asked.
void storyQuestion(const Round *round, char sentence[SENTENCE_SIZE]);

// Why a move is not legal.
void storyRefusal(const Observation *seen, Move move,
                  char sentence[SENTENCE_SIZE]);

#endif
