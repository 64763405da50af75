#include "grader/results/record.h"

static void addLabelled(const StrBuf *lines, const char *margin,
                        const char *label, StrBuf *out)
{
    Path start = pathOf("%s%s", margin, label);
    textIndent(lines, start.text, out);
}

void reportDetails(const Mark *mark, const char *margin, StrBuf *out)
{
    addLabelled(&mark->how, margin, "How it was checked: ", out);
    if (mark->unsure.length > 0) {
        strbufPrintf(out, "%sFor the teacher to read:\n", margin);
        addLabelled(&mark->unsure, margin, "", out);
    }
    addLabelled(&mark->quote, margin, "| ", out);
    addLabelled(&mark->place, margin, "", out);
    addLabelled(&mark->advice, margin, "Advice, which costs nothing: ", out);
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
