// Finds the student's line that a crash is at.
#include <inttypes.h>
#include <sys/resource.h>
#include <unistd.h>
#include <unwind.h>

#include "attempt.h"

// A place is a list of addresses in hexadecimal, each after this character.
#define ADDRESS_MARK '\001'

enum { HEX = 16, ADDRESS_SIZE = 20, PLACE_SIZE = 200 };

static _Unwind_Reason_Code addCall(struct _Unwind_Context *call, void *place)
{
    size_t used = strlen(place);
    int isExact = 0; // or else it is the address to return to
    uintptr_t address = _Unwind_GetIPInfo(call, &isExact);
    snprintf((char *)place + used, PLACE_SIZE - used, "%c%" PRIxPTR,
             ADDRESS_MARK, address - !isExact);
    return strlen(place) + ADDRESS_SIZE < PLACE_SIZE ? _URC_NO_REASON
                                                     : _URC_END_OF_STACK;
}

const char *suiteHere(void)
{
    static char place[PLACE_SIZE];
    place[0] = '\0';
    _Unwind_Backtrace(addCall, place);
    return place;
}

// Writes nothing, and returns false, unless the address is in a student's file.
// The reference is built without line numbers.
static bool writeLine(uintptr_t address, FILE *file)
{
    char line[BUFSIZ] = "/";
    SUITE_FIND(lookUp, __sanitizer_symbolize_pc);
    if (lookUp != NULL) { // it expects an address to return to
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        lookUp((void *)(address + 1), "/%s:%l", line, sizeof line);
    }
    const char *name = strrchr(line, '/') + 1;
    for (const char *const *own = suiteFiles; *own != NULL; own++) {
        size_t length = strlen(*own);
        if (strncmp(name, *own, length) == 0 && name[length] == ':' &&
            name[length + 1] != '0') {
            fprintf(file, ", at %s line %s", *own, name + length + 1);
            return true;
        }
    }
    return false;
}

void suiteWriteWithPlaces(const char *text, FILE *file)
{
#ifndef __clang__
    // Where the C library's debugging files are installed, gcc's sanitizer
    // unpacks them at its first look-up, which takes as long as all the checks.
    // If only one more file may be open, it reads the program's lines alone.
    int next = dup(fileno(file));
    close(next);
    const rlim_t limit = (rlim_t)next + 1;
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){limit, limit});
#endif
    while (*text != '\0') {
        for (bool found = false; *text == ADDRESS_MARK;) {
            char *end;
            uintptr_t address = (uintptr_t)strtoumax(text + 1, &end, HEX);
            found = found || writeLine(address, file);
            text = end;
        }
        if (*text != '\0') {
            fputc(*text++, file);
        }
    }
}
