// What the harness's own files share. An "attempt" is one run of one check, in
// a new process. A check may get several attempts: marking.c says when.
#ifndef SUITE_ATTEMPT_H
#define SUITE_ATTEMPT_H

#include <dlfcn.h>
#include <stdint.h>

#include "harness.h"

enum { MAX_FUNCTIONS = 32, SENTENCE_SIZE = 400, REASON_SIZE = 1200 };
enum { NOTES_SIZE = 12000 };

// The sanitizers call the first two, and provide the rest.
// NOLINTBEGIN(bugprone-reserved-identifier,bugprone-macro-parentheses)
void __asan_on_error(void);
void __ubsan_on_report(void);
const char *__asan_get_report_description(void);
void __ubsan_get_current_report_data(const char **kind, const char **message,
                                     const char **file, unsigned *line,
                                     unsigned *column, char **address);
int __sanitizer_get_ownership(const volatile void *block);
void __sanitizer_set_report_fd(void *file);
void __sanitizer_symbolize_pc(void *pc, const char *format, char *out,
                              size_t size);

// Declares a pointer to a function of the sanitizers, or NULL if there is none.
// It is looked up, since macOS does not link a missing name even if it is weak.
#define SUITE_FIND(pointer, function)                                          \
    __typeof__(function) *(pointer) =                                          \
        __extension__(__typeof__(function) *) dlsym(RTLD_DEFAULT, #function)
// NOLINTEND(bugprone-reserved-identifier,bugprone-macro-parentheses)

// Bit i stands for suiteChecks[i].
typedef uint32_t FunctionSet;
#define FUNCTION_BIT(index) ((FunctionSet)1 << (index))

// How to run an attempt. The same plan always gives the same result.
typedef struct {
    const Check *check;
    FunctionSet standIns; // ours are called in place of these of the student's
    unsigned ways;        // bit i is the answer to suiteOtherWay(i)
    unsigned char filler; // given for a value that the code forgot to supply
    bool isReplay;        // whether the student will be shown the output
} Plan;

typedef enum { FAIL, SLIP, PASS } Grade;

typedef struct {
    Plan plan;
    Grade grade;                  // once it has ended
    char failure[REASON_SIZE];    // empty if it did not fail
    char slip[REASON_SIZE];       // empty if it did not slip
    char notes[NOTES_SIZE];       // lines for the file "verdicts"
    FunctionSet called;           // the course's functions that were called
    unsigned waysAsked;           // bit i is set by calling suiteOtherWay(i)
    int steps;                    // the calls of suiteDoing: how far it got
    char doing[SENTENCE_SIZE];    // the last text given to suiteDoing
    char noReturn[SENTENCE_SIZE]; // says where the filler was last used
    int loopLine;                 // of the last loop since suiteDoing
    const char *loopFile;         // the same, or NULL if there was none
    long loopTurns;               // of all loops together, since suiteDoing
    long shownFrom, shownTo;      // see suiteShowOnly
    bool lackedValue;             // whether the filler was used
    bool isUnsure;                // whether it has a question for the teacher
    bool isStarved;               // whether malloc fails
    bool passed;                  // set by the process that has just ended
    bool broken;                  // by an error of ours, and not the student's
} Attempt;

// The attempt that is running. It is in shared memory, so that what the check
// found is still there after the student's code has crashed.
extern Attempt *suiteNow;

// attempt.c
Attempt suiteAttempt(Plan plan);

// results.c. Writes what the check was doing, and then what it found.
void suiteWriteReason(char reason[REASON_SIZE], const char *found);

// marking.c. Marks each check, and returns how many there are. The attempts
// that count are then in suiteMarked, in the order of suiteChecks.
int suiteMarkAll(void);
extern Attempt suiteMarked[MAX_FUNCTIONS];
const char *suiteTextOf(const Attempt *attempt); // its reason, or its notes

// crash.c. Fails the attempt for a process that ended with this status from
// waitpid, without passing or giving a reason of its own.
void suiteExplainEnd(int status);

// place.c. Looking up a line is slow, and most attempts are thrown away. So
// suiteHere returns the addresses of the running calls, to put in a reason, and
// suiteWriteWithPlaces turns them into ", at deck.c line 31", or into nothing.
const char *suiteHere(void);
void suiteWriteWithPlaces(const char *text, FILE *file);

// output.c. The file "output" gets all that one attempt prints. In a replay it
// also gets a heading for each step, which only suiteWriteReplay shows.
void suiteNewOutput(void);
void suiteCaptureOutput(void); // sends this process's stdout and stderr there
void suiteAddHeading(const char *text);
void suiteWriteReplay(void); // to the file "printed"

#endif
