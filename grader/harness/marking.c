// One mistake costs one mark. So a check runs first with all the student's own
// functions, which agree with each other. If it then has a fault, and called
// others that have faults too, it runs again with the reference's in their
// place.
#include "marking.h"

#include <stdio.h>
#include <string.h>

static Attempt surveyed[MAX_FUNCTIONS];
static FunctionSet suspects; // had a fault among the student's own
static FunctionSet faulty;   // have lost their marks
static int numRequired, numFailed;

Grade suiteGradeOf(const Attempt *attempt)
{
    if (attempt->failure[0] != '\0') {
        return FAIL;
    }
    return attempt->slip[0] != '\0' ? SLIP : PASS;
}

// Of two failures, the one that got further is nearer to the real mistake.
static bool isBetter(const Attempt *a, const Attempt *b)
{
    Grade grade = suiteGradeOf(a);
    if (grade != suiteGradeOf(b)) {
        return grade > suiteGradeOf(b);
    }
    return grade == FAIL && a->steps > b->steps;
}

// A value that was never returned or set might be anything, so no result may
// depend on it.
static Attempt tryAnyFiller(Plan plan)
{
    Attempt attempt = suiteAttempt(plan);
    if (attempt.lackedValue && suiteGradeOf(&attempt) != FAIL) {
        plan.filler = 1;
        Attempt other = suiteAttempt(plan);
        if (suiteGradeOf(&other) < suiteGradeOf(&attempt)) {
            return other;
        }
    }
    return attempt;
}

static Attempt tryEachWay(const Check *check, FunctionSet standIns)
{
    Plan plan = {.check = check, .standIns = standIns};
    Attempt best = tryAnyFiller(plan);
    unsigned asked = best.choicesAsked;
    FunctionSet called = best.called;
    while (suiteGradeOf(&best) != PASS && ++plan.otherWays < 1 << MAX_CHOICES) {
        if ((plan.otherWays & ~asked) == 0) {
            Attempt other = tryAnyFiller(plan);
            asked |= other.choicesAsked;
            called |= other.called;
            best = isBetter(&other, &best) ? other : best;
        }
    }
    best.calledAnyWay = called;
    return best;
}

static FunctionSet withReference(void)
{
    FunctionSet set = 0;
    for (int i = 0; suiteFunctions[i].name != NULL; i++) {
        set |= suiteFunctions[i].reference != NULL ? FUNCTION_BIT(i) : 0;
    }
    return set;
}

static const char *firstOf(FunctionSet set)
{
    int i = 0;
    while ((set & FUNCTION_BIT(i)) == 0) {
        i++;
    }
    return suiteFunctions[i].name;
}

// With nothing to stand in for them, the best help is to name the other faults.
static void pointAtOthers(Attempt *attempt, FunctionSet others)
{
    char *reason =
        suiteGradeOf(attempt) == FAIL ? attempt->failure : attempt->slip;
    size_t used = strlen(reason);
    if (used > 0 && others != 0) {
        snprintf(reason + used, REASON_SIZE - used,
                 " It relies on %s, which has a fault too: fix that first.",
                 firstOf(others));
    }
}

void suiteSurvey(const Check *const checks[], int count)
{
    for (int i = 0; i < count; i++) {
        int index = suiteFindFunction(checks[i]->name);
        if (checks[i]->kind != WHOLE_GAME) {
            REQUIRE(index >= 0 && index < MAX_FUNCTIONS);
            surveyed[index] = tryEachWay(checks[i], 0);
            if (suiteGradeOf(&surveyed[index]) != PASS) {
                suspects |= FUNCTION_BIT(index);
            }
        }
    }
}

static Attempt markFunction(const Check *check)
{
    int index = suiteFindFunction(check->name);
    Attempt own = surveyed[index];
    FunctionSet others = suspects & ~FUNCTION_BIT(index);
    bool isClean = suiteGradeOf(&own) == PASS && own.notes[0] == '\0';
    if (isClean || (own.calledAnyWay & others) == 0) {
        return own;
    }
    if ((others & withReference()) == 0) {
        pointAtOthers(&own, own.called & others);
        return own;
    }
    Attempt helped = tryEachWay(check, others & withReference());
    return suiteGradeOf(&helped) >= suiteGradeOf(&own) ? helped : own;
}

static Attempt markGame(const Check *check)
{
    Attempt own = tryEachWay(check, 0);
    FunctionSet blamed = own.calledAnyWay & faulty;
    if (suiteGradeOf(&own) == PASS || blamed == 0) {
        return own;
    }
    // A game that is mostly the reference's would be no work of the student's.
    if (withReference() == 0 || numFailed > numRequired / 2) {
        pointAtOthers(&own, own.called & faulty);
        return own;
    }
    Attempt helped = tryEachWay(check, faulty & withReference());
    if (suiteGradeOf(&helped) != PASS) {
        // The student's other functions may be built round the faulty ones.
        Attempt alone = tryEachWay(check, withReference());
        helped = isBetter(&alone, &helped) ? alone : helped;
    }
    if (suiteGradeOf(&own) == FAIL && suiteGradeOf(&helped) != FAIL) {
        size_t used = strlen(helped.notes);
        snprintf(helped.notes + used, NOTES_SIZE - used,
                 "%s\tadvice\tYour game does not work yet. It does once the "
                 "functions that lost their marks are right, so their faults "
                 "do not cost this mark too.\n",
                 check->name);
    }
    return suiteGradeOf(&helped) >= suiteGradeOf(&own) ? helped : own;
}

Attempt suiteMark(const Check *check)
{
    if (check->kind == WHOLE_GAME) {
        return markGame(check);
    }
    Attempt attempt = markFunction(check);
    Grade grade = suiteGradeOf(&attempt);
    faulty |= grade != PASS ? FUNCTION_BIT(suiteFindFunction(check->name)) : 0;
    numRequired += check->kind == REQUIRED;
    numFailed += check->kind == REQUIRED && grade == FAIL;
    return attempt;
}
