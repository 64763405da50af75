#include "grader/compile/stage.h"

#include <string.h>

#include "grader/compile/spelling.h"
#include "grader/style.h"

static bool writeAs(const Program *program, const char *name,
                    const StrBuf *text, Error *error)
{
    Path path = pathOf("%s/%s", program->folder, name);
    return fileWrite(path.text, text, error);
}

// Windows and macOS find a header whatever its case, so the student never knew.
static bool stageHeader(const Program *program, const char *path,
                        const char *header, const StrBuf codes[],
                        Record *record, Error *error)
{
    const Course *course = program->suite->course;
    StrBuf text = {0};
    bool ok = fileRead(path, &text, error);
    if (program->isLaterSpelling) {
        spellingSwap(course, &text);
    }
    ok = ok && writeAs(program, header, &text, error);
    for (size_t file = 0; file < course->numFiles; file++) {
        List wrong = {0};
        styleListMiscasedIncludes(header, textOf(&codes[file]), &wrong);
        for (size_t i = 0; ok && i < wrong.count; i++) {
            textAdd(&record->notes,
                    "%s includes \"%s\", which Linux would not find: the "
                    "header is %s.",
                    course->files[file], wrong.items[i], header);
            ok = writeAs(program, wrong.items[i], &text, error);
        }
        listFree(&wrong);
    }
    strbufFree(&text);
    return ok;
}

static bool stageHeaders(const Program *program, const StrBuf codes[],
                         Record *record, Error *error)
{
    const Suite *suite = program->suite;
    Path folder = pathOf("%s/%s/headers", suite->home, suite->course->name);
    List headers = {0};
    StrBuf spare = {0};
    strbufAppend(&spare, "#include <stdio.h>\n#include <stdlib.h>\n");
    bool ok = folderList(folder.text, &headers, error);
    for (size_t i = 0; ok && i < headers.count; i++) {
        Path path = pathOf("%s/%s", folder.text, headers.items[i]);
        ok = stageHeader(program, path.text, headers.items[i], codes, record,
                         error);
        strbufPrintf(&spare, "#include \"%s\"\n", headers.items[i]);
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
    long later = 0;
    bool ok = folderMake(program->folder, error);
    for (size_t file = 0; ok && file < course->numFiles; file++) {
        const char *name = course->files[file];
        if (program->trouble[file].length == 0) {
            Path path = pathOf("%s/%s", files, name);
            ok = fileRead(path.text, &codes[file], error);
            styleListLongLines(name, codes[file].data, &record->longLines);
            mendSpaces(name, &codes[file], record);
            ok = ok && writeAs(program, name, &codes[file], error);
            later += spellingCountLater(course, codes[file].data);
        }
    }
    program->isLaterSpelling = later > 0;
    ok = ok && stageHeaders(program, codes, record, error);
    for (size_t file = 0; file < course->numFiles; file++) {
        strbufFree(&codes[file]);
    }
    return ok;
}
