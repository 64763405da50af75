// Collects what the code under test prints, in the file "output".
#include <ctype.h>
#include <fcntl.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "attempt.h"

#define OUTPUT_FILE "output"

// AddressSanitizer prints this straight to stderr, wherever its report goes.
#define BANNER "AddressSanitizer:DEADLYSIGNAL\n"

enum { OUTPUT_BYTES = 2 << 20, REPLAY_BYTES = 24 << 10 };
enum { ESCAPE = '\033', HEADING_START = '\036', HEADING_END = '\037' };
enum { QUOTED_LINES = 8, QUOTE_SIZE = 240, TAB_WIDTH = 8 };

static int file = -1;
static long taken; // the size of the file at the last call of suiteOutput
static unsigned long codesHash;

void suiteNewOutput(void)
{
    close(file);
    file = open(OUTPUT_FILE, O_RDWR | O_CREAT | O_TRUNC | O_APPEND, 0600);
    REQUIRE(file >= 0);
    taken = 0;
}

// Printing more than OUTPUT_BYTES from now on raises SIGXFSZ.
static void limitOutput(void)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = (rlim_t)(taken + OUTPUT_BYTES);
    setrlimit(RLIMIT_FSIZE, &limit);
}

// NOLINTNEXTLINE(bugprone-reserved-identifier)
void __sanitizer_set_report_fd(void *file);

void suiteCaptureOutput(void)
{
    REQUIRE(freopen(OUTPUT_FILE, "a", stdout) != NULL &&
            dup2(file, STDERR_FILENO) >= 0);
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    SUITE_FIND(setReportFile, __sanitizer_set_report_fd);
    if (setReportFile != NULL) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        setReportFile((void *)(intptr_t)open("/dev/null", O_WRONLY));
    }
}

long suiteOutputSize(void)
{
    fflush(stdout);
    return (long)lseek(file, 0, SEEK_END);
}

void suiteAddHeading(const char *text)
{
    fflush(stdout);
    dprintf(file, "%c\n>> %s\n%c", HEADING_START, text, HEADING_END);
}

// An escape code is ESC and one more byte, or ESC [ and all up to a letter. A
// heading is kept only if it is wanted, and something was printed under it.
static char *readOutput(long from, long to, bool withHeadings)
{
    static char text[OUTPUT_BYTES + 1];
    from = to - from > OUTPUT_BYTES ? to - OUTPUT_BYTES : from;
    ssize_t size = pread(file, text, (size_t)(to - from), from);
    REQUIRE(size >= 0);
    text[size] = '\0';
    char *end = text;
    codesHash = 0;
    for (const char *c = text; c < text + size; c++) {
        const char *last = *c == HEADING_START ? strchr(c, HEADING_END) : NULL;
        if (last != NULL) {
            c = withHeadings && last[1] != '\0' && last[1] != *c ? c : last;
        } else if (*c == ESCAPE) {
            for (bool isLong = *++c == '[';
                 isLong && *c != '\0' && !isalpha((unsigned char)*c); c++) {
                codesHash = codesHash * UINT8_MAX + (unsigned char)*c;
            }
        } else if (*c == BANNER[0] && strncmp(c, BANNER, strlen(BANNER)) == 0) {
            c += strlen(BANNER) - 1;
        } else if (*c != '\r' && *c != '\0' && *c != HEADING_END) {
            *end++ = *c;
        }
    }
    *end = '\0';
    return text;
}

char *suiteOutputBetween(long from, long to)
{
    return readOutput(from, to, false);
}

char *suiteOutput(void)
{
    const long from = taken;
    taken = suiteOutputSize();
    limitOutput();
    return suiteOutputBetween(from, taken);
}

void suiteShowOnly(long from, long to)
{
    suiteNow->shownFrom = from;
    suiteNow->shownTo = to;
}

void suiteWriteReplay(FILE *replay)
{
    long to = suiteNow->shownTo > 0 ? suiteNow->shownTo : suiteOutputSize();
    const char *text = readOutput(suiteNow->shownFrom, to, true);
    size_t length = strlen(text);
    fputs(text + (length > REPLAY_BYTES ? length - REPLAY_BYTES : 0), replay);
}

unsigned long suiteEscapeCodes(void)
{
    return codesHash;
}

static void quoteLine(const char *line)
{
    char quote[QUOTE_SIZE];
    int length = 0;
    int column = 0;
    for (; *line != '\n' && *line != '\0'; line++) {
        bool isFull = length >= QUOTE_SIZE - 2 * TAB_WIDTH;
        if (length == QUOTE_SIZE - 1 ||
            (isFull && !CONTINUES_CHARACTER(*line))) {
            break;
        }
        do {
            quote[length++] = (char)((unsigned char)*line < ' ' ? ' ' : *line);
            column += !CONTINUES_CHARACTER(*line);
        } while (*line == '\t' && column % TAB_WIDTH != 0);
    }
    suiteNote(NOTE_QUOTE, "%.*s", length, quote);
}

static bool startsLineToQuote(const char *text, const char *place)
{
    if (place > text && place[-1] != '\n') {
        return false;
    }
    while (*place == ' ' || *place == '\t') {
        place++;
    }
    return *place != '\n' && *place != '\0';
}

void suiteQuote(const char *text, bool fromEnd)
{
    const char *place = fromEnd ? text + strlen(text) : text;
    for (int lines = 0; place > text && lines < QUOTED_LINES;) {
        lines += startsLineToQuote(text, --place);
    }
    for (int lines = 0; *place != '\0' && lines < QUOTED_LINES; place++) {
        if (startsLineToQuote(text, place)) {
            quoteLine(place);
            lines++;
        }
    }
}
