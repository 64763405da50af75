// A list of strings that grows, such as a program's arguments.
#ifndef GRADER_LIST_H
#define GRADER_LIST_H

#include <stdbool.h>
#include <stddef.h>

#include "common/base/macros.h"

// Start from {0}. The list owns its strings, and a NULL follows the last.
typedef struct {
    char **items;
    size_t count;
} List;

// Both return the list's own copy, which lasts until listFree.
char *listAdd(List *list, const char *string);
char *listPrintf(List *list, const char *format, ...) PRINTF_LIKE(2);

void listAddAll(List *list, const List *more);

// Adds each word of the text. Blanks and line ends part the words.
void listAddWords(List *list, const char *text);

bool listHas(const List *list, const char *string);
void listFree(List *list);

#endif
