#include "common/storage/history.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "common/base/number.h"

#define BLANKS " \t"
#define NO_DETAILS "-"

// The words of a line, in their order. The name follows them, in quotes.
enum { ID, DATE, VARIANT, OPPONENTS, SCORES, TURNS, AID, DETAILS, NUM_WORDS };

// The same for version 1, where the last word may be left out.
enum {
    OLD_DATE,
    OLD_OPPONENT,
    OLD_VARIANT,
    OLD_ENDING,
    OLD_SCORE,
    OLD_THEIR_SCORE,
    OLD_TURNS,
    OLD_FIRST_DETAIL,
    OLD_AID,
    OLD_OTHER_DETAILS,
    MAX_WORDS
};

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
    return word[strspn(word, "0123456789+-,abcdefkms")] == '\0';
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
    return parseGameId(word[ID], &line->id) &&
           parseNumber(word[DATE], COUNT_MAX, &line->date) &&
           dateIsValid(line->date) && readTag(word[VARIANT], line->variant) &&
           readTag(word[OPPONENTS], line->opponents) &&
           readScores(word[SCORES], &line->result) &&
           parseNumber(word[TURNS], COUNT_MAX, &line->result.turns) &&
           (line->aided || strcmp(word[AID], "unaided") == 0) &&
           isDetails(word[DETAILS]);
}

// Version 1 had no ids, and always two scores. Its word for the ending follows
// from them, unless it says that there was one seat.
static bool readOldWords(char *const old[], HistoryLine *line)
{
    const char *ending = old[OLD_ENDING];
    bool hadTwo = strcmp(ending, "won") == 0 || strcmp(ending, "lost") == 0 ||
                  strcmp(ending, "tied") == 0;
    char noId[] = "0";
    char scores[LINE_LIMIT];
    snprintf(scores, sizeof scores, "%s,%s", old[OLD_SCORE],
             hadTwo ? old[OLD_THEIR_SCORE] : "");
    snprintf(line->details, LINE_LIMIT, "%s%s", old[OLD_FIRST_DETAIL],
             old[OLD_OTHER_DETAILS] != NULL ? old[OLD_OTHER_DETAILS] : "");
    char *word[] = {noId,   old[OLD_DATE],  old[OLD_VARIANT], old[OLD_OPPONENT],
                    scores, old[OLD_TURNS], old[OLD_AID],     line->details};
    return (hadTwo || strcmp(ending, "cleared") == 0) && readWords(word, line);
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
                     char details[LINE_LIMIT])
{
    *line = (HistoryLine){.details = details};
    size_t length = strcspn(entry->value, "\"");
    if (length >= LINE_LIMIT || !readName(entry->value + length, line->name)) {
        return false;
    }
    char text[LINE_LIMIT];
    memcpy(text, entry->value, length);
    text[length] = '\0';
    char *words[MAX_WORDS] = {NULL};
    int count = 0;
    for (char *word = strtok(text, BLANKS); word; word = strtok(NULL, BLANKS)) {
        if (count == MAX_WORDS) {
            return false;
        }
        words[count++] = word;
    }
    if (strcmp(entry->key, "game") == 0) {
        return count > OLD_AID && readOldWords(words, line);
    }
    if (strcmp(entry->key, "result") != 0 || count != NUM_WORDS) {
        return false;
    }
    const char *own = strcmp(words[DETAILS], NO_DETAILS) ? words[DETAILS] : "";
    memcpy(details, own, strlen(own) + 1);
    return readWords(words, line);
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
