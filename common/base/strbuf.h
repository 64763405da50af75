// Building strings safely, and the memory that they need.
#ifndef COMMON_TEXT_H
#define COMMON_TEXT_H

#include <stdbool.h>
#include <stddef.h>

// Has the compiler check a call's arguments against its format.
#ifdef __GNUC__
#define PRINTF_LIKE(at) __attribute__((format(printf, at, (at) + 1)))
#else
#define PRINTF_LIKE(at)
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// calloc and realloc, except that a failure says so and ends the program.
void *allocate(size_t size);
void *reallocate(void *block, size_t size);

// A string that grows. Start from {0}; data is NULL until something is added.
typedef struct {
    char *data;
    size_t length;
    size_t capacity;
} Text;

void textAppend(Text *text, const char *string);
void textAdd(Text *text, const char *format, ...) PRINTF_LIKE(2);
void textFree(Text *text);

// snprintf, for callers who are content that a long result is cut short.
void textFormat(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3);

// "s", unless the count is 1.
const char *plural(long count);

// Reads a string of nothing but digits. Returns false if it is not one, or if
// the number is above max.
bool textToNumber(const char *string, long max, long *number);

// Why something failed. It may quote the user, so clean it before showing it.
enum { PROBLEM_SIZE = 1024 };
typedef struct {
    char text[PROBLEM_SIZE];
} Problem;

// Fills in the problem and returns false, for `return problemSet(...)`.
bool problemSet(Problem *problem, const char *format, ...) PRINTF_LIKE(2);

#endif
