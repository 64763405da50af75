#include "common/input/console.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "common/os/system.h"

enum { ESC = 0x1B, QUOTE_SIZE = 48, WRAP_WIDTH = 79, IDLE_LINE_LIMIT = 1000 };

// The reader's ByteSource. The output is sent just before each wait: once for a
// whole script, not for each line.
static long awaitInput(void *context, unsigned char *buffer, size_t size)
{
    const Console *console = context;
    if (console->beforeWait.call != NULL) {
        console->beforeWait.call(console->beforeWait.context);
    }
    return consoleFlush(console->error) ? systemRead(buffer, size) : 0;
}

void consoleOpen(Console *console, WaitHook beforeWait, Error *error)
{
    *console = (Console){.interactive = systemIsTerminal(stdin),
                         .beforeWait = beforeWait,
                         .error = error};
    linesOpen(&console->reader, awaitInput, console);
    if (console->interactive) { // detecting it would wait for a second byte
        console->reader.encoding = UTF_8;
    }
}

bool consoleIsAsciiOnly(void)
{
    return systemIsTerminal(stdout) && !systemIsUtf8();
}

void consoleRefuse(const Console *console, const char *example)
{
    char quote[QUOTE_SIZE];
    utf8Clean(quote, sizeof quote, console->reader.line, consoleIsAsciiOnly());
    printf("Error: Cannot read \"%s\"", quote);
    if (console->reader.skipping) {
        printf(": the line is over %d bytes", LINE_LIMIT);
    }
    printf(". %s\n", example);
}

void consolePrint(const char *text)
{
    while (*text != '\0') {
        size_t length = strcspn(text, "\n");
        if (utf8Count(text, length) > WRAP_WIDTH) {
            size_t space = WRAP_WIDTH;
            while (space > 0 && text[space] != ' ') {
                space--;
            }
            length = space > 0 ? space : length;
        }
        printf("%.*s\n", (int)length, text);
        text += length + (text[length] != '\0');
    }
}

void consoleHelp(const char *rules, const char *example)
{
    putchar('\n');
    consolePrint(rules);
    puts(example);
    puts("Commands: help or ? for this, hint for advice, quit or q to stop.");
}

bool consoleFlush(Error *error)
{
    errno = EIO; // for a failure so long ago that its cause is forgotten
    if (fflush(stdout) != 0 || ferror(stdout)) {
        return errorSet(error, "cannot write output: %s", strerror(errno));
    }
    return true;
}

// Reads a line, or sets the error.
static LineStatus readLine(Console *console)
{
    Error *error = console->error;
    if (!console->interactive && console->idleLines++ == IDLE_LINE_LIMIT) {
        errorSet(error, "stopped at the limit of 1,000 lines in a row with no "
                        "valid move");
        return LINE_NO_MORE;
    }
    LineStatus status = linesNext(&console->reader);
    if (errorIsSet(error)) { // the output failed
        return LINE_NO_MORE;
    }
    if (status == LINE_NO_MORE && console->reader.error != 0) {
        errorSet(error, "cannot read input: %s",
                 strerror(console->reader.error));
    } else if (status == LINE_NO_MORE) {
        errorSet(error, "the input ended before the game did%s",
                 console->inComment ? ", inside a /* comment" : "");
    }
    return status;
}

// A terminal that reads whole lines leaves the codes of keys such as arrows in
// them: ESC [ and its numbers, or ESC O, and then one character. The Esc key
// sends ESC alone.
static void dropKeyCodes(char *line)
{
    for (char *code = line; (code = strchr(code, ESC)) != NULL;) {
        const char *end = code + 1;
        if (*end == '[' || *end == 'O') {
            end += 1 + strspn(end + 1, "[0123456789;");
            end += *end >= '$' && *end <= '~';
        }
        memmove(code, end, strlen(end) + 1);
    }
}

// Blanks out what follows // or #, what lies between /* and */, and a line that
// starts with ; or --. In a script, a /* may be closed on a later line.
static void dropComments(Console *console)
{
    char *line = console->reader.line;
    for (char *at = line; *at != '\0'; at++) {
        if (strncmp(at, console->inComment ? "*/" : "/*", 2) == 0) {
            console->inComment = !console->inComment;
            *at++ = ' ';
            *at = ' ';
        } else if (console->inComment) {
            *at = ' ';
        } else if (*at == '#' || strncmp(at, "//", 2) == 0) {
            *at = '\0';
            break;
        }
    }
    console->inComment = console->inComment && !console->interactive;
    Words words = {line, line};
    Word first = wordsNext(&words);
    const char *start = first.gap + strspn(first.gap, " ");
    if (*start == ';' || strncmp(start, "--", 2) == 0) {
        *line = '\0';
    }
}

Reply consoleRead(Console *console, const char *example, bool blankIsText)
{
    for (;;) {
        LineStatus status = readLine(console);
        if (status == LINE_NO_MORE) {
            if (systemIsTerminal(stdout)) {
                putchar('\n'); // or the message would follow the prompt
            }
            return REPLY_FAILED;
        }
        if (status == LINE_TOO_LONG) {
            consoleRefuse(console, example);
            return REPLY_REFUSED;
        }
        if (console->interactive) {
            dropKeyCodes(console->reader.line);
        }
        dropComments(console);
        Reply reply = wordsClassify(console->reader.line);
        if (reply != REPLY_BLANK) {
            return reply < REPLY_BOARD || console->spoken ? reply : REPLY_TEXT;
        }
        if (blankIsText || console->interactive) {
            return blankIsText ? REPLY_TEXT : REPLY_REFUSED;
        }
    }
}
