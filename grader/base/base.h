// What every part of the grader uses: strings, files and other programs.
#ifndef GRADER_BASE_H
#define GRADER_BASE_H

#include "common/base/error.h"
#include "common/base/strbuf.h"

// --- list.c: A list of strings that grows, such as a program's arguments.

// Start from {0}. The list owns its strings, and a NULL follows the last.
typedef struct {
    char **items;
    size_t count;
} List;

// Both return the list's own copy, which lasts until listFree.
char *listAdd(List *list, const char *string);
char *listPrintf(List *list, const char *format, ...) PRINTF_LIKE(2);

// Makes a command: the words of the text, and then each further argument whole,
// up to a NULL. So a path goes after the text, as it may have blanks in it.
List listOf(const char *words, ...) __attribute__((sentinel));

// Adds each word of the text. Blanks and line ends part the words.
void listAddWords(List *list, const char *text);

bool listHas(const List *list, const char *string);
void listFree(List *list);

// --- text.c: Lines of text that are safe to print, kept with a '\n' between
// them.

// Adds each line of the text. Control codes and bad bytes become '?'.
void textAdd(StrBuf *lines, const char *format, ...) PRINTF_LIKE(2);

// Replaces the lines with this text, in the same way.
void textSet(StrBuf *lines, const char *text);

// Adds the lines to a report, each after the margin and with its '\n'.
void textIndent(const StrBuf *lines, const char *margin, StrBuf *out);

// The text, or "" if nothing was ever added.
const char *textOf(const StrBuf *lines);

// Ends the first line of *text, and steps over it. Returns NULL at the end.
char *textCutLine(char **text);

// Whether the two are the same but for the case of their ASCII letters.
bool textIsAlike(const char *a, const char *b);

// Whether the text ends so, in any case.
bool textHasEnding(const char *text, const char *ending);

// --- folders.c: Whole files and folders. Each failure's error names the path
// and the cause.

enum { PATH_SIZE = 4096 };

// A path, or another short text, as a value: nothing need be freed. In C99 a
// function's result does not last long enough to pass its text on, so keep it
// in a variable, or use PATH.
typedef struct {
    char text[PATH_SIZE];
} Path;

// A path that would be too long comes out empty, which names no file.
Path pathOf(const char *format, ...) PRINTF_LIKE(1);

// The same as a string, which lasts until the end of the block.
#define PATH(...) ((Path[]){pathOf(__VA_ARGS__)})[0].text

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

// --- process.c: Runs other programs, within limits. No shell ever reads their
// arguments.

// Only the first is needed. What is left out, or 0, is not changed or limited.
typedef struct {
    const char *scratch; // a folder where what it prints is kept while it runs
    const char *folder;  // to run in
    const char *const *environment; // "NAME=value", or "NAME" to unset; NULL
    int clockSeconds;               // at most; 0 means a quarter of an hour
    int cpuSeconds;
    size_t fileBytes; // the most that it may write to any one file
    size_t memoryBytes;
} Launch;

// Start from {0}.
typedef struct {
    int status;     // its exit status, or -1 if a signal ended it
    bool overLimit; // it came to the end of its time, memory or file size
    StrBuf output;
    StrBuf log; // its standard error
} Exit;

// Runs the command, with no input, waits for it, and frees it. How it ended
// replaces *exit. Returns false if it could not be started, ran past its
// clockSeconds, or we were interrupted. The error then names the program.
bool processRun(List command, const Launch *launch, Exit *exit, Error *error);
void exitFree(Exit *exit);

// From now on Ctrl-C and the like make processRun and processRunJobs return
// false, so that the caller can tidy up. And the only way to end with success
// is processEnd.
void processStart(void);
void processEnd(int status);
bool processIsInterrupted(void);

// Jobs are numbered from 0. Each runs in a process of its own, so it leaves its
// results in files.
typedef struct {
    size_t count;
    size_t atOnce;
    bool (*work)(size_t job, void *context);
    // Called in this process as each job ends, unless it is NULL.
    void (*finished)(size_t job, bool succeeded, void *context);
    void *context;
} Jobs;

// Returns whether every job ran and succeeded.
bool processRunJobs(const Jobs *jobs);

#endif
