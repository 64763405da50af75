// An answer is a legal move or none, in each phase of a round of Euchre.
#include "neuchre/computer/computer.h"
#include "neuchre/game.h"
#include "neuchre/text/text.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *line = asString(data, size);
    Game game;
    gameStart(&game, (Rules){(unsigned)size, 1, true, true, true});
    while (game.state.round.number == 1) {
        Observation seen = observe(&game);
        char why[SENTENCE_SIZE];
        Move move = answerRead(line, &seen, true, AS_COURSE, why);
        require(move == NO_MOVE || why[0] == '\0');
        require(gamePlay(&game, move == NO_MOVE ? steadyMove(&seen) : move));
    }
    free(line);
    return 0;
}
