#include <string.h>

#include "common/app/choices.h"
#include "common/app/stats.h"
#include "memory/game_type.h"
#include "tests/fuzz/state.h"

// Whatever is remembered, the menu offers a game that can be played, or else
// has master among three or four, which it explains. And whatever the history
// holds, the progress can be told.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    StrBuf text = {0};
    install("choices", data, size);
    install("history", data, size);

    Session session = {&MEMORY, optionsDefault(MEMORY.options), {0}, NULL};
    Error error;
    statsAll(&session, (Charting)(size % 3), &text, &error);
    strbufFree(&text);
    choicesRead(&MEMORY, &session.options, &error);
    rowsSettle(MEMORY.menu, &session.options);
    Options game = rowsGame(MEMORY.menu, &session.options);
    require(MEMORY.checkOptions(&game, &error) ||
            strstr(error.text, "only for two players") != NULL);
    return 0;
}
