#include "grader/compile/rewrite.h"

#include <ctype.h>
#include <string.h>

#include "grader/compile/writer.h"

static const char READERS[] = "scanf fscanf getchar getc fgetc fgets gets "
                              "getline fread getwchar fgetws wscanf";

// An early call goes through a pointer, which is set after the definition.
static bool isEarlyCall(const Writer *writer, const Token *token)
{
    const Definition *called =
        outlineFind(&writer->sources->outlines[writer->file], token);
    return called != NULL && called->isCalledEarly && token < called->name &&
           tokenIs(token + 1, "(");
}

static void declareEarlyCalls(Writer *writer)
{
    const Definition *function = writer->function;
    writerReach(writer, function->start);
    for (const Token *t = function->open; t < function->close; t++) {
        if (isEarlyCall(writer, t)) {
            strbufPrintf(writer->out, "static void (*suiteEarly_%.*s)(); ",
                         SPELL(t));
        }
    }
}

// Adds the last two arguments of a call to the harness.
static void writePlace(Writer *writer, const Token *token)
{
    strbufPrintf(writer->out, "\"%s\", %ld)",
                 writer->sources->course->files[writer->file], token->line);
}

// Names the function's type of result, before a variable can hide that type.
// Returns false if it has none, or none that is simple enough to copy.
static bool nameResult(Writer *writer)
{
    const Definition *function = writer->function;
    for (const Token *t = function->start; t < function->name; t++) {
        if (!t->isName && !tokenIs(t, "*")) {
            return false;
        }
    }
    if (!definitionReturnsValue(function)) {
        return false;
    }
    writerReach(writer, function->start);
    strbufAppend(writer->out, "typedef ");
    for (const Token *t = function->start; t < function->name; t++) {
        if (!tokenIsOneOf(t, "static extern inline __inline __inline__")) {
            strbufPrintf(writer->out, "%.*s ", SPELL(t));
        }
    }
    strbufPrintf(writer->out, "suiteResult_%.*s; ", SPELL(function->name));
    return true;
}

static void writeMissingValue(Writer *writer, const Token *at)
{
    const Token *name = writer->function->name;
    if (tokenIs(name, "main")) {
        strbufAppend(writer->out, " 0");
        return;
    }
    strbufPrintf(writer->out, " *(suiteResult_%.*s *)suiteNoReturn(\"%.*s\", ",
                 SPELL(name), SPELL(name));
    writePlace(writer, at);
}

static bool callsReader(const Writer *writer, const Token *token)
{
    bool isDeclared =
        tokenIsOneOf(token - 1, "* .") ||
        (token[-1].isName && !tokenIsOneOf(token - 1, "return else do"));
    return tokenIs(token + 1, "(") && tokenIsOneOf(token, READERS) &&
           !isDeclared && writerFindOwner(writer, token) == NO_FILE;
}

// Returns the token after which a loop runs code on every turn, or NULL.
static const Token *findTurn(const Token *loop)
{
    if (!tokenIsOneOf(loop, "while for") || !tokenIs(loop + 1, "(")) {
        return NULL;
    }
    const Token *turn = tokenCloser(loop + 1, ")");
    while (turn > loop + 1 && (tokenIs(loop, "while") || !tokenIs(turn, ";"))) {
        turn--;
    }
    return turn;
}

static const Token *findLabelEnd(const Token *token, const Token *to)
{
    if (!tokenIsOneOf(token, "case default") ||
        !tokenIsOneOf(token - 1, "{ } ; :")) {
        return NULL;
    }
    while (token < to && !tokenIsOneOf(token, ": ?")) {
        token++;
    }
    return tokenIs(token, ":") ? token : NULL;
}

// Writes "bool a, b" with a value from the harness for each, up to the first
// that has its own. Returns the last token written.
static const Token *writeBools(Writer *writer, const Token *token)
{
    writerCopy(writer, token);
    while (token[1].isName && tokenIsOneOf(token + 2, ", ;")) {
        writerCopy(writer, ++token);
        strbufPrintf(writer->out, " = suiteUnset(\"%.*s\", ", SPELL(token));
        writePlace(writer, token);
        if (!tokenIs(token + 1, ",")) {
            break;
        }
        writerCopy(writer, ++token);
    }
    return token;
}

static bool declaresLocalBool(const Writer *writer, const Token *token)
{
    if (!tokenIs(token, "_Bool") || !tokenIsOneOf(token - 1, "{ } ;")) {
        return false;
    }
    const Token *open = token - 1; // of the braces that it is in
    while (open > writer->function->open &&
           !(tokenIs(open, "{") && tokenCloser(open, "}") > token)) {
        open--;
    }
    return !tokenIsOneOf(open - 1, "struct union") &&
           !tokenIsOneOf(open - 2, "struct union");
}

