// Usage: suite FOLDER CHECK
// Marks every check of one course, reports each as a cmocka test, and writes
// the file "verdicts" in FOLDER. Each line is a check's name, a kind and a
// text, with tabs between. A check's first line is of the kind pass, slip or
// fail, and its notes follow: see NoteKind. Unless CHECK is "", that check is
// run once more, and the file "printed" gets its output.
// The status is 0 if every check passes, 1 if not, and 2 for our own error.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "attempt.h"

static const char *const GRADES[] = {"fail", "slip", "pass"};

static FILE *verdicts;

static void report(void **state)
{
    const Attempt *attempt = *state;
    const char *name = attempt->plan.check->name;
    Grade grade = suiteGradeOf(attempt);
    fprintf(verdicts, "%s\t%s\t", name, GRADES[grade]);
    suiteWriteWithPlaces(grade == FAIL ? attempt->failure : attempt->slip,
                         verdicts);
    fputc('\n', verdicts);
    suiteWriteWithPlaces(attempt->notes, verdicts);
    if (grade != PASS) {
        fail_msg("%s: %s", name, GRADES[grade]);
    }
}

static void replay(Plan plan)
{
    plan.isReplay = true;
    suiteAttempt(plan);
    FILE *file = fopen("printed", "w");
    REQUIRE(file != NULL);
    suiteWriteReplay(file);
    REQUIRE(fclose(file) == 0);
}

// So that wide characters print, as they would after main's own setlocale.
static void useUtf8(void)
{
    static const char *const names[] = {"C.UTF-8", "en_US.UTF-8"};
    for (int i = 0; i < COUNT(names); i++) {
        if (setlocale(LC_CTYPE, names[i]) != NULL) {
            setenv("LC_ALL", names[i], 1);
            return;
        }
    }
}

int main(int argc, char *argv[])
{
    REQUIRE(argc == 3 && chdir(argv[1]) == 0);
    useUtf8();

    // The attempts come first, since cmocka would catch their crashes.
    Attempt *marked = suiteMarkAll();
    struct CMUnitTest tests[MAX_FUNCTIONS];
    size_t count = 0;
    for (; suiteChecks[count].name != NULL; count++) {
        tests[count] = (struct CMUnitTest){.name = suiteChecks[count].name,
                                           .test_func = report,
                                           .initial_state = &marked[count]};
        if (strcmp(argv[2], suiteChecks[count].name) == 0) {
            replay(marked[count].plan);
        }
    }
    verdicts = fopen("verdicts", "w");
    REQUIRE(verdicts != NULL);
    int failed = _cmocka_run_group_tests("course", tests, count, NULL, NULL);
    REQUIRE(fclose(verdicts) == 0);
    return failed != 0;
}
