// The history on disk. Results that its file cannot take wait in another.
#ifndef COMMON_HISTORY_FILE_H
#define COMMON_HISTORY_FILE_H

#include "common/storage/history.h"

// Reads both files into an empty history. A damaged one gives no games.
bool historyRead(const char *program, History *history, Error *error);

typedef enum { RECORDED, WAITING, NOT_KEPT } Recording;

// Records those games that are not there yet, and leaves all the games in the
// empty history. Two programs at once cannot lose each other's, and a damaged
// file is left as it is. Unless they are RECORDED, the error says why.
Recording historyRecord(const char *program, const History *added,
                        History *history, Error *error);

#endif
