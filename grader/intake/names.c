#include "grader/intake/download.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// The first row that fits a name reads it. In a pattern, # is a digit, ? is any
// other character, and each %x is one of the FIELDS below.
static const struct {
    Site site;
    const char *pattern;
} SITES[] = {{SITE_BLACKBOARD, "%s_attempt_%t_%f"},
             {SITE_BLACKBOARD, "%s_attempt_%t.txt"},
             {SITE_MOODLE, "%s_assignsubmission_%w_%f"},
             {SITE_MOODLE, "%s_assignsubmission_%r"},
             {SITE_CANVAS, "%lanon_%l%a_%l%n_%f"},
             {SITE_CANVAS, "%lanon_%l%a_%l%w.html"},
             {SITE_CANVAS, "%s_%l%i_%n_%f"},
             {SITE_CANVAS, "%s_%l%i_%w.html"},
             {SITE_COURSYS, "%t"}};

// What browsers and Canvas make of the name of a file that is sent again.
static const char *const COPIES[] = {"%s (%c)", "%s(%c)", "%s-%u", "%s-%c"};

enum {
    STUDENT,
    ID,
    ANONYMOUS,
    NUMBER,
    TIME,
    LATE,
    ORIGINAL,
    REST,
    COPY,
    UUID,
    WORD
};
enum { LONGEST_ID = 23, UUID_LENGTH = 36, ANY = PATH_SIZE };

static const struct {
    char letter;
    const char *characters; // or NULL for any
    size_t least, most;
} FIELDS[] = {[STUDENT] = {'s', NULL, 0, ANY},
              [ID] = {'i', DIGITS, 1, LONGEST_ID},
              [ANONYMOUS] = {'a', DIGITS LETTERS, 1, LONGEST_ID},
              [NUMBER] = {'n', DIGITS, 1, LONGEST_ID},
              [TIME] = {'t', DIGITS "-_.:+ TZ", sizeof "2026-03-14" - 1, ANY},
              [LATE] = {'l', NULL, 0, sizeof "LATE_" - 1},
              [ORIGINAL] = {'f', NULL, 1, ANY},
              [REST] = {'r', NULL, 0, ANY},
              [COPY] = {'c', DIGITS, 1, 2}, // cmpt-125.zip is no copy
              [UUID] = {'u', DIGITS "abcdef-", UUID_LENGTH, UUID_LENGTH},
              [WORD] = {'w', LETTERS, 1, ANY}};

typedef struct {
    const char *start;
    int length;
} Span;

static bool fits(const char *pattern, const char *text, Span spans[]);

static bool startsWithDate(const char *text)
{
    Span ignored[COUNT_OF(FIELDS)];
    return fits("20##?##?##%r", text, ignored) ||
           fits("20######?####%r", text, ignored);
}

// Each field takes as little of the text as it can.
static bool fitsField(const char *pattern, const char *text, Span spans[])
{
    size_t field = 0;
    while (FIELDS[field].letter != *pattern) {
        field++;
    }
    // The 2026 in ann_2026_03_14 is nobody's id.
    if ((field == ID && fits("20##_##_##%r", text, spans)) ||
        (field == TIME && !startsWithDate(text))) {
        return false;
    }
    const char *characters = FIELDS[field].characters;
    size_t run = characters != NULL ? strspn(text, characters) : strlen(text);
    for (size_t n = FIELDS[field].least; n <= run && n <= FIELDS[field].most;
         n++) {
        if ((field != LATE || n == 0 || strncasecmp(text, "LATE_", 5) == 0) &&
            fits(pattern + 1, text + n, spans)) {
            spans[field] = n > 0 ? (Span){text, (int)n} : spans[field];
            return true;
        }
    }
    return false;
}

static bool fits(const char *pattern, const char *text, Span spans[])
{
    for (; *pattern != '%'; pattern++, text++) {
        if (*pattern == '\0' || *text == '\0') {
            return *pattern == *text;
        }
        char kind = isdigit((unsigned char)*text) ? '#' : '?';
        if (*pattern != kind && *pattern != *text) {
            return false;
        }
    }
    return fitsField(pattern + 1, text, spans);
}

