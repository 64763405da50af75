#include "grader/compile/code.h"

#include <string.h>

const Item *sourcesFindItem(const Course *course, const Token *name)
{
    for (size_t i = 0; i < course->numItems; i++) {
        const Item *item = &course->items[i];
        if (item->file != NULL && tokenIs(name, item->name)) {
            return item;
        }
    }
    return NULL;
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
    const Token name = {.text = function, .length = strlen(function)};
    for (size_t i = 0; course->files[i] != NULL; i++) {
        const Definition *found = outlineFind(&sources->outlines[i], &name);
        if (found != NULL && found->kind == DEFINES_FUNCTION &&
            (best == NULL || i == home)) {
            best = found;
            *file = i;
        }
    }
    return best;
}

// The first file that defines the name for the others to use.
static size_t findSharer(const Sources *sources, const Token *name,
                         bool tentative)
{
    for (size_t i = 0; sources->course->files[i] != NULL; i++) {
        const Definition *found = outlineFind(&sources->outlines[i], name);
        if (found != NULL && !found->isStatic &&
            (found->kind == DEFINES_TENTATIVE) == tentative) {
            return i;
        }
    }
    return NO_FILE;
}

bool sourcesFindClash(const Sources *sources, size_t file, StrBuf *reason)
{
    const char *const *files = sources->course->files;
    const Outline *outline = &sources->outlines[file];
    for (size_t i = 0; i < outline->count; i++) {
        const Definition *own = &outline->definitions[i];
        size_t other = findSharer(sources, own->name, false);
        bool isTwice = other < file;
        for (size_t j = sources->course->numFiles; files[j] != NULL; j++) {
            if (tokenIsIn(own->name, files[j])) { // it includes a supplied file
                other = j;
                isTwice = true;
            }
        }
        // Where the course has no main.c, a main is only a student's test.
        bool isUnused = tokenIs(own->name, "main") &&
                        sourcesFindHome(sources, "main") == NO_FILE;
        if (own->kind > DEFINES_TENTATIVE && !own->isStatic && !isUnused &&
            isTwice) {
            strbufPrintf(reason,
                         "%.*s is defined in both %s and %s. Keep one, or make "
                         "both static, and never #include a .c file.",
                         SPELL(own->name), files[other], files[file]);
            return true;
        }
    }
    return false;
}

// The course's own spelling of the name if it is marked or is main, or NULL.
static const char *markedName(const Course *course, const Token *name)
{
    const Item *item = sourcesFindItem(course, name);
    return item != NULL ? item->name : tokenIs(name, "main") ? "main" : NULL;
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
    if (own != NULL && own->kind != DEFINES_TENTATIVE) {
        return file;
    }
    if (own == NULL && markedName(sources->course, name) != NULL) {
        return NO_FILE;
    }
    size_t owner = findSharer(sources, name, false);
    return owner != NO_FILE ? owner : findSharer(sources, name, true);
}
