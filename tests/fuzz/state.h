// For the targets whose input is a file in Memory's state folder.
#ifndef TESTS_FUZZ_STATE_H
#define TESTS_FUZZ_STATE_H

#include "common/os/files.h"
#include "tests/fuzz/fuzz.h"

// Puts the input there under this name. The folder is beside FUZZ_FILE.
static inline void install(const char *name, const uint8_t *data, size_t size)
{
    const char *input = asFile(data, size);
    StrBuf path = {0};
    strbufPrintf(&path, "%s.state", input);
    require(setenv("XDG_STATE_HOME", path.data, 1) == 0);
    path.length = 0;
    require(fileStatePath("memory", name, &path));
    fileMakeFolders(path.data);
    require(rename(input, path.data) == 0);
    strbufFree(&path);
}

#endif
