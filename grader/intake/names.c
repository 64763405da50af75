#include "grader/intake/download.h"

#include <ctype.h>
#include <regex.h>
#include <string.h>
#include <strings.h>

#define LATE "(LATE_|late_)?"
#define FILE_OR_PAGE "(([0-9]+)_(.+)|(text|link)\\.html)$"
#define TIME                                                                   \
    "(20[0-9]{2}([^0-9][0-9]{2}[^0-9][0-9]{2}|[0-9]{4}[^0-9][0-9]{4})[-0-9_.:" \
    "+ TZ]*)"

// The first row whose regular expression fits a name reads it. The student's
// name is what comes before the match. The numbers say which group holds each
// part, and 0 that none does. Without an id, the student's name serves as one.
static const struct {
    Site site;
    int id, order, file;
    const char *expression;
} SITES[] = {
    {BLACKBOARD, 0, 1, 4, "_attempt_([0-9]{4}(-[0-9]{2}){5})(_(.+)|\\.txt)$"},
    {MOODLE, 0, 0, 1, "_assignsubmission_[a-z]*_?(.*)$"},
    {COURSYS, 0, 1, 0, "^" TIME "$"},
    // The 2026 in ann_2026_03_14 is nobody's id.
    {NO_SITE, 0, 0, 0,
     "^([^_]|_[^0-9])*_20[0-9]{2}_[0-9]{2}_[0-9]{2}([^0-9]|$)"},
    {CANVAS, 3, 6, 7,
     "^" LATE "anon_" LATE "([0-9A-Za-z]+)_" LATE FILE_OR_PAGE},
    {CANVAS, 2, 4, 5, "_" LATE "([0-9]+)_" FILE_OR_PAGE}};

// What browsers and Canvas add to the name of a file that is sent again, and
// then its ending. From the ninth time, Canvas adds a UUID. cmpt-125.zip is no
// copy.
static const char COPY[] =
    "(-[0-9]{1,2}| ?\\([0-9]{1,2}\\)|(-[-0-9a-f]{36}))*\\.[^.]*$";

enum { MAX_GROUPS = 9 };

// Each expression is compiled at its first use, and kept.
static bool match(size_t row, const char *text, regmatch_t groups[MAX_GROUPS])
{
    static regex_t compiled[COUNT_OF(SITES) + 1];
    if (compiled[row].re_nsub == 0) {
        regcomp(&compiled[row],
                row < COUNT_OF(SITES) ? SITES[row].expression : COPY,
                REG_EXTENDED);
    }
    return regexec(&compiled[row], text, MAX_GROUPS, groups, 0) == 0;
}

// The group's digits as one number, so that a time compares as a number does.
static double numberIn(const char *text, regmatch_t group)
{
    double number = 0;
    for (regoff_t i = group.rm_so; i < group.rm_eo; i++) {
        if (isdigit((unsigned char)text[i])) {
            number = 10 * number + (text[i] - '0');
        }
    }
    return number;
}

Label labelRead(const char *name, List *strings)
{
    regmatch_t groups[MAX_GROUPS];
    size_t row = 0;
    while (row < COUNT_OF(SITES) && !match(row, name, groups)) {
        row++;
    }
    if (row == COUNT_OF(SITES) || SITES[row].site == NO_SITE) {
        return (Label){.file = name};
    }
    const int start = (int)groups[0].rm_so;
    groups[0] = (regmatch_t){.rm_so = -1, .rm_eo = -1}; // as an unused group is
    const regmatch_t id = groups[SITES[row].id];
    const regmatch_t file = groups[SITES[row].file];
    Label label = {.site = SITES[row].site,
                   .order = numberIn(name, groups[SITES[row].order]),
                   .file = name + strlen(name) - (file.rm_eo - file.rm_so)};
    if (label.site == CANVAS) {
        Path own =
            pathOf("%.*s", (int)(label.file - name) - start, name + start);
        const bool isAnonymous = start == 0 && *name != '_';
        label.isLate = strstr(own.text, "LATE_") || strstr(own.text, "late_");
        label.id = listPrintf(strings, "%s%.*s", isAnonymous ? "anon_" : "",
                              (int)(id.rm_eo - id.rm_so), name + id.rm_so);
        label.student =
            isAnonymous ? label.id : listPrintf(strings, "%.*s", start, name);
    } else if (start > 0) {
        label.id = listPrintf(strings, "%.*s", start, name);
        label.student =
            label.site == MOODLE
                ? listPrintf(strings, "%.*s", (int)(label.file - name), name)
                : label.id;
    }
    return label;
}

int copyNumber(const char *name, const char *original)
{
    enum { AFTER_EVERY_NUMBER = 100 }; // a UUID comes when they have run out
    const char *ending = strrchr(original, '.');
    regmatch_t its[MAX_GROUPS];
    regmatch_t own[MAX_GROUPS];
    if (ending == NULL || !textHasEnding(name, ending) ||
        !match(COUNT_OF(SITES), original, own) ||
        !match(COUNT_OF(SITES), name, its) || its[0].rm_so != own[0].rm_so ||
        strncasecmp(name, original, (size_t)its[0].rm_so) != 0) {
        return textIsAlike(name, original) ? 0 : -1;
    }
    return its[2].rm_so >= 0 ? AFTER_EVERY_NUMBER : (int)numberIn(name, its[1]);
}

// Each list has a space before and after every word.
static const char CLUTTER[] = " __MACOSX .git .DS_Store Thumbs.db desktop.ini ";
static const char SPARES[] =
    " backup backups copy orig original starter skeleton template provided ";
static const char PARTS[] =
    " a v src source sources code include lib bin obj build debug release doc"
    " docs test tests files images screenshots project submission final hw lab"
    " part assignment assignments homework memory neuchre cmpt zip old ";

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
    static const char between[] = "0123456789 _-.()";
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
    return countWords(name, SPARES, &others) > 0 ||
           (countWords(name, PARTS, &others) > textHasEnding(name, ".zip") &&
            others == 0);
}

// Old and Bak may be people, so they count only inside one student's work.
bool isSpareName(const char *name)
{
    int others;
    return *name == '.' || countWords(name, SPARES, &others) > 0 ||
           countWords(name, " old bak ", &others) > 0;
}
