#include "tests/support/play.h"

#include <sys/wait.h>

#define CLICK "\033[<0;%d;%dM\033[<0;%d;%dm" // a press, and its release

Pty *playStart(Size size, const char *command, const char *text)
{
    // Unless it starts with a game, it may start by setting a variable.
    const char *start = *command == '$' ? "exec" : "exec env";
    return see(ptyStart(size, FORMATTED("%s %s", start, command)), text);
}

Pty *playAwait(Pty *pty, const char *keys, const char *const texts[])
{
    if (*keys != '\0') {
        ptySend(pty, keys);
    }
    for (; *texts != NULL; texts++) {
        bool goes = **texts == GONE_MARK;
        if (**texts == NO_MARK) {
            assert_lacks(vtText(&pty->vt), *texts + 1);
        } else if (!ptyWaitFor(pty, *texts + goes, !goes)) {
            fail_msg("\"%s\" never %s:\n%s", *texts + goes,
                     goes ? "went" : "came", vtText(&pty->vt));
        }
    }
    return pty;
}

const VtCell *cellShowing(Pty *pty, const char *text)
{
    int x;
    int y;
    see(pty, text);
    assert_true(vtFind(&pty->vt, text, &x, &y));
    return &pty->vt.cells[y][x];
}

void clickAt(Pty *pty, int x, int y)
{
    ptySend(pty, FORMATTED(CLICK, x + 1, y + 1, x + 1, y + 1));
}

const char *clickKeys(Pty *pty, const char *text)
{
    static char keys[FORMATTED_SIZE];
    int x;
    int y;
    see(pty, text);
    assert_true(vtFind(&pty->vt, text, &x, &y));
    return formatInto(keys, CLICK, x + 1, y + 1, x + 1, y + 1);
}

Pty *clickOn(Pty *pty, const char *text)
{
    ptySend(pty, clickKeys(pty, text));
    return pty;
}

void playEnd(Pty *pty, const char *keys, int status)
{
    ptySend(pty, keys);
    int result = ptyWaitStatus(pty);
    assert_true(WIFEXITED(result));
    assert_equal(WEXITSTATUS(result), status);
    assert_true(ptyIsRestored(pty));
    ptyEnd(pty);
}
