// Usage: suite FOLDER
// Runs every check of one course as a cmocka test, and writes the file
// "verdicts" in FOLDER. Each line is a check's name, a kind and a text, with
// tabs between. A check's first line is of the kind pass, slip, fail, missing
// or skipped, and its notes follow: advice, unsure, quote or script.
// The status is 0 if every check passes, 1 if not, and 2 for our own error.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "marking.h"
#include "place.h"

static const char *const GRADES[] = {"fail", "slip", "pass"};

static FILE *verdicts;

static const char *kindOf(const Check *check, Grade grade)
{
    if (check->kind == WHOLE_GAME || grade != FAIL) {
        return GRADES[grade];
    }
    const SuiteFunction *function =
        &suiteFunctions[suiteFindFunction(check->name)];
    bool isMissing = function->student == NULL;
    if (check->kind == CHALLENGE && (isMissing || function->isEmpty)) {
        return "skipped";
    }
    return isMissing ? "missing" : GRADES[grade];
}

static void runCheck(void **state)
{
    const Check *check = *(const Check **)*state;
    Attempt attempt = suiteMark(check);
    Grade grade = suiteGradeOf(&attempt);
    const char *kind = kindOf(check, grade);
    fprintf(verdicts, "%s\t%s\t", check->name, kind);
    if (kind == GRADES[grade]) {
        suiteWriteWithPlaces(grade == FAIL ? attempt.failure : attempt.slip,
                             verdicts);
    }
    fputc('\n', verdicts);
    suiteWriteWithPlaces(attempt.notes, verdicts);
    if (grade != PASS) {
        fail_msg("%s: %s", check->name, kind);
    }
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
    REQUIRE(argc == 2 && chdir(argv[1]) == 0);
    verdicts = fopen("verdicts", "w");
    REQUIRE(verdicts != NULL);
    useUtf8();
    suiteSetUp();

    const Check *checks[MAX_FUNCTIONS];
    struct CMUnitTest tests[MAX_FUNCTIONS];
    int count = 0;
    for (const Check *const *group = suiteGroups; *group != NULL; group++) {
        for (const Check *check = *group; check->name != NULL; check++) {
            REQUIRE(count < MAX_FUNCTIONS);
            checks[count] = check;
            tests[count] = (struct CMUnitTest){.name = check->name,
                                               .test_func = runCheck,
                                               .initial_state = &checks[count]};
            count++;
        }
    }
    suiteSurvey(checks, count);
    int failed =
        _cmocka_run_group_tests("course", tests, (size_t)count, NULL, NULL);
    REQUIRE(fclose(verdicts) == 0);
    return failed != 0;
}
