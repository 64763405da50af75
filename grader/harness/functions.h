// What the driver writes for each submission, to tell the suite whose
// functions it was linked with.
#ifndef SUITE_FUNCTIONS_H
#define SUITE_FUNCTIONS_H

// Any function. It is cast back to its own type before it is called.
typedef void (*SuiteCode)(void);

typedef struct {
    const char *name;    // as the course's table spells it, or "main"
    SuiteCode student;   // NULL if no file that compiles defines it
    SuiteCode reference; // NULL for main, and where there is no reference
} SuiteFunction;

// It ends with an entry that has no name.
extern const SuiteFunction suiteFunctions[];

// Whether the student spells the course's names as later terms do.
extern const int suiteLaterSpelling;

#endif
