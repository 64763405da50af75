// Tells a process that is stuck from one that is only slow. Time counts against
// it only while it and all its descendants are asleep: not while one of them is
// computing, or waiting for a core or the disk. So a busy machine never uses up
// the patience. A process that computes for ever needs a limit on its CPU time.
#ifndef TESTS_PATIENCE_H
#define TESTS_PATIENCE_H

#include <stdbool.h>
#include <sys/types.h>

#include "common/os/system.h"

enum { PATIENCE_STEP = 100 }; // milliseconds

typedef struct {
    pid_t process;
    Millis left;
    Millis lastLook;
} Patience;

Patience patienceStart(pid_t process, long seconds);

// Call this at least once in every PATIENCE_STEP.
bool patienceIsOver(Patience *patience);

#endif
