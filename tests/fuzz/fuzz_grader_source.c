#include "grader/compile/code.h"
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
    Sources sources = {.course = courseFind("neuchre"),
                       .outlines = {outlineMake(text)}};
    StrBuf out = {0};
    const Outline *outline = &sources.outlines[0];
    rewriteFile(&sources, 0, outline->count, &out);
    if (outline->count > 0) { // the last token stays on its line
        const Token *last = outline->definitions[outline->count - 1].close;
        require(countLines(out.data) - 1 ==
                countLines(text) - countLines(last->text));
    }
    spellingSwap(sources.course, &out);
    for (size_t i = 0; i < outline->count; i++) {
        diagnosticQuote(text, &outline->definitions[i], &out);
    }
    strbufFree(&out);
    outlineFree(&sources.outlines[0]);
    free(text);
    return 0;
}
