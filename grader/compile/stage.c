// Puts a submission and the course's headers in
// the folder where they are built, and notes what it mended on the way.
#include <stdlib.h>
#include <string.h>

#include "common/base/utf8.h"
#include "grader/compile/compile.h"

enum { MAX_COLUMNS = 80, TAB_STOP = 4, LONG_LINES_LISTED = 3 };

typedef struct {
    Program *program;
    List headers; // the names of the course's
    StrBuf spare; // a header that includes all of those
} Stage;

static bool writeAs(const Stage *stage, const char *folder, const char *name,
                    const StrBuf *text)
{
    Path path = pathOf("%s/%s%s", stage->program->folder, folder, name);
    Path parent = pathParent(path.text);
    return folderMake(parent.text, stage->program->error) &&
           fileWrite(path.text, text, stage->program->error);
}

// A character is one column, and a tab goes on to the next multiple of four. On
// old Macs a line ends with "\r" alone.
static void findLongLines(const char *name, const char *code, List *found)
{
    for (long number = 1; *code != '\0'; number++) {
        size_t width = 0;
        while (strchr("\r\n", *code) == NULL) {
            Rune rune = utf8Next(&code);
            width += rune == '\t' ? TAB_STOP - width % TAB_STOP
                                  : rune != RUNE_BYTE_ORDER_MARK;
        }
        code += *code == '\r';
        code += *code == '\n';
        if (width > MAX_COLUMNS) {
            listPrintf(found, "%s:%ld: %zu columns", name, number, width);
        }
    }
}

static void noteLongLines(const List *found, StrBuf *note)
{
    if (found->count > 0) {
        textAdd(note, "%zu in all%s:", found->count,
                found->count > LONG_LINES_LISTED ? ". The first three" : "");
    }
    for (size_t i = 0; i < found->count && i < LONG_LINES_LISTED; i++) {
        textAdd(note, "%s", found->items[i]);
    }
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

// Makes sure that an #include of this name will find something, if only the
// spare header. It may change the name, but not its length.
static void mendInclude(const Stage *stage, size_t file, char *name)
{
    const Course *course = stage->program->suite->course;
    for (size_t i = 0; i < stage->headers.count; i++) {
        // Windows and macOS ignore the case, so the student never knew.
        const char *header = stage->headers.items[i];
        if (textIsAlike(name, header) && strcmp(name, header) != 0) {
            textAdd(&stage->program->record->notes,
                    "%s includes \"%s\", which Linux would not find: the "
                    "header is %s.",
                    course->files[file], name, header);
            memcpy(name, header, strlen(header) + 1);
        }
    }
    if (*name == '/' && !pathExists(name)) {
        *name = '.'; // so that it can be in our folder
    }
    int ups = 0;
    for (const char *up = name; (up = strstr(up, "..")) != NULL; up++) {
        ups++;
    }
    if (ups <= SPARE_DEPTH) { // if this fails, so will the #include
        writeAs(stage, file < course->numFiles ? SPARE_HEADERS : FREE_HEADERS,
                name, &stage->spare);
    }
}

static void mendIncludes(const Stage *stage, size_t file, char *code)
{
    Token *tokens = tokensCut(code);
    for (const Token *t = tokens; t->length > 0; t++) {
        if (tokenIs(t, "#") && tokenIs(t + 1, "include") && t[2].length > 0) {
            char *name = code + (t[2].text + 1 - code);
            char *end = name + strcspn(name, "\">\r\n");
            const char closer = *end;
            *end = '\0';
            mendInclude(stage, file, name);
            *end = closer;
        }
    }
    free(tokens);
}

// Where a student has a copy of a header, an #include gets one that reads
// ours, then theirs, and then puts our macros back. For the warnings, which are
// made without hooks.h, it reads theirs alone.
static bool wrapHeader(const Stage *stage, const char *name, const char *ours)
{
    StrBuf text = {0};
    StrBuf end = {0};
    strbufPrintf(&text,
                 "#pragma once\n#ifdef SUITE_HOOKS_H\n"
                 "#include \"" OUR_HEADERS "%s\"\n",
                 name);
    Token *tokens = tokensCut(ours);
    for (const Token *t = tokens; t->length > 0; t++) {
        if (tokenIs(t, "#") && tokenIs(t + 1, "define")) {
            strbufPrintf(&text, "#pragma push_macro(\"%.*s\")\n#undef %.*s\n",
                         SPELL(t + 2), SPELL(t + 2));
            strbufPrintf(&end, "#pragma pop_macro(\"%.*s\")\n", SPELL(t + 2));
        }
    }
    strbufPrintf(&text, "#endif\n#include \"" OWN_HEADERS "%s\"\n%s", name,
                 textOf(&end));
    bool written = writeAs(stage, "", name, &text);
    free(tokens);
    strbufFree(&text);
    strbufFree(&end);
    return written;
}

static bool stageHeader(Stage *stage, const char *folder, const char *name)
{
    Path own = pathOf("%s/" OWN_HEADERS "%s", stage->program->folder, name);
    StrBuf text = {0};
    bool ok =
        fileRead(PATH("%s/%s", folder, name), &text, stage->program->error);
    if (ok && stage->program->sources.isLaterSpelling) {
        spellingSwap(stage->program->suite->course, &text);
    }
    strbufAppend(&text, "\n#pragma once\n"); // as wrapHeader undoes its guard
    ok = ok && writeAs(stage, OUR_HEADERS, name, &text) &&
         (!pathExists(own.text) || wrapHeader(stage, name, text.data));
    strbufFree(&text);
    return ok;
}

bool programStage(Program *program, const char *files)
{
    const Course *course = program->suite->course;
    Path headers = pathOf("%s/%s/headers", program->suite->home, course->name);
    Stage stage = {.program = program};
    List longLines = {0};
    bool ok = folderList(headers.text, &stage.headers, program->error);
    strbufAppend(&stage.spare, "#include <stdio.h>\n#include <stdlib.h>\n");
    for (size_t i = 0; i < stage.headers.count; i++) {
        strbufPrintf(&stage.spare, "#include \"" OUR_HEADERS "%s\"\n",
                     stage.headers.items[i]);
    }
    long later = 0;
    for (size_t file = 0; ok && course->files[file] != NULL; file++) {
        const char *name = course->files[file];
        Path path = pathOf("%s/%s", files, name);
        const bool isRequired = file < course->numFiles;
        if (isRequired ? program->trouble[file].length > 0
                       : !pathExists(path.text)) {
            continue;
        }
        StrBuf code = {0};
        ok = fileRead(path.text, &code, program->error);
        if (isRequired) {
            findLongLines(name, code.data, &longLines);
            later += spellingCountLater(course, code.data);
        }
        mendSpaces(name, &code, program->record);
        mendIncludes(&stage, file, code.data);
        program->isCompiled[file] = !listHas(&stage.headers, name);
        ok = ok && writeAs(&stage, program->isCompiled[file] ? "" : OWN_HEADERS,
                           name, &code);
        strbufFree(&code);
    }
    program->sources.isLaterSpelling = later > 0;
    for (size_t i = 0; ok && i < stage.headers.count; i++) {
        ok = stageHeader(&stage, headers.text, stage.headers.items[i]);
    }
    noteLongLines(&longLines, &program->record->longLines);
    listFree(&stage.headers);
    strbufFree(&stage.spare);
    listFree(&longLines);
    return ok;
}
