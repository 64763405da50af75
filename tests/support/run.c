#include "tests/support/run.h"

#include <ftw.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { COMMAND_SIZE = 2048, OPEN_FOLDERS = 16 };

static char folder[COMMAND_SIZE / 2];
static StrBuf out, err;

int makeScratch(void **state)
{
    (void)state;
    signal(SIGPIPE, SIG_DFL); // or the tools in a pipeline would complain
    const char *parent = getenv("TMPDIR");
    snprintf(folder, sizeof folder, "%s/cards-XXXXXX",
             parent ? parent : "/tmp");
    return mkdtemp(folder) == NULL || setenv("DIR", folder, 1) ||
           setenv("XDG_STATE_HOME", folder, 1) ||
           setenv("LC_ALL", "C.UTF-8", 1) ||
           setenv("TERM", "xterm-256color", 1) || unsetenv("NO_COLOR");
}

static int removeEntry(const char *path, const struct stat *status, int kind,
                       struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

int removeScratch(void **state)
{
    (void)state;
    strbufFree(&out);
    strbufFree(&err);
    return nftw(folder, removeEntry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
}

static FILE *openScratch(const char *name, const char *mode)
{
    char path[COMMAND_SIZE];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, mode);
    assert_non_null(file);
    return file;
}

static const char *readBack(const char *name, StrBuf *text)
{
    FILE *file = openScratch(name, "rb");
    char chunk[BUFSIZ];
    size_t got;
    text->length = 0;
    do {
        got = fread(chunk, 1, sizeof chunk - 1, file);
        chunk[got] = '\0';
        strbufAppend(text, chunk);
    } while (got > 0);
    fclose(file);
    return text->data;
}

Run run(const char *format, ...)
{
    char command[COMMAND_SIZE];
    char whole[2 * COMMAND_SIZE];
    va_list values;
    va_start(values, format);
    vsnprintf(command, sizeof command, format, values);
    va_end(values);
    snprintf(whole, sizeof whole,
             "exec < /dev/null > \"$DIR/.out\" 2> \"$DIR/.err\"; %s", command);
    int status = system(whole);
    assert_true(WIFEXITED(status));
    return (Run){WEXITSTATUS(status), readBack(".out", &out),
                 readBack(".err", &err)};
}

Run feed(const char *input, const char *command)
{
    FILE *file = openScratch(".in", "wb");
    fputs(input, file);
    fclose(file);
    return run("exec < \"$DIR/.in\"; %s", command);
}

const char *succeeded(Run result)
{
    assert_string_equal(result.err, "");
    if (result.status != 0) {
        fail_msg("exit status %d after:\n%s", result.status, result.out);
    }
    return result.out;
}

void assert_refused(Run result, int status, const char *cause)
{
    assert_has(result.err, cause);
    assert_equal(countOf(result.err, "\n"), 1);
    assert_equal(result.status, status);
}

void putSample(const char *sample, const char *name)
{
    output("sample=%s; folder=$DIR/${sample%%%%-*}; mkdir -p $folder; "
           "cp " FORMATS "$sample.txt $folder/%s",
           sample, name);
}

double numberAfter(const char *text, const char *label)
{
    const char *found = strstr(text, label);
    assert_non_null(found);
    return strtod(found + strlen(label), NULL);
}
