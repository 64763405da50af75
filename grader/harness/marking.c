// One mistake costs one mark. A check runs first with only the student's own
// functions. If it does not pass, and it called others that have faults, it
// runs again with as few of ours in their place as will do.
#include <string.h>

#include "attempt.h"

// This is enough to try every choice among six faulty functions.
enum { MAX_CHOICES = 64 };

// The best attempt at each check. A function has the same index as its check.
static Attempt marked[MAX_FUNCTIONS];

Grade suiteGradeOf(const Attempt *attempt)
{
    if (attempt->failure[0] != '\0') {
        return FAIL;
    }
    return attempt->slip[0] != '\0' ? SLIP : PASS;
}

// Of two failures, the one that got further is nearer to the real mistake.
// Returns more than 0 if a is the better, and 0 if they are as good.
static int compare(const Attempt *a, const Attempt *b)
{
    int grades = (int)suiteGradeOf(a) - (int)suiteGradeOf(b);
    return grades == 0 && suiteGradeOf(a) == FAIL ? a->steps - b->steps
                                                  : grades;
}

// A value that was never returned or set might be anything, so the check must
// pass with both 0 and 1 in its place.
static Attempt tryBothFillers(Plan plan)
{
    Attempt attempt = suiteAttempt(plan);
    if (attempt.lackedValue && suiteGradeOf(&attempt) != FAIL) {
        plan.filler = 1;
        Attempt other = suiteAttempt(plan);
        return compare(&other, &attempt) < 0 ? other : attempt;
    }
    return attempt;
}

// Tries each way that the check asks about once, and keeps those that help.
static Attempt tryWays(const Check *check, FunctionSet standIns)
{
    Attempt best = tryBothFillers((Plan){.check = check, .standIns = standIns});
    unsigned tried = 0;
    // A game that slips has played all its scripts, so no other way can help.
    const Grade enough = check->kind == WHOLE_GAME ? SLIP : PASS;
    while (suiteGradeOf(&best) < enough && (best.waysAsked & ~tried) != 0) {
        unsigned way = 1U << __builtin_ctz(best.waysAsked & ~tried);
        tried |= way;
        Attempt other = tryBothFillers((Plan){.check = check,
                                              .standIns = standIns,
                                              .ways = best.plan.ways | way});
        best = compare(&other, &best) > 0 ? other : best;
    }
    return best;
}

// The functions whose checks have this grade or a worse one, so far.
static FunctionSet gradedAtMost(Grade grade)
{
    FunctionSet set = 0;
    for (int i = 0; suiteChecks[i].kind != WHOLE_GAME; i++) {
        set |= suiteGradeOf(&marked[i]) <= grade ? FUNCTION_BIT(i) : 0;
    }
    return set;
}

// What the student would read about the attempt.
static const char *textOf(const Attempt *attempt)
{
    const char *texts[] = {attempt->failure, attempt->slip, attempt->notes};
    return texts[suiteGradeOf(attempt)];
}

// If a reason or some advice changes when ours stands in, then it was about the
// fault in the function that was replaced.
static bool isBetter(const Attempt *helped, const Attempt *best)
{
    int order = compare(helped, best);
    return order > 0 ||
           (order == 0 && strcmp(textOf(helped), textOf(best)) != 0);
}

static bool isFinal(const Attempt *attempt)
{
    return suiteGradeOf(attempt) == PASS &&
           (attempt->plan.check->kind == WHOLE_GAME || !attempt->notes[0]);
}

// Tries one stand-in, then two, and so on. A choice is worth trying only if it
// replaces one more of the functions that an earlier attempt called.
static Attempt tryStandIns(Attempt best, FunctionSet faulty)
{
    FunctionSet choices[MAX_CHOICES] = {0};
    int count = 1;
    for (int next = 0; next < count && !isFinal(&best); next++) {
        Attempt tried =
            next == 0 ? best : tryWays(best.plan.check, choices[next]);
        best = isBetter(&tried, &best) ? tried : best;
        for (int i = 0; i < MAX_FUNCTIONS && count < MAX_CHOICES; i++) {
            FunctionSet choice =
                choices[next] | (tried.called & faulty & FUNCTION_BIT(i));
            int seen = 0;
            while (seen < count && choices[seen] != choice) {
                seen++;
            }
            choices[seen] = choice;
            count += seen == count;
        }
    }
    if (count == MAX_CHOICES && !isFinal(&best)) {
        Attempt all = tryWays(best.plan.check, faulty);
        best = isBetter(&all, &best) ? all : best;
    }
    return best;
}

