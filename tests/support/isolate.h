// Runs each test in a process of its own, several at once, so that a crash, a
// hang or a flood of output fails that test alone and leaves nothing running.
// check.h puts this in place of cmocka_run_group_tests. From the environment:
//
//   TEST_SECONDS     how long a test may sleep, and each process may compute
//   TEST_ONLY        a test's name: run just it, in this process, for debugging
//   TEST_FAILED      a file, shared by programs, that gets a byte per failure
//   TEST_MAX_FAILED  give up once that file counts this many; 1 by default
#ifndef TESTS_ISOLATE_H
#define TESTS_ISOLATE_H

#include <stddef.h>

struct CMUnitTest;

typedef struct {
    const char *file;
    const struct CMUnitTest *tests;
    size_t count;
    int (*setup)(void **state);
    int (*teardown)(void **state);
} TestGroup;

// What passing tests print goes to standard output. Failures go to standard
// error, and then "N passed, N failed, N not run". Returns an exit status.
int runIsolated(TestGroup group);

#endif
