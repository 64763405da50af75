#include "common/storage/history.h"
#include "tests/fuzz/fuzz.h"

// A history that can be read keeps its games when they are added again.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Store store = {asFile(data, size), "memory", "history"};
    History before = {0};
    History after = {0};
    Error error;
    if (historyRead(&store, &before, &error) && before.count > 0) {
        require(historyAppend(&store, &before, &error));
        require(historyRead(&store, &after, &error));
        require(after.count == 2 * before.count);
        for (size_t i = 0; i < after.count; i++) {
            const Played *game = &before.games[i % before.count];
            require(strcmp(after.games[i].name, game->name) == 0);
            require(after.games[i].turns == game->turns);
            require(memcmp(&after.games[i].recalls, &game->recalls,
                           sizeof(Recalls)) == 0);
        }
    }
    historyFree(&before);
    historyFree(&after);
    return 0;
}
