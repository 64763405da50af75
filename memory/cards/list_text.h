// Loads a list's file as text.
#ifndef MEMORY_LIST_TEXT_H
#define MEMORY_LIST_TEXT_H

#include "common/base/error.h"
#include "common/base/strbuf.h"

enum { LIST_LINE_LIMIT = 200000, LIST_MEGABYTE_LIMIT = 32 };

// Adds the file's lines as UTF-8, each ending in '\n'. It refuses a file that
// is past a limit, or whose letters it cannot be sure of.
bool listTextLoad(const char *path, StrBuf *text, Error *error);

#endif
