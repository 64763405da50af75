#include "grader/compile/sources.h"

#include <string.h>

// The course's own spelling of the name if it is marked or is main, or NULL.
static const char *markedName(const Course *course, const Token *name)
{
    for (size_t i = 0; i < course->numItems; i++) {
        const Item *item = &course->items[i];
        if (item->file != NULL && tokenIs(name, item->name)) {
            return item->name;
        }
    }
    return tokenIs(name, "main") ? "main" : NULL;
}

size_t sourcesFindHome(const Sources *sources, const char *function)
{
    const Course *course = sources->course;
    const Item *item = courseFindItem(course, function);
    const char *home = item != NULL ? item->file : "main.c";
    for (size_t i = 0; i < course->numFiles; i++) {
        if (strcmp(course->files[i], home) == 0) {
            return i;
        }
    }
    return NO_FILE;
}

const Definition *sourcesFind(const Sources *sources, const char *function,
                              size_t *file)
{
    const Course *course = sources->course;
    const size_t home = sourcesFindHome(sources, function);
    const Definition *best = NULL;
    for (size_t i = 0; i < course->numFiles; i++) {
        const Definition *found =
            outlineFindFunction(&sources->outlines[i], function);
        if (found != NULL && (best == NULL || i == home)) {
            best = found;
            *file = i;
        }
    }
    return best;
}

// The first file from this one on that defines the name for the others to use.
static size_t findSharer(const Sources *sources, const Token *name, size_t from,
                         bool tentative)
{
    for (size_t i = from; i < sources->course->numFiles; i++) {
        const Definition *found = outlineFind(&sources->outlines[i], name);
        if (found != NULL && !found->isStatic &&
            found->isTentative == tentative) {
            return i;
        }
    }
    return NO_FILE;
}

static void explainClash(const Course *course, const Token *const names[2],
                         const size_t files[2], StrBuf *reason)
{
    for (int i = 0; i < 2; i++) {
        const char *other = course->files[files[1 - i]];
        const char *origin = names[i]->file;
        origin += strncmp(origin, "./", 2) == 0 ? 2 : 0; // as clang writes it
        if (strncmp(origin, other, strlen(other)) == 0) {
            strbufPrintf(reason,
                         "%s includes %s, so its functions are defined twice "
                         "and the game cannot be built. Include only headers.",
                         course->files[files[i]], other);
            return;
        }
    }
    strbufPrintf(reason,
                 "%.*s is defined in both %s and %s, so the game cannot be "
                 "built. Keep one, or make both static.",
                 SPELL(names[0]), course->files[files[0]],
                 course->files[files[1]]);
}

bool sourcesFindClash(const Sources *sources, StrBuf *reason)
{
    const Course *course = sources->course;
    for (size_t file = 0; file < course->numFiles; file++) {
        const Outline *outline = &sources->outlines[file];
        for (size_t i = 0; i < outline->count; i++) {
            const Definition *first = &outline->definitions[i];
            size_t other = findSharer(sources, first->name, file + 1, false);
            // Where the course has no main.c, a main is only a student's test.
            bool isUnused = tokenIs(first->name, "main") &&
                            sourcesFindHome(sources, "main") == NO_FILE;
            if (!first->isStatic && !first->isTentative && !isUnused &&
                other != NO_FILE) {
                const Definition *second =
                    outlineFind(&sources->outlines[other], first->name);
                explainClash(course,
                             (const Token *[]){first->name, second->name},
                             (size_t[]){file, other}, reason);
                return true;
            }
        }
    }
    return false;
}

bool sourcesMarks(const Sources *sources, const Definition *definition)
{
    const char *name = markedName(sources->course, definition->name);
    size_t file;
    return name != NULL && !definition->isStatic &&
           sourcesFind(sources, name, &file) == definition;
}

size_t sourcesFindOwner(const Sources *sources, size_t file, const Token *name)
{
    const Definition *own = outlineFind(&sources->outlines[file], name);
    if (own != NULL && (own->isStatic || sourcesMarks(sources, own))) {
        return NO_FILE;
    }
    if (own != NULL && !own->isTentative) {
        return file;
    }
    if (own == NULL && markedName(sources->course, name) != NULL) {
        return NO_FILE;
    }
    size_t owner = findSharer(sources, name, 0, false);
    return owner != NO_FILE ? owner : findSharer(sources, name, 0, true);
}
