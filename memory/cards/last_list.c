#include "memory/cards/cards.h"

#include "common/base/number.h"
#include "common/storage/storage.h"

#define LEFT_OUT "left-out"

enum { NEVER_SHOWN = -1 };

// In the file, each list has a "cards" line, and then the lines about it.
typedef struct {
    Store file;
    const char *path; // of the list to find, or NULL to find it by its age
    int age;
    bool isInside; // the lines that are being read are that list's
    Options found;
    long leftOut;
    StrBuf *others; // gets the lines of all the other lists, unless it is NULL
} Search;

static bool readEntry(void *context, const Entry *entry, Error *error)
{
    Search *search = context;
    if (strcmp(entry->key, "cards") == 0) {
        search->isInside = search->path != NULL
                               ? strcmp(entry->value, search->path) == 0
                               : search->age-- == 0;
    }
    if (search->isInside) {
        return (strcmp(entry->key, LEFT_OUT) == 0 &&
                parseNumber(entry->value, COUNT_MAX, &search->leftOut)) ||
               optionRead(&search->found, entry->key, entry->value, error);
    }
    if (search->others != NULL) {
        strbufPrintf(search->others, "%s \"%s\"\n", entry->key, entry->value);
    }
    return true;
}

static bool find(Search *search, Error *error)
{
    search->found = optionsDefault(OPTIONS);
    search->leftOut = NEVER_SHOWN;
    search->file = storeNamed(PROGRAM, "list", "list");
    return !storeFailed(
        storeRead(&search->file, readEntry, NULL, search, error));
}

bool lastListRecall(Options *options, int age)
{
    Search search = {.age = age};
    bool found = find(&search, &(Error){0}) &&
                 search.found.of[OPT_CARDS].number == CARDS_FILE;
    for (int id = OPT_CARDS; id <= OPT_ROWS && found; id++) {
        options->of[id] = search.found.of[id];
    }
    return found;
}

static bool isRemembered(const Options *options)
{
    return options->of[OPT_CARDS].number == CARDS_FILE &&
           systemIsTerminal(stdin);
}

long lastListApply(Options *options)
{
    OptionValue *of = options->of;
    Search search = {.path = of[OPT_CARDS].name};
    if (!isRemembered(options) || !find(&search, &(Error){0})) {
        return NEVER_SHOWN; // if it is damaged, lastListKeep gives the warning
    }
    if (of[OPT_COLUMNS].name[0] == '\0') {
        of[OPT_COLUMNS] = search.found.of[OPT_COLUMNS];
    }
    if (!of[OPT_HEADER].number && !of[OPT_NO_HEADER].number) {
        of[OPT_HEADER] = search.found.of[OPT_HEADER];
        of[OPT_NO_HEADER] = search.found.of[OPT_NO_HEADER];
    }
    return search.leftOut;
}

void lastListKeep(const Options *options, long leftOut)
{
    StrBuf entries = {0};
    for (const OptionSpec *spec = OPTIONS; spec->name != NULL; spec++) {
        if (spec->id >= OPT_CARDS && spec->id < OPT_ROWS &&
            !optionIsDefault(options, spec)) {
            optionWrite(options, spec, &entries);
        }
    }
    if (leftOut != NEVER_SHOWN) {
        strbufPrintf(&entries, LEFT_OUT " %ld\n", leftOut);
    }
    Search search = {.path = options->of[OPT_CARDS].name, .others = &entries};
    Error cause;
    if (isRemembered(options) &&
        !(find(&search, &cause) &&
          storeWrite(&search.file, &entries, &cause))) {
        warningGive(PROGRAM, "List not remembered", &cause);
    }
    strbufFree(&entries);
}

const char *listTitle(const Options *options)
{
    char unused[NAME_SIZE]; // only a number would be written there
    const char *name =
        optionFormat(options, optionFind(options, "cards"), unused);
    while (strpbrk(name, "/\\") != NULL) {
        name++;
    }
    return name;
}
