#include "common/input/console.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "common/input/words.h"

enum { QUOTE_SIZE = 48, WRAP_WIDTH = 79 };

void consoleRefuse(const Console *console, const char *example)
{
    char quote[QUOTE_SIZE];
    utf8Clean(quote, sizeof quote, console->reader.line, console->asciiOnly);
    printf("Error: Cannot read \"%s\"", quote);
    if (console->reader.skipping) {
        printf(": the line is over %d bytes", LINE_LIMIT);
    }
    printf(". %s\n", example);
}

// Prints paragraphs, broken between words.
static void printWrapped(const char *text)
{
    while (*text != '\0') {
        size_t length = strcspn(text, "\n");
        if (length > WRAP_WIDTH) {
            for (length = WRAP_WIDTH; length > 0 && text[length] != ' ';) {
                length--;
            }
        }
        printf("%.*s\n", (int)length, text);
        text += length + (text[length] != '\0');
    }
}

void consoleHelp(const char *rules, const char *example)
{
    putchar('\n');
    printWrapped(rules);
    puts(example);
    puts("Commands: help or ? for this, hint for advice, quit or q to stop.");
}

bool consoleFlush(Problem *problem)
{
    errno = EIO; // for a failure so long ago that its cause is forgotten
    if (fflush(stdout) != 0 || ferror(stdout)) {
        return problemSet(problem, "cannot write output: %s", strerror(errno));
    }
    return true;
}

// Reads a line, or says why there is none.
static LineStatus readLine(Console *console, Problem *problem)
{
    if (!console->interactive && console->idleLines++ == IDLE_LINE_LIMIT) {
        problemSet(problem, "stopped at the limit of 1,000 lines in a row "
                            "with no valid move");
        return LINE_NO_MORE;
    }
    LineStatus status = linesNext(&console->reader);
    if (status == LINE_NO_MORE && console->reader.error != 0) {
        problemSet(problem, "cannot read input: %s",
                   strerror(console->reader.error));
    } else if (status == LINE_NO_MORE) {
        problemSet(problem, "the input ended before the game did");
    }
    return status;
}

Reply consoleRead(Console *console, const char *example, bool blankIsText,
                  Problem *problem)
{
    for (;;) {
        LineStatus status = readLine(console, problem);
        if (status == LINE_NO_MORE) {
            return REPLY_FAILED;
        }
        if (status == LINE_TOO_LONG) {
            consoleRefuse(console, example);
            return REPLY_REFUSED;
        }
        switch (wordsClassify(console->reader.line)) {
        case TYPED_HELP:
            return REPLY_HELP;
        case TYPED_HINT:
            return REPLY_HINT;
        case TYPED_QUIT:
            return REPLY_QUIT;
        case TYPED_OTHER:
            return REPLY_TEXT;
        case TYPED_NOTHING:
            if (blankIsText) {
                return REPLY_TEXT;
            }
        }
    }
}
