// What a typed line asks to play.
#ifndef NEUCHRE_TEXT_ANSWER_H
#define NEUCHRE_TEXT_ANSWER_H

#include "neuchre/round.h"

// Returns the legal move that the line asks for. Or else it returns NO_MOVE and
// says why, in a sentence that is empty if the line cannot be read at all.
// With takesNumbers, a card may be given by its place in listHand's order.
Move answerRead(const char *line, const Observation *seen, bool takesNumbers,
                char why[SENTENCE_SIZE]);

#endif
