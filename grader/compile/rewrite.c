#include "grader/compile/code.h"

#include <ctype.h>
#include <string.h>

#include "common/base/alloc.h"

// The last two arguments of a call to the harness.
#define PLACE "\"%.*s\", %ld)"
#define PLACE_OF(token) (token)->fileLength, (token)->file, (token)->line

static const char READERS[] = "scanf fscanf getchar getc fgetc fgets gets "
                              "getline fread getwchar fgetws wscanf";

// What is done to one token.
typedef struct {
    StrBuf before;
    const char *prefix; // or NULL for the usual one
    StrBuf after;
    bool isLeftOut;
} Edit;

typedef struct {
    const Sources *sources;
    size_t file;
    const Outline *outline;
    Edit *edits; // one for each token
} Rewriter;

static Edit *editOf(const Rewriter *rewriter, const Token *token)
{
    return &rewriter->edits[token - rewriter->outline->tokens];
}

static void writeName(const Rewriter *rewriter, const Token *token, StrBuf *out)
{
    static const char ours[] = REFERENCE_PREFIX "_";
    const size_t owner = token->isName ? sourcesFindOwner(rewriter->sources,
                                                          rewriter->file, token)
                                       : NO_FILE;
    if (editOf(rewriter, token)->prefix != NULL) {
        strbufAppend(out, editOf(rewriter, token)->prefix);
    } else if (owner != NO_FILE) {
        strbufPrintf(out, STUDENT_PREFIX "%zu_", owner);
    } else if (tokenIs(token, "main") || startsWith(token->text, ours)) {
        // Our own functions are linked in too, and no student may call those.
        strbufAppend(out, STUDENT_PREFIX "_");
    }
    strbufAppendBytes(out, token->text, token->length);
}

static bool callsReader(const Rewriter *rewriter, const Token *token)
{
    bool isDeclared =
        tokenIsOneOf(token - 1, "* .") ||
        (token[-1].isName && !tokenIsOneOf(token - 1, "return else do"));
    return tokenIs(token + 1, "(") && tokenIsOneOf(token, READERS) &&
           !isDeclared &&
           sourcesFindOwner(rewriter->sources, rewriter->file, token) ==
               NO_FILE;
}

// The call goes in a while's condition, or in the third part of a for.
static void countTurns(const Rewriter *rewriter, const Token *loop)
{
    const Token *turn = tokenCloser(loop + 1);
    while (turn > loop + 1 && (tokenIs(loop, "while") || !tokenIs(turn, ";"))) {
        turn--;
    }
    bool isAlone = tokenIs(loop, "for") && tokenIs(turn + 1, ")");
    strbufPrintf(&editOf(rewriter, turn)->after, "suiteLoop(" PLACE "%s",
                 PLACE_OF(loop), isAlone ? "" : ", ");
}

static void endLabel(const Rewriter *rewriter, const Token *token)
{
    while (token->length > 0 && !tokenIsOneOf(token, ": ? ;")) {
        token++;
    }
    if (tokenIs(token, ":")) {
        strbufAppend(&editOf(rewriter, token)->after, ";");
    }
}

// In "bool a, b" each gets a value from the harness, up to the first that has
// its own. The fields of a struct get none.
static void fillBools(const Rewriter *rewriter, const Definition *function,
                      const Token *type)
{
    const Token *open = type - 1; // of the braces that it is in
    while (open > function->open &&
           !(tokenIs(open, "{") && tokenCloser(open) > type)) {
        open--;
    }
    bool more = !tokenIsOneOf(open - 1, "struct union") &&
                !tokenIsOneOf(open - 2, "struct union");
    for (const Token *t = type + 1;
         more && t->isName && tokenIsOneOf(t + 1, ", ;"); t += 2) {
        strbufPrintf(&editOf(rewriter, t)->after,
                     " = suiteUnset(\"%.*s\", " PLACE, SPELL(t), PLACE_OF(t));
        more = tokenIs(t + 1, ",");
    }
}

static void editBody(const Rewriter *rewriter, const Definition *function)
{
    for (const Token *t = function->open + 1; t < function->close; t++) {
        const bool startsStatement = tokenIsOneOf(t - 1, "{ } ; :");
        if (callsReader(rewriter, t)) {
            strbufAppend(&editOf(rewriter, t)->before, "(suiteReading(), ");
            strbufAppend(&editOf(rewriter, tokenCloser(t + 1))->after, ")");
        } else if (tokenIsOneOf(t, "while for") && tokenIs(t + 1, "(")) {
            countTurns(rewriter, t);
        } else if (startsStatement && tokenIsOneOf(t, "case default")) {
            endLabel(rewriter, t);
        } else if (startsStatement && tokenIs(t, "_Bool")) {
            fillBools(rewriter, function, t);
        }
    }
}

