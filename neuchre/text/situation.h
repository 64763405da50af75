// What the plain text game shows before each question.
#ifndef NEUCHRE_TEXT_SITUATION_H
#define NEUCHRE_TEXT_SITUATION_H

#include "neuchre/story.h"

// Prints trump, the score, and the numbered hand with its legal cards marked.
void situationPrint(const Observation *seen, const Players *players);

#endif
