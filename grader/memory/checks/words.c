#include "words.h"

#include <ctype.h>

#include "inputs.h"

#define SENTENCE_ENDS "\n.!;"

enum { LARGE_NUMBER = 100000, JOINED = 4 };

static bool isLetter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

// A run of letters is one word, and so is a run of digits.
static Word nextPlainWord(const char **text)
{
    const char *c = *text;
    while (!isLetter(*c) && !isDigit(*c) && !strchr(SENTENCE_ENDS, *c)) {
        c++;
    }
    Word word = {.kind = *c == '\0' ? TEXT_END : SENTENCE_END};
    bool (*belongs)(char) = isDigit(*c) ? isDigit : isLetter;
    for (int length = 0; belongs(*c); c++) {
        word.kind = isDigit(*c) ? NUMBER : WORD;
        if (isDigit(*c) && word.number < LARGE_NUMBER) {
            word.number = 10 * word.number + (*c - '0');
        }
        if (length < WORD_SIZE - 1) {
            word.text[length++] = (char)tolower(*c);
        }
    }
    *text = c + (word.kind == SENTENCE_END);
    return word;
}

Word suiteNextWord(const char **text)
{
    Word word = nextPlainWord(text);
    if (suiteIsOneOf(&word, "player p")) {
        const char *rest = *text;
        Word next = nextPlainWord(&rest);
        if (suiteIsOneOf(&next, "0 1 2 one two")) {
            *text = rest;
            word = (Word){PLAYER, next.number, "player"};
            word.number += suiteIsOneOf(&next, "one");
            word.number += 2 * suiteIsOneOf(&next, "two");
        }
    }
    return word;
}

bool suiteIsOneOf(const Word *word, const char *list)
{
    while (*list != '\0') {
        const char *letter = word->text;
        while (*letter != '\0' && *letter == *list) {
            letter++;
            list++;
        }
        if (*letter == '\0' && letter > word->text &&
            (*list == ' ' || *list == '\0')) {
            return true;
        }
        while (*list != '\0' && *list++ != ' ') {
        }
    }
    return false;
}

// Whether the text has one of Unicode's playing cards, with this rank from 1.
static bool showsPicture(const char *text, int rank)
{
    enum { KNIGHT = 12, RANK_BITS = 0x0F };
    static const char start[] = "\xF0\x9F";
    int wanted = rank + (rank >= KNIGHT); // Unicode has a knight after the jack
    for (; (text = strstr(text, start)) != NULL; text++) {
        if ((text[2] == '\x82' || text[2] == '\x83') &&
            (text[3] & RANK_BITS) == wanted) {
            return true;
        }
    }
    return false;
}

bool suiteShowsValue(const char *text, char value)
{
    static const char *const names[COLUMNS] = {
        "ace",   "two",  "three", "four", "five",  "six", "seven",
        "eight", "nine", "ten",   "jack", "queen", "king"};
    static const char suits[] = "shcdo0123"; // o starts "of"
    int rank = (int)(strchr(VALUES, value) - VALUES) + 1;
    const char *name = names[rank - 1];
    char sign = (char)tolower(value);
    const char *rest = text;
    for (Word w; (w = nextPlainWord(&rest)).kind != TEXT_END;) {
        // A suit may be joined to the value, and even one card to the next.
        size_t length = strlen(w.text);
        bool isJoined =
            length <= JOINED && strspn(w.text, "atjqkshcd") == length;
        if ((w.text[0] == sign && strchr(suits, w.text[1]) != NULL) ||
            (isJoined && strchr(w.text, sign) != NULL) ||
            (w.kind == NUMBER && w.number == rank) ||
            strncmp(w.text, name, strlen(name)) == 0) {
            return true;
        }
    }
    return showsPicture(text, rank);
}

int suiteCountHeadings(const char *text)
{
    int count = 0;
    for (int matched = 0; *text != '\0'; text++) {
        if (isLetter(*text) || *text == '\n') {
            int letter = tolower(*text) - 'a';
            matched = letter == matched ? matched + 1 : letter == 0;
            count += matched == COLUMNS;
        }
    }
    return count;
}
