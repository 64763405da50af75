// Tells a check which way to try, and whose functions to call.
#include <string.h>

#include "attempt.h"

bool suiteOtherWay(int choice)
{
    suiteNow->result.choicesAsked |= 1U << choice;
    return (suiteNow->plan.otherWays >> choice) & 1;
}

void suiteSettle(int choice)
{
    suiteNow->choicesSettled |= 1U << choice;
}

int suiteFindFunction(const char *name)
{
    for (int i = 0; suiteFunctions[i].name != NULL; i++) {
        if (strcmp(suiteFunctions[i].name, name) == 0) {
            return i;
        }
    }
    return -1;
}

static int findListed(const char *name)
{
    int index = suiteFindFunction(name);
    REQUIRE(index >= 0);
    return index;
}

static SuiteCode choose(int index, FunctionSet standIns)
{
    const SuiteFunction *function = &suiteFunctions[index];
    suiteNow->result.called |= FUNCTION_BIT(index);
    if ((standIns & FUNCTION_BIT(index)) != 0) {
        return function->reference;
    }
    if (function->student == NULL) {
        suiteMissing(function->name);
    }
    return function->student;
}

SuiteCode suiteChoose(const char *name, int *index)
{
    if (*index < 0) {
        *index = findListed(name);
    }
    return choose(*index, suiteNow->plan.standIns);
}

SuiteCode suiteOwn(const char *name)
{
    return choose(findListed(name), 0);
}

bool suiteStandsIn(const char *name)
{
    return (suiteNow->plan.standIns & FUNCTION_BIT(findListed(name))) != 0;
}
