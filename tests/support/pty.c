#include "tests/support/pty.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "common/base/alloc.h"
#include "common/terminal/ansi.h"
#include "tests/support/patience.h"

enum {
    PATIENCE_SECONDS = 10,
    CHUNK = 4096,
    MAX_OUTPUT = 32 << 20,
    WATCH_MICROSECONDS = 20000
};

static void require(bool succeeded)
{
    if (!succeeded) {
        perror("pseudo-terminal");
        abort();
    }
}

static void startJob(int terminal, const char *command)
{
    setpgid(0, 0);
    tcsetpgrp(terminal, getpid());
    for (int number = 1; number < 32; number++) {
        signal(number, SIG_DFL); // the tests themselves may be ignoring some
    }
    for (int stream = 0; stream <= STDERR_FILENO; stream++) {
        dup2(terminal, stream);
    }
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(EXIT_FAILURE);
}

// The stand-in for the shell is outside the test's process group, so it has to
// notice for itself that the test has ended, however that happened.
static volatile pid_t watchedTest, watchedJob;

static void endWithTest(int number)
{
    (void)number;
    if (getppid() != watchedTest) {
        kill(-watchedJob, SIGKILL);
        waitpid(watchedJob, NULL, 0);
        _exit(EXIT_SUCCESS);
    }
}

static void watchTest(pid_t job)
{
    const struct timeval often = {.tv_usec = WATCH_MICROSECONDS};
    watchedJob = job;
    sigaction(
        SIGALRM,
        &(struct sigaction){.sa_handler = endWithTest, .sa_flags = SA_RESTART},
        NULL);
    setitimer(ITIMER_REAL, &(struct itimerval){often, often}, NULL);
}

// Ctrl-Z stops only a job that has a parent in its session, as this one is.
static void actAsShell(const Pty *pty, int reports, const char *command)
{
    close(pty->master);
    setsid();
    ioctl(pty->slave, TIOCSCTTY, 0);
    signal(SIGTTOU, SIG_IGN);
    signal(SIGHUP, SIG_IGN);
    pid_t job = fork();
    if (job == 0) {
        startJob(pty->slave, command);
    }
    require(job > 0);
    setpgid(job, job); // as the job does too, since either may run first
    watchTest(job);
    int status;
    require(write(reports, &job, sizeof job) == sizeof job);
    while (waitpid(job, &status, WUNTRACED) == job) {
        require(write(reports, &status, sizeof status) == sizeof status);
    }
    for (;;) {
        pause();
    }
}

Pty *ptyStart(Size size, const char *command)
{
    Pty *pty = allocate(sizeof *pty);
    int reports[2];
    pty->master = posix_openpt(O_RDWR | O_NOCTTY);
    require(pty->master >= 0 && grantpt(pty->master) == 0 &&
            unlockpt(pty->master) == 0 && pipe(reports) == 0);
    fcntl(pty->master, F_SETFD, FD_CLOEXEC);
    pty->slave = open(ptsname(pty->master), O_RDWR | O_NOCTTY);
    vtStart(&pty->vt, size);
    strbufAppend(&pty->raw, "");
    ptyResize(pty, size);
    watchedTest = getpid();
    pty->shell = fork();
    require(pty->shell >= 0);
    if (pty->shell == 0) {
        actAsShell(pty, reports[1], command);
    }
    close(reports[1]);
    pty->reports = reports[0];
    require(read(pty->reports, &pty->job, sizeof pty->job) == sizeof pty->job);
    return pty;
}

void ptyEnd(Pty *pty)
{
    if (pty->job > 0) {
        kill(-pty->job, SIGKILL);
    }
    kill(pty->shell, SIGKILL);
    waitpid(pty->shell, NULL, 0);
    ptyVanish(pty);
    close(pty->slave);
    close(pty->reports);
    strbufFree(&pty->raw);
    free(pty);
}

void ptySend(Pty *pty, const char *keys)
{
    require(write(pty->master, keys, strlen(keys)) == (ssize_t)strlen(keys));
}

