// Asks a person for picks, which may come several to a line.
#ifndef MEMORY_PROMPT_H
#define MEMORY_PROMPT_H

#include "common/input/console.h"
#include "memory/text/picks.h"

typedef struct {
    Console *console;
    int columns;
    const char *rules; // for help
    Words pending;     // the picks left on the last line
} PickPrompt;

PickPrompt promptStart(Console *console, int columns, const char *rules);

// Prints the question and takes one reply. REPLY_TEXT comes with a pick, which
// may be off the board. Before REPLY_HELP it has printed the rules.
Reply promptForPick(PickPrompt *prompt, const char *question, Pick *pick);

#endif
