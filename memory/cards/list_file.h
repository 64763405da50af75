// Reads a list of pairs as people type and export it. docs/cards.md has the
// forms that it takes.
#ifndef MEMORY_LIST_FILE_H
#define MEMORY_LIST_FILE_H

#include "common/base/error.h"
#include "common/base/strbuf.h"
#include "memory/cards/pair_set.h"

// Adds the file's pairs to the set. For rows that it left out and for any guess
// that it made, it adds sentences to the note, each after a space.
bool listFileRead(const char *path, PairSet *pairs, StrBuf *note, Error *error);

#endif
