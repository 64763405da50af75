// Usage: suite FOLDER CHECK
// Marks every check of one course, and writes the file "verdicts" in FOLDER.
// Each line is a check's name, a kind and a text, with tabs between. A check's
// first line is of the kind pass, slip or fail, and its notes follow: see
// NoteKind. Unless CHECK is "", that check is run once more, and the file
// "printed" gets its output. The status is 0 unless the suite itself fails.
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "attempt.h"

static void report(const Attempt *attempt, FILE *verdicts)
{
    static const char *const grades[] = {"fail", "slip", "pass"};
    Grade grade = suiteGradeOf(attempt);
    fprintf(verdicts, "%s\t%s\t", attempt->plan.check->name, grades[grade]);
    suiteWriteWithPlaces(grade == FAIL ? attempt->failure : attempt->slip,
                         verdicts);
    fputc('\n', verdicts);
    suiteWriteWithPlaces(attempt->notes, verdicts);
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
    const Attempt *marked = suiteMarkAll();
    for (int i = 0; suiteChecks[i].name != NULL; i++) {
        if (strcmp(argv[2], suiteChecks[i].name) == 0) {
            replay(marked[i].plan);
        }
    }
    FILE *verdicts = fopen("verdicts", "w");
    REQUIRE(verdicts != NULL);
    for (int i = 0; suiteChecks[i].name != NULL; i++) {
        report(&marked[i], verdicts);
    }
    REQUIRE(fclose(verdicts) == 0);
    return EXIT_SUCCESS;
}
