// What a course's checks are written with. Each check is a cmocka test, and
// runs in a process of its own. Every name that the suite exports starts with
// "suite", to keep clear of a student's.
#ifndef SUITE_HARNESS_H
#define SUITE_HARNESS_H

#include <stdbool.h>
#include <stddef.h>

#include "common/base/macros.h"
#include "functions.h"

#define SUITE_ITSELF
#include "hooks.h"

#define COUNT(array) ((int)COUNT_OF(array))
#define SUITE_ENDS __attribute__((noreturn))

typedef enum { REQUIRED, CHALLENGE, WHOLE_GAME } CheckKind;

typedef struct {
    const char *name; // of the function that it checks, or "game"
    void (*run)(void);
    CheckKind kind;
} Check;

// Each course defines these. Its checks come in groups, with the game last.
// A group ends with a check that has no name, and both lists end with NULL.
extern const Check *const suiteGroups[];
extern const char *const suiteFiles[]; // that a student hands in

// ---- Results. Every text is one or more whole sentences, for the student.

// Says what the check does next: "We removed the only card." A reason starts
// with this, and goes on with what should have happened and what did.
void suiteDoing(const char *format, ...) PRINTF_LIKE(1);

// Ends the check.
void suiteFail(const char *format, ...) PRINTF_LIKE(1) SUITE_ENDS;
void suitePass(void) SUITE_ENDS;

#define EXPECT(condition, ...) ((condition) ? (void)0 : suiteFail(__VA_ARGS__))

// Records a slip. The check goes on, since it may yet fail.
void suiteSlip(const char *format, ...) PRINTF_LIKE(1);

typedef enum {
    NOTE_ADVICE, // costs nothing
    NOTE_UNSURE, // the mark is given, but a teacher should look
    NOTE_QUOTE,  // a line that the student's code printed
    NOTE_SCRIPT  // the name of a file to leave beside the report
} NoteKind;

// Adds a line to the result.
void suiteNote(NoteKind kind, const char *format, ...) PRINTF_LIKE(2);

// Ends the suite with status 2, which is our error and no student's.
void suiteGiveUp(void) SUITE_ENDS;

#define REQUIRE(condition) ((condition) ? (void)0 : suiteGiveUp())

// ---- Parts of a check, each in a process of its own

// Returns NULL if the part passes, or else the reason, which costs nothing yet.
// What it printed is left for suiteOutput.
const char *suiteTry(void (*part)(void));

// Ends the check, with a reason from suiteTry.
void suiteFailWith(const char *reason) SUITE_ENDS;

// If the part fails or slips, that is only advice.
void suiteAdviseOn(void (*part)(void));

// The part calls suiteStarve and then the function. Anything but exit(0) is a
// slip, or just advice if the course does not require it there.
void suiteExpectExit(void (*part)(void), bool required);

// Zeroed memory that a check shares with its parts.
void *suiteShare(size_t size);

// ---- More than one way to be right

enum { MAX_CHOICES = 5 };

// A course numbers its choices from 0. The answer is false at first. A check
// that does not pass is run again with the other answers to all that it asked,
// and the best result counts.
bool suiteOtherWay(int choice);

// Says that the answer has proved right, so that no time is spent on the other.
void suiteSettle(int choice);

// ---- Whose functions are called. One that has a fault gives way to the
// reference's, so that its callers do not lose their marks too.

// Returns the student's function, or the reference's if that stands in for it.
// The index is a static variable of the caller's that starts at -1.
SuiteCode suiteChoose(const char *name, int *index);

// Defines the body of a course's function: SUITE_CALL(deal, deck, p1, p2).
#define SUITE_CALL(name, ...)                                                  \
    __extension__({                                                            \
        static int place = -1;                                                 \
        ((__typeof__(name) *)suiteChoose(#name, &place))(__VA_ARGS__);         \
    })

bool suiteStandsIn(const char *name);

// The student's own function, whatever its faults. If there is none, it fails.
SuiteCode suiteOwn(const char *name);
#define SUITE_OWN(name) ((__typeof__(name) *)suiteOwn(#name))

// ---- Input and output

// Returns what was printed on either stream since the last call, without its
// escape codes. The text lasts until the next call.
char *suiteOutput(void);

// A hash of the escape codes that the last call left out.
unsigned long suiteEscapeCodes(void);

// Quotes the first lines of the text that are not blank, or the last.
void suiteQuote(const char *text, bool fromEnd);

// Has the listener called each time that the student's code is about to read.
void suiteListen(void (*listener)(void));

// The number of calls of srand so far.
int suiteSeedings(void);

#endif
