// Runs each test in a process of its own, several at once, so that a crash, a
// hang or a flood of output fails that test alone and leaves nothing running.
// check.h puts this in place of cmocka_run_group_tests. From the environment:
//
//   TEST_SECONDS   the time limit of each test
//   TEST_ONLY      a test's name: run just it, in this process, for a debugger
//   TEST_FAILED    a file to create when a test fails, which programs share
//   TEST_DEADLINE  a time() after which to give up, if that file exists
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