// Returns a faulty function that the attempt relied on, or -1. A slip cannot
// make its caller fail, and two functions never wait for each other.
static int findAwaited(const Attempt *attempt, int self)
{
    Grade grade = suiteGradeOf(attempt);
    FunctionSet faulty = grade == PASS ? 0 : gradedAtMost(grade);
    for (int i = 0; i < MAX_FUNCTIONS; i++) {
        if ((attempt->called & faulty & FUNCTION_BIT(i)) != 0 &&
            (suiteChecks[self].kind == WHOLE_GAME ||
             (marked[i].called & FUNCTION_BIT(self)) == 0)) {
            return i;
        }
    }
    return -1;
}

// Adds notes that say how the attempt was run.
static Attempt explain(Attempt attempt, int awaited)
{
    char names[REASON_SIZE] = "";
    suiteNow->result = attempt;
    for (int i = 0; i < MAX_FUNCTIONS; i++) {
        if ((attempt.plan.standIns & attempt.called & FUNCTION_BIT(i)) != 0) {
            size_t used = strlen(names);
            snprintf(names + used, sizeof names - used, "%s%s",
                     used > 0 ? ", " : "", suiteChecks[i].name);
        }
    }
    if (names[0] != '\0') {
        suiteNote(NOTE_HOW,
                  "This check used our %s in place of yours, so that "
                  "one mistake costs only one mark.",
                  names);
    }
    if (names[0] != '\0' && suiteGradeOf(&attempt) != PASS) {
        suiteNote(NOTE_HOW, "What it reports came from your code and ours "
                            "together. Yours alone may behave differently.");
    }
    for (int way = 0; suiteWays[way] != NULL; way++) {
        if ((attempt.plan.ways >> way) & 1) {
            suiteNote(NOTE_HOW, "%s", suiteWays[way]);
        }
    }
    if (awaited >= 0) {
        const char *name = suiteChecks[awaited].name;
        suiteNote(NOTE_HOW, "It calls %s, which has a fault: fix that first.",
                  name);
        suiteNote(NOTE_WAITS, "%s", name);
    }
    return suiteNow->result;
}

static Attempt markGame(int self, bool hasOurs)
{
    const Check *check = &suiteChecks[self];
    const FunctionSet faulty = gradedAtMost(SLIP);
    int balance = 0; // the required functions that work, less those that fail
    for (int i = 0; i < self; i++) {
        if (suiteChecks[i].kind == REQUIRED) {
            balance += suiteGradeOf(&marked[i]) == FAIL ? -1 : 1;
        }
    }
    Attempt own = tryWays(check, 0);
    // A game that is mostly ours would be no work of the student's.
    if (!hasOurs || balance < 0) {
        return explain(own, findAwaited(&own, self));
    }
    Attempt best = tryStandIns(own, faulty);
    if (suiteGradeOf(&best) != PASS && (own.called & faulty) != 0) {
        // The functions that passed may have been written to suit a faulty one.
        Attempt alone = tryWays(check, gradedAtMost(PASS));
        best = suiteGradeOf(&alone) > suiteGradeOf(&best) ? alone : best;
    }
    return explain(best, -1);
}

Attempt *suiteMarkAll(void)
{
    const bool hasOurs = suiteChecks[0].reference != NULL; // a kit has none
    int count = 0;
    for (; suiteChecks[count].kind != WHOLE_GAME; count++) {
        REQUIRE(count < MAX_FUNCTIONS - 1);
        marked[count] = tryWays(&suiteChecks[count], 0);
    }
    const FunctionSet suspects = gradedAtMost(SLIP);
    for (int i = 0; i < count; i++) {
        Attempt best =
            tryStandIns(marked[i], hasOurs ? suspects & ~FUNCTION_BIT(i) : 0);
        if (suiteGradeOf(&marked[i]) == PASS) { // it did not need ours to pass
            best.plan = marked[i].plan;
        }
        marked[i] = explain(best, hasOurs ? -1 : findAwaited(&best, i));
    }
    marked[count] = markGame(count, hasOurs);
    return marked;
}
