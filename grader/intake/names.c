#include "grader/intake/names.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum { MAX_COPY_DIGITS = 2 }; // cmpt-125.zip is no copy

// Each list has a space before and after every word.
static const char ARCHIVES[] = " .zip .rar .7z .tar .gz .tgz .bz2 .xz ";
static const char CLUTTER[] = " __MACOSX .git .DS_Store Thumbs.db desktop.ini ";
static const char PARTS[] =
    " src source sources code include lib bin obj build debug release doc docs"
    " test tests files images screenshots project submission final hw lab"
    " part assignment assignments homework memory neuchre cmpt ";
static const char SPARES[] = " backup backups bak old copy orig original"
                             " starter skeleton template provided ";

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

// Steps over this text, if it comes next.
static bool skip(const char **at, const char *text)
{
    size_t length = strlen(text);
    bool found = strncasecmp(*at, text, length) == 0;
    *at += found ? length : 0;
    return found;
}

// Takes a run of these characters, and the '_' after it.
static bool takeField(const char **at, const char *characters,
                      char field[STUDENT_ID_SIZE])
{
    size_t length = strspn(*at, characters);
    if (length == 0 || length >= STUDENT_ID_SIZE || (*at)[length] != '_') {
        return false;
    }
    snprintf(field, STUDENT_ID_SIZE, "%.*s", (int)length, *at);
    *at += length + 1;
    return true;
}

// FILEID_ORIGINAL, or Canvas's page for an answer that is a text or a link.
static bool parseCanvasFile(const char *at, UploadName *upload)
{
    char number[STUDENT_ID_SIZE] = "";
    bool found = takeField(&at, DIGITS, number) ||
                 strcmp(at, "text.html") == 0 || strcmp(at, "link.html") == 0;
    upload->site = SITE_CANVAS;
    upload->fileNumber = strtoull(number, NULL, 10);
    upload->original = at;
    return found && *at != '\0';
}

// anon_ID_, where the id may have letters and LATE_ may stand on any side.
static bool parseAnonymous(const char *at, UploadName *upload)
{
    upload->late = skip(&at, "LATE_");
    upload->student = at;
    upload->studentLength = strlen("anon");
    if (!skip(&at, "anon_")) {
        return false;
    }
    upload->late |= skip(&at, "LATE_");
    if (!takeField(&at, DIGITS LETTERS, upload->id)) {
        return false;
    }
    upload->late |= skip(&at, "LATE_");
    return parseCanvasFile(at, upload);
}

// NAME_LATE_USERID_, where the name may itself hold a '_'.
static bool parseCanvas(const char *name, UploadName *upload)
{
    upload->student = name;
    for (const char *end = strchr(name, '_'); end; end = strchr(end + 1, '_')) {
        const char *at = end + 1;
        upload->studentLength = (size_t)(end - name);
        upload->late = skip(&at, "LATE_");
        if (takeField(&at, DIGITS, upload->id) && parseCanvasFile(at, upload)) {
            return true;
        }
    }
    return false;
}

// NAME_NUMBER_assignsubmission_KIND_, as a folder or before a file's name.
static bool parseMoodle(const char *name, UploadName *upload)
{
    const char *at = strstr(name, "_assignsubmission_");
    if (at == NULL) {
        return false;
    }
    *upload = (UploadName){.site = SITE_MOODLE,
                           .student = name,
                           .studentLength = (size_t)(at - name)};
    skip(&at, "_assignsubmission_");
    at += strspn(at, LETTERS);
    skip(&at, "_");
    upload->original = at;
    return true;
}

UploadName parseUploadName(const char *name)
{
    UploadName upload = {0};
    if (parseMoodle(name, &upload) || parseAnonymous(name, &upload) ||
        parseCanvas(name, &upload)) {
        return upload;
    }
    return (UploadName){.student = name, .original = name};
}

bool isSameStudent(const UploadName *first, const UploadName *second)
{
    if (first->site == SITE_NONE || first->site != second->site) {
        return false;
    }
    if (first->site == SITE_CANVAS) {
        return strcmp(first->id, second->id) == 0;
    }
    return first->studentLength == second->studentLength &&
           memcmp(first->student, second->student, first->studentLength) == 0;
}

static const char *endingOf(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot != NULL ? dot : name + strlen(name);
}

// The length of the name before its copy's number and its ending.
static size_t stemLength(const char *name)
{
    static const char *const MARKS[][2] = {{"-", ""}, {" (", ")"}, {"(", ")"}};
    const char *ending = endingOf(name);
    for (const char *start = name; start < ending; start++) {
        for (size_t i = 0; i < COUNT_OF(MARKS); i++) {
            const char *at = start;
            size_t digits = skip(&at, MARKS[i][0]) ? strspn(at, DIGITS) : 0;
            at += digits;
            if (digits > 0 && digits <= MAX_COPY_DIGITS &&
                skip(&at, MARKS[i][1]) && at == ending) {
                return (size_t)(start - name);
            }
        }
    }
    return (size_t)(ending - name);
}

int copyNumber(const char *name)
{
    const char *mark = name + stemLength(name);
    return (int)strtol(mark + strspn(mark, "- ("), NULL, 10);
}

bool isSameButForCopy(const char *first, const char *second)
{
    if (strcasecmp(endingOf(first), endingOf(second)) != 0) {
        return false;
    }
    size_t length = stemLength(first);
    return length == stemLength(second) &&
           strncasecmp(first, second, length) == 0;
}

bool hasEnding(const char *name, const char *ending)
{
    return strcasecmp(endingOf(name), ending) == 0;
}

bool isArchiveName(const char *name)
{
    return isListed(ARCHIVES, endingOf(name), strlen(endingOf(name)));
}

bool isClutter(const char *name)
{
    return isListed(CLUTTER, name, strlen(name)) || skip(&name, "._");
}

bool startsAsPart(const char *name)
{
    size_t word = strspn(name, LETTERS);
    return isListed(PARTS, name, word) ||
           (word == 1 && strchr("aAvV", *name) && strspn(name + 1, DIGITS) > 0);
}

bool isPartName(const char *name)
{
    const char *rest = name + strspn(name, LETTERS);
    rest += strspn(rest, DIGITS " _-");
    return startsAsPart(name) &&
           (*rest == '\0' || strcasecmp(rest, ".zip") == 0);
}

bool isSpareName(const char *name)
{
    bool isSpare = *name == '.';
    while (!isSpare && *name != '\0') {
        size_t word = strspn(name, LETTERS);
        isSpare = isListed(SPARES, name, word);
        name += word + strcspn(name + word, LETTERS);
    }
    return isSpare;
}
