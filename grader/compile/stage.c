#include "grader/compile/stage.h"

#include <string.h>
#include <strings.h>

#include "grader/compile/spelling.h"
#include "grader/style.h"

static bool writeAs(const Program *program, const char *name,
                    const StrBuf *text, Error *error)
{
    Path path = pathOf("%s/%s", program->folder, name);
    Path folder =
        pathOf("%s/%.*s", program->folder,
               (int)(strchr(name, '/') ? strcspn(name, "/") : 0), name);
    return folderMake(folder.text, error) && fileWrite(path.text, text, error);
}

// Moves a student's copy of a header aside. In its place goes one that reads
// ours, then theirs, and then puts our macros back. For the warnings, which are
// made without hooks.h, it reads theirs alone.
static bool wrapHeader(const Program *program, const char *name,
                       const char *ours, StrBuf *theirs, Error *error)
{
    Path aside = pathOf(OWN_HEADERS "%s", name);
    bool written = writeAs(program, aside.text, theirs, error);
    StrBuf end = {0};
    strbufFree(theirs);
    strbufPrintf(theirs,
                 "#pragma once\n#ifdef SUITE_HOOKS_H\n"
                 "#include \"" OUR_HEADERS "%s\"\n",
                 name);
    Tokens tokens = tokensCut(ours);
    for (const Token *t = tokens.items; t->length > 0; t++) {
        if (tokenIs(t, "#") && tokenIs(t + 1, "define")) {
            strbufPrintf(theirs, "#pragma push_macro(\"%.*s\")\n#undef %.*s\n",
                         SPELL(t + 2), SPELL(t + 2));
            strbufPrintf(&end, "#pragma pop_macro(\"%.*s\")\n", SPELL(t + 2));
        }
    }
    strbufPrintf(theirs, "#endif\n#include \"%s\"\n%s", aside.text,
                 textOf(&end));
    tokensFree(&tokens);
    strbufFree(&end);
    return written;
}

// Windows and macOS find a header whatever its case, so the student never knew.
static void mendCase(const char *name, StrBuf *code, const char *header,
                     Record *record)
{
    const size_t length = strlen(header);
    Tokens tokens = tokensCut(textOf(code));
    for (const Token *t = tokens.items; t->length > 0; t++) {
        if (tokenIs(t, "include") && t[1].length == length + 2 &&
            strncasecmp(t[1].text + 1, header, length) == 0 &&
            strncmp(t[1].text + 1, header, length) != 0) {
            textAdd(&record->notes,
                    "%s includes %.*s, which Linux would not find: the header "
                    "is %s.",
                    name, SPELL(t + 1), header);
            memcpy(code->data + (t[1].text + 1 - code->data), header, length);
        }
    }
    tokensFree(&tokens);
}

// Also suits the student's files to each header.
static bool stageHeaders(const Program *program, StrBuf codes[], Record *record,
                         Error *error)
{
    const Course *course = program->suite->course;
    Path from = pathOf("%s/%s/headers", program->suite->home, course->name);
    List headers = {0};
    StrBuf spare = {0};
    strbufAppend(&spare, "#include <stdio.h>\n#include <stdlib.h>\n");
    bool ok = folderList(from.text, &headers, error);
    for (size_t i = 0; ok && i < headers.count; i++) {
        const char *header = headers.items[i];
        Path source = pathOf("%s/%s", from.text, header);
        Path copy = pathOf(OUR_HEADERS "%s", header);
        StrBuf text = {0};
        ok = fileRead(source.text, &text, error);
        if (ok && program->isLaterSpelling) {
            spellingSwap(course, &text);
        }
        for (size_t file = 0; course->files[file] != NULL; file++) {
            mendCase(course->files[file], &codes[file], header, record);
            if (codes[file].data && strcmp(course->files[file], header) == 0) {
                ok = ok && wrapHeader(program, header, text.data, &codes[file],
                                      error);
            }
        }
        ok = ok && writeAs(program, copy.text, &text, error);
        strbufPrintf(&spare, "#include \"%s\"\n", header);
        strbufFree(&text);
    }
    ok = ok && writeAs(program, SPARE_HEADER, &spare, error);
    strbufFree(&spare);
    listFree(&headers);
    return ok;
}

// clang takes these for spaces and gcc refuses them, so a student on a Mac
// never knew.
static void mendSpaces(const char *name, StrBuf *code, Record *record)
{
    static const char noBreak[] = "\xC2\xA0";
    char *found = strstr(code->data, noBreak);
    if (found != NULL) {
        textAdd(&record->notes,
                "%s has no-break spaces, as text from a web page does. gcc "
                "refuses them in code, so we read them as spaces.",
                name);
    }
    for (; found != NULL; found = strstr(found, noBreak)) {
        memset(found, ' ', sizeof noBreak - 1);
    }
}

bool stageFiles(Program *program, const char *files, Record *record,
                Error *error)
{
    const Course *course = program->suite->course;
    StrBuf codes[MAX_COURSE_FILES] = {{0}};
    LongLines longLines = {0};
    long later = 0;
    bool ok = true;
    for (size_t file = 0; ok && course->files[file] != NULL; file++) {
        const char *name = course->files[file];
        Path path = pathOf("%s/%s", files, name);
        const bool isRequired = file < course->numFiles;
        if (isRequired ? program->trouble[file].length == 0
                       : pathExists(path.text)) {
            ok = fileRead(path.text, &codes[file], error);
            const char *written = isRequired ? codes[file].data : "";
            styleFindLongLines(name, written, &longLines);
            later += spellingCountLater(course, written);
            mendSpaces(name, &codes[file], record);
        }
    }
    styleReport(&longLines, &record->longLines);
    program->isLaterSpelling = later > 0;
    ok = ok && stageHeaders(program, codes, record, error);
    for (size_t file = 0; course->files[file] != NULL; file++) {
        if (codes[file].data != NULL) {
            ok = ok &&
                 writeAs(program, course->files[file], &codes[file], error);
            program->isCompiled[file] =
                strcmp(strrchr(course->files[file], '.'), ".c") == 0;
        }
        strbufFree(&codes[file]);
    }
    return ok;
}
