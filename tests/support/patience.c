#include "tests/support/patience.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MILLIS_PER_SECOND = 1000 };

// Reads the start of a file in Linux's /proc. On other systems the text is
// empty, so every process seems asleep and all of the time counts.
static void readProc(long process, const char *name, char text[BUFSIZ])
{
    snprintf(text, BUFSIZ, "/proc/%ld/task/%ld/%s", process, process, name);
    FILE *file = fopen(text, "r");
    size_t length = 0;
    if (file != NULL) {
        length = fread(text, 1, BUFSIZ - 1, file);
        fclose(file);
    }
    text[length] = '\0';
}

// Whether the process or a descendant is ready to run (R) or at the disk (D).
static bool isBusy(long process)
{
    char text[BUFSIZ];
    readProc(process, "stat", text); // "123 (name) R ..."
    const char *nameEnd = strrchr(text, ')');
    if (nameEnd != NULL && (nameEnd[2] == 'R' || nameEnd[2] == 'D')) {
        return true;
    }
    readProc(process, "children", text);
    char *rest = text;
    for (long child; (child = strtol(rest, &rest, 10)) != 0;) {
        if (isBusy(child)) {
            return true;
        }
    }
    return false;
}

Patience patienceStart(pid_t process, long seconds)
{
    return (Patience){process, (Millis)seconds * MILLIS_PER_SECOND,
                      systemNow()};
}

// A look costs one step however late it comes, as the caller may be slow too.
bool patienceIsOver(Patience *patience)
{
    if (systemNow() - patience->lastLook >= PATIENCE_STEP) {
        patience->lastLook = systemNow();
        patience->left -= isBusy(patience->process) ? 0 : PATIENCE_STEP;
    }
    return patience->left <= 0;
}
