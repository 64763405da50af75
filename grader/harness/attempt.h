// One run of a check, as the harness's own files see it.
#ifndef SUITE_ATTEMPT_H
#define SUITE_ATTEMPT_H

#include <stdint.h>

#include "harness.h"

enum {
    MAX_FUNCTIONS = 32,
    SENTENCE_SIZE = 400,
    REASON_SIZE = 1200,
    NOTES_SIZE = 6000
};

// Bit i stands for suiteFunctions[i].
typedef uint32_t FunctionSet;
#define FUNCTION_BIT(index) ((FunctionSet)1 << (index))

typedef struct {
    const Check *check;
    FunctionSet standIns; // those for which the reference's is called
    unsigned otherWays;   // a bit for each choice that is answered with true
    unsigned char filler; // the bytes of a value that was lacking
} Plan;

typedef struct {
    char failure[REASON_SIZE]; // empty if it did not fail
    char slip[REASON_SIZE];    // empty if it did not slip
    char notes[NOTES_SIZE];    // lines as they go in the verdicts
    FunctionSet called;
    FunctionSet calledAnyWay; // in this attempt, or the others of its ways
    unsigned choicesAsked;
    int steps;        // how far it got
    bool lackedValue; // a function returned none, or a bool was given none
} Attempt;

// What the processes of the attempt in hand share. It outlives any crash.
typedef struct {
    Plan plan;
    Attempt result;
    unsigned choicesSettled;
    char doing[SENTENCE_SIZE];
    char noReturn[SENTENCE_SIZE]; // about the last value that was lacking
    struct {
        const char *file; // NULL if no loop has turned in this step
        int line;
        long turns; // of all loops
    } loop;
    bool passed;
    bool broken; // by our error, and not the student's
} Running;

extern Running *suiteNow;

// Makes the files and the memory that every attempt uses.
void suiteSetUp(void);

Attempt suiteAttempt(Plan plan);

// Returns the place in suiteFunctions, or -1.
int suiteFindFunction(const char *name);

// Puts what the check was doing before what it found.
void suiteWriteReason(char reason[REASON_SIZE], const char *found);

#endif
