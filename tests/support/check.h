// cmocka, with the headers that it needs and a few more assertions.
#ifndef TESTS_CHECK_H
#define TESTS_CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/alloc.h"
#include "common/base/error.h"
#include "common/base/strbuf.h"
#include "tests/support/isolate.h"

// Defines a test. It adds itself to the program's tests before main starts.
#define TEST(name)                                                             \
    static void name(void **state);                                            \
    __attribute__((constructor)) static void name##Add(void)                   \
    {                                                                          \
        addTest(__FILE__, #name, name);                                        \
    }                                                                          \
    static void name(void **state __attribute__((unused)))

// cmocka's own takes both numbers as unsigned, which strict builds refuse.
#define assert_equal(a, b) assert_int_equal((uintmax_t)(a), (uintmax_t)(b))

// cmocka 2 deprecates its own, and cmocka 1 lacks what replaces it.
#undef assert_in_range
#define assert_in_range(value, least, most)                                    \
    assert_between((intmax_t)(value), (intmax_t)(least), (intmax_t)(most))
void assert_between(intmax_t value, intmax_t least, intmax_t most);

void assert_has(const char *text, const char *part);
void assert_lacks(const char *text, const char *part);
void assert_ends(const char *text, const char *end);
void assert_near(double value, double expected, double tolerance);

// Fails unless exactly this many counts are not zero, and a chi-squared test
// finds them even.
void assert_even(const int counts[], size_t size, int kinds);

int countOf(const char *text, const char *part);

// Returns what is printed between the two calls. It lasts until the next time.
void captureStart(void);
const char *captureEnd(void);

#endif
