// What a course's checks are written with. Each check runs in a process of its
// own. Every exported name starts with "suite", to keep clear of a student's.
#ifndef SUITE_HARNESS_H
#define SUITE_HARNESS_H

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/macros.h"

#define SUITE_ITSELF
#include "hooks.h"

#define COUNT(array) ((int)COUNT_OF(array))
#define SUITE_ENDS __attribute__((noreturn))

// Adds formatted text to the end of an array of char, as far as it fits.
#define APPEND(text, ...)                                                      \
    snprintf((text) + strlen(text), sizeof(text) - strlen(text), __VA_ARGS__)

// Any function. It is cast back to its own type before it is called.
typedef void (*SuiteCode)(void);

typedef struct {
    const char *name; // of the function that it checks, or "game"
    void (*run)(void);
    enum { REQUIRED, CHALLENGE, WHOLE_GAME } kind;
    SuiteCode reference; // our function; NULL for the game, and in a kit
    SuiteCode student;   // theirs, or their main; NULL if it was not built
} Check;

// The driver writes these from the course's table. The game's check is the
// last, and the files end with NULL.
extern Check suiteChecks[];
extern const char *const suiteFiles[];

// Whether the student spells the course's names as later terms do.
extern bool suiteLaterSpelling;

// Starts the definition of the check for a function, or for "game".
#define CHECK(name)                                                            \
    void suiteCheck_##name(void);                                              \
    void suiteCheck_##name(void)

// ---- Results. Every text is one or more whole sentences, for the student.

// Formats a short text, which lasts until eight more have been made.
const char *suiteWords(const char *format, ...) PRINTF_LIKE(1);

// Returns "no cards", "one card", "2 cards" and so on.
const char *suiteCardCount(int count);

// Says what the check does next: "We removed the only card." A reason starts
// with this, and goes on with what should have happened and what did.
void suiteDoing(const char *format, ...) PRINTF_LIKE(1);

// Ends the check, or the part of it that is running.
void suiteFail(const char *format, ...) PRINTF_LIKE(1) SUITE_ENDS;

#define EXPECT(condition, ...) ((condition) ? (void)0 : suiteFail(__VA_ARGS__))

// Records a slip. The check goes on, since it may yet fail.
void suiteSlip(const char *format, ...) PRINTF_LIKE(1);

typedef enum {
    NOTE_ADVICE,   // costs nothing
    NOTE_UNSURE,   // a question for the teacher, about a mark that is given
    NOTE_QUOTE,    // a printed line, which shows the failure
    NOTE_SCRIPT,   // input for the game, to leave beside the report
    NOTE_HOW,      // what was unusual about the attempt that counts
    NOTE_WAITS,    // the name of a faulty function that the check had to call
    NOTE_UNSTARTED // the code under test is still the starter file's
} NoteKind;

// Adds one or more lines to the result.
void suiteNote(NoteKind kind, const char *format, ...) PRINTF_LIKE(2);

// Ends the suite with status 2, which is our error and no student's.
void suiteGiveUp(void) SUITE_ENDS;

#define REQUIRE(condition) ((condition) ? (void)0 : suiteGiveUp())

// ---- Parts of a check, each in a process of its own

// What it costs the student if a part does not pass.
typedef enum { COSTS_NOTHING, COSTS_ADVICE, COSTS_SLIP, COSTS_MARK } Cost;

// PART (cost) { ... } runs the block in a new process, so that the check goes
// on even if the block crashes. What it printed is left for suiteOutput.
#define PART(cost) for (; suiteStartPart(cost); suiteEndPart())
bool suiteStartPart(Cost cost);
void suiteEndPart(void) SUITE_ENDS; // with a pass

// Whether the last part passed. If it has cost the mark, the check may add
// notes, and must then return.
extern bool suitePartPassed;

// Zeroed memory that a check shares with its parts.
void *suiteShare(size_t size);

// ---- More than one way to be right

// Each course lists the other ways in which its checks can be run, as sentences
// for the report. The list ends with NULL.
extern const char *const suiteWays[];

// Whether to use suiteWays[way]. The answer is false at first. If the check
// does not pass, it is run again with the answer true.
bool suiteOtherWay(int way);

// ---- Whose functions are called. Ours may stand in for a student's function
// that has a fault, so that its callers do not lose their marks too.

// Returns the student's function, or ours if that stands in for it. The index
// saves looking up the name again: pass a static variable that starts at -1.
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

// ---- The heap. Every block that a check or the code under test allocates is
// tracked, and starts full of a pattern, so that a field left unset shows.

// Allocates an input that the code under test must not free. The description,
// such as "a card", is for the failure if it does.
void *suiteLend(size_t size, const char *description);

typedef struct {
    int live;        // the blocks from malloc that are not yet freed
    int watched;     // those of them that were made while isWatching was set
    bool isWatching; // a check may set this
} SuiteHeap;

extern SuiteHeap suiteHeap;

// Forgets all blocks so far, so that a new case starts from none.
void suiteForgetBlocks(void);

bool suiteIsLive(const void *block); // from malloc, and not yet freed
bool suiteIsLent(const void *block);

// Whether these bytes are still as they came from malloc.
bool suiteIsUnset(const void *bytes, size_t size);

// Says what is wrong with a pointer: "is NULL", "was never set" and so on.
const char *suiteDescribe(const void *pointer);

// The next four fail the check unless all is well. The name starts a sentence.

// The block must be from malloc, not yet freed, and of at least this size.
void suiteExpectBlock(const char *name, const void *block, size_t size);

// The link must point to such a block, which is node `number` of a list.
void suiteExpectNode(const char *name, const void *link, size_t size,
                     int number, int count);

// The link must be `wanted`: NULL, or the node that `target` describes.
void suiteExpectLink(const char *name, const void *link, const void *wanted,
                     const char *target);

void suiteExpectField(const char *name, const int *field, int wanted);

// This many blocks should not yet be freed. More is a leak, which is a slip.
// The check fails if there are fewer, or if one was written past its end.
void suiteExpectLive(int count);

// Makes malloc fail from now on. The only way to pass is then to call exit(0).
void suiteStarve(void);

// ---- Input and output

// Returns what was printed on either stream since the last call, without its
// escape codes. Each text lasts as long as the process.
char *suiteOutput(void);

// The same, for what was printed between two results of suiteOutputSize.
char *suiteOutputBetween(long from, long to);
long suiteOutputSize(void);

// A hash of the escape codes that the last call left out.
extern unsigned long suiteEscapeCodes;

// A text, and those of its lines that are not blank.
typedef struct {
    const char *text;
    char **lines;
    int count;
} SuiteLines;

SuiteLines suiteLinesOf(const char *text);

// Whether a byte of UTF-8 is part of the same character as the byte before it.
#define CONTINUES_CHARACTER(byte) (((unsigned char)(byte)&0xC0) == 0x80)

// Quotes the first lines of the text, or the last. They go with the question
// for the teacher, if there is one.
void suiteQuote(const char *text, bool fromEnd);

// If a check sets this, a failure quotes it. suiteDoing sets it back to NULL.
extern const char *suiteEvidence;

// A replay runs a check again, to show the student what their code printed.
// This makes it show only one part of that.
void suiteShowOnly(long from, long to);

// If a check sets this, it is called before each read by the student's code.
extern void (*suiteOnReading)(void);

typedef struct {
    int seedings;      // the calls of srand so far
    long draws;        // the calls of rand so far
    bool ignoresSeeds; // a check sets this to make srand do nothing
} SuiteRandom;

extern SuiteRandom suiteRandom;

#endif
