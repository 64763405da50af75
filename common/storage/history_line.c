#include "common/storage/storage.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "common/base/number.h"

#define BLANKS " \t"
#define NO_DETAILS "-"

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
    enum {
        DAY,
        LEVEL,
        BOARD,
        ENDING,
        OWN,
        THEIRS,
        LENGTH,
        DETAIL,
        HELP,
        COUNT
    };
    char was[COUNT][TAG_SIZE];
    for (int i = 0, length = 0; i < COUNT; i++, old += length) {
        if (sscanf(old, "%47s %n", was[i], &length) != 1) {
            return false;
        }
    }
    bool hadTwo = strcmp(was[ENDING], "won") == 0 ||
                  strcmp(was[ENDING], "lost") == 0 ||
                  strcmp(was[ENDING], "tied") == 0;
    snprintf(text, LINE_LIMIT, "0 %s %s %s %s,%s %s %s %s%s", was[DAY],
             was[BOARD], was[LEVEL], was[OWN], hadTwo ? was[THEIRS] : "",
             was[LENGTH], was[HELP], was[DETAIL], old);
    return hadTwo || strcmp(was[ENDING], "cleared") == 0;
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

bool historyLineRead(const Entry *entry, HistoryLine *line,
                     char text[LINE_LIMIT])
{
    *line = (HistoryLine){0};
    snprintf(text, LINE_LIMIT, "%s", entry->value);
    bool isKnown =
        strcmp(entry->key, "result") == 0 ||
        (strcmp(entry->key, "game") == 0 && upgrade(entry->value, text));
    char *quote = strchr(text, '"');
    if (!isKnown || quote == NULL || !readName(quote, line->name)) {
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

bool historyLineWrite(const HistoryLine *line, StrBuf *out)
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
