#include "grader/compile/compile.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { CPU_SECONDS = 10, FILE_BYTES = 64 << 20, MEMORY_BYTES = 2000 << 20 };

// On some versions of macOS, AddressSanitizer never finishes starting.
enum { PROBE_CPU_SECONDS = 2, PROBE_CLOCK_SECONDS = 30 };

// The other checks of -fsanitize=undefined differ between gcc and clang. Older
// sanitizers crash at random in a position-independent program on newer Linux.
// The --param has gcc call its checks, which compiles faster than copying them.
#ifdef __linux__
#define NO_PIE " -no-pie -fno-pie"
#else
#define NO_PIE ""
#endif
#define SANITIZERS                                                             \
    "-fsanitize=address,null,integer-divide-by-zero "                          \
    "--param=asan-instrumentation-with-call-threshold=0 "                      \
    "-fno-sanitize-recover=all" NO_PIE

#define UNSET_LOCALS " -ftrivial-auto-var-init=pattern"

// Where it is installed, it saves a tenth of the time for a submission.
#define QUICK_LINKER " -fuse-ld=gold"

// The first of these that works is used.
static const char *const WATCHING[] = {SANITIZERS UNSET_LOCALS QUICK_LINKER,
                                       SANITIZERS UNSET_LOCALS, SANITIZERS,
                                       UNSET_LOCALS, ""};

static void blame(const Compiler *compiler, const char *log, Error *error)
{
    const char *said =
        strstr(log, "error") != NULL ? strstr(log, "error") : log;
    while (said > log && said[-1] != '\n') {
        said--;
    }
    errorSet(error, "%s failed%s%.*s", compiler->command.items[0],
             *said != '\0' ? ": " : ", and did not say why",
             (int)strcspn(said, "\n"), said);
}

static Built judge(Exit exit, const char *log)
{
    if (exit.status == 0 || exit.overLimit) {
        return exit.status == 0 ? BUILT : TOO_COSTLY;
    }
    // A compiler reports a full disk as if it were an error in the code.
    bool isFull = strstr(log, strerror(ENOSPC)) != NULL ||
                  strstr(log, strerror(EDQUOT)) != NULL;
    return exit.status < 0 || isFull ? TOOL_FAILED : REFUSED;
}

Built compilerRun(const Compiler *compiler, const char *folder, List *arguments,
                  Printed *printed, Error *error)
{
    List command = {0};
    listAddAll(&command, &compiler->command);
    listAddAll(&command, arguments);
    listFree(arguments);
    Path output = pathOf("%s/%ld.out", compiler->scratch.text, processId());
    Path log = pathOf("%s/%ld.log", compiler->scratch.text, processId());
    Path scratch = pathOf("TMPDIR=%s", compiler->scratch.text);
    const char *const environment[] = {"LC_ALL=C", scratch.text, NULL};
    const Launch launch = {.folder = folder,
                           .output = output.text,
                           .errors = log.text,
                           .environment = environment,
                           .cpuSeconds = CPU_SECONDS,
                           .fileBytes = FILE_BYTES,
                           .memoryBytes = MEMORY_BYTES};
    Exit exit;
    Printed said = {0};
    bool ran = processRun(&command, &launch, &exit, error) &&
               fileRead(log.text, &said.log, error) &&
               fileRead(output.text, &said.output, error);
    const Built built = ran ? judge(exit, said.log.data) : TOOL_FAILED;
    if (ran && built != BUILT) {
        blame(compiler, said.log.data, error);
    }
    printedFree(printed != NULL ? printed : &said);
    if (printed != NULL) {
        *printed = said;
    }
    folderRemove(output.text);
    listFree(&command);
    return built;
}

void printedFree(Printed *printed)
{
    strbufFree(&printed->output);
    strbufFree(&printed->log);
}

// Builds an empty program with the flags for watching, and runs it.
static bool works(const Compiler *compiler, const char *source, Error *error)
{
    List program = {0};
    listPrintf(&program, "%s/probe", compiler->scratch.text);
    List arguments = {0};
    listAddWords(&arguments, compiler->watching);
    listAdd(&arguments, source);
    listAdd(&arguments, "-o");
    listAddAll(&arguments, &program);
    const char *const environment[] = {"ASAN_OPTIONS=detect_leaks=0", NULL};
    const Launch launch = {.environment = environment,
                           .clockSeconds = PROBE_CLOCK_SECONDS,
                           .cpuSeconds = PROBE_CPU_SECONDS};
    Exit exit;
    bool ran = compilerRun(compiler, NULL, &arguments, NULL, error) == BUILT &&
               processRun(&program, &launch, &exit, error);
    listFree(&program);
    return ran &&
           (exit.status == 0 || errorSet(error, "what %s builds does not run",
                                         compiler->command.items[0]));
}

static bool findFlags(Compiler *compiler, Error *error)
{
    static char empty[] = "int main(void) { return 0; }\n";
    Path probe = pathOf("%s/probe.c", compiler->scratch.text);
    bool written =
        fileWrite(probe.text, &(StrBuf){empty, strlen(empty), 0}, error);
    for (size_t i = 0; written && i < COUNT_OF(WATCHING); i++) {
        compiler->watching = WATCHING[i];
        compiler->sanitized = strstr(WATCHING[i], SANITIZERS) != NULL;
        if (works(compiler, probe.text, error)) {
            return true;
        }
    }
    return false;
}

static bool findName(Compiler *compiler, Error *error)
{
    List arguments = {0};
    listAdd(&arguments, "--version");
    Printed said = {0};
    Built built = compilerRun(compiler, NULL, &arguments, &said, error);
    const char *name = textOf(&said.output);
    strbufAppendBytes(&compiler->name, name, strcspn(name, "\n"));
    printedFree(&said);
    return built == BUILT;
}

// It is run in other folders too, so a path in CC must not be relative.
static bool findCommand(Compiler *compiler, Error *error)
{
    Path here;
    if (!pathMakeAbsolute(".", &here, error)) {
        return false;
    }
    List words = {0};
    const char *chosen = getenv("CC");
    listAddWords(&words, chosen != NULL ? chosen : "");
    listAddWords(&words, words.count == 0 ? "cc" : "");
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        bool isRelative =
            word[0] != '/' && strchr(word, '/') != NULL && pathExists(word);
        listPrintf(&compiler->command, "%s%s%s", isRelative ? here.text : "",
                   isRelative ? "/" : "", word);
    }
    listFree(&words);
    return true;
}

bool compilerOpen(Compiler *compiler, const char *work, Error *error)
{
    *compiler = (Compiler){.scratch = pathOf("%s/compiler", work)};
    return folderMake(compiler->scratch.text, error) &&
           findCommand(compiler, error) && findName(compiler, error) &&
           findFlags(compiler, error);
}

void compilerClose(Compiler *compiler)
{
    listFree(&compiler->command);
    strbufFree(&compiler->name);
}
