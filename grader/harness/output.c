#include "output.h"

#include <ctype.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "attempt.h"

#define OUTPUT_FILE "output"

enum {
    OUTPUT_BYTES = 1 << 20,
    ESCAPE = '\033',
    HASH_PRIME = 131,
    QUOTED_LINES = 8,
    QUOTE_SIZE = 240,
    TAB_WIDTH = 8
};

static int file;
static unsigned long codesHash;

void suiteOpenOutput(void)
{
    file = open(OUTPUT_FILE, O_RDWR | O_CREAT | O_TRUNC | O_APPEND, 0600);
    REQUIRE(file >= 0);
}

void suiteCaptureOutput(void)
{
    REQUIRE(freopen(OUTPUT_FILE, "a", stdout) != NULL &&
            dup2(file, STDERR_FILENO) >= 0);
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){OUTPUT_BYTES, OUTPUT_BYTES});
}

// Empties the file into a string.
static char *takeOutput(void)
{
    static char text[OUTPUT_BYTES + 1];
    fflush(stdout);
    ssize_t size = pread(file, text, OUTPUT_BYTES, 0);
    REQUIRE(size == 0 || (size > 0 && ftruncate(file, 0) == 0));
    for (ssize_t i = 0; i < size; i++) {
        if (text[i] == '\0') {
            text[i] = '\r'; // which is dropped later, and ends no string
        }
    }
    text[size] = '\0';
    return text;
}

// An escape code is ESC and one byte, or ESC [ up to a letter.
static const char *skipEscapeCode(const char *text)
{
    bool isLong = *++text == '[';
    while (isLong && *text != '\0' && !isalpha((unsigned char)*text)) {
        text++;
    }
    return *text == '\0' ? text : text + 1;
}

char *suiteOutput(void)
{
    char *text = takeOutput();
    char *end = text;
    codesHash = 0;
    for (const char *next = text; *next != '\0';) {
        if (*next == ESCAPE) {
            for (const char *after = skipEscapeCode(next); next < after;
                 next++) {
                codesHash = codesHash * HASH_PRIME + (unsigned char)*next;
            }
        } else if (*next++ != '\r') {
            *end++ = next[-1];
        }
    }
    *end = '\0';
    return text;
}

unsigned long suiteEscapeCodes(void)
{
    return codesHash;
}

static bool continuesCharacter(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static void quoteLine(const char *line)
{
    char quote[QUOTE_SIZE];
    int length = 0;
    int column = 0;
    for (; *line != '\n' && *line != '\0'; line++) {
        bool isFull = length >= QUOTE_SIZE - 2 * TAB_WIDTH;
        if (length == QUOTE_SIZE - 1 ||
            (isFull && !continuesCharacter(*line))) {
            break;
        }
        do {
            quote[length++] = (char)((unsigned char)*line < ' ' ? ' ' : *line);
            column += !continuesCharacter(*line);
        } while (*line == '\t' && column % TAB_WIDTH != 0);
    }
    suiteNote(NOTE_QUOTE, "%.*s", length, quote);
}

static bool startsLineToQuote(const char *text, const char *place)
{
    if (place > text && place[-1] != '\n') {
        return false;
    }
    while (*place == ' ' || *place == '\t') {
        place++;
    }
    return *place != '\n' && *place != '\0';
}

void suiteQuote(const char *text, bool fromEnd)
{
    const char *place = fromEnd ? text + strlen(text) : text;
    for (int lines = 0; place > text && lines < QUOTED_LINES;) {
        lines += startsLineToQuote(text, --place);
    }
    for (int lines = 0; *place != '\0' && lines < QUOTED_LINES; place++) {
        if (startsLineToQuote(text, place)) {
            quoteLine(place);
            lines++;
        }
    }
}
