// Runs the real programs through the shell. Commands can use $GAME, $NEUCHRE
// and $BUILD, which make sets, and $DIR, a scratch folder that is also the
// programs' state folder.
#ifndef TESTS_RUN_H
#define TESTS_RUN_H

#include "tests/support/check.h"

// Each test starts with an empty $DIR, which is removed after it.
int makeScratch(void **state);
int removeScratch(void **state);

// The strings last until the next command.
typedef struct {
    int status;
    const char *out;
    const char *err;
} Run;

Run run(const char *format, ...) PRINTF_LIKE(1);

// The same, with this standard input.
Run feed(const char *input, const char *command);

// Fails unless the command exits with 0 and nothing on standard error.
// Returns its output.
const char *succeeded(Run result);

// The output of a command that must succeed.
#define output(...) succeeded(run(__VA_ARGS__))
#define outputFor(input, command) succeeded(feed(input, command))

// Fails unless the command exits so, with one line that holds the cause.
void assert_refused(Run result, int status, const char *cause);

#define FORMATS "tests/data/formats/"

// Copies a sample from there into its game's state folder, under this name.
void putSample(const char *sample, const char *name);

// The number after this label in the text.
double numberAfter(const char *text, const char *label);

#endif
