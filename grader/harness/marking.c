// One mistake costs one mark. A check runs first with only the student's own
// functions. If it does not pass, and it called others that have faults, it
// runs again with as few of ours in their place as will do.
#include "attempt.h"

// This is enough to try every choice among six faulty functions.
enum { MAX_CHOICES = 64 };

#define HAS_OURS (suiteChecks[0].reference != NULL) // a kit has none

Attempt suiteMarked[MAX_FUNCTIONS];

// Of two failures, the one that got further is nearer to the real mistake.
// Returns more than 0 if a is the better, and 0 if they are as good.
static int compare(const Attempt *a, const Attempt *b)
{
    return a->grade == FAIL && b->grade == FAIL ? a->steps - b->steps
                                                : (int)a->grade - (int)b->grade;
}

// A value that was never returned or set might be anything, so the check must
// pass with both 0 and 1 in its place.
static Attempt tryBothFillers(Plan plan)
{
    Attempt attempt = suiteAttempt(plan);
    if (attempt.lackedValue && attempt.grade != FAIL) {
        plan.filler = 1;
        Attempt other = suiteAttempt(plan);
        return compare(&other, &attempt) < 0 ? other : attempt;
    }
    return attempt;
}

// Tries each way that the check asks about once, and keeps those that help.
static Attempt tryWays(const Check *check, FunctionSet standIns)
{
    Plan plan = {.check = check, .standIns = standIns};
    Attempt best = tryBothFillers(plan);
    unsigned tried = 0;
    // A game that slips has played all its scripts, so no other way can help.
    const Grade enough = check->kind == WHOLE_GAME ? SLIP : PASS;
    while (best.grade < enough && (best.waysAsked & ~tried) != 0) {
        unsigned way = 1U << __builtin_ctz(best.waysAsked & ~tried);
        tried |= way;
        plan.ways = best.plan.ways | way;
        Attempt other = tryBothFillers(plan);
        best = compare(&other, &best) > 0 ? other : best;
    }
    return best;
}

// The functions whose checks have this grade or a worse one, so far.
static FunctionSet gradedAtMost(Grade grade)
{
    FunctionSet set = 0;
    for (int i = 0; suiteChecks[i].kind != WHOLE_GAME; i++) {
        set |= suiteMarked[i].grade <= grade ? FUNCTION_BIT(i) : 0;
    }
    return set;
}

const char *suiteTextOf(const Attempt *attempt)
{
    const char *texts[] = {attempt->failure, attempt->slip, attempt->notes};
    return texts[attempt->grade];
}

// If a reason or some advice changes when ours stands in, then it was about the
// fault in the function that was replaced.
static bool isBetter(const Attempt *helped, const Attempt *best)
{
    int order = compare(helped, best);
    return order > 0 ||
           (order == 0 && strcmp(suiteTextOf(helped), suiteTextOf(best)) != 0);
}

static bool isFinal(const Attempt *attempt)
{
    return attempt->grade == PASS &&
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

// Names a faulty function that the attempt relied on, if there is one. A slip
// cannot make its caller fail, and two functions never wait for each other.
static void noteAwaited(const Attempt *attempt)
{
    const Check *check = attempt->plan.check;
    FunctionSet faulty = attempt->called & gradedAtMost(attempt->grade);
    for (int i = 0; i < MAX_FUNCTIONS && attempt->grade != PASS; i++) {
        bool isMutual =
            suiteMarked[i].called & FUNCTION_BIT(check - suiteChecks);
        if ((faulty & FUNCTION_BIT(i)) != 0 && !isMutual) {
            suiteNote(NOTE_HOW,
                      "It calls %s, which has a fault: fix that first.",
                      suiteChecks[i].name);
            suiteNote(NOTE_WAITS, "%s", suiteChecks[i].name);
            return;
        }
    }
}

// Adds notes that say how the attempt was run, and whether it had our help.
static Attempt explain(Attempt attempt, bool couldBeHelped)
{
    char names[REASON_SIZE] = "";
    *suiteNow = attempt;
    for (int i = 0; i < MAX_FUNCTIONS; i++) {
        if ((attempt.plan.standIns & attempt.called & FUNCTION_BIT(i)) != 0) {
            APPEND(names, "%s%s", names[0] ? ", " : "", suiteChecks[i].name);
        }
    }
    if (names[0] != '\0') {
        suiteNote(NOTE_HOW,
                  "This check used our %s in place of yours, so that "
                  "one mistake costs only one mark.",
                  names);
    }
    if (names[0] != '\0' && attempt.grade != PASS) {
        suiteNote(NOTE_HOW, "What it reports came from your code and ours "
                            "together. Yours alone may behave differently.");
    }
    for (int way = 0; suiteWays[way] != NULL; way++) {
        if ((attempt.plan.ways >> way) & 1) {
            suiteNote(NOTE_HOW, "%s", suiteWays[way]);
        }
    }
    if (!couldBeHelped) {
        noteAwaited(&attempt);
    }
    return *suiteNow;
}

static Attempt markGame(int self)
{
    const Check *check = &suiteChecks[self];
    const FunctionSet faulty = gradedAtMost(SLIP);
    int balance = 0; // the required functions that work, less those that fail
    for (int i = 0; i < self; i++) {
        if (suiteChecks[i].kind == REQUIRED) {
            balance += suiteMarked[i].grade == FAIL ? -1 : 1;
        }
    }
    Attempt own = tryWays(check, 0);
    // A game that is mostly ours would be no work of the student's.
    if (!HAS_OURS || balance < 0) {
        return explain(own, false);
    }
    Attempt best = tryStandIns(own, faulty);
    if (best.grade != PASS && (own.called & faulty) != 0) {
        // The functions that passed may have been written to suit a faulty one.
        Attempt alone = tryWays(check, gradedAtMost(PASS));
        best = alone.grade > best.grade ? alone : best;
    }
    return explain(best, true);
}

int suiteMarkAll(void)
{
    int count = 0;
    for (; suiteChecks[count].kind != WHOLE_GAME; count++) {
        REQUIRE(count < MAX_FUNCTIONS - 1);
        suiteMarked[count] = tryWays(&suiteChecks[count], 0);
    }
    const FunctionSet suspects = gradedAtMost(SLIP);
    for (int i = 0; i < count; i++) {
        Attempt best = tryStandIns(suiteMarked[i],
                                   HAS_OURS ? suspects & ~FUNCTION_BIT(i) : 0);
        if (suiteMarked[i].grade == PASS) { // it did not need ours to pass
            best.plan = suiteMarked[i].plan;
        }
        suiteMarked[i] = explain(best, HAS_OURS);
    }
    suiteMarked[count] = markGame(count);
    return count + 1;
}