// The span's digits as one number, so that a time compares as a number does.
static double numberIn(Span span)
{
    double number = 0;
    for (int i = 0; i < span.length; i++) {
        if (isdigit((unsigned char)span.start[i])) {
            number = 10 * number + (span.start[i] - '0');
        }
    }
    return number;
}

Label labelRead(const char *name)
{
    Span spans[COUNT_OF(FIELDS)] = {{0}};
    size_t row = 0;
    while (!fits(SITES[row].pattern, name, spans)) {
        if (++row == COUNT_OF(SITES)) {
            return (Label){.file = name};
        }
    }
    Label label = {.site = SITES[row].site,
                   .order = numberIn(spans[NUMBER]) + numberIn(spans[TIME]),
                   .isLate = spans[LATE].length > 0,
                   .file = name + strlen(name) - spans[ORIGINAL].length};
    Span id = spans[spans[ID].length > 0 ? ID : STUDENT];
    if (spans[ANONYMOUS].length > 0) {
        id = spans[ANONYMOUS];
        strbufPrintf(&label.id, "anon_%.*s", id.length, id.start);
        strbufAppend(&label.student, label.id.data);
    } else if (id.length > 0) {
        int length = label.site == SITE_MOODLE ? (int)(label.file - name)
                                               : spans[STUDENT].length;
        strbufPrintf(&label.id, "%.*s", id.length, id.start);
        strbufPrintf(&label.student, "%.*s", length, name);
    }
    return label;
}

void labelClear(Label *label)
{
    strbufFree(&label->student);
    strbufFree(&label->id);
    *label = (Label){.file = label->file};
}

static const char *endingOf(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot != NULL ? dot : name + strlen(name);
}

// The name without its ending, and without the mark of a copy.
static Path stemOf(const char *name, int *number)
{
    enum { AFTER_EVERY_NUMBER = 100 }; // a UUID comes when they have run out
    Path stem = pathOf("%.*s", (int)(endingOf(name) - name), name);
    Span spans[COUNT_OF(FIELDS)] = {{0}};
    *number = 0;
    for (size_t i = 0; i < COUNT_OF(COPIES); i++) {
        if (fits(COPIES[i], stem.text, spans)) {
            *number = spans[UUID].length > 0 ? AFTER_EVERY_NUMBER
                                             : (int)numberIn(spans[COPY]);
            stem.text[spans[STUDENT].length] = '\0';
            break;
        }
    }
    return stem;
}

int copyNumber(const char *name, const char *original)
{
    if (!textHasEnding(name, endingOf(original))) {
        return -1;
    }
    int number;
    Path originalStem = stemOf(original, &number);
    Path stem = stemOf(name, &number);
    return textIsAlike(stem.text, originalStem.text) ? number : -1;
}

// Each list has a space before and after every word.
#define SPARES                                                                 \
    " backup backups old copy orig original starter skeleton template "        \
    "provided "
static const char CLUTTER[] = " __MACOSX .git .DS_Store Thumbs.db desktop.ini ";
static const char PARTS[] = SPARES
    "a v src source sources code include lib bin obj build debug release doc "
    "docs test tests files images screenshots project submission final hw lab "
    "part assignment assignments homework memory neuchre cmpt zip ";

static bool isListed(const char *list, const char *word, size_t length)
{
    for (; list[1] != '\0'; list = strchr(list + 1, ' ')) {
        if (strcspn(list + 1, " ") == length &&
            strncasecmp(list + 1, word, length) == 0) {
            return true;
        }
    }
    return false;
}

bool isClutter(const char *name)
{
    return isListed(CLUTTER, name, strlen(name)) || strncmp(name, "._", 2) == 0;
}

// Counts the name's words that are in the list, and those that are not.
static int countWords(const char *name, const char *list, int *others)
{
    static const char between[] = DIGITS " _-.()";
    int listed = *others = 0;
    while (*(name += strspn(name, between)) != '\0') {
        size_t length = strcspn(name, between);
        ++*(isListed(list, name, length) ? &listed : others);
        name += length;
    }
    return listed;
}

bool isPartName(const char *name)
{
    int others; // 301234567.zip is a student's, so the ending does not count
    return countWords(name, PARTS, &others) > textHasEnding(name, ".zip") &&
           others == 0;
}

bool isSpareName(const char *name)
{
    int others;
    return *name == '.' || countWords(name, SPARES "bak ", &others) > 0;
}
