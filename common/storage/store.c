#include "common/storage/storage.h"

#include <errno.h>
#include <stdint.h>
#include <string.h>

#include "common/base/number.h"
#include "common/input/words.h"
#include "common/os/files.h"

#define BLANKS " \t"

Store storeAt(const char *program, const char *kind, const char *path)
{
    Store store = {program, kind, false, ""};
    snprintf(store.path, sizeof store.path, "%s", path);
    return store;
}

Store storeNamed(const char *program, const char *kind, const char *name)
{
    StrBuf path = {0};
    bool found = fileStatePath(program, name, &path);
    Store store = storeAt(program, kind, found ? path.data : "");
    store.inStateFolder = true;
    strbufFree(&path);
    return store;
}

// Cuts a line into its first word and the rest, without blanks or outer quotes.
static Entry split(char *line, long number)
{
    char *end = line + strlen(line);
    while (end > line && strchr(BLANKS, end[-1]) != NULL) {
        *--end = '\0';
    }
    char *key = line + strspn(line, BLANKS);
    char *keyEnd = key + strcspn(key, BLANKS);
    char *value = keyEnd + strspn(keyEnd, BLANKS);
    *keyEnd = '\0';
    if (end - value >= 2 && value[0] == '"' && end[-1] == '"') {
        end[-1] = '\0';
        value++;
    }
    return (Entry){key, value, number};
}

// Moves to the next line that has something on it.
static LineStatus nextLine(LineReader *lines)
{
    LineStatus status;
    do {
        status = linesNext(lines);
    } while (status == LINE_READ && wordsClassify(lines->line) == REPLY_BLANK);
    return status;
}

// The version that is written. Every older one can still be read.
static int versionOf(const Store *store)
{
    return !strcmp(store->kind, "history") || !strcmp(store->kind, "list") ? 2
                                                                           : 1;
}

static bool readTitle(const Store *store, LineReader *lines, Error *cause)
{
    nextLine(lines);
    Words words = {lines->line, lines->line};
    Word program = wordsNext(&words);
    Word kind = wordsNext(&words);
    Word version = wordsNext(&words);
    if (!wordIs(&program, store->program) || !wordIs(&kind, store->kind) ||
        version.number < 1 || wordsNext(&words).kind != WORD_END) {
        return errorSet(cause, "this is not a %s %s file", store->program,
                        store->kind);
    }
    if (version.number > versionOf(store)) {
        return errorSet(cause, "format version %ld needs a newer %s",
                        version.number, store->program);
    }
    return true;
}

static bool readEntries(LineReader *lines, EntryReader *reader,
                        EntryReader *atEnd, void *context, Error *cause)
{
    LineStatus status;
    for (long count = 0; (status = nextLine(lines)) == LINE_READ; count++) {
        Entry entry = split(lines->line, lines->number);
        long claimed;
        if (strcmp(entry.key, "end") != 0) {
            if (!reader(context, &entry, cause)) {
                return false;
            }
        } else if (!parseNumber(entry.value, INT32_MAX, &claimed) ||
                   claimed != count) {
            return errorSet(
                cause,
                "the end line does not agree with the %ld entries above it",
                count);
        } else {
            return (atEnd == NULL || atEnd(context, &entry, cause)) &&
                   (nextLine(lines) == LINE_NO_MORE ||
                    errorSet(cause, "there is text after the end line"));
        }
    }
    return errorSet(cause, status == LINE_TOO_LONG
                               ? "the line is too long"
                               : "the file stops short of its end");
}

bool storeBlame(const Store *store, long line, const char *cause, Error *error)
{
    return errorSet(error, "%.600s, line %ld: %s", store->path, line, cause);
}

// Sets the error to "cannot read FILE: cause", and returns false.
static bool sayCannot(const char *verb, const Store *store, int code,
                      Error *error)
{
    bool isOdd = code == EINVAL && strcmp(verb, "read") == 0; // see fileOpen
    return errorSet(error, "cannot %s %.600s: %s", verb, store->path,
                    isOdd ? "not an ordinary file" : strerror(code));
}

StoreStatus storeRead(const Store *store, EntryReader *reader,
                      EntryReader *atEnd, void *context, Error *error)
{
    errno = ENOENT;
    FILE *file = store->path[0] != '\0' ? fileOpen(store->path) : NULL;
    if (file == NULL) {
        int code = errno;
        sayCannot("read", store, code, error);
        return code == ENOENT || code == ENOTDIR ? STORE_ABSENT
                                                 : STORE_UNREADABLE;
    }
    LineReader lines;
    Error cause;
    linesOpen(&lines, linesFromFile, file);
    bool whole =
        readTitle(store, &lines, &cause) &&
        (!reader || readEntries(&lines, reader, atEnd, context, &cause));
    fclose(file);
    if (lines.error != 0) {
        sayCannot("read", store, lines.error, error);
        return STORE_UNREADABLE;
    }
    if (lines.number == 0) {
        storeBlame(store, 1, "the file is empty", error);
        return STORE_ABSENT;
    }
    if (!whole) {
        storeBlame(store, lines.number, cause.text, error);
    }
    return whole ? STORE_READ : STORE_REFUSED;
}

bool storeMayWrite(const Store *store, Error *error)
{
    return !fileIsReadOnly(store->path) ||
           errorSet(error, "cannot write %.600s: it is read-only", store->path);
}

bool storeWrite(const Store *store, const StrBuf *entries, Error *error)
{
    if (store->path[0] == '\0') {
        return errorSet(error, "no folder to keep it in");
    }
    if (store->inStateFolder) {
        fileMakeFolders(store->path);
    }
    long count = 0;
    for (size_t i = 0; i < entries->length; i++) {
        count += entries->data[i] == '\n';
    }
    StrBuf file = {0};
    strbufPrintf(&file, "%s %s %d\n%send %ld\n", store->program, store->kind,
                 versionOf(store), entries->data, count);
    bool written = storeMayWrite(store, error) &&
                   (fileReplace(store->path, &file) ||
                    sayCannot("write", store, errno, error));
    strbufFree(&file);
    return written;
}

FILE *storeLock(const char *program, const char *name, Error *error)
{
    Store file = storeNamed(program, "", name);
    if (file.path[0] == '\0') {
        errorSet(error, "no folder to keep it in");
        return NULL;
    }
    fileMakeFolders(file.path);
    FILE *lock = fileLock(file.path);
    if (lock == NULL) {
        sayCannot("lock", &file, errno, error);
    }
    return lock;
}

bool storeList(const char *program, StrBuf *names, Error *error)
{
    Store folder = storeNamed(program, "", "");
    return folder.path[0] == '\0' || fileList(folder.path, names) ||
           sayCannot("read", &folder, errno, error);
}
