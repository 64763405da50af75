// Files that survive a crash. Written in posix/ and in windows/.
// Every failure sets errno.
#ifndef COMMON_FILES_H
#define COMMON_FILES_H

#include <stdbool.h>
#include <stdio.h>

#include "common/base/strbuf.h"

// Opens an ordinary file for reading. Refuses a folder, a pipe or a device.
FILE *fileOpen(const char *path);

// Whether the file exists, and its permissions forbid writing.
bool fileIsReadOnly(const char *path);

// Replaces or creates the file, through any link. Whatever happens, it is
// afterwards either the old file or the new one, whole.
bool fileReplace(const char *path, const StrBuf *contents);

// Adds the name of each file in the folder, with its '\0', in the order of the
// alphabet. A folder that does not exist has no files.
bool fileList(const char *folder, StrBuf *names);

// When the file was last written, in seconds; 0 if there is none.
long long fileModified(const char *path);

// Adds a path to the same file that holds whatever the current folder is. The
// file need not exist.
void fileFullPath(const char *path, StrBuf *full);

// Adds the path of a file in the program's folder for saves and records.
// Returns false if the user has no place for that folder.
bool fileStatePath(const char *program, const char *name, StrBuf *path);

// Makes the folders on the way to such a file. A failure shows when the file is
// written.
void fileMakeFolders(const char *path);

// Waits a few seconds at most for the lock file, which it creates if need be.
// The lock ends when that is closed, or with the process. On a file system that
// has no locks, it goes on without one.
FILE *fileLock(const char *path);

#endif
