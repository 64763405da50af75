#include "tests/fuzz/fuzz.h"

// The grader builds this for itself, so it is in no library.
// NOLINTNEXTLINE(bugprone-suspicious-include)
#include "grader/memory/checks/words.c"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = asString(data, size);
    const char *const same[GAMES] = {text, text, text};
    const char *const mixed[GAMES] = {text, "Player 2 wins", "A tie"};
    require(suiteReadResult(same, TIED) == ABSENT);
    suiteReadResult(mixed, FIRST_WINS);
    suiteReadScores(text, (const int[]){38, 14});
    suiteShowsValue(text, 'Q');
    suitePlayerNumber(text);
    suiteCountLines(text, HEADING);
    free(text);
    return 0;
}
