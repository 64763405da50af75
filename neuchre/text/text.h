// NEUchre in text, and spoken.
#ifndef NEUCHRE_TEXT_H
#define NEUCHRE_TEXT_H

#include "common/app/game_type.h"
#include "neuchre/options.h"
#include "neuchre/round.h"
#include "neuchre/story.h"

// --- answer.c: What a typed line asks to play.

// Returns the legal move that the line asks for. Or else it returns NO_MOVE and
// says why, in a sentence that is empty if the line cannot be read at all.
// With takesNumbers, a card may be given by its place in listHand's order.
Move answerRead(const char *line, const Observation *seen, bool takesNumbers,
                Spelling spelling, char why[SENTENCE_SIZE]);

// --- situation.c: What the plain text game shows before each question.

// Prints trump, the score, and the numbered hand with its legal cards marked.
void situationPrint(const Observation *seen, const Players *players);

// --- spoken.c: What --spoken says in place of lists and symbols.

#define SPOKEN_COMMANDS                                                        \
    "Also: board for your hand, trump and the trick; score; and last."

// Says which rules are in play.
void spokenRules(const Rules *rules);

// Says which cards the player to move can choose from.
void spokenChoices(const Game *game);

// Says how a game that is not over stands, but for the hand.
void spokenRecap(const Session *session);

// Answers REPLY_BOARD, REPLY_SCORE or REPLY_LAST. The session is NULL before
// the game begins.
void spokenAnswer(Reply command, const Session *session);

// --- view.c: NEUchre as lines of text.

// Asks a person for a round or a game, unless --rounds or --rules has said.
Next textAskLength(Options *options, Console *console);

View textView(Session *session, Console *console);

#endif
