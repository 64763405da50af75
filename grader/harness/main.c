// Usage: suite FOLDER CHECK
// Marks every check of one course, and writes the file "verdicts" in FOLDER.
// That has each check's lines as results/record.h describes them. Unless CHECK
// is "", that check is run once more, and the file "printed" gets its output.
// The status is 0 unless the suite itself fails.
#include <locale.h>
#include <unistd.h>

#include "attempt.h"

static void report(const Attempt *attempt, FILE *verdicts)
{
    static const char *const grades[] = {"fail", "slip", "pass"};
    fprintf(verdicts, "item\t%s\nresult\t%s\n", attempt->plan.check->name,
            grades[attempt->grade]);
    if (attempt->grade != PASS) {
        fputs("reason\t", verdicts);
        suiteWriteWithPlaces(suiteTextOf(attempt), verdicts);
        fputc('\n', verdicts);
    }
    suiteWriteWithPlaces(attempt->notes, verdicts);
}

int main(int argc, char *argv[])
{
    REQUIRE(argc == 3 && chdir(argv[1]) == 0);
    // Wide characters must print. The driver asks for C.UTF-8; macOS lacks it.
    if (setlocale(LC_CTYPE, "") == NULL) {
        setenv("LC_ALL", "en_US.UTF-8", 1);
        setlocale(LC_CTYPE, "");
    }
    suiteNow = suiteShare(sizeof *suiteNow);
    const int count = suiteMarkAll();
    for (int i = 0; i < count; i++) {
        if (strcmp(argv[2], suiteChecks[i].name) == 0) {
            suiteMarked[i].plan.isReplay = true;
            suiteAttempt(suiteMarked[i].plan);
            suiteWriteReplay();
        }
    }
    FILE *verdicts = fopen("verdicts", "w");
    REQUIRE(verdicts != NULL);
    for (int i = 0; i < count; i++) {
        report(&suiteMarked[i], verdicts);
    }
    REQUIRE(fclose(verdicts) == 0);
    return EXIT_SUCCESS;
}
