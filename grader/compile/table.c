// Writes the C that gives the harness a course's table, so that the table in
// course.c is the only list of a course's functions.
#include <stdlib.h>
#include <string.h>

#include "grader/compile/compile.h"

// The prototype must start on the line of its name, and name its parameters.
static void addForwarder(const Token *name, StrBuf *out)
{
    const Token *start = name;
    while (start[-1].line == name->line) {
        start--;
    }
    const Token *close = tokenCloser(name + 1);
    strbufPrintf(out, "__attribute__((weak)) %.*s { return SUITE_CALL(%.*s, ",
                 (int)(close->text + 1 - start->text), start->text,
                 SPELL(name));
    for (const Token *t = name + 2; t < close; t++) {
        if (tokenIs(t, ",") || (t->isName && !tokenIs(t, "void") &&
                                tokenIsOneOf(t + 1, ", ) ["))) {
            strbufPrintf(out, "%.*s", SPELL(t));
        }
    }
    strbufAppend(out, "); }\n");
}

// Lists the checks, and has foo mean our reference_foo from here on.
static void addChecks(const Course *course, bool hasReference, StrBuf *out)
{
    StrBuf rows = {0};
    for (const Item *item = course->items; item->file != NULL; item++) {
        const char *name = item->name;
        strbufPrintf(
            out,
            "void suiteCheck_%s(void);\n__typeof__(%s) " REFERENCE_PREFIX
            "_%s;\n#define %s " REFERENCE_PREFIX "_%s\n",
            name, name, name, name, name);
        strbufPrintf(&rows, "{\"%s\", suiteCheck_%s, %s, (SuiteCode)%s},\n",
                     name, name, item->optional ? "CHALLENGE" : "REQUIRED",
                     hasReference ? name : "0");
    }
    strbufPrintf(out,
                 "void suiteCheck_game(void);\nCheck suiteChecks[] = "
                 "{\n%s{\"game\", suiteCheck_game, WHOLE_GAME}};\n",
                 rows.data);
    strbufFree(&rows);
}

bool suiteWriteTable(const Course *course, const List *headers,
                     const List *references, StrBuf *out, Error *error)
{
    bool ok = true;
    StrBuf text = {0};
    strbufAppend(&text, ";\n"); // so that every prototype has a line before it
    strbufAppend(out, "#include \"grader/harness/harness.h\"\n");
    for (size_t i = 0; ok && i < headers->count; i++) {
        strbufPrintf(out, "#include \"%s\"\n",
                     strrchr(headers->items[i], '/') + 1);
        ok = fileRead(headers->items[i], &text, error);
    }
    Token *tokens = tokensCut(text.data);
    for (const Token *t = tokens; t->length > 0; t++) {
        if (sourcesFindItem(course, t) != NULL && tokenIs(t + 1, "(")) {
            addForwarder(t, out);
        }
    }
    free(tokens);
    strbufFree(&text);
    strbufAppend(out, "const char *const suiteFiles[] = {");
    for (size_t i = 0; course->files[i] != NULL; i++) {
        strbufPrintf(out, "\"%s\", ", course->files[i]);
    }
    strbufAppend(out, "0};\n");
    addChecks(course, references->count > 0, out);
    // Our answer uses the harness's malloc, as a student's does.
    strbufAppend(out,
                 "#undef SUITE_ITSELF\n#include \"grader/harness/hooks.h\"\n");
    for (size_t i = 0; i < references->count; i++) {
        strbufPrintf(out, "#include \"../reference%s\"\n",
                     strrchr(references->items[i], '/'));
    }
    return ok;
}
