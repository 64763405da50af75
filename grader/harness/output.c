// Collects what the code under test prints, in the file "output".
#include <ctype.h>
#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include "attempt.h"

#define OUTPUT_FILE "output"

// AddressSanitizer prints this straight to stderr, wherever its report goes.
#define BANNER "AddressSanitizer:DEADLYSIGNAL\n"

enum { OUTPUT_BYTES = 2 << 20, REPLAY_BYTES = 24 << 10 };
enum { ESCAPE = '\033', HEADING_START = '\036', HEADING_END = '\037' };
enum { QUOTED_LINES = 8, QUOTE_SIZE = 224, TAB_WIDTH = 8 };

static int file = -1;
static long taken; // the size of the file at the last call of suiteOutput
unsigned long suiteEscapeCodes;

void suiteNewOutput(void)
{
    close(file);
    file = open(OUTPUT_FILE, O_RDWR | O_CREAT | O_TRUNC | O_APPEND, 0600);
    REQUIRE(file >= 0);
    taken = 0;
}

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
    from = to - from > OUTPUT_BYTES ? to - OUTPUT_BYTES : from;
    const long size = to - from;
    char *text = calloc((size_t)size + 2, 1); // an ESC may be the last byte
    REQUIRE(text != NULL && pread(file, text, (size_t)size, from) >= 0);
    char *end = text;
    suiteEscapeCodes = 0;
    for (const char *c = text; c < text + size; c++) {
        const char *last = *c == HEADING_START ? strchr(c, HEADING_END) : NULL;
        if (last != NULL) {
            c = withHeadings && last[1] != '\0' && last[1] != *c ? c : last;
        } else if (*c == ESCAPE) {
            for (bool isLong = *++c == '[';
                 isLong && *c != '\0' && !isalpha((unsigned char)*c); c++) {
                suiteEscapeCodes =
                    suiteEscapeCodes * UINT8_MAX + (unsigned char)*c;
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
    struct rlimit limit; // printing OUTPUT_BYTES more will raise SIGXFSZ
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = (rlim_t)(taken + OUTPUT_BYTES);
    setrlimit(RLIMIT_FSIZE, &limit);
    return suiteOutputBetween(from, taken);
}

void suiteShowOnly(long from, long to)
{
    suiteNow->shownFrom = from;
    suiteNow->shownTo = to;
}

void suiteWriteReplay(void)
{
    long to = suiteNow->shownTo > 0 ? suiteNow->shownTo : suiteOutputSize();
    const char *text = readOutput(suiteNow->shownFrom, to, true);
    size_t length = strlen(text);
    text += length > REPLAY_BYTES ? length - REPLAY_BYTES : 0;
    FILE *replay = fopen("printed", "w");
    REQUIRE(replay != NULL && fputs(text, replay) >= 0 && fclose(replay) == 0);
}

// NOLINTBEGIN(clang-analyzer-unix.Malloc): lines last as long as the process
SuiteLines suiteLinesOf(const char *text)
{
    SuiteLines all = {text, calloc(strlen(text) / 2 + 1, sizeof(char *)), 0};
    REQUIRE(all.lines != NULL);
    for (char *rest = strdup(text), *line; (line = strsep(&rest, "\n"));) {
        if (line[strspn(line, " \t")] != '\0') {
            all.lines[all.count++] = line;
        }
    }
    return all;
}

// Tabs become spaces, so that the report's margin does not move the columns.
static void quoteLine(const char *line)
{
    char quote[SENTENCE_SIZE] = "";
    for (int column = 0; *line != '\0' && (strlen(quote) < QUOTE_SIZE ||
                                           CONTINUES_CHARACTER(*line));
         line++) {
        int width = *line == '\t' ? TAB_WIDTH - column % TAB_WIDTH : 1;
        APPEND(quote, "%*c", width, (unsigned char)*line < ' ' ? ' ' : *line);
        column += CONTINUES_CHARACTER(*line) ? 0 : width;
    }
    suiteNote(suiteNow->isUnsure ? NOTE_UNSURE : NOTE_QUOTE, "%s%s",
              suiteNow->isUnsure ? "| " : "", quote);
}

void suiteQuote(const char *text, bool fromEnd)
{
    const SuiteLines all = suiteLinesOf(text);
    const int count = all.count < QUOTED_LINES ? all.count : QUOTED_LINES;
    for (int i = 0; i < count; i++) {
        quoteLine(all.lines[fromEnd ? all.count - count + i : i]);
    }
}
// NOLINTEND(clang-analyzer-unix.Malloc)
