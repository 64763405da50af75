// Preloaded into a game to spoil one of its writes, each of which ends with a
// rename. FAULT_AT numbers the write, and FAULT says what happens to it: "kill
// before", "kill after", "fail once", or "fail on" for a disk that stays full.
// The file $DIR/fired shows that the game got that far.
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

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int rename(const char *from, const char *to)
{
    static long count;
    const char *number = getenv("FAULT_AT");
    long at = number != NULL ? strtol(number, NULL, 10) : 0;
    if (++count < at || (count > at && !faultIs("fail on"))) {
        return renameat(AT_FDCWD, from, AT_FDCWD, to);
    }
    char fired[BUFSIZ];
    snprintf(fired, sizeof fired, "%s/fired", getenv("DIR"));
    close(creat(fired, S_IRUSR | S_IWUSR));
    if (faultIs("kill after")) {
        renameat(AT_FDCWD, from, AT_FDCWD, to);
    }
    if (faultIs("kill before") || faultIs("kill after")) {
        raise(SIGKILL);
    }
    errno = ENOSPC;
    return -1;
}