// Writes statements, with the calls to the harness. A part that needs something
// after it is written by a further call, which starts at its second token.
static void writeCode(Writer *writer, const Token *token, const Token *to)
{
    for (; token < to; token++) {
        const Token *first = token;
        const Token *end;
        if (callsReader(writer, token) &&
            (end = tokenCloser(token + 1, ")")) < to) {
            writerReach(writer, first);
            strbufAppend(writer->out, "(suiteReading(), ");
            writerCopy(writer, first);
            writeCode(writer, first + 1, (token = end) + 1);
            strbufAppend(writer->out, ")");
        } else if ((end = findTurn(token)) != NULL && end < to) {
            writerCopy(writer, first);
            writeCode(writer, first + 1, (token = end) + 1);
            strbufAppend(writer->out, "suiteLoop(");
            writePlace(writer, first);
            bool isLast = tokenIs(first, "for") && tokenIs(end + 1, ")");
            strbufAppend(writer->out, isLast ? "" : ", ");
        } else if ((end = findLabelEnd(token, to)) != NULL && end < to) {
            writerCopy(writer, first);
            writeCode(writer, first + 1, (token = end) + 1);
            strbufAppend(writer->out, ";");
        } else if (declaresLocalBool(writer, token)) {
            token = writeBools(writer, token);
        } else if (isEarlyCall(writer, token)) {
            writerSkip(writer, token, token + 1);
            strbufPrintf(writer->out, "suiteEarly_%.*s", SPELL(token));
        } else {
            writerCopy(writer, token);
        }
        if (writer->hasResult && tokenIs(first, "return") &&
            tokenIs(first + 1, ";")) {
            writeMissingValue(writer, first);
        }
    }
}

static void writeStudentBody(Writer *writer)
{
    const Definition *function = writer->function;
    if (function->omit == OMIT_BODY) {
        writerSkip(writer, function->open + 1, function->close);
        strbufPrintf(writer->out, "suiteMissing(\"%.*s\");",
                     SPELL(function->name));
        return;
    }
    writeCode(writer, function->open + 1, function->close);
    if (writer->hasResult) {
        writerReach(writer, function->close);
        strbufAppend(writer->out, "return");
        writeMissingValue(writer, function->close);
        strbufAppend(writer->out, ";");
    }
}

static void writeFunction(Writer writer, const Definition *function)
{
    const Token *name = function->name;
    writer.function = function;
    if (sourcesMarks(writer.sources, function)) {
        writer.prefix = writer.isStudent ? STUDENT_PREFIX : REFERENCE_PREFIX;
    }
    if (writer.isStudent) {
        declareEarlyCalls(&writer);
        writer.hasResult = nameResult(&writer);
    }
    const Token *last = writer.isStudent ? function->open : function->close - 1;
    for (const Token *token = function->start; token <= last; token++) {
        writerCopy(&writer, token);
    }
    if (writer.isStudent) {
        writeStudentBody(&writer);
    }
    writerCopy(&writer, function->close);
    if (writer.isStudent && function->isCalledEarly) {
        strbufPrintf(writer.out,
                     " static void (*suiteEarly_%.*s)() = (void (*)())",
                     SPELL(name));
        writerPutName(&writer, name);
        strbufAppend(writer.out, ";");
    }
    if (writer.prefix != NULL && !tokenIs(name, "main")) {
        // This is an error if the header gives the function another type.
        strbufPrintf(writer.out, " extern __typeof__(%s_%.*s) %s_%.*s, %.*s;",
                     writer.prefix, SPELL(name), writer.prefix, SPELL(name),
                     SPELL(name));
    }
}

static const Definition *functionAt(const Outline *outline, const Token *start)
{
    for (size_t i = 0; i < outline->count; i++) {
        if (outline->definitions[i].start == start) {
            return &outline->definitions[i];
        }
    }
    return NULL;
}

static void writeFile(Writer writer)
{
    const Outline *outline = &writer.sources->outlines[writer.file];
    const Token *token = outline->tokens.items;
    writer.copied = outline->text;
    while (token->length > 0) {
        const Definition *function = functionAt(outline, token);
        if (function == NULL) {
            writerCopy(&writer, token++);
            continue;
        }
        token = function->close + 1;
        if (function->omit == OMIT_ALL) {
            writerSkip(&writer, function->start, token);
        } else {
            writeFunction(writer, function);
            writer.copied = function->close->text + 1;
        }
    }
    writerReach(&writer, token);
}

void rewriteReference(const Sources *sources, size_t file, StrBuf *out)
{
    writeFile((Writer){.sources = sources, .file = file, .out = out});
}

void rewriteStudent(const Sources *sources, size_t file, StrBuf *out)
{
    writeFile((Writer){
        .sources = sources, .file = file, .isStudent = true, .out = out});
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
