// Runs other programs, within limits. No shell ever reads their arguments.
#ifndef GRADER_PROCESS_H
#define GRADER_PROCESS_H

#include "common/base/error.h"
#include "grader/list.h"

// What is left out, or 0, is not changed or limited. The files' paths are
// relative to our own folder, not to the program's.
typedef struct {
    const char *folder; // to run in
    const char *output; // the file for standard output, or else it is dropped
    const char *errors; // the same for standard error; it may be the same file
    const char *const *environment; // "NAME=value", or "NAME" to unset; NULL
    int clockSeconds;               // at most; 0 means a quarter of an hour
    int cpuSeconds;
    size_t fileBytes; // the most that it may write to any one file
    size_t memoryBytes;
} Launch;

typedef struct {
    int status;     // its exit status, or -1 if a signal ended it
    bool overLimit; // it came to the end of its time, memory or file size
} Exit;

// Runs the command, with no input, and waits for it. Returns false if it could
// not be started, ran past its clockSeconds, or we were interrupted. The error
// then names the program.
bool processRun(const List *command, const Launch *launch, Exit *exit,
                Error *error);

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

size_t processCountCores(void);

// A number that no other process has while this one runs.
long processId(void);

#endif
