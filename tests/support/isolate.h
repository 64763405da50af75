// The main of every test program. It runs each test in a process of its own,
// several at once, so that a crash, a hang or a flood of output fails that test
// alone and leaves nothing running. What passing tests print goes to standard
// output. Failures go to standard error, and then the line "N passed, N failed,
// N not run". It takes these from the environment:
//
//   TEST_SECONDS     how long a test may sleep, and each process may compute
//   TEST_ONLY        a test's name: run just it, in this process, for debugging
//   TEST_FAILED      a file, shared by programs, that gets a byte per failure
//   TEST_MAX_FAILED  give up once that file counts this many; 1 by default
#ifndef TESTS_ISOLATE_H
#define TESTS_ISOLATE_H

// TEST calls this.
void addTest(const char *file, const char *name, void (*test)(void **state));

#endif