void ptyResize(Pty *pty, Size size)
{
    struct winsize window = {.ws_row = (unsigned short)size.height,
                             .ws_col = (unsigned short)size.width};
    pty->vt.size = size;
    require(ioctl(pty->slave, TIOCSWINSZ, &window) == 0);
}

void ptyVanish(Pty *pty)
{
    if (pty->master >= 0) {
        close(pty->master);
    }
    pty->master = -1;
}

// Returns whichever of the two can be read, the first for choice; or -1.
static int awaitEither(int first, int second, int millis)
{
    fd_set ready;
    FD_ZERO(&ready);
    FD_SET(first < 0 ? second : first, &ready);
    FD_SET(second, &ready);
    struct timeval limit = {.tv_usec = millis * 1000L};
    if (select(FD_SETSIZE, &ready, NULL, NULL, &limit) <= 0) {
        return -1;
    }
    return first >= 0 && FD_ISSET(first, &ready) ? first : second;
}

static bool receive(Pty *pty, int millis)
{
    char chunk[CHUNK];
    if (pty->master < 0 || awaitEither(-1, pty->master, millis) < 0) {
        return false;
    }
    if (pty->raw.length > MAX_OUTPUT) {
        fputs("pseudo-terminal: the program writes without end\n", stderr);
        exit(EXIT_FAILURE);
    }
    ssize_t got = read(pty->master, chunk, sizeof chunk - 1);
    chunk[got > 0 ? got : 0] = '\0';
    strbufAppend(&pty->raw, chunk);
    return got > 0;
}

// Follows what has been received, up to the end of the next frame. Half a frame
// waits for its other half. Returns whether there was anything to follow.
static bool followFrame(Pty *pty)
{
    if (pty->followed == pty->raw.length) {
        return false;
    }
    char *rest = pty->raw.data + pty->followed;
    char *end = strstr(rest, ANSI_FRAME_END);
    end = end != NULL ? end + strlen(ANSI_FRAME_END)
                      : strstr(rest, ANSI_FRAME_START);
    end = end != NULL ? end : rest + strlen(rest);
    char after = *end;
    *end = '\0';
    size_t taken = vtFeed(&pty->vt, rest);
    *end = after;
    pty->followed += taken;
    return taken > 0;
}

static bool readWithin(Pty *pty, int millis)
{
    bool received = receive(pty, millis);
    while (followFrame(pty)) {
    }
    return received;
}

bool ptyRead(Pty *pty)
{
    Patience patience = patienceStart(pty->shell, PATIENCE_SECONDS);
    while (!readWithin(pty, PATIENCE_STEP)) {
        if (pty->master < 0 || patienceIsOver(&patience)) {
            return false;
        }
    }
    return true;
}

bool ptyWaitFor(Pty *pty, const char *text, bool shown)
{
    Patience patience = patienceStart(pty->shell, PATIENCE_SECONDS);
    while ((strstr(vtText(&pty->vt), text) != NULL) != shown) {
        if (followFrame(pty)) {
            continue;
        }
        if (pty->master < 0 || patienceIsOver(&patience)) {
            return false;
        }
        receive(pty, PATIENCE_STEP);
    }
    return true;
}

int ptyWaitStatus(Pty *pty)
{
    Patience patience = patienceStart(pty->shell, PATIENCE_SECONDS);
    int status;
    while (awaitEither(pty->master, pty->reports, PATIENCE_STEP) !=
           pty->reports) {
        if (patienceIsOver(&patience)) {
            return -1;
        }
        readWithin(pty, 0);
    }
    require(read(pty->reports, &status, sizeof status) == sizeof status);
    while (readWithin(pty, 0)) {
    }
    if (!WIFSTOPPED(status)) {
        pty->job = 0;
    }
    return status;
}

bool ptyIsRestored(const Pty *pty)
{
    struct termios line;
    const bool *modes = pty->vt.modes;
    return tcgetattr(pty->slave, &line) == 0 && (line.c_lflag & ECHO) &&
           (line.c_lflag & ICANON) && (line.c_iflag & ICRNL) && modes[7] &&
           modes[25] && !modes[1000] && !modes[1006] && !modes[1049] &&
           !modes[2004] && pty->vt.pen.paper == VT_DEFAULT;
}
