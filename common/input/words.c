#include "common/input/words.h"

#include <string.h>

#include "common/base/macros.h"

#define PUNCTUATION " ,.;:!?/\\|-_&=+*()[]{}<>\"'`"

// What word processors, web pages and other keyboards put in place of ASCII.
static const struct {
    Rune first, last;
    char plain;
} LOOKALIKES[] = {
    {'\t', '\f', ' '},     {0x1A, 0x1A, ' '},     {0xA0, 0xA0, ' '},
    {0xAB, 0xAB, '"'},     {0xBB, 0xBB, '"'},     {0x2000, 0x200F, ' '},
    {0x2010, 0x2015, '-'}, {0x2018, 0x201F, '"'}, {0x2022, 0x2022, '.'},
    {0x2026, 0x2026, '.'}, {0x202F, 0x202F, ' '}, {0x205F, 0x2060, ' '},
    {0x2212, 0x2212, '-'}, {0x3000, 0x3000, ' '}, {0x3001, 0x3002, ','},
    {0x3008, 0x3011, '"'}, {0xFE0E, 0xFE0F, ' '}, {0xFEFF, 0xFEFF, ' '}};

enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E };

// Reads a character as its plain, lower-case self. At the end of the line, or
// at a comment, it stays there and returns 0.
static Rune readPlain(const char **at)
{
    const char *after = *at;
    Rune rune = utf8Next(&after);
    if (rune >= FULL_WIDTH_FIRST && rune <= FULL_WIDTH_LAST) {
        rune = rune - FULL_WIDTH_FIRST + '!';
    }
    if (rune == '\0' || rune == '#') {
        return 0;
    }
    *at = after;
    if (rune >= ' ' && rune < RUNE_ASCII_END) {
        return rune >= 'A' && rune <= 'Z' ? rune - 'A' + 'a' : rune;
    }
    for (size_t i = 0; i < COUNT_OF(LOOKALIKES); i++) {
        if (rune >= LOOKALIKES[i].first && rune <= LOOKALIKES[i].last) {
            return (Rune)LOOKALIKES[i].plain;
        }
    }
    return rune;
}

// Steps over the next character and returns it, if it is in the range.
static Rune accept(const char **at, Rune first, Rune last)
{
    const char *after = *at;
    Rune rune = readPlain(&after);
    if (rune < first || rune > last) {
        return 0;
    }
    *at = after;
    return rune;
}

Word wordsNext(Words *words)
{
    bool followsWord = words->at != words->line;
    bool negative = false;
    Word word = {.kind = WORD_SYMBOL};
    Rune rune;
    for (size_t i = 0;; i++) {
        const char *before = words->at;
        rune = readPlain(&words->at);
        if (rune == 0) {
            word.kind = WORD_END;
            return word;
        }
        if (rune >= RUNE_ASCII_END || !strchr(PUNCTUATION, (int)rune)) {
            word.capital = *before >= 'A' && *before <= 'Z';
            break;
        }
        negative = rune == '-' && !(followsWord && i == 0);
        if (i < WORD_SIZE - 1) {
            bool longDash = rune == '-' && *before != '-';
            word.gap[i] = (char)(longDash ? LONG_DASH : rune);
        }
    }

    word.symbol = rune;
    if (rune >= '0' && rune <= '9') {
        word.kind = WORD_NUMBER;
        for (; rune != 0; rune = accept(&words->at, '0', '9')) {
            if (word.number < WORD_NUMBER_LIMIT) {
                word.number = word.number * 10 + (long)(rune - '0');
            }
        }
        if (negative) { // even -0 is no row and no card
            word.number = word.number == 0 ? -1 : -word.number;
        }
    } else if (rune >= 'a' && rune <= 'z') {
        word.kind = WORD_LETTERS;
        for (size_t i = 0; rune != 0; rune = accept(&words->at, 'a', 'z')) {
            if (i < WORD_SIZE - 1) {
                word.letters[i++] = (char)rune;
            }
        }
    }
    return word;
}

Word wordAlone(const char *line)
{
    Words words = {line, line};
    Word word = wordsNext(&words);
    return wordsNext(&words).kind == WORD_END ? word : (Word){.kind = WORD_END};
}

bool wordIs(const Word *word, const char *letters)
{
    return strcmp(word->letters, letters) == 0;
}

const char *wordsSkipLabel(const char *line)
{
    Words words = {line, line};
    Word label = wordsNext(&words);
    const char *rest = words.at;
    bool numbered = label.kind == WORD_NUMBER && label.number >= 0 &&
                    (accept(&rest, '.', '.') || accept(&rest, ')', ')')) &&
                    accept(&rest, ' ', ' ');
    return numbered ? rest : line;
}

Reply wordsClassify(const char *line)
{
    static const char *const commands[] = {
        [REPLY_HELP] = "help",   [REPLY_HINT] = "hint",
        [REPLY_QUIT] = "quit",   [REPLY_BOARD] = "board",
        [REPLY_SCORE] = "score", [REPLY_LAST] = "last"};
    Word word = wordAlone(line);
    for (Reply reply = REPLY_HELP; reply <= REPLY_LAST && *word.letters;
         reply++) {
        if (wordIs(&word, commands[reply])) {
            return reply;
        }
    }
    Reply reply = REPLY_BLANK;
    for (Rune rune; reply != REPLY_TEXT && (rune = readPlain(&line)) != 0;) {
        if (rune != ' ') { // a question mark on its own asks for help
            reply =
                rune == '?' && reply == REPLY_BLANK ? REPLY_HELP : REPLY_TEXT;
        }
    }
    return wordIs(&word, "q") ? REPLY_QUIT : reply;
}
