#include "grader/intake/download.h"

#include <ctype.h>
#include <regex.h>
#include <string.h>
#include <strings.h>

#define LATE "(LATE_|late_)?"
#define ANONYMOUS_ID LATE "anon_" LATE "([0-9A-Za-z]+)"
#define FILE_OR_PAGE "(([0-9]+)_(.+)|(text|link)\\.html)$"
#define ATTEMPT "([0-9]{4}(-[0-9]{2}){5})"
#define DATE "20[0-9]{2}_[0-9]{2}_[0-9]{2}"
#define TIME                                                                   \
    "(20[0-9]{2}([^0-9][0-9]{2}[^0-9][0-9]{2}|[0-9]{4}[^0-9][0-9]{4})[-0-9_.:" \
    "+ TZ]*)"

enum { MAX_GROUPS = 9 };

// A regular expression that has a group. It is compiled at its first use.
typedef struct {
    const char *text;
    regex_t compiled;
} Pattern;

// Without groups to fill in, the case of letters does not matter.
static bool match(Pattern *pattern, const char *text, regmatch_t groups[])
{
    if (pattern->compiled.re_nsub == 0) {
        regcomp(&pattern->compiled, pattern->text,
                REG_EXTENDED | (groups == NULL ? REG_ICASE : 0));
    }
    return regexec(&pattern->compiled, text, groups ? MAX_GROUPS : 0, groups,
                   0) == 0;
}

// The first row whose regular expression fits a name reads it. The student's
// name is what comes before the match. The numbers say which group holds each
// part, and 0 that none does. Without an id, the student's name serves as one.
static struct {
    Site site;
    int id, order, file;
    Pattern pattern;
} SITES[] = {
    {BLACKBOARD, 0, 1, 4, {.text = "_attempt_" ATTEMPT "(_(.+)|\\.txt)$"}},
    {MOODLE, 0, 0, 1, {.text = "_assignsubmission_[a-z]*_?(.*)$"}},
    {COURSYS, 0, 1, 0, {.text = "^" TIME "$"}},
    // The 2026 in ann_2026_03_14 is nobody's id.
    {NO_SITE, 0, 0, 0, {.text = "^([^_]|_[^0-9])*_" DATE "([^0-9]|$)"}},
    {CANVAS, 3, 6, 7, {.text = "^" ANONYMOUS_ID "_" LATE FILE_OR_PAGE}},
    {CANVAS, 2, 4, 5, {.text = "_" LATE "([0-9]+)_" FILE_OR_PAGE}}};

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
    while (row < COUNT_OF(SITES) && !match(&SITES[row].pattern, name, groups)) {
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

// Browsers and Canvas add a number to the name of a file that is sent again.
// From the ninth time, Canvas adds a UUID. cmpt-125.zip is no copy.
int copyNumber(const char *name, const char *original)
{
    static Pattern copy = {
        .text = "(-[0-9]{1,2}| ?\\([0-9]{1,2}\\)|(-[-0-9a-f]{36}))*\\.[^.]*$"};
    enum { AFTER_EVERY_NUMBER = 100 }; // a UUID comes when they have run out
    const char *ending = strrchr(original, '.');
    regmatch_t its[MAX_GROUPS];
    regmatch_t own[MAX_GROUPS];
    if (ending == NULL || !textHasEnding(name, ending) ||
        !match(&copy, original, own) || !match(&copy, name, its) ||
        its[0].rm_so != own[0].rm_so ||
        strncasecmp(name, original, (size_t)its[0].rm_so) != 0) {
        return textIsAlike(name, original) ? 0 : -1;
    }
    return its[2].rm_so >= 0 ? AFTER_EVERY_NUMBER : (int)numberIn(name, its[1]);
}

bool isClutter(const char *name)
{
    static Pattern clutter = {
        .text =
            "^(__MACOSX|\\.git|\\.DS_Store|Thumbs\\.db|desktop\\.ini|\\._.*)$"};
    return match(&clutter, name, NULL);
}

bool isArchiveName(const char *name)
{
    static Pattern archive = {.text = "\\.(zip|rar|7z|tar|gz|tgz|bz2|xz)$"};
    return match(&archive, name, NULL);
}

#define GAP "[-0-9 _.()]" // between the words of a name
#define HAS_WORD(words) "(^|" GAP ")(" words ")(" GAP "|$)"
#define SPARES "backups?|copy|orig|original|starter|skeleton|template|provided"
#define PARTS                                                                  \
    "(a|v|src|sources?|code|include|lib|bin|obj|build|debug|release|docs?|"    \
    "tests?|files|images|screenshots|project|submission|final|hw|lab|part|"    \
    "assignments?|homework|memory|neuchre|cmpt|old)"

// It has a word for a spare copy, or all of its words are those for parts.
bool isPartName(const char *name)
{
    static Pattern part = {.text = HAS_WORD(SPARES) "|^" GAP "*(" PARTS "(" GAP
                                                    "+|$))+(zip)?$"};
    return match(&part, name, NULL);
}

// Old and Bak may be people, so they count only inside one student's work.
bool isSpareName(const char *name)
{
    static Pattern spare = {.text = "^\\.|" HAS_WORD(SPARES "|old|bak")};
    return match(&spare, name, NULL);
}
