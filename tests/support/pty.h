// Runs a command in a pseudo-terminal, as a shell's foreground job. Every wait
// is for something to happen; the time limit only turns a hang into a failure.
#ifndef TESTS_PTY_H
#define TESTS_PTY_H

#include <sys/types.h>

#include "tests/support/vt.h"

typedef struct {
    int master, slave;
    int reports; // from the stand-in for the shell: the job's id, then statuses
    pid_t shell, job;
    StrBuf raw; // all that the job has written
    size_t followed;
    Vt vt;
} Pty;

// The command should exec the program, so that signals reach it.
Pty *ptyStart(Size size, const char *command);

// Kills the job if it is still there, and frees everything.
void ptyEnd(Pty *pty);

void ptySend(Pty *pty, const char *keys);
void ptyResize(Pty *pty, Size size);

// Closes the terminal under the job, without a hang-up signal.
void ptyVanish(Pty *pty);

// Takes in more output. Returns false if none comes for a long time.
bool ptyRead(Pty *pty);

// Waits until the screen shows the text, or until it does not. It looks at
// every frame in turn, so a slow test misses none.
bool ptyWaitFor(Pty *pty, const char *text, bool shown);

// Waits until the job stops or ends. Returns its status as waitpid does, or -1.
int ptyWaitStatus(Pty *pty);

// Whether the modes and the line settings are as a shell needs them.
bool ptyIsRestored(const Pty *pty);

#endif
