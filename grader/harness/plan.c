// Tells a running check what its plan is: which way to try, and whose functions
// to call.
#include "attempt.h"

bool suiteOtherWay(int way)
{
    suiteNow->waysAsked |= 1U << way;
    return (suiteNow->plan.ways >> way) & 1;
}

static int findFunction(const char *name)
{
    int i = 0;
    while (suiteChecks[i].kind != WHOLE_GAME &&
           strcmp(suiteChecks[i].name, name) != 0) {
        i++;
    }
    REQUIRE(suiteChecks[i].kind != WHOLE_GAME || strcmp(name, "main") == 0);
    return i;
}

bool suiteLaterSpelling;

void suiteAdd(const char *name, SuiteCode code, int isLaterSpelling)
{
    suiteChecks[findFunction(name)].student = code;
    suiteLaterSpelling = isLaterSpelling;
}

static SuiteCode choose(int index, FunctionSet standIns)
{
    const Check *function = &suiteChecks[index];
    suiteNow->called |= FUNCTION_BIT(index);
    if ((standIns & FUNCTION_BIT(index)) != 0) {
        return function->reference;
    }
    if (function->student == NULL) {
        suiteMissing(function->kind == WHOLE_GAME ? "main" : function->name);
    }
    return function->student;
}

SuiteCode suiteChoose(const char *name, int *index)
{
    *index = *index < 0 ? findFunction(name) : *index;
    return choose(*index, suiteNow->plan.standIns);
}

SuiteCode suiteOwn(const char *name)
{
    return choose(findFunction(name), 0);
}

bool suiteStandsIn(const char *name)
{
    return suiteNow->plan.standIns & FUNCTION_BIT(findFunction(name));
}
