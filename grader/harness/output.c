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

enum { OUTPUT_BYTES = 1 << 20, KEPT_BYTES = 24 << 10, ESCAPE = '\033' };
enum { QUOTED_LINES = 8, QUOTE_SIZE = 240, TAB_WIDTH = 8 };

static int file;
static unsigned long codesHash;

// What a replay has printed. It is shared between the replay's processes.
static struct {
    char text[KEPT_BYTES + 1];
    off_t copied; // the bytes of the file that are already in the text
    int step;     // the last step that has a heading in the text
} * kept;

void suiteOpenOutput(void)
{
    file = open(OUTPUT_FILE, O_RDWR | O_CREAT | O_TRUNC | O_APPEND, 0600);
    REQUIRE(file >= 0);
    kept = suiteShare(sizeof *kept);
}

// NOLINTNEXTLINE(bugprone-reserved-identifier)
void __sanitizer_set_report_fd(void *file);

void suiteCaptureOutput(void)
{
    REQUIRE(freopen(OUTPUT_FILE, "a", stdout) != NULL &&
            dup2(file, STDERR_FILENO) >= 0);
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){OUTPUT_BYTES, OUTPUT_BYTES});
    SUITE_FIND(setReportFile, __sanitizer_set_report_fd);
    if (setReportFile != NULL) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        setReportFile((void *)(intptr_t)open("/dev/null", O_WRONLY));
    }
}

// Reads the file from this offset on, as plain text. Returns the bytes read.
// An escape code is ESC and one more byte, or ESC [ and all up to a letter.
static ssize_t readOutput(char text[OUTPUT_BYTES + 1], off_t from)
{
    fflush(stdout);
    ssize_t size = pread(file, text, OUTPUT_BYTES, from);
    REQUIRE(size >= 0);
    text[size] = '\0';
    char *end = text;
    codesHash = 0;
    for (const char *c = text; c < text + size; c++) {
        if (*c == ESCAPE) {
            for (bool isLong = *++c == '[';
                 isLong && *c != '\0' && !isalpha((unsigned char)*c); c++) {
                codesHash = codesHash * UINT8_MAX + (unsigned char)*c;
            }
        } else if (*c == BANNER[0] && strncmp(c, BANNER, strlen(BANNER)) == 0) {
            c += strlen(BANNER) - 1;
        } else if (*c != '\r' && *c != '\0') {
            *end++ = *c;
        }
    }
    *end = '\0';
    return size;
}

// If there is no room for all of it, the oldest part of the text goes.
static void keep(const char *text)
{
    size_t length = strlen(text);
    size_t added = length < KEPT_BYTES ? length : KEPT_BYTES;
    size_t used = strlen(kept->text);
    size_t left = used + added < KEPT_BYTES ? used : KEPT_BYTES - added;
    memmove(kept->text, kept->text + used - left, left);
    memcpy(kept->text + left, text + length - added, added + 1);
}

void suiteKeepOutput(void)
{
    static char text[OUTPUT_BYTES + 1];
    if (!suiteNow->result.plan.isReplay) {
        return;
    }
    kept->copied += readOutput(text, kept->copied);
    if (text[0] != '\0' && kept->step != suiteNow->result.steps) {
        kept->step = suiteNow->result.steps;
        const char *lastLine = strrchr(kept->text, '\n');
        keep(suiteWords("%s>> %s\n", lastLine && lastLine[1] ? "\n" : "",
                        suiteNow->doing));
    }
    keep(text);
}

bool suiteRestartReplay(void)
{
    suiteOutput();
    kept->text[0] = '\0';
    return suiteNow->result.plan.isReplay;
}

const char *suiteKeptOutput(void)
{
    return kept->text;
}

char *suiteOutput(void)
{
    static char text[OUTPUT_BYTES + 1];
    suiteKeepOutput();
    REQUIRE(readOutput(text, 0) == 0 || ftruncate(file, 0) == 0);
    kept->copied = 0;
    return text;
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
