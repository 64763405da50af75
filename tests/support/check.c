#include "tests/support/check.h"

#include <unistd.h>

void assert_between(intmax_t value, intmax_t least, intmax_t most)
{
    if (value < least || value > most) {
        fail_msg("%jd is not from %jd to %jd", value, least, most);
    }
}

void assert_has(const char *text, const char *part)
{
    if (strstr(text, part) == NULL) {
        fail_msg("\"%s\" is not in:\n%s", part, text);
    }
}

void assert_lacks(const char *text, const char *part)
{
    if (strstr(text, part) != NULL) {
        fail_msg("\"%s\" is in:\n%s", part, text);
    }
}

void assert_ends(const char *text, const char *end)
{
    assert_true(strlen(text) >= strlen(end));
    assert_string_equal(text + strlen(text) - strlen(end), end);
}

void assert_near(double value, double expected, double tolerance)
{
    if (!(value >= expected - tolerance && value <= expected + tolerance)) {
        fail_msg("%.7f is not within %g of %.7f", value, tolerance, expected);
    }
}

void assert_even(const int counts[], size_t size, int kinds)
{
    double total = 0;
    double squares = 0;
    int found = 0;
    for (size_t i = 0; i < size; i++) {
        total += counts[i];
        squares += (double)counts[i] * counts[i];
        found += counts[i] > 0;
    }
    assert_equal(found, kinds);
    // For 4 kinds, or 24, chance passes this limit about once in 1,000 times.
    assert_true(squares * kinds / total - total < 10 + 1.7 * kinds);
}

int countOf(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)) != NULL; text++) {
        count++;
    }
    return count;
}

static FILE *captured;
static int realOutput;

void captureStart(void)
{
    fflush(stdout);
    captured = tmpfile();
    assert_non_null(captured);
    realOutput = dup(STDOUT_FILENO);
    dup2(fileno(captured), STDOUT_FILENO);
}

const char *captureEnd(void)
{
    static char text[4096];
    fflush(stdout);
    dup2(realOutput, STDOUT_FILENO);
    close(realOutput);
    rewind(captured);
    text[fread(text, 1, sizeof text - 1, captured)] = '\0';
    fclose(captured);
    return text;
}
