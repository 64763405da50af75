#include "common/storage/storage.h"

#include <inttypes.h>
#include <string.h>

#include "common/base/number.h"

#define BLANKS " \t"
#define NO_DETAILS "-"
#define HISTORY "history"

// Release 1.2 kept results here while the history could not take them.
#define WAITING "history.waiting"

// The words of a line, in their order. The name follows them, in quotes.
enum { ID, DATE, VARIANT, OPPONENTS, SCORES, TURNS, AID, DETAILS, NUM_WORDS };

static bool isTag(const char *word)
{
    size_t length = 0;
    while (word[length] > ' ' && word[length] <= '~' && word[length] != '"') {
        length++;
    }
    return word[length] == '\0' && length > 0 && length < TAG_SIZE;
}

static bool isDetails(const char *word)
{
    return word[strspn(word, "0123456789+-")] == '\0';
}

static bool readTag(const char *word, char tag[TAG_SIZE])
{
    return isTag(word) && snprintf(tag, TAG_SIZE, "%s", word) > 0;
}

static bool readScores(char *word, Result *result)
{
    for (char *score = strtok(word, ","); score; score = strtok(NULL, ",")) {
        if (result->numSeats == MAX_SEATS ||
            !parseNumber(score, COUNT_MAX,
                         &result->scores[result->numSeats++])) {
            return false;
        }
    }
    return result->numSeats > 0;
}

static bool readWords(char *const word[], HistoryLine *line)
{
    line->aided = strcmp(word[AID], "aided") == 0;
    line->details = word[DETAILS];
    if (strcmp(line->details, NO_DETAILS) == 0) {
        line->details[0] = '\0';
    }
    return parseGameId(word[ID], &line->id) &&
           parseNumber(word[DATE], COUNT_MAX, &line->date) &&
           dateIsValid(line->date) && readTag(word[VARIANT], line->variant) &&
           readTag(word[OPPONENTS], line->opponents) &&
           readScores(word[SCORES], &line->result) &&
           parseNumber(word[TURNS], COUNT_MAX, &line->result.turns) &&
           (line->aided || strcmp(word[AID], "unaided") == 0) &&
           isDetails(word[DETAILS]);
}

// Rewrites a line of version 1, which had no id, and always two scores. Its
// word for the ending follows from them, unless it says that there was one
// seat.
static bool upgrade(const char *old, char text[LINE_LIMIT])
{
    enum { DAY, LEVEL, BOARD, END, OWN, THEIRS, LENGTH, DETAIL, HELP, COUNT };
    char was[COUNT][TAG_SIZE];
    for (int i = 0, length = 0; i < COUNT; i++, old += length) {
        if (sscanf(old, "%47s %n", was[i], &length) != 1) {
            return false;
        }
    }
    bool hadTwo = strcmp(was[END], "won") == 0 ||
                  strcmp(was[END], "lost") == 0 ||
                  strcmp(was[END], "tied") == 0;
    snprintf(text, LINE_LIMIT, "0 %s %s %s %s,%s %s %s %s%s", was[DAY],
             was[BOARD], was[LEVEL], was[OWN], hadTwo ? was[THEIRS] : "",
             was[LENGTH], was[HELP], was[DETAIL], old);
    return hadTwo || strcmp(was[END], "cleared") == 0;
}

// The text starts at the opening quote.
static bool readName(const char *text, char name[NAME_SIZE])
{
    size_t length = strlen(text);
    if (length < 2 || length - 2 >= NAME_SIZE || text[length - 1] != '"') {
        return false;
    }
    memcpy(name, text + 1, length - 2);
    name[length - 2] = '\0';
    return isName(name);
}

