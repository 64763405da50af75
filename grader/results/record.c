#include "grader/results/record.h"

#include <string.h>

static const char HEADING[] = "marks\t1";
static const char *const VERDICTS[] = {"fail", "slip", "pass", "skipped"};

// A text of a record, or of a mark, and its key in the file.
typedef struct {
    const char *key;
    size_t offset;
} Field;

static const Field RECORD_FIELDS[] = {
    {"name", offsetof(Record, name)},
    {"id", offsetof(Record, id)},
    {"upload", offsetof(Record, upload)},
    {"compiler", offsetof(Record, compiler)},
    {"first", offsetof(Record, first)},
    {"note", offsetof(Record, notes)},
    {"attention", offsetof(Record, attention)},
    {"warning", offsetof(Record, warnings)},
    {"long", offsetof(Record, longLines)},
    {"script", offsetof(Record, script)},
    {NULL, 0}};

static const Field MARK_FIELDS[] = {{"reason", offsetof(Mark, reason)},
                                    {"place", offsetof(Mark, place)},
                                    {"quote", offsetof(Mark, quote)},
                                    {"advice", offsetof(Mark, advice)},
                                    {"unsure", offsetof(Mark, unsure)},
                                    {"how", offsetof(Mark, how)},
                                    {NULL, 0}};

static bool verdictRead(const char *word, Verdict *verdict)
{
    for (size_t i = 0; i < COUNT_OF(VERDICTS); i++) {
        if (strcmp(word, VERDICTS[i]) == 0) {
            *verdict = (Verdict)i;
            return true;
        }
    }
    return false;
}

static void formatFields(const void *owner, const Field *field, StrBuf *out)
{
    for (; field->key != NULL; field++) {
        Path margin = pathOf("%s\t", field->key);
        textIndent((const void *)((const char *)owner + field->offset),
                   margin.text, out);
    }
}

void recordFormat(const Record *record, StrBuf *out)
{
    const Course *course = record->course;
    strbufPrintf(out, "%s\ncourse\t%s\n", HEADING, course->name);
    formatFields(record, RECORD_FIELDS, out);
    for (size_t i = 0; i < course->numItems; i++) {
        strbufPrintf(out, "item\t%s\nresult\t%s\n", course->items[i].name,
                     VERDICTS[record->marks[i].verdict]);
        formatFields(&record->marks[i], MARK_FIELDS, out);
    }
}

static bool parseField(void *owner, const Field *field, const char *key,
                       const char *text)
{
    while (field->key != NULL && strcmp(field->key, key) != 0) {
        field++;
    }
    if (field->key != NULL) {
        textAdd((void *)((char *)owner + field->offset), "%s\n", text);
    }
    return field->key != NULL;
}

static bool parseMarkLine(Record *record, Mark *mark, const char *key,
                          const char *text)
{
    if (strcmp(key, "waits") == 0) {
        mark->waitsFor = courseFindItem(record->course, text);
    } else if (strcmp(key, "unstarted") == 0) {
        mark->notStarted = true;
    } else if (strcmp(key, "script") == 0) {
        textAdd(&record->script, "%s", text);
    } else {
        return parseField(mark, MARK_FIELDS, key, text);
    }
    return true;
}

bool recordParseLines(char *text, Record *record)
{
    bool ok = true;
    size_t items = 0;
    size_t verdicts = 0;
    for (char *line; ok && (line = textCutLine(&text)) != NULL;) {
        char *value = line + strcspn(line, "\t");
        if (*value == '\t') {
            *value++ = '\0';
        }
        const Course *course = record->course;
        if (course == NULL) {
            ok = (record->course = courseFind(value)) != NULL;
        } else if (strcmp(line, "item") == 0) {
            ok = items < course->numItems &&
                 strcmp(value, course->items[items++].name) == 0;
        } else if (items == 0) {
            ok = parseField(record, RECORD_FIELDS, line, value);
        } else if (strcmp(line, "result") == 0) {
            ok = ++verdicts == items &&
                 verdictRead(value, &record->marks[items - 1].verdict);
        } else {
            ok = parseMarkLine(record, &record->marks[items - 1], line, value);
        }
    }
    return ok && record->course != NULL && verdicts == record->course->numItems;
}

bool recordParse(char *text, Record *record)
{
    *record = (Record){0};
    const char *line = textCutLine(&text);
    bool ok = line != NULL && strcmp(line, HEADING) == 0 &&
              recordParseLines(text, record);
    const char *name = textOf(&record->name); // which becomes part of paths
    return ok && name[strspn(name, ".")] != '\0' && !strpbrk(name, "/\n");
}

static void freeFields(void *owner, const Field *field)
{
    for (; field->key != NULL; field++) {
        strbufFree((void *)((char *)owner + field->offset));
    }
}

void markClear(Mark *mark)
{
    freeFields(mark, MARK_FIELDS);
    *mark = (Mark){.verdict = VERDICT_FAIL};
}

void recordFree(Record *record)
{
    freeFields(record, RECORD_FIELDS);
    strbufFree(&record->teacher.comment);
    strbufFree(&record->printed);
    for (size_t i = 0; i < MAX_ITEMS; i++) {
        markClear(&record->marks[i]);
    }
}
