#include "memory/text/text.h"

Reply promptForPick(PickPrompt *prompt, const char *question, Pick *pick)
{
    fputs(question, stdout);
    bool typedAhead = prompt->pending.at != NULL &&
                      picksNext(&prompt->pending, prompt->columns, pick);
    if (prompt->console->spoken &&
        (typedAhead || !prompt->console->interactive)) {
        putchar('\n'); // no Enter will be echoed
    }
    if (typedAhead) {
        return REPLY_TEXT;
    }
    const char *example = FORMATTED(
        "A pick is a row 0-3 and a column a-%c, like 0 a; or type help.",
        FIRST_COLUMN + prompt->columns - 1);
    prompt->pending = (Words){0};
    Reply reply = consoleRead(prompt->console, example, false);
    if (reply == REPLY_HELP) {
        consoleHelp(prompt->rules, example);
    } else if (reply == REPLY_TEXT) {
        const char *picks = picksFind(prompt->console->reader.line);
        if (picks == NULL) {
            consoleRefuse(prompt->console, example);
            return REPLY_REFUSED;
        }
        prompt->pending = (Words){picks, picks};
        picksNext(&prompt->pending, prompt->columns, pick);
    }
    return reply;
}
