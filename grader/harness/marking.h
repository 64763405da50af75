// Decides a check's result, from as many attempts as fairness needs.
#ifndef SUITE_MARKING_H
#define SUITE_MARKING_H

#include "attempt.h"

typedef enum { FAIL, SLIP, PASS } Grade;

Grade suiteGradeOf(const Attempt *attempt);

// Tries each function among the student's own, to learn which have faults.
// Call it once, before suiteMark.
void suiteSurvey(const Check *const checks[], int count);

// Returns the attempt that counts. The game is marked after the functions.
Attempt suiteMark(const Check *check);

#endif
