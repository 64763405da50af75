#include "grader/grade.h"

#include "common/base/number.h"

enum { MINUTE = 60 * SECOND, BETWEEN_ESTIMATES = 10 * SECOND };

// As in "40 seconds" or "3 minutes".
static Path sayTime(Millis time)
{
    const bool isLong = time >= 2 * (Millis)MINUTE;
    const Millis unit = isLong ? MINUTE : SECOND;
    long count = time < unit ? 1 : (long)((time + unit / 2) / unit);
    return pathOf("%ld %s%s", count, isLong ? "minute" : "second",
                  plural(count));
}

void progressStep(Progress *progress, const char *result, Millis now)
{
    size_t done = ++progress->done;
    printf("[%zu/%zu] %s\n", done, progress->count, result);
    // The rate is known only when every core has finished one.
    if (done >= progress->atOnce && done < progress->count &&
        now >= progress->nextEstimate) {
        progress->nextEstimate = now + BETWEEN_ESTIMATES;
        Path left = sayTime((now - progress->started) *
                            (Millis)(progress->count - done) / (Millis)done);
        printf("About %s left\n", left.text);
    }
    fflush(stdout);
}

static void printPassRates(const Roll *roll, const Course *course,
                           const char *out)
{
    const size_t count = rollCountCourse(roll, course);
    if (count > 0) {
        printf(
            "\nPass rates. The marks are in %s/%s.csv, beside the reports.\n",
            out, course->name);
    }
    for (size_t i = 0; count > 0 && i < course->numItems; i++) {
        size_t passed = 0;
        for (size_t row = 0; row < roll->count; row++) {
            const Record *record = &roll->records[row];
            passed += record->course == course &&
                      record->marks[i].verdict == VERDICT_PASS;
        }
        printf("  %-22s %3zu%%  %zu of %zu%s\n", course->items[i].name,
               100 * passed / count, passed, count,
               course->items[i].optional ? ", a challenge" : "");
    }
}

// Says what the points are out of, and who has no mark for style.
static void printStyle(const Roll *roll, const Rubric *rubric)
{
    const double style = rubricWorth(rubric, &STYLE);
    for (const Course *const *course = COURSES; *course != NULL; course++) {
        if (rollCountCourse(roll, *course) > 0) {
            printf("%s is out of " POINTS ", with " POINTS " for style.\n",
                   (*course)->title,
                   rubricScore(rubric, &(Record){.course = *course}).most,
                   style);
        }
    }
    size_t lacking = 0;
    for (size_t row = 0; style > 0 && row < roll->count; row++) {
        const Record *record = &roll->records[row];
        if (!record->teacher.isSet[record->course->numItems]) {
            printf("%s%s", lacking++ == 0 ? "No style mark yet: " : ", ",
                   record->name.data);
        }
    }
    puts(style == 0 ? "To give marks for style, add a RUBRIC with a line such "
                      "as style,4."
         : lacking == 0 ? "Everyone has a style mark."
                        : "");
}

void progressEnd(const Progress *progress, const Grades *grades,
                 const Settings *settings)
{
    const char *out = settings->out.text;
    if (progress->done > 0) {
        for (const Course *const *course = COURSES; *course != NULL; course++) {
            printPassRates(&grades->roll, *course, out);
        }
        Path time = sayTime(systemNow() - progress->started);
        const size_t kept = grades->roll.count - progress->done;
        printf("\nMarked %zu in %s%s.\n\n", progress->done, time.text,
               settings->update ? PATH(", and kept %zu", kept) : "");
    }
    StrBuf attention = {0};
    sheetOfAttention(grades, &attention);
    printf("%s\n%s\nIn %s, gradebook.csv has the points, feedback.zip the "
           "reports,\n"
           "and sources/ the code, for you to read for style.\n",
           attention.length > 0 ? "These need a person:"
                                : "Nothing needs a person.",
           textOf(&attention), out);
    strbufFree(&attention);
    printStyle(&grades->roll, &grades->rubric);
}
