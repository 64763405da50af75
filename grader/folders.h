// Whole files and folders. Each failure's error names the path and the cause.
#ifndef GRADER_FOLDERS_H
#define GRADER_FOLDERS_H

#include "common/base/error.h"
#include "common/base/strbuf.h"
#include "grader/list.h"

enum { PATH_SIZE = 4096 };

// A path, or another short text, as a value: nothing need be freed. Keep one in
// a variable before passing its text on, since in C99 a function's result does
// not last that long.
typedef struct {
    char text[PATH_SIZE];
} Path;

// A path that would be too long comes out empty, which names no file.
Path pathOf(const char *format, ...) PRINTF_LIKE(1);

// The folder that the path is in, and its name there.
Path pathParent(const char *path);
Path pathName(const char *path);

// The path must exist. The result has no links in it.
bool pathMakeAbsolute(const char *path, Path *absolute, Error *error);

// Both follow links.
bool pathExists(const char *path);
bool pathIsFolder(const char *path);

// Whether the path is the folder, or is in it. Both must exist.
bool pathIsInside(const char *path, const char *folder);

// Adds the names in the folder but "." and "..", in order.
bool folderList(const char *folder, List *names, Error *error);

// Makes the folders on the way to it too. It may exist already.
bool folderMake(const char *folder, Error *error);

// Makes a new folder, whose path is the prefix and a few more letters, for this
// process to remove when it is done. It first removes those with that prefix
// whose processes were killed before they could.
bool folderMakeForWork(const char *prefix, Path *folder, Error *error);

// Copies a file, or a folder and all that it holds.
bool folderCopy(const char *from, const char *to, Error *error);

// Gives a file or a folder a new path, in one step.
bool folderRename(const char *from, const char *to, Error *error);

// Removes a file, or a folder and all that it holds. It follows no link.
void folderRemove(const char *path);

// Adds the file's bytes, which may include '\0'. Afterwards contents->data is
// a string even if the file is empty or cannot be read.
bool fileRead(const char *path, StrBuf *contents, Error *error);

bool fileWrite(const char *path, const StrBuf *contents, Error *error);

// False too if either is not a file that can be read.
bool fileHasSameBytes(const char *first, const char *second);

#endif
