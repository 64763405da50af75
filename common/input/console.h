// The text games' side of a conversation: reads replies, refuses bad ones, and
// stops a script that is getting nowhere.
#ifndef COMMON_CONSOLE_H
#define COMMON_CONSOLE_H

#include "common/base/error.h"
#include "common/input/lines.h"
#include "common/input/words.h"

// What the player wants next.
typedef enum {
    NEXT_GO_ON, // with this game
    NEXT_QUIT,
    NEXT_SAME_DEAL,
    NEXT_NEW_DEAL,
    NEXT_MENU
} Next;

// Called before waiting for the player, which is when a game is saved.
typedef struct {
    void (*call)(void *context); // may be NULL
    void *context;
} WaitHook;

typedef struct {
    bool interactive; // a person is typing
    bool spoken;      // its owner answers board, score and last
    bool inComment;   // a script has opened one, and not yet closed it
    long idleLines;   // the owner resets this at each valid move
    WaitHook beforeWait;
    Error *error;
    LineReader reader;
} Console;

void consoleOpen(Console *console, WaitHook beforeWait, Error *error);

// Waits for a line that is not blank, unless blanks count as text.
// `example` says what a good reply looks like. REPLY_TEXT is in reader.line.
Reply consoleRead(Console *console, const char *example, bool blankIsText);

// Says that the last line could not be understood.
void consoleRefuse(const Console *console, const char *example);

// Prints paragraphs, broken between words to fit a terminal.
void consolePrint(const char *text);

// Answers "help": the rules, a good reply, and the commands.
void consoleHelp(const char *rules, const char *example);

// Whether the output is a terminal that cannot show more than ASCII.
bool consoleIsAsciiOnly(void);

// Sends what has been printed. Returns false if any of it was lost.
bool consoleFlush(Error *error);

#endif
