#include "common/os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

#include <shellapi.h> // needs windows.h first

#include "common/base/alloc.h"
#include "common/base/macros.h"

// The console keeps its code page after the program ends, so it is put back.
static UINT originalOutputPage;

static void restorePage(void)
{
    fflush(NULL);
    SetConsoleOutputCP(originalOutputPage);
}

void systemStart(void)
{
    static char output[OUTPUT_BUFFER_SIZE];
    setvbuf(stdout, output, _IOFBF, sizeof output);
    originalOutputPage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restorePage);
    _setmode(_fileno(stdin), _O_BINARY); // UTF-16 must arrive untouched

    // In text mode the C library may convert a console's UTF-8 a second time.
    FILE *const outputs[] = {stdout, stderr};
    for (size_t i = 0; i < COUNT_OF(outputs); i++) {
        if (systemIsTerminal(outputs[i])) {
            _setmode(_fileno(outputs[i]), _O_BINARY);
        }
    }
}

// main's own arguments have lost whatever the system's code page cannot hold.
// These last as long as those do.
char **systemArguments(int argc, char *argv[])
{
    int count = 0;
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    if (count != argc) { // a wildcard was expanded, perhaps
        LocalFree(wide);
        return argv;
    }
    char **arguments = allocate(((size_t)argc + 1) * sizeof *arguments);
    for (int i = 0; i < argc; i++) {
        int size =
            WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, NULL, 0, NULL, NULL);
        arguments[i] = allocate((size_t)size);
        WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, arguments[i], size, NULL,
                            NULL);
    }
    LocalFree(wide);
    return arguments;
}

// _isatty would also say yes to NUL.
bool systemIsTerminal(FILE *stream)
{
    DWORD mode;
    DWORD output = stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE;
    HANDLE handle = GetStdHandle(stream == stdin ? STD_INPUT_HANDLE : output);
    return GetConsoleMode(handle, &mode) != 0;
}

bool systemIsUtf8(void)
{
    return GetConsoleOutputCP() == CP_UTF8;
}

int systemRuneWidth(Rune rune)
{
    if (rune > 0xFFFF) {
        return 2; // emoji and rare ideographs, for the most part
    }
    wchar_t unit = (wchar_t)rune;
    WORD type = 0;
    GetStringTypeW(CT_CTYPE3, &unit, 1, &type);
    if ((type & C3_NONSPACING) != 0 && (type & C3_ALPHA) == 0) {
        return 0;
    }
    bool hangul = rune >= 0xAC00 && rune <= 0xD7A3;
    WORD wide = C3_FULLWIDTH | C3_IDEOGRAPH | C3_HIRAGANA | C3_KATAKANA;
    return hangul || ((type & wide) && !(type & C3_HALFWIDTH)) ? 2 : 1;
}

long systemRead(unsigned char *buffer, size_t size)
{
    int got = _read(_fileno(stdin), buffer, (unsigned)size);
    bool ctrlZ = got > 0 && buffer[0] == 0x1A && systemIsTerminal(stdin);
    return ctrlZ ? 0 : got;
}

Millis systemNow(void)
{
    return (Millis)GetTickCount64();
}

uint64_t systemEntropy(void)
{
    LARGE_INTEGER ticks;
    QueryPerformanceCounter(&ticks);
    return (uint64_t)ticks.QuadPart ^ ((uint64_t)GetCurrentProcessId() << 40);
}
