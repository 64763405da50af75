// The cards of one word game: a word and its translation, or a sum and its
// answer.
#ifndef MEMORY_WORD_CARDS_H
#define MEMORY_WORD_CARDS_H

enum {
    MIN_WORD_PAIRS = 2,
    MAX_WORD_PAIRS = 12,
    CARD_TEXT_WIDTH = 40, // columns: what the smallest card can show
    CARD_TEXT_SIZE = 160  // bytes, with the final '\0'
};

// The two sides of a list: its first column and its second.
typedef enum { SIDE_FRONT, SIDE_BACK, NUM_OF_SIDES } Side;

// Each text is UTF-8 that is safe to print: one line, not empty, with single
// spaces between its words and none around them.
typedef struct {
    int pairs;
    char text[MAX_WORD_PAIRS][NUM_OF_SIDES][CARD_TEXT_SIZE];
} WordCards;

#endif
