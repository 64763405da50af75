#include "grader/compile/diagnostics.h"
#include "grader/compile/rewrite.h"
#include "grader/compile/spelling.h"
#include "grader/style.h"
#include "tests/fuzz/fuzz.h"

static size_t countLines(const char *text)
{
    size_t count = 0;
    for (; *text != '\0'; text++) {
        count += *text == '\n';
    }
    return count;
}

// The input stands for a student's file, and for what a compiler says of it.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = asString(data, size);
    Sources sources = {courseFind("neuchre"), {outlineMake(text)}};
    StrBuf out = {0};
    rewriteStudent(&sources, 0, &out);
    require(countLines(out.data) == countLines(text));
    spellingSwap(sources.course, &out);
    styleListLongLines("a4.c", text, &out);

    List names = {0};
    Diagnostic found;
    styleListMiscasedIncludes("a4.h", text, &names);
    diagnosticListUndefined(text, &names);
    for (size_t i = 0; i < sources.outlines[0].count; i++) {
        diagnosticFind(text, &sources.outlines[0].definitions[i], &found);
    }
    listFree(&names);
    strbufFree(&out);
    outlineFree(&sources.outlines[0]);
    free(text);
    return 0;
}
