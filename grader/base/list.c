#include "grader/base/base.h"

#include <stdarg.h>
#include <string.h>

#include "common/base/alloc.h"

char *listPrintf(List *list, const char *format, ...)
{
    StrBuf item = {0};
    va_list values;
    va_start(values, format);
    strbufVprintf(&item, format, values);
    va_end(values);

    list->items = reallocate(list->items, (list->count + 2) * sizeof(char *));
    list->items[list->count++] = item.data;
    list->items[list->count] = NULL;
    return item.data;
}

char *listAdd(List *list, const char *string)
{
    return listPrintf(list, "%s", string);
}

List listOf(const char *words, ...)
{
    List list = {0};
    listAddWords(&list, words);
    va_list values;
    va_start(values, words);
    for (const char *next; (next = va_arg(values, const char *)) != NULL;) {
        listAdd(&list, next);
    }
    va_end(values);
    return list;
}

void listAddWords(List *list, const char *text)
{
    static const char blanks[] = " \t\r\n";
    while (*(text += strspn(text, blanks)) != '\0') {
        size_t length = strcspn(text, blanks);
        listPrintf(list, "%.*s", (int)length, text);
        text += length;
    }
}

bool listHas(const List *list, const char *string)
{
    for (size_t i = 0; i < list->count; i++) {
        if (strcmp(list->items[i], string) == 0) {
            return true;
        }
    }
    return false;
}

void listFree(List *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->items[i]);
    }
    free(list->items);
    *list = (List){0};
}
