#include <string.h>

#include "common/app/choices.h"
#include "common/app/stats.h"
#include "common/os/files.h"
#include "memory/game_type.h"
#include "tests/fuzz/fuzz.h"

// Puts the input in the state folder, under this name.
static void install(const char *name, const char *input)
{
    StrBuf path = {0};
    require(fileStatePath(MEMORY.name, name, &path));
    fileMakeFolders(path.data);
    require(rename(input, path.data) == 0);
    strbufFree(&path);
}

// Whatever is remembered, the menu offers a game that can be played, or else
// has master among three or four, which it explains. And whatever the history
// holds, the progress can be told.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    StrBuf text = {0};
    strbufPrintf(&text, "%s.state", asFile(data, size));
    require(setenv("XDG_STATE_HOME", text.data, 1) == 0);
    install("choices", asFile(data, size));
    install("history", asFile(data, size));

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
