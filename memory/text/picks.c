#include "memory/text/text.h"

#include <string.h>

#define SETTING_OFF "([{<>="

// The two words of a pick, as they were written.
typedef struct {
    Word first, second;
} Written;

// Reads a word. "row 2" is the word 2, and "column a" is the word a.
static Word readPart(Words *words)
{
    Word label = wordsNext(words);
    if (label.letters[1] == '\0') { // a number or one letter, as most are
        return label;
    }
    bool isRow = wordIs(&label, "row");
    if (!isRow && !wordIs(&label, "column") && !wordIs(&label, "col")) {
        return label;
    }
    Word part = wordsNext(words);
    memcpy(part.gap, label.gap, sizeof part.gap);
    return part.kind == (isRow ? WORD_NUMBER : WORD_LETTERS) ? part : label;
}

static Written readWritten(Words *words)
{
    Written written = {.first = readPart(words)};
    written.second = readPart(words);
    return written;
}

static bool makePick(const Written *written, int columns, Pick *pick)
{
    bool rowFirst = written->first.kind == WORD_NUMBER;
    const Word *row = rowFirst ? &written->first : &written->second;
    const Word *col = rowFirst ? &written->second : &written->first;
    if (row->kind != WORD_NUMBER || col->kind != WORD_LETTERS ||
        col->letters[1] != '\0') {
        return false;
    }
    *pick = (Pick){OFF_BOARD, OFF_BOARD};
    if (row->number >= 0 && row->number < NUM_OF_ROWS) {
        pick->row = (char)(FIRST_ROW + row->number);
    }
    if (col->letters[0] < FIRST_COLUMN + columns) {
        pick->col = col->letters[0];
    }
    return true;
}

bool picksNext(Words *words, int columns, Pick *pick)
{
    Written written = readWritten(words);
    return makePick(&written, columns, pick);
}

// "2D" is both a place and a card. It is taken for a note of the card if it is
// set off, or joined and capitalized, and the line's first pick is not.
static bool mayBeNote(const Written *pick, const Written *opening)
{
    const Word *suit = &pick->second;
    bool isCard = pick->first.number >= 2 && strchr("shcd", suit->letters[0]);
    bool setOff = strpbrk(pick->first.gap, SETTING_OFF) != NULL &&
                  strpbrk(opening->first.gap, SETTING_OFF) == NULL;
    bool shouted = suit->gap[0] == '\0' && suit->capital &&
                   opening->second.gap[0] != '\0' && !opening->first.capital &&
                   !opening->second.capital;
    return isCard && (setOff || shouted);
}

static bool isAllPicks(const char *line)
{
    Words words = {line, line};
    Written opening = readWritten(&words);
    for (Written written = opening; written.first.kind != WORD_END;
         written = readWritten(&words)) {
        // To some people "--" starts a comment, and to others not. Word
        // processors turn it into a long dash.
        if (!makePick(&written, NUM_OF_COLUMNS, &(Pick){0}) ||
            strstr(written.first.gap, "--") != NULL ||
            strchr(written.first.gap, LONG_DASH) != NULL ||
            mayBeNote(&written, &opening)) {
            return false;
        }
    }
    return opening.first.kind != WORD_END;
}

const char *picksFind(const char *line)
{
    if (isAllPicks(line)) { // first, since "1. a" is a pick
        return line;
    }
    line = wordsSkipLabel(line);
    return isAllPicks(line) ? line : NULL;
}
