// Splits a typed line into numbers and words, whatever blanks and ordinary
// punctuation stand between them. A '#' starts a comment.
#ifndef COMMON_WORDS_H
#define COMMON_WORDS_H

#include <stdbool.h>

#include "common/base/utf8.h"

// In a gap, this stands for any dash but the hyphen.
enum { LONG_DASH = '~' };

enum { WORD_SIZE = 16, WORD_NUMBER_LIMIT = 1000000 };

typedef enum { WORD_END, WORD_NUMBER, WORD_LETTERS, WORD_SYMBOL } WordKind;

typedef struct {
    WordKind kind;
    long number;             // stops growing past WORD_NUMBER_LIMIT
    char letters[WORD_SIZE]; // in lower case, cut short; else empty
    Rune symbol;             // a character that is none of the above
    bool capital;            // the letters start with one
    char gap[WORD_SIZE];     // the blanks and punctuation before it, cut short
} Word;

// Start from {line, line}.
typedef struct {
    const char *line;
    const char *at;
} Words;

// A dash is a minus sign in "-1 a" and "a -1", but only joins in "a-1".
Word wordsNext(Words *words);

// The line's only word, or WORD_END if it has more.
Word wordAlone(const char *line);

// Whether the word is this one, which is given in lower case.
bool wordIs(const Word *word, const char *letters);

// Skips the number of a list's item, as in "1. 0 i", if the line has one.
const char *wordsSkipLabel(const char *line);

typedef enum {
    REPLY_TEXT,
    REPLY_HELP,
    REPLY_HINT,
    REPLY_QUIT,
    REPLY_BOARD, // a console gives these three only if it is spoken
    REPLY_SCORE,
    REPLY_LAST,
    REPLY_BLANK,   // it has a comment at most; a console never gives this
    REPLY_REFUSED, // by a console, or left empty at a terminal: ask again
    REPLY_FAILED   // and the console's error says why: stop
} Reply;

// Whether the line is blank, or a command on its own, or any other text.
Reply wordsClassify(const char *line);

#endif
