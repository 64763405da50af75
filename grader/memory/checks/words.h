// Reads a game's output as whole words, whatever their case and spacing.
#ifndef SUITE_MEMORY_WORDS_H
#define SUITE_MEMORY_WORDS_H

#include <stdbool.h>

enum { WORD_SIZE = 24 };

typedef enum { WORD, NUMBER, PLAYER, SENTENCE_END, TEXT_END } WordKind;

// "Player 2", "player two" and "P2" are each one word, with the number 2.
typedef struct {
    WordKind kind;
    int number;
    char text[WORD_SIZE]; // in lower case
} Word;

// Reads the next word, and moves the text past it.
Word suiteNextWord(const char **text);

// The list has a space between its words.
bool suiteIsOneOf(const Word *word, const char *list);

// Whether the text shows a card of this value, such as QH, Q or "queen".
bool suiteShowsValue(const char *text, char value);

// The number of lines that have the columns' letters, a to m.
int suiteCountHeadings(const char *text);

#endif