// Reads a line of any version. Its details point into the buffer.
static bool readLine(const Entry *entry, HistoryLine *line,
                     char text[LINE_LIMIT])
{
    *line = (HistoryLine){0};
    bool isKnown =
        strcmp(entry->key, "result") == 0
            ? snprintf(text, LINE_LIMIT, "%s", entry->value) < LINE_LIMIT
            : strcmp(entry->key, "game") == 0 && upgrade(entry->value, text);
    char *quote = isKnown ? strchr(text, '"') : NULL;
    if (quote == NULL || !readName(quote, line->name)) {
        return false;
    }
    *quote = '\0';
    char *words[NUM_WORDS];
    for (int i = 0; i < NUM_WORDS; i++) {
        words[i] = strtok(i == 0 ? text : NULL, BLANKS);
    }
    return words[DETAILS] != NULL && strtok(NULL, BLANKS) == NULL &&
           readWords(words, line);
}

static bool readEntry(void *history, const Entry *entry, Error *error)
{
    HistoryLine line;
    char text[LINE_LIMIT];
    if (!readLine(entry, &line, text)) {
        return errorSet(error, "this is not the entry of a game");
    }
    historyAdd(history, &line);
    return true;
}

// Adds the line in the newest version. Returns false if it could not be read
// again.
static bool writeLine(const HistoryLine *line, StrBuf *out)
{
    size_t start = out->length;
    strbufPrintf(out, "result %" PRIx64 " %ld %s %s", line->id, line->date,
                 line->variant, line->opponents);
    for (int seat = 0; seat < line->result.numSeats; seat++) {
        strbufPrintf(out, "%c%ld", seat > 0 ? ',' : ' ',
                     line->result.scores[seat]);
    }
    strbufPrintf(out, " %ld %s %s \"%s\"\n", line->result.turns,
                 line->aided ? "aided" : "unaided",
                 *line->details != '\0' ? line->details : NO_DETAILS,
                 line->name);
    return out->length - start < LINE_LIMIT && dateIsValid(line->date) &&
           isTag(line->variant) && isTag(line->opponents) &&
           isDetails(line->details) && isName(line->name);
}

// Reads a file into an empty history. Only a failure changes the error.
static bool readFile(const char *program, const char *name, History *history,
                     Error *error)
{
    Store file = storeNamed(program, HISTORY, name);
    Error cause;
    bool whole =
        !storeFailed(storeRead(&file, readEntry, NULL, history, &cause));
    if (!whole) {
        *error = cause;
        historyFree(history);
    }
    return whole;
}

bool historyRead(const char *program, History *history, Error *error)
{
    History waiting = {0};
    bool whole = readFile(program, WAITING, &waiting, error);
    whole &= readFile(program, HISTORY, history, error);
    historyMerge(history, &waiting);
    historyFree(&waiting);
    return whole;
}

static bool writeFile(const char *program, const History *history, Error *error)
{
    Store file = storeNamed(program, HISTORY, HISTORY);
    StrBuf entries = {0};
    bool written = true;
    for (size_t i = 0; i < history->count && written; i++) {
        written = writeLine(&history->lines[i], &entries) ||
                  errorSet(error, "the history has no way to write this game");
    }
    written = written && storeWrite(&file, &entries, error);
    strbufFree(&entries);
    return written;
}

bool historyRecord(const char *program, const History *added, Error *error)
{
    FILE *lock = storeLock(program, HISTORY ".lock", error);
    if (lock == NULL) {
        return false;
    }
    History all = {0};
    History waiting = {0};
    bool kept = readFile(program, HISTORY, &all, error);
    size_t before = all.count;
    readFile(program, WAITING, &waiting, &(Error){0}); // a damaged one stays
    historyMerge(&all, &waiting);
    historyMerge(&all, added);
    kept = kept && (all.count == before || writeFile(program, &all, error));
    if (kept && waiting.count > 0) { // if it stays, its games still count once
        Store waitingFile = storeNamed(program, HISTORY, WAITING);
        remove(waitingFile.path);
    }
    fclose(lock);
    historyFree(&waiting);
    historyFree(&all);
    return kept;
}
