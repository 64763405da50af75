// Put ahead of each file under test. It includes nothing, so that the file's
// own feature macros still work.
#ifndef SUITE_HOOKS_H
#define SUITE_HOOKS_H

void *suiteMalloc(__SIZE_TYPE__ size);
void *suiteCalloc(__SIZE_TYPE__ count, __SIZE_TYPE__ size);
void *suiteRealloc(void *block, __SIZE_TYPE__ size);
void suiteFree(void *block);

// The driver writes calls of the rest into a student's code.

// Hands the suite one of the course's functions, before the checks start.
void suiteAdd(const char *name, void (*code)(void), int isLaterSpelling);

// Gives the bytes to return, in a function that has ended without a value.
void *suiteNoReturn(const char *function, const char *file, int line);

// Gives the first value of a bool that is declared without one.
int suiteUnset(const char *variable, const char *file, int line);

// Counts one turn of a loop.
void suiteLoop(const char *file, int line);

// Comes just before anything is read from the input.
void suiteReading(void);

// Stands in for a function that is not there.
void suiteMissing(const char *function);

#endif

// This is outside the guard, so that a file can turn it on later.
#ifndef SUITE_ITSELF
#define malloc suiteMalloc
#define calloc suiteCalloc
#define realloc suiteRealloc
#define free suiteFree
#endif
