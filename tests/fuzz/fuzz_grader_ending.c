#include "tests/fuzz/fuzz.h"

// The grader builds these for itself, so they are in no library.
// NOLINTBEGIN(bugprone-suspicious-include)
#include "grader/memory/checks/ending.c"
#include "grader/memory/checks/words.c"
// NOLINTEND(bugprone-suspicious-include)

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = asString(data, size);
    const char *const same[GAMES] = {text, text, text};
    const char *const mixed[GAMES] = {text, "Player 2 wins", "A tie"};
    require(suiteReadResult(same, TIED) == ABSENT);
    suiteReadResult(mixed, FIRST_WINS);
    suiteReadScores(text, (const int[]){38, 14});
    suiteShowsValue(text, 'Q');
    suiteCountHeadings(text);
    free(text);
    return 0;
}
