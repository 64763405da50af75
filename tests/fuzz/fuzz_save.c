// Linked once with each game, whose own main loads the save.
#include "tests/fuzz/fuzz.h"

int gameMain(int argc, char *argv[]);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *argv[] = {"game", "--resume", asFile(data, size), NULL};
    int status = gameMain(3, argv);
    require(status == 0 || status == 1);
    return 0;
}
