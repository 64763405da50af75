#include "grader/compile/code.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "common/base/alloc.h"
#include "common/base/utf8.h"

static bool isInName(char c)
{
    return isalnum((unsigned char)c) || c == '_' || c == '$' ||
           (unsigned char)c >= RUNE_ASCII_END;
}

static const char *endOfLine(const char *text)
{
    return text + strcspn(text, "\r\n");
}

// One that is never closed ends with its line.
static const char *endOfLiteral(const char *text)
{
    const char quote = *text++;
    while (*text != quote && strchr("\r\n", *text) == NULL) {
        text += text[0] == '\\' && text[1] != '\0' ? 2 : 1;
    }
    return text + (*text == quote);
}

// A marker reads: # 12 "main.c" 1 3. A 3 at its end means a system header.
static void readMarker(Token *next)
{
    char *rest;
    long line = strtol(next->text + 1, &rest, 10);
    next->line = line < INT_MAX ? line - 1 : 0;
    if (strncmp(rest, " \"", 2) == 0) {
        next->file = rest + 2;
        next->file += startsWith(next->file, "./") ? 2 : 0; // clang's way
        next->fileLength = (int)strcspn(next->file, "\"\n");
        const char *flags = endOfLiteral(rest + 1);
        next->inSystemHeader = flags[strcspn(flags, "3\r\n")] == '3';
    }
}

// Moves on to where a token starts.
static void skipGap(Token *next)
{
    for (;;) {
        const char *at = next->text;
        if (isspace((unsigned char)*at)) {
            next->line += *at == '\n';
            next->text++;
        } else if (startsWith(at, "/*")) {
            const char *end = strstr(at + 2, "*/");
            next->text = end != NULL ? end + 2 : at + strlen(at);
        } else if (startsWith(at, "# ") && isdigit((unsigned char)at[2])) {
            readMarker(next);
            next->text = endOfLine(at);
        } else if (startsWith(at, "//") || startsWith(at, "#pragma")) {
            next->text = endOfLine(at);
        } else {
            return;
        }
    }
}

static void measure(Token *token)
{
    const char *end = token->text;
    bool isNumber = isdigit((unsigned char)*end);
    while (isInName(*end) || (isNumber && *end == '.')) {
        end++;
    }
    bool isLiteral = *end == '"' || *end == '\'';
    if (isLiteral && (end == token->text || *token->text == 'L')) {
        end = endOfLiteral(end);
    }
    token->isName = end > token->text && !isNumber && isInName(end[-1]) &&
                    isInName(*token->text);
    token->length = end > token->text ? (size_t)(end - token->text) : *end != 0;
}

Token *tokensCut(const char *text)
{
    Token *tokens = NULL;
    Token next = {.text = text, .file = "", .line = 1};
    for (size_t count = 0, capacity = 0; count == 0 || next.length > 0;
         count++) {
        next.text += next.length;
        skipGap(&next);
        measure(&next);
        if (count == capacity) {
            capacity = 2 * capacity + 1;
            tokens = reallocate(tokens, capacity * sizeof next);
        }
        tokens[count] = next;
    }
    return tokens;
}

bool tokensAreEqual(const Token *a, const Token *b)
{
    return a->length == b->length && memcmp(a->text, b->text, a->length) == 0;
}

bool tokenIs(const Token *token, const char *text)
{
    return tokensAreEqual(token,
                          &(Token){.text = text, .length = strlen(text)});
}

bool tokenIsOneOf(const Token *token, const char *words)
{
    while (*words != '\0') {
        Token word = {.text = words, .length = strcspn(words, " ")};
        if (tokensAreEqual(token, &word)) {
            return true;
        }
        words += word.length + (words[word.length] == ' ');
    }
    return false;
}

bool tokenIsIn(const Token *token, const char *file)
{
    return tokenIs(
        &(Token){.text = token->file, .length = (size_t)token->fileLength},
        file);
}

const Token *tokenCloser(const Token *open)
{
    const char *pair = open->length == 1 ? strchr("()[]{}", *open->text) : NULL;
    if (pair == NULL || strchr("([{", *pair) == NULL) {
        return open;
    }
    const Token *token = open;
    for (size_t depth = 0; token->length > 0; token++) {
        depth += *token->text == pair[0];
        if (*token->text == pair[1] && --depth == 0) {
            break;
        }
    }
    return token;
}

const Token *tokenAfter(const Token *token)
{
    token = tokenCloser(token);
    return token + (token->length > 0);
}
