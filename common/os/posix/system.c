#include "common/os/system.h"

#include <errno.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <time.h>
#include <unistd.h>
#include <wchar.h>

#include "common/base/macros.h"

void systemStart(void)
{
    static char output[OUTPUT_BUFFER_SIZE];
    setvbuf(stdout, output, _IOFBF, sizeof output);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

char **systemArguments(int argc, char *argv[])
{
    (void)argc;
    return argv;
}

bool systemIsTerminal(FILE *stream)
{
    return isatty(fileno(stream)) != 0;
}

bool systemIsUtf8(void)
{
    if (setlocale(LC_CTYPE, "") != NULL) {
        return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    }
    // Over ssh the locale is often not installed here, and has only its name.
    static const char *const byRank[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT_OF(byRank); i++) {
        const char *name = getenv(byRank[i]);
        if (name != NULL && *name != '\0') {
            return strstr(name, "UTF-8") || strstr(name, "utf8") ||
                   strstr(name, "utf-8") || strstr(name, "UTF8");
        }
    }
    return false;
}

int systemRuneWidth(Rune rune)
{
    // Loading a locale is slow, so it waits until a width is wanted.
    if (MB_CUR_MAX == 1 && setlocale(LC_CTYPE, "C.UTF-8") == NULL) {
        setlocale(LC_CTYPE, "");
    }
    int width = wcwidth((wchar_t)rune);
    return width < 0 ? 1 : width;
}

long systemRead(unsigned char *buffer, size_t size)
{
    for (;;) {
        ssize_t got = read(STDIN_FILENO, buffer, size);
        if (got >= 0 || (errno != EINTR && errno != EAGAIN)) {
            return (long)got;
        }
        // Another program may have left the input non-blocking.
        fd_set input;
        FD_ZERO(&input);
        FD_SET(STDIN_FILENO, &input);
        select(STDIN_FILENO + 1, &input, NULL, NULL, NULL);
    }
}

Millis systemNow(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (Millis)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

uint64_t systemEntropy(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return ((uint64_t)now.tv_sec << 30) ^ (uint64_t)now.tv_nsec ^
           ((uint64_t)getpid() << 40);
}
