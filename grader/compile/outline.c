#include "grader/compile/outline.h"

#include <string.h>

#include "common/base/alloc.h"

// Each of these is followed by brackets that hold no parameters.
static const char NOT_FUNCTIONS[] =
    "__attribute__ __attribute __asm__ __asm asm __typeof__ typeof _Alignas";

// What is known of the declaration that is being read.
typedef struct {
    Outline *outline;
    const Token *start;
    bool inValue;        // after an '='
    Definition function; // the latest name that had parameters
    const Token *afterParameters;
} Reader;

static bool holds(const Token *from, const Token *to, const char *words)
{
    while (from < to && !tokenIsOneOf(from, words)) {
        from++;
    }
    return from < to;
}

static void add(Outline *outline, Definition definition)
{
    if (definition.name->inSystemHeader) {
        return;
    }
    Definition *known = outlineFind(outline, definition.name);
    if (known != NULL && known->isTentative) {
        *known = definition;
        return;
    }
    outline->definitions = reallocate(outline->definitions,
                                      (outline->count + 1) * sizeof definition);
    outline->definitions[outline->count++] = definition;
}

// The token is one of those that may follow a variable's name.
static void readVariable(const Reader *reader, const Token *after)
{
    const Token *start = reader->start;
    if (reader->inValue || after - start < 2 || !after[-1].isName ||
        tokenIsOneOf(after - 2, "struct union enum") ||
        holds(start, after, "typedef")) {
        return;
    }
    const Token *next = after;
    while (tokenIs(next, "[")) {
        next = tokenCloser(next, "]");
        next += next->length > 0;
    }
    bool hasValue = tokenIs(next, "=");
    if (hasValue || !holds(start, after, "extern")) {
        add(reader->outline,
            (Definition){.name = after - 1,
                         .isStatic = holds(start, after, "static"),
                         .isTentative = !hasValue});
    }
}

// A function's first mention may make it static, or may be a call.
static void readFirstMention(const Outline *outline, Definition *function)
{
    const Token *start = outline->tokens.items;
    const Token *first = start;
    for (; !tokensAreEqual(first, function->name) || !tokenIs(first + 1, "(");
         first++) {
        start = tokenIsOneOf(first, "; { }") ? first + 1 : start;
    }
    function->isStatic |= holds(start, first, "static");
    function->isCalledEarly = !function->isStatic &&
                              !definitionReturnsValue(function) &&
                              !holds(start, first, "void");
}

static const Token *readParentheses(Reader *reader, const Token *open)
{
    const Token *close = tokenCloser(open, ")");
    if (!reader->inValue && open > reader->start && open[-1].isName &&
        !tokenIsOneOf(open - 1, NOT_FUNCTIONS)) {
        reader->function =
            (Definition){.name = open - 1,
                         .isStatic = holds(reader->start, open, "static"),
                         .start = reader->start};
        reader->afterParameters = close + 1;
    }
    return close;
}

// In the oldest C, the parameters' types stand between them and the body.
static const Token *readBraces(Reader *reader, const Token *open)
{
    const Token *close = tokenCloser(open, "}");
    bool isBody = reader->function.name != NULL &&
                  (open == reader->afterParameters || open == reader->start);
    if (isBody && close->length == 0) {
        reader->outline->unclosed = reader->function.name;
    } else if (isBody) {
        reader->function.open = open;
        reader->function.close = close;
        readFirstMention(reader->outline, &reader->function);
        add(reader->outline, reader->function);
        reader->function.name = NULL;
        reader->start = close + 1;
    }
    return close;
}

Outline outlineMake(const char *text)
{
    Outline outline = {.text = text, .tokens = tokensCut(text)};
    Reader reader = {.outline = &outline, .start = outline.tokens.items};
    for (const Token *token = reader.start; token->length > 0;) {
        if (tokenIsOneOf(token, "[ = , ;")) {
            readVariable(&reader, token);
        }
        if (tokenIs(token, "(")) {
            token = readParentheses(&reader, token);
        } else if (tokenIs(token, "{")) {
            token = readBraces(&reader, token);
        } else if (tokenIs(token, "[")) {
            token = tokenCloser(token, "]");
        } else if (tokenIsOneOf(token, "= , ;")) {
            reader.inValue = tokenIs(token, "=");
            reader.start = tokenIs(token, ";") ? token + 1 : reader.start;
        }
        token += token->length > 0;
    }
    return outline;
}

void outlineFree(Outline *outline)
{
    for (size_t i = 0; i < outline->count; i++) {
        strbufFree(&outline->definitions[i].error);
    }
    free(outline->definitions);
    tokensFree(&outline->tokens);
    *outline = (Outline){0};
}

Definition *outlineFind(const Outline *outline, const Token *name)
{
    for (size_t i = 0; i < outline->count; i++) {
        if (tokensAreEqual(outline->definitions[i].name, name)) {
            return &outline->definitions[i];
        }
    }
    return NULL;
}

Definition *outlineFindFunction(const Outline *outline, const char *name)
{
    Definition *found =
        outlineFind(outline, &(Token){.text = name, .length = strlen(name)});
    return found != NULL && found->open != NULL ? found : NULL;
}

bool definitionReturnsValue(const Definition *function)
{
    return holds(function->start, function->name, "*") ||
           !holds(function->start, function->name, "void");
}

bool definitionIsEmpty(const Definition *function)
{
    for (const Token *t = function->open + 1; t < function->close; t++) {
        if (tokenIsOneOf(t, "printf puts") && tokenIs(t + 3, ")")) {
            t += 3;
        }
        bool isUnused = tokenIs(t - 2, "void") && tokenIs(t + 1, ";");
        if (!isUnused && !tokenIsOneOf(t, "return 0 ( void * ) ;")) {
            return false;
        }
    }
    return true;
}
