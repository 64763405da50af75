// Preloaded into a game to spoil one of its reads or writes. FAULT_AT numbers
// it, and FAULT says what happens. A write, which ends with a rename, can meet
// "kill before", "kill after", "fail once", or "fail on" for a disk that stays
// full. A read can meet "open fails" or "read fails". The file $DIR/fired shows
// that the game got that far.
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool faultIs(const char *kind)
{
    const char *fault = getenv("FAULT");
    return fault != NULL && strcmp(fault, kind) == 0;
}

static bool spoilsReads(void)
{
    return faultIs("open fails") || faultIs("read fails");
}

// Counts a read or a write, and returns whether it is one to spoil.
static bool fires(void)
{
    static long count;
    const char *number = getenv("FAULT_AT");
    long at = number != NULL ? strtol(number, NULL, 10) : 0;
    if (++count < at || (count > at && !faultIs("fail on"))) {
        return false;
    }
    char fired[BUFSIZ];
    snprintf(fired, sizeof fired, "%s/fired", getenv("DIR"));
    close(creat(fired, S_IRUSR | S_IWUSR));
    return true;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int rename(const char *from, const char *to)
{
    if (spoilsReads() || !fires()) {
        return renameat(AT_FDCWD, from, AT_FDCWD, to);
    }
    if (faultIs("kill after")) {
        renameat(AT_FDCWD, from, AT_FDCWD, to);
    }
    if (faultIs("kill before") || faultIs("kill after")) {
        raise(SIGKILL);
    }
    errno = ENOSPC;
    return -1;
}

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
FILE *fopen(const char *path, const char *mode)
{
    FILE *(*real)(const char *, const char *);
    *(void **)&real = dlsym(RTLD_NEXT, "fopen");
    if (!spoilsReads() || strcmp(mode, "rb") != 0 || !fires()) {
        return real(path, mode);
    }
    if (faultIs("read fails")) {
        return real("/", mode); // a folder opens, and then cannot be read
    }
    errno = EIO;
    return NULL;
}
