#include "grader/compile/code.h"

#include <string.h>

#include "common/base/alloc.h"

// Each of these is followed by brackets that hold no parameters.
static const char NOT_FUNCTIONS[] =
    "if else for while do switch return sizeof __attribute__ __attribute "
    "__asm__ __asm asm __typeof__ typeof _Alignas _Atomic __extension__";

static bool holds(const Token *from, const Token *to, const char *words)
{
    while (from < to && !tokenIsOneOf(from, words)) {
        from++;
    }
    return from < to;
}

static void add(Outline *outline, Definition definition)
{
    definition.isStatic |= holds(definition.start, definition.name, "static");
    outline->definitions = reallocate(outline->definitions,
                                      (outline->count + 1) * sizeof definition);
    outline->definitions[outline->count++] = definition;
}

// Whether a function's definition has its name here. A type follows the
// parameters in the oldest C, and a statement does if the { is missing.
static bool namesFunction(const Token *name)
{
    if (!name->isName || !tokenIs(name + 1, "(") ||
        tokenIsOneOf(name, NOT_FUNCTIONS)) {
        return false;
    }
    const Token *next = tokenAfter(name + 1);
    return tokenIs(next, "{") ||
           (next->isName && strncmp(next->text, "__", 2) != 0 &&
            !tokenIs(next, "asm"));
}

// If its braces do not pair up, a function runs on until the next one starts,
// so that the mistake spoils no other.
static void findBody(Definition *function)
{
    const Token *last = tokenCloser(function->name + 1);
    long depth = 0;
    for (const Token *t = last; t->length > 0 && !namesFunction(t); t++) {
        depth += tokenIs(t, "{") - tokenIs(t, "}");
        last = tokenIsOneOf(t, "{ } ;") ? t : last;
        if (function->open == NULL && tokenIs(t, "{")) {
            function->open = t;
        }
    }
    function->lacksSemicolon = depth == 0 && function->open == NULL;
    function->isUnpaired = depth < 0 || function->open == NULL ||
                           tokenCloser(function->open)->length == 0;
    function->open = function->isUnpaired ? last : function->open;
    function->close = function->isUnpaired ? last : tokenCloser(function->open);
}

// A function's first mention may make it static, or may be a call.
static void readFirstMention(const Outline *outline, Definition *function)
{
    const Token *first = outline->tokens;
    while (!tokensAreEqual(first, function->name) || !tokenIs(first + 1, "(")) {
        first++;
    }
    const Token *start = first;
    while (start > outline->tokens && !tokenIsOneOf(start - 1, "; { }")) {
        start--;
    }
    function->isStatic = holds(start, first, "static");
    function->isCalledEarly = !function->isStatic &&
                              !definitionReturnsValue(function) &&
                              !holds(start, first, "void");
}

static DefinitionKind kindOf(const Definition *declared)
{
    const Token *name = declared->name;
    const Token *next = name + 1;
    while (tokenIs(next, "[")) {
        next = tokenAfter(next);
    }
    if (name == declared->start || tokenIs(next, "(") ||
        definitionIsTag(declared) || holds(declared->start, name, "typedef")) {
        return DEFINES_NOTHING;
    }
    return tokenIs(next, "=")                       ? DEFINES_VARIABLE
           : holds(declared->start, name, "extern") ? DEFINES_NOTHING
                                                    : DEFINES_TENTATIVE;
}

static void addDeclaration(Outline *outline, const Token *start,
                           const Token *close)
{
    const size_t before = outline->count;
    bool inValue = false;
    for (const Token *t = start; t < close; t = tokenAfter(t)) {
        Definition found = {.name = t, .start = start, .close = close};
        if (!inValue && t->isName && !tokenIsOneOf(t, NOT_FUNCTIONS) &&
            tokenIsOneOf(t + 1,
                         definitionIsTag(&found) ? "{ ;" : "( [ = , ;")) {
            found.kind = kindOf(&found);
            add(outline, found);
        }
        inValue = tokenIs(t, "=") || (inValue && !tokenIs(t, ","));
    }
    if (outline->count == before) {
        add(outline,
            (Definition){.name = close, .start = start, .close = close});
    }
}

// Reads a function or a declaration, and returns its last token.
static const Token *readPart(Outline *outline, const Token *start)
{
    const Token *t = start;
    while (t->length > 0 && !tokenIs(t, ";") && !namesFunction(t)) {
        const Token *closer = tokenCloser(t);
        if (closer->length == 0) {
            t++; // a bracket that is never closed
        } else if (tokenIs(t, "{") && !holds(start, t, "struct union enum =")) {
            t = closer; // the body of a function whose first line is garbled
            break;
        } else {
            t = closer + 1;
        }
    }
    if (!t->isName) {
        if (!t->inSystemHeader || t->length == 0) {
            addDeclaration(outline, start, t);
        }
        return t;
    }
    Definition function = {.kind = DEFINES_FUNCTION, .name = t, .start = start};
    findBody(&function);
    if (function.lacksSemicolon) {
        function = (Definition){.name = t,
                                .start = start,
                                .close = tokenCloser(t + 1),
                                .lacksSemicolon = true};
    }
    if (!t->inSystemHeader) {
        readFirstMention(outline, &function);
        add(outline, function);
    }
    return function.close;
}

Outline outlineMake(const char *text)
{
    Outline outline = {.text = text, .tokens = tokensCut(text)};
    for (const Token *next = outline.tokens; next->length > 0;) {
        next = readPart(&outline, next);
        next += next->length > 0;
    }
    return outline;
}

void outlineFree(Outline *outline)
{
    for (size_t i = 0; i < outline->count; i++) {
        strbufFree(&outline->definitions[i].error);
    }
    free(outline->definitions);
    free(outline->tokens);
    *outline = (Outline){0};
}

Definition *outlineFind(const Outline *outline, const Token *name)
{
    Definition *best = NULL;
    for (size_t i = 0; i < outline->count; i++) {
        Definition *found = &outline->definitions[i];
        if (found->kind > (best != NULL ? best->kind : DEFINES_NOTHING) &&
            tokensAreEqual(found->name, name)) {
            best = found;
        }
    }
    return best;
}

bool definitionIsTag(const Definition *definition)
{
    return definition->name > definition->start &&
           tokenIsOneOf(definition->name - 1, "struct union enum");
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
