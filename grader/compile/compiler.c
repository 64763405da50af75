#include "grader/compile/compile.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "common/os/files.h"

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
    errorSet(error, "%s failed%s%.*s", compiler->command,
             *said != '\0' ? ": " : ", and did not say why",
             (int)strcspn(said, "\n"), said);
}

static Built judge(const Exit *exit)
{
    if (exit->status == 0 || exit->overLimit) {
        return exit->status == 0 ? BUILT : TOO_COSTLY;
    }
    // A compiler reports a full disk as if it were an error in the code.
    bool isFull = strstr(exit->log.data, strerror(ENOSPC)) != NULL ||
                  strstr(exit->log.data, strerror(EDQUOT)) != NULL;
    return exit->status < 0 || isFull ? TOOL_FAILED : REFUSED;
}

// It is run in other folders too, so a path in CC must not be relative.
static List commandOf(const Compiler *compiler)
{
    List words = listOf(compiler->command, NULL);
    for (char **word = words.items; *word != NULL; word++) {
        if (strchr(*word, '/') != NULL && pathExists(*word)) {
            StrBuf full = {0};
            fileFullPath(*word, &full);
            free(*word);
            *word = full.data;
        }
    }
    return words;
}

Built compilerRun(const Compiler *compiler, const char *folder, List arguments,
                  Exit *said, Error *error)
{
    List command = commandOf(compiler);
    for (size_t i = 0; i < arguments.count; i++) {
        listAdd(&command, arguments.items[i]);
    }
    listFree(&arguments);
    const char *const environment[] = {
        "LC_ALL=C", PATH("TMPDIR=%s", compiler->scratch), NULL};
    const Launch launch = {.scratch = compiler->scratch,
                           .folder = folder,
                           .environment = environment,
                           .cpuSeconds = CPU_SECONDS,
                           .fileBytes = FILE_BYTES,
                           .memoryBytes = MEMORY_BYTES};
    Exit unwanted = {0};
    said = said != NULL ? said : &unwanted;
    const bool ran = processRun(command, &launch, said, error);
    const Built built = ran ? judge(said) : TOOL_FAILED;
    if (ran && built != BUILT) {
        blame(compiler, said->log.data, error);
    }
    exitFree(&unwanted);
    return built;
}

// Builds the empty program with the flags for watching, and runs it.
static bool works(const Compiler *compiler, Error *error)
{
    const char *const environment[] = {"ASAN_OPTIONS=detect_leaks=0", NULL};
    const Launch launch = {.scratch = compiler->scratch,
                           .folder = compiler->scratch,
                           .environment = environment,
                           .clockSeconds = PROBE_CLOCK_SECONDS,
                           .cpuSeconds = PROBE_CPU_SECONDS};
    List arguments = listOf(compiler->watching, "probe.c", "-o", "probe", NULL);
    Exit exit = {0};
    bool ok =
        compilerRun(compiler, compiler->scratch, arguments, NULL, error) ==
            BUILT &&
        processRun(listOf("./probe", NULL), &launch, &exit, error) &&
        (exit.status == 0 ||
         errorSet(error, "what %s builds does not run", compiler->command));
    exitFree(&exit);
    return ok;
}

bool compilerOpen(Compiler *compiler, const char *work, Error *error)
{
    static char empty[] = "int main(void) { return 0; }\n";
    const char *chosen = getenv("CC");
    const bool isChosen =
        chosen != NULL && chosen[strspn(chosen, " \t\r\n")] != '\0';
    *compiler =
        (Compiler){.command = isChosen ? chosen : "cc", .scratch = work};
    Exit said = {0};
    bool ok = compilerRun(compiler, NULL, listOf("--version", NULL), &said,
                          error) == BUILT &&
              fileWrite(PATH("%s/probe.c", work),
                        &(StrBuf){empty, strlen(empty), 0}, error);
    const char *name = textOf(&said.output);
    compiler->name = pathOf("%.*s", (int)strcspn(name, "\n"), name);
    exitFree(&said);
    for (size_t i = 0; ok && i < COUNT_OF(WATCHING); i++) {
        compiler->watching = WATCHING[i];
        compiler->sanitized = strstr(WATCHING[i], SANITIZERS) != NULL;
        if (works(compiler, error)) {
            return true;
        }
    }
    return false;
}
