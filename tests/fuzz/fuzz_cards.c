#include "neuchre/moves.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *line = asString(data, size);
    char name[MOVE_NAME_SIZE];
    Move move = moveParse(line);
    require(move >= NO_MOVE && move < NUM_MOVES);
    require(move == NO_MOVE || moveParse(moveName(move, name)) == move);
    free(line);
    return 0;
}
