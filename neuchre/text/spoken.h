// What --spoken says in place of lists and symbols.
#ifndef NEUCHRE_TEXT_SPOKEN_H
#define NEUCHRE_TEXT_SPOKEN_H

#include "neuchre/options.h"

#define SPOKEN_COMMANDS                                                        \
    "Also: board for your hand, trump and the trick; score; and last."

// Prints the text with its cards in words. It adds no newline.
void spokenSay(const char *text);

// Says a hint on a line, with "percent" for its sign.
void spokenHint(const char *hint);

// Says which rules are in play.
void spokenRules(const Rules *rules);

// Says which cards the player to move can choose from.
void spokenChoices(const Game *game);

// Says how a game that is not over stands, but for the hand.
void spokenRecap(const Session *session);

// Answers REPLY_BOARD, REPLY_SCORE or REPLY_LAST. The session is NULL before
// the game begins.
void spokenAnswer(Reply command, const Session *session);

#endif
