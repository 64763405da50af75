#include <string.h>

#include "common/app/choices.h"
#include "common/app/session.h"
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
    session.options.of[OPT_SPOKEN].number = size % 2 == 0;
    statsAll(&session, &text, &error);
    strbufFree(&text);
    Options kept = session.options;
    choicesRead(&MEMORY, NULL, &kept);
    for (const NamedGame *named = MEMORY.namedGames; named->name; named++) {
        Options shown = session.options;
        rowsCopy(named->rows, &shown, &kept);
        Options game = named->rows ? rowsGame(named->rows, &shown) : shown;
        require(MEMORY.checkOptions(&game, &error) ||
                strstr(error.text, "only for two players") != NULL);
    }
    return 0;
}
