#include "tests/support/play.h"

#include <sys/wait.h>

Pty *playStart(Size size, const char *command, const char *text)
{
    char whole[ERROR_SIZE];
    snprintf(whole, sizeof whole, "exec env %s", command);
    Pty *pty = ptyStart(size, whole);
    see(pty, text);
    return pty;
}

void see(Pty *pty, const char *text)
{
    if (!ptyWaitFor(pty, text, true)) {
        fail_msg("\"%s\" never came:\n%s", text, vtText(&pty->vt));
    }
}

void seeNo(Pty *pty, const char *text)
{
    if (!ptyWaitFor(pty, text, false)) {
        fail_msg("\"%s\" never went:\n%s", text, vtText(&pty->vt));
    }
}

void press(Pty *pty, const char *keys, const char *text)
{
    ptySend(pty, keys);
    see(pty, text);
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
    char codes[64];
    snprintf(codes, sizeof codes, "\033[<0;%d;%dM\033[<0;%d;%dm", x + 1, y + 1,
             x + 1, y + 1);
    ptySend(pty, codes);
}

void clickOn(Pty *pty, const char *text)
{
    int x;
    int y;
    see(pty, text);
    assert_true(vtFind(&pty->vt, text, &x, &y));
    clickAt(pty, x, y);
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
