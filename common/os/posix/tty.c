#include "common/os/tty.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include "common/base/macros.h"

enum { CTRL_Z = 0x1A };

static const int SIGNALS[] = {SIGWINCH, SIGCONT, SIGTSTP, SIGINT,  SIGTERM,
                              SIGHUP,   SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2};

// There is one terminal, and exit() and signals must be able to reach it.
static struct termios original;
static const char *enter, *leave;
static bool isRaw;
static bool gone;
static volatile sig_atomic_t resized, continued, suspended, fatalSignal;

static void noteSignal(int number)
{
    if (number == SIGWINCH) {
        resized = 1;
    } else if (number == SIGCONT) {
        continued = 1;
    } else if (number == SIGTSTP) {
        suspended = 1;
    } else {
        fatalSignal = number;
    }
}

// Without SA_RESTART, so that a signal ends a wait. One that the parent chose
// to ignore, as nohup does, stays ignored.
static void catchSignal(int number)
{
    struct sigaction action;
    sigaction(number, NULL, &action);
    if (action.sa_handler != SIG_IGN) {
        action.sa_handler = noteSignal;
        action.sa_flags = 0;
        sigemptyset(&action.sa_mask);
        sigaction(number, &action, NULL);
    }
}

const char TTY_ADVICE[] = "";

bool ttyIsCapable(void)
{
    const char *term = getenv("TERM");
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && term != NULL &&
           *term != '\0' && strcmp(term, "dumb") != 0;
}

Size ttySize(void)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 ||
        size.ws_row == 0) {
        return (Size){TTY_USUAL_WIDTH, TTY_USUAL_HEIGHT};
    }
    return (Size){size.ws_col, size.ws_row};
}

void ttyWrite(const char *bytes, size_t size)
{
    while (size > 0 && !gone) {
        ssize_t wrote = write(STDOUT_FILENO, bytes, size);
        if (wrote >= 0) {
            bytes += wrote;
            size -= (size_t)wrote;
        } else if (errno == EAGAIN) { // left non-blocking by another program
            select(0, NULL, NULL, NULL, &(struct timeval){0, 1000});
        } else {
            gone = errno != EINTR || fatalSignal != 0;
        }
    }
}

// Keys arrive one by one and unechoed. Ctrl-C stays a signal. Ctrl-Z becomes a
// key: as a signal it would stop make too, and the shell would print its prompt
// before the terminal was restored.
static void enterRawMode(void)
{
    struct termios raw = original;
    raw.c_lflag &= ~(tcflag_t)(ECHO | ICANON | IEXTEN);
    raw.c_iflag &= ~(tcflag_t)(IXON | ICRNL | ISTRIP);
    raw.c_cc[VSUSP] = _POSIX_VDISABLE;
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    // From the background, this stops the process until it is brought forward.
    while (tcsetattr(STDIN_FILENO, TCSANOW, &raw) != 0 && errno == EINTR) {
        if (fatalSignal != 0) {
            return;
        }
    }
    isRaw = true;
    continued = 0;
    ttyWrite(enter, strlen(enter));
}

void ttyOpen(const char *enterCodes, const char *leaveCodes)
{
    enter = enterCodes;
    leave = leaveCodes;
    tcgetattr(STDIN_FILENO, &original);
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        catchSignal(SIGNALS[i]);
    }
    atexit(ttyClose);
    enterRawMode();
}

void ttyClose(void)
{
    if (isRaw) {
        isRaw = false;
        ttyWrite(leave, strlen(leave));
        tcflush(STDIN_FILENO, TCIFLUSH); // stray clicks are not for the shell
        tcsetattr(STDIN_FILENO, TCSANOW, &original);
    }
}

// Stops the whole job, or only this process, until the shell continues it.
static void suspend(bool wholeJob)
{
    suspended = 0;
    ttyClose();
    signal(SIGTSTP, SIG_DFL);
    if (!continued) { // in the background, ttyClose has stopped us already
        kill(wholeJob ? 0 : getpid(), SIGTSTP);
    }
    catchSignal(SIGTSTP);
    continued = 1;
}

// Signals are held back until pselect is waiting, so that none slips in
// between the look at the flags and the wait.
static bool awaitInput(Millis timeout)
{
    sigset_t held;
    sigset_t usual;
    sigemptyset(&held);
    for (size_t i = 0; i < COUNT_OF(SIGNALS); i++) {
        sigaddset(&held, SIGNALS[i]);
    }
    sigprocmask(SIG_BLOCK, &held, &usual);
    int ready = 0;
    if (!resized && !continued && !suspended && !fatalSignal && !gone) {
        fd_set input;
        FD_ZERO(&input);
        FD_SET(STDIN_FILENO, &input);
        struct timespec limit = {(time_t)(timeout / 1000),
                                 (long)(timeout % 1000) * 1000000};
        ready = pselect(STDIN_FILENO + 1, &input, NULL, NULL,
                        timeout == TTY_FOREVER ? NULL : &limit, &usual);
        gone = ready < 0 && errno != EINTR;
    }
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return ready > 0;
}

TtyEvent ttyWait(Millis timeout, unsigned char *buffer, size_t *size)
{
    size_t room = *size;
    *size = 0;
    bool ready = awaitInput(timeout);
    if (suspended) {
        suspend(false);
    }
    if (fatalSignal != 0 || gone) {
        return TTY_STOP;
    }
    if (continued || resized) {
        resized = 0;
        if (continued) { // the shell has had the terminal meanwhile
            enterRawMode();
        }
        return TTY_REDRAW;
    }
    if (!ready) {
        return TTY_NOTHING;
    }
    ssize_t got = read(STDIN_FILENO, buffer, room);
    if (got < 0 && (errno == EINTR || errno == EAGAIN)) {
        return TTY_NOTHING;
    }
    gone = got <= 0;
    if (gone) {
        return TTY_STOP;
    }
    const unsigned char *stop = memchr(buffer, CTRL_Z, (size_t)got);
    *size = (size_t)(stop != NULL ? stop - buffer : got);
    if (stop != NULL) {
        suspend(true);
    }
    return TTY_INPUT;
}

bool ttyIsGone(void)
{
    return gone;
}

void ttyPassOnSignal(void)
{
    if (fatalSignal != 0) {
        signal(fatalSignal, SIG_DFL);
        raise(fatalSignal);
    }
}
