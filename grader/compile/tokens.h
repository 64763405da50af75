// Cuts C into tokens: just finely enough to find names and brackets.
#ifndef GRADER_TOKENS_H
#define GRADER_TOKENS_H

#include <stdbool.h>
#include <stddef.h>

// A name, a keyword, a number, a literal in quotes, or one other character.
// Its pointers lead into the text that was cut.
typedef struct {
    const char *text;
    size_t length;
    bool isName; // or a keyword

    // Where it was before the preprocessor ran, if that has.
    const char *file;
    int fileLength;
    long line;
    bool inSystemHeader;
} Token;

// After the last token is an empty one, at the end of the text.
typedef struct {
    Token *items;
    size_t count;
} Tokens;

// Comments, pragmas and the preprocessor's line markers are not tokens.
Tokens tokensCut(const char *text);
void tokensFree(Tokens *tokens);

bool tokenIs(const Token *token, const char *text);
bool tokensAreEqual(const Token *a, const Token *b);

// Whether it is one of the words, which have one space between them.
bool tokenIsOneOf(const Token *token, const char *words);

bool tokenIsIn(const Token *token, const char *file);

// Returns the bracket that closes this one, or else the end of the text. For a
// token that opens nothing, it returns that token.
const Token *tokenCloser(const Token *open);

// Returns the token that follows tokenCloser's, if there is one.
const Token *tokenAfter(const Token *token);

// The arguments that print a token with %.*s.
#define SPELL(token) (int)(token)->length, (token)->text

#endif
