// In virtual-terminal mode (Windows 10 and later) the console takes and sends
// the same escape codes as any other terminal.
#include "common/os/tty.h"

#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { CTRL_C = 3, CTRL_C_STATUS = 130 };

// There is one console, and exit() and its control handler must reach it.
static DWORD originalInput, originalOutput;
static const char *leave;
static bool isRaw;
static bool gone;
static volatile LONG interrupted;

static HANDLE input(void)
{
    return GetStdHandle(STD_INPUT_HANDLE);
}

static HANDLE output(void)
{
    return GetStdHandle(STD_OUTPUT_HANDLE);
}

// Ctrl-Break, on a thread of its own. The event wakes ttyWait.
static BOOL WINAPI noteInterrupt(DWORD kind)
{
    (void)kind;
    INPUT_RECORD wake = {.EventType = FOCUS_EVENT};
    DWORD written;
    interrupted = 1;
    return WriteConsoleInputW(input(), &wake, 1, &written);
}

const char TTY_ADVICE[] = " (in Git Bash, put winpty before the command)";

bool ttyIsCapable(void)
{
    DWORD mode;
    return GetConsoleMode(input(), &mode) && GetConsoleMode(output(), &mode) &&
           SetConsoleMode(output(),
                          mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) &&
           SetConsoleMode(output(), mode);
}

Size ttySize(void)
{
    CONSOLE_SCREEN_BUFFER_INFO info;
    if (!GetConsoleScreenBufferInfo(output(), &info)) {
        return (Size){TTY_USUAL_WIDTH, TTY_USUAL_HEIGHT};
    }
    return (Size){info.srWindow.Right - info.srWindow.Left + 1,
                  info.srWindow.Bottom - info.srWindow.Top + 1};
}

void ttyWrite(const char *bytes, size_t size)
{
    DWORD written;
    if (size > 0 && !WriteFile(output(), bytes, (DWORD)size, &written, NULL)) {
        gone = true;
    }
}

// Leaving out quick-edit mode hands the mouse to the program.
void ttyOpen(const char *enterCodes, const char *leaveCodes)
{
    leave = leaveCodes;
    GetConsoleMode(input(), &originalInput);
    GetConsoleMode(output(), &originalOutput);
    SetConsoleMode(input(), ENABLE_VIRTUAL_TERMINAL_INPUT |
                                ENABLE_WINDOW_INPUT | ENABLE_EXTENDED_FLAGS);
    SetConsoleMode(output(), ENABLE_PROCESSED_OUTPUT |
                                 ENABLE_VIRTUAL_TERMINAL_PROCESSING |
                                 DISABLE_NEWLINE_AUTO_RETURN);
    SetConsoleCtrlHandler(noteInterrupt, TRUE);
    atexit(ttyClose);
    isRaw = true;
    ttyWrite(enterCodes, strlen(enterCodes));
}

void ttyClose(void)
{
    if (isRaw) {
        isRaw = false;
        ttyWrite(leave, strlen(leave));
        FlushConsoleInputBuffer(input());
        SetConsoleMode(input(), originalInput);
        SetConsoleMode(output(), originalOutput);
    }
}

// Each byte of a key's escape code arrives as a key press of its own.
TtyEvent ttyWait(Millis timeout, unsigned char *buffer, size_t *size)
{
    size_t room = *size;
    *size = 0;
    DWORD limit = timeout == TTY_FOREVER ? INFINITE : (DWORD)timeout;
    if (!gone && WaitForSingleObject(input(), limit) == WAIT_TIMEOUT) {
        return TTY_NOTHING;
    }
    INPUT_RECORD record = {0};
    DWORD count;
    gone = gone || !ReadConsoleInputW(input(), &record, 1, &count);
    bool pressed =
        record.EventType == KEY_EVENT && record.Event.KeyEvent.bKeyDown;
    WCHAR unit = pressed ? record.Event.KeyEvent.uChar.UnicodeChar : 0;
    if (unit == CTRL_C) {
        interrupted = 1;
    }
    if (gone || interrupted) {
        return TTY_STOP;
    }
    if (unit != 0 && room >= UTF8_MAX) {
        *size = utf8Put((char *)buffer, unit);
        return TTY_INPUT;
    }
    return record.EventType == WINDOW_BUFFER_SIZE_EVENT ? TTY_REDRAW
                                                        : TTY_NOTHING;
}

bool ttyIsGone(void)
{
    return gone;
}

void ttyPassOnSignal(void)
{
    if (interrupted) {
        exit(CTRL_C_STATUS);
    }
}