// Has each way out of the function that lacks a value get one from the harness.
// The type is named first, before a variable can hide it.
static void fillResults(const Rewriter *rewriter, const Definition *function)
{
    const Token *name = function->name;
    StrBuf type = {0};
    for (const Token *t = function->start; t < name; t++) {
        if (!t->isName && !tokenIs(t, "*")) { // too hard to copy
            strbufFree(&type);
            return;
        }
        if (!tokenIsOneOf(t, "static extern inline __inline __inline__")) {
            strbufPrintf(&type, "%.*s ", SPELL(t));
        }
    }
    strbufPrintf(&editOf(rewriter, function->start)->before,
                 "typedef %ssuiteResult_%.*s; ", textOf(&type), SPELL(name));
    strbufFree(&type);
    for (const Token *t = function->open + 1; t <= function->close; t++) {
        const bool isEnd = t == function->close;
        if (!isEnd && !(tokenIs(t - 1, "return") && tokenIs(t, ";"))) {
            continue;
        }
        StrBuf *value = &editOf(rewriter, t)->before;
        strbufAppend(value, isEnd ? "return " : " ");
        if (tokenIs(name, "main")) {
            strbufAppend(value, "0");
        } else {
            strbufPrintf(value,
                         "*(suiteResult_%.*s *)suiteNoReturn(\"%.*s\", " PLACE,
                         SPELL(name), SPELL(name), PLACE_OF(t));
        }
        strbufAppend(value, isEnd ? ";" : "");
    }
}

// Gives the prefix to each mention of the function that has brackets after it.
static void renameCalls(const Rewriter *rewriter, const Token *name,
                        const Token *from, const Token *to, const char *prefix)
{
    for (const Token *t = from; t < to; t++) {
        if (tokensAreEqual(t, name) && tokenIs(t + 1, "(")) {
            editOf(rewriter, t)->prefix = prefix;
        }
    }
}

static void editFunction(const Rewriter *rewriter, const Definition *function)
{
    const Token *name = function->name;
    const Token *top = rewriter->outline->tokens;
    StrBuf *end = &editOf(rewriter, function->close)->after;
    const bool isMarked = sourcesMarks(rewriter->sources, function);
    editBody(rewriter, function);
    if (definitionReturnsValue(function)) {
        fillResults(rewriter, function);
    }
    if (isMarked && !tokenIs(name, "main")) {
        renameCalls(rewriter, name, name, function->close, STUDENT_PREFIX "_");
        // This is an error if the header gives the function another type.
        strbufPrintf(end,
                     " extern __typeof__(" STUDENT_PREFIX
                     "_%.*s) " STUDENT_PREFIX "_%.*s, %.*s;",
                     SPELL(name), SPELL(name), SPELL(name));
    }
    if (isMarked) {
        strbufPrintf(
            end,
            " __attribute__((constructor)) static void suiteAdd_%.*s(void) { "
            "suiteAdd(\"%.*s\", (void (*)(void))" STUDENT_PREFIX
            "_%.*s, %d); }",
            SPELL(name), SPELL(name), SPELL(name),
            rewriter->sources->isLaterSpelling);
    }
    if (function->isCalledEarly) {
        // An early call goes through a pointer, which is set after the body.
        renameCalls(rewriter, name, top, name, "suiteEarly_");
        strbufPrintf(&editOf(rewriter, top)->before,
                     "static void (*suiteEarly_%.*s)(); ", SPELL(name));
        strbufPrintf(end, " static void (*suiteEarly_%.*s)() = (void (*)())",
                     SPELL(name));
        writeName(rewriter, name, end);
        strbufAppend(end, ";");
    }
}

void rewriteFile(const Sources *sources, size_t file, size_t count, StrBuf *out)
{
    const Outline *outline = &sources->outlines[file];
    const Token *tokens = outline->tokens;
    const Token *end = count > 0 ? outline->definitions[count - 1].close : NULL;
    size_t numTokens = 1;
    while (tokens[numTokens - 1].length > 0) {
        numTokens++;
    }
    const Rewriter rewriter = {sources, file, outline,
                               allocate(numTokens * sizeof(Edit))};
    for (size_t i = 0; i < outline->count; i++) {
        const Definition *part = &outline->definitions[i];
        if (part->isLeftOut && part->lacksSemicolon) { // callers still need it
            strbufAppend(&editOf(&rewriter, part->close)->after, ";");
            continue;
        }
        for (const Token *t = part->start; t <= part->close; t++) {
            editOf(&rewriter, t)->isLeftOut |= part->isLeftOut;
        }
        if (part->kind == DEFINES_FUNCTION && !part->isLeftOut) {
            editFunction(&rewriter, part);
        }
    }
    const char *copied = outline->text;
    for (size_t i = 0; i < numTokens; i++) {
        if (end != NULL && &tokens[i] <= end) {
            strbufAppendBytes(out, copied, (size_t)(tokens[i].text - copied));
            copied = tokens[i].text + tokens[i].length;
            if (!rewriter.edits[i].isLeftOut) {
                strbufAppend(out, textOf(&rewriter.edits[i].before));
                writeName(&rewriter, &tokens[i], out);
                strbufAppend(out, textOf(&rewriter.edits[i].after));
            }
        }
        strbufFree(&rewriter.edits[i].before);
        strbufFree(&rewriter.edits[i].after);
    }
    strbufAppend(out, "\n");
    free(rewriter.edits);
}

void rewriteUndo(const char *text, StrBuf *out)
{
    for (const char *found; (found = strstr(text, STUDENT_PREFIX)) != NULL;) {
        const char *end = found + strlen(STUDENT_PREFIX);
        end += isdigit((unsigned char)*end) != 0;
        strbufAppendBytes(out, text,
                          (size_t)((*end == '_' ? found : end) - text));
        text = end + (*end == '_');
    }
    strbufAppend(out, text);
}
