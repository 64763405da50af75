// Runs each check as a cmocka test, in a process of its own with limits on
// time and output, and words its failure for a student. Every name that the
// suite exports starts with "suite", to keep clear of a student's helpers.
#ifndef SUITE_HARNESS_H
#define SUITE_HARNESS_H

#include <stdbool.h>
#include <stddef.h>

#define SUITE_PRINTF(place) __attribute__((format(printf, place, (place) + 1)))
#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef struct {
    const char *name; // of the function that it checks
    void (*run)(void);
} Check;

// A game's checks, in groups. Each group ends with a check that has no name,
// and the groups end with NULL.
extern const Check *const suiteGroups[];

// Says what the check does next, such as "removing the only card". A failure
// begins "after removing the only card", and a crash "while removing...".
void suiteDoing(const char *format, ...) SUITE_PRINTF(1);

// End the check.
void suiteFail(const char *format, ...) SUITE_PRINTF(1)
    __attribute__((noreturn));
void suitePass(void) __attribute__((noreturn));

#define EXPECT(condition, ...) ((condition) ? (void)0 : suiteFail(__VA_ARGS__))

// From now on, exit(0) passes the check.
void suiteExpectExit(void);

// Runs the body in a further process. If that fails, so does the check.
void suiteRunApart(void (*body)(void));

// Returns what was printed on either stream since the last call, without its
// escape codes. The text lasts until the next call.
char *suiteOutput(void);

// Stands in for a helper that no file defines.
void suiteMissing(const char *helper);

#endif
