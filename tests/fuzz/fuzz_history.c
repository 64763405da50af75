#include "common/storage/storage.h"
#include "tests/fuzz/state.h"

static bool areSame(const HistoryLine *a, const HistoryLine *b)
{
    return a->id == b->id && a->date == b->date && a->aided == b->aided &&
           a->result.numSeats == b->result.numSeats &&
           a->result.turns == b->result.turns &&
           !memcmp(a->result.scores, b->result.scores,
                   sizeof a->result.scores) &&
           strcmp(a->variant, b->variant) == 0 &&
           strcmp(a->opponents, b->opponents) == 0 &&
           strcmp(a->name, b->name) == 0 &&
           (strcmp(a->details, b->details) == 0 ||
            strcmp(a->details, "-") == 0);
}

// A history that can be read, of either version, is the same when it has been
// written out and read again. Only a line near the limit may not be written.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    install("history", data, size);
    History before = {0};
    History after = {0};
    Error error;
    if (historyRead("memory", &before, &error) && size < LINE_LIMIT / 2) {
        install("history", data, 0);
        require(historyRecord("memory", &before, &error));
        require(historyRead("memory", &after, &error));
        require(after.count == before.count);
        for (size_t i = 0; i < after.count; i++) {
            require(areSame(&before.lines[i], &after.lines[i]));
        }
    }
    historyFree(&before);
    historyFree(&after);
    return 0;
}
