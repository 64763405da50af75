// The text games' side of a conversation: reads replies, refuses bad ones, and
// stops a script that is getting nowhere.
#ifndef COMMON_CONSOLE_H
#define COMMON_CONSOLE_H

#include "common/input/lines.h"
#include "common/base/strbuf.h"

enum { IDLE_LINE_LIMIT = 1000 };

typedef enum {
    REPLY_TEXT, // in console->reader.line
    REPLY_HELP,
    REPLY_HINT,
    REPLY_QUIT,
    REPLY_REFUSED, // and the user was told why: ask again
    REPLY_FAILED   // and the problem says why: stop
} Reply;

typedef struct {
    bool interactive; // a person is typing
    bool asciiOnly;   // the terminal cannot show more
    long idleLines;   // the owner resets this at each valid move
    LineReader reader;
} Console;

// Waits for a line that is not blank, unless blanks count as text.
// `example` says what a good reply looks like.
Reply consoleRead(Console *console, const char *example, bool blankIsText,
                  Problem *problem);

// Says that the last line could not be understood.
void consoleRefuse(const Console *console, const char *example);

// Answers "help": the rules, a good reply, and the commands.
void consoleHelp(const char *rules, const char *example);

// Sends what has been printed. Returns false if any of it was lost.
bool consoleFlush(Problem *problem);

#endif
