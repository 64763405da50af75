#include "grader/results/record.h"

void reportDetails(const Mark *mark, const char *margin, StrBuf *out)
{
    textIndent(&mark->how, PATH("%sHow it was checked: ", margin), out);
    if (mark->unsure.length > 0) {
        strbufPrintf(out, "%sFor the teacher to read:\n", margin);
        textIndent(&mark->unsure, margin, out);
    }
    textIndent(&mark->quote, PATH("%s| ", margin), out);
    textIndent(&mark->place, margin, out);
    textIndent(&mark->advice, PATH("%sAdvice, which costs nothing: ", margin),
               out);
}

void reportSection(const char *title, const StrBuf *lines, StrBuf *out)
{
    if (lines->length > 0) {
        strbufPrintf(out, "\n%s:\n", title);
        textIndent(lines, "  ", out);
    }
}

void reportRemarks(const Record *record, StrBuf *out)
{
    reportSection("Notes", &record->notes, out);
    reportSection("From the compiler", &record->warnings, out);
    reportSection("Lines over 80 columns", &record->longLines, out);
}
