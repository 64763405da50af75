#include "grader/base/base.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/base/alloc.h"

// A program that waits for ever uses no processor time, so no limit ends it.
// The seconds are counted one at a time, and a suspension counts as one.
enum { STALL_SECONDS = 900, NEW_FILE_MODE = 0666 };

// The statuses that a shell gives a program that it cannot start.
enum { CANNOT_RUN = 126, NOT_INSTALLED = 127 };

static volatile sig_atomic_t interrupted;
static bool finished;

static void noteSignal(int number)
{
    if (number != SIGALRM) {
        interrupted = 1;
    }
}

static void catchSignal(int number, int flags)
{
    struct sigaction action = {.sa_flags = flags};
    action.sa_handler = noteSignal;
    sigaction(number, &action, NULL);
}

// allocate() calls exit(0) when memory runs out, as the course asks of a game.
// A grader that stops early must not seem to have succeeded.
static void failIfUnfinished(void)
{
    if (!finished) {
        _exit(EXIT_FAILURE);
    }
}

void processEnd(int status)
{
    finished = true;
    exit(status);
}

void processStart(void)
{
    atexit(failIfUnfinished);
    static const int numbers[] = {SIGHUP, SIGINT, SIGPIPE, SIGTERM};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        // One that is ignored, as by nohup, stays so.
        if (signal(numbers[i], SIG_IGN) != SIG_IGN) {
            catchSignal(numbers[i], SA_RESTART);
        }
    }
}

bool processIsInterrupted(void)
{
    return interrupted != 0;
}

// As wait4, but it returns 0 if a second passes first.
static pid_t waitASecond(pid_t child, int *status, struct rusage *usage)
{
    catchSignal(SIGALRM, 0);
    alarm(1);
    pid_t ended = wait4(child, status, 0, usage);
    bool timeIsUp = ended < 0 && errno == EINTR;
    alarm(0);
    return timeIsUp ? 0 : ended;
}

static bool redirect(int stream, const char *path, int flags)
{
    int file = open(path, flags, NEW_FILE_MODE);
    return file >= 0 && dup2(file, stream) >= 0 &&
           (file == stream || close(file) == 0);
}

// The hard limit on time is above the soft one, whose signal names the cause.
static void setLimits(const Launch *launch)
{
    const rlim_t seconds = (rlim_t)launch->cpuSeconds;
    const rlim_t file = (rlim_t)launch->fileBytes;
    const rlim_t memory = (rlim_t)launch->memoryBytes;
    signal(SIGXFSZ, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    if (seconds > 0) {
        setrlimit(RLIMIT_CPU, &(struct rlimit){seconds, seconds + 1});
    }
    if (file > 0) {
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){file, file});
    }
    if (memory > 0) {
        setrlimit(RLIMIT_AS, &(struct rlimit){memory, memory});
    }
}

// Returns only if it fails, with the status to end with.
static int become(const List *command, const Launch *launch, const char *output,
                  const char *log)
{
    const int writing = O_WRONLY | O_CREAT | O_TRUNC | O_APPEND;
    if (!redirect(STDIN_FILENO, "/dev/null", O_RDONLY) ||
        !redirect(STDOUT_FILENO, output, writing) ||
        !redirect(STDERR_FILENO, log, writing) ||
        (launch->folder != NULL && chdir(launch->folder) != 0)) {
        return CANNOT_RUN;
    }
    for (const char *const *s = launch->environment; s && *s != NULL; s++) {
        if (strchr(*s, '=') != NULL) {
            putenv(strdup(*s));
        } else {
            unsetenv(*s);
        }
    }
    setLimits(launch);
    execvp(command->items[0], command->items);
    return errno == ENOENT && strchr(command->items[0], '/') == NULL
               ? NOT_INSTALLED
               : CANNOT_RUN;
}

// A compiler runs other programs, and hides the signal that ends one of them.
// What they used shows it: no ordinary failure takes so much of either limit.
static bool wasNearLimit(const Launch *launch, const struct rusage *usage)
{
#ifdef __APPLE__
    const size_t unit = 1;
#else
    const size_t unit = 1024;
#endif
    time_t seconds = usage->ru_utime.tv_sec + usage->ru_stime.tv_sec;
    return (launch->cpuSeconds > 0 && seconds > launch->cpuSeconds / 2) ||
           (launch->memoryBytes > 0 &&
            (size_t)usage->ru_maxrss * unit >= launch->memoryBytes / 4);
}

static bool await(pid_t child, const char *name, const Launch *launch,
                  Exit *exit, Error *error)
{
    if (child < 0) {
        return errorSet(error, "cannot run %s: %s", name, strerror(errno));
    }
    int status = 0;
    int left = launch->clockSeconds > 0 ? launch->clockSeconds : STALL_SECONDS;
    struct rusage usage;
    pid_t ended;
    while ((ended = waitASecond(child, &status, &usage)) == 0) {
        if (--left <= 0 || interrupted) {
            kill(child, SIGKILL);
        }
    }
    if (interrupted) {
        return errorSet(error, "%s was interrupted", name);
    }
    if (ended < 0 || left <= 0) {
        return errorSet(error, "%s did not finish", name);
    }
    int cause = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    *exit = (Exit){.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1,
                   .overLimit = cause == SIGXCPU || cause == SIGXFSZ ||
                                (status != 0 && wasNearLimit(launch, &usage))};
    if (exit->status == NOT_INSTALLED) {
        return errorSet(error, "%s is needed, but is not installed", name);
    }
    return exit->status != CANNOT_RUN || errorSet(error, "cannot run %s", name);
}

bool processRun(List command, const Launch *launch, Exit *exit, Error *error)
{
    const char *output = PATH("%s/%ld.out", launch->scratch, (long)getpid());
    const char *log = PATH("%s/%ld.log", launch->scratch, (long)getpid());
    pid_t child = fork();
    if (child == 0) {
        _exit(become(&command, launch, output, log));
    }
    exitFree(exit);
    bool ran = await(child, command.items[0], launch, exit, error) &&
               fileRead(output, &exit->output, error) &&
               fileRead(log, &exit->log, error);
    remove(output);
    remove(log);
    listFree(&command);
    return ran;
}

void exitFree(Exit *exit)
{
    strbufFree(&exit->output);
    strbufFree(&exit->log);
    *exit = (Exit){.status = -1};
}

static pid_t startJob(const Jobs *jobs, size_t job)
{
    fflush(NULL);
    pid_t worker = fork();
    if (worker == 0) {
        processEnd(jobs->work(job, jobs->context) ? EXIT_SUCCESS
                                                  : EXIT_FAILURE);
    }
    return worker;
}

bool processRunJobs(const Jobs *jobs)
{
    pid_t *workers = allocate((jobs->count + 1) * sizeof *workers);
    size_t started = 0;
    size_t running = 0;
    size_t succeeded = 0;
    do {
        while (started < jobs->count && running < jobs->atOnce &&
               !interrupted &&
               (workers[started] = startJob(jobs, started)) > 0) {
            started++;
            running++;
        }
        int status = 0;
        pid_t ended = running > 0 ? waitASecond(-1, &status, NULL) : -1;
        if (ended < 0) {
            break;
        }
        for (size_t job = 0; job < started; job++) {
            if (ended > 0 && workers[job] == ended) {
                workers[job] = 0;
                running--;
                succeeded += status == 0;
                if (jobs->finished != NULL && !interrupted) {
                    jobs->finished(job, status == 0, jobs->context);
                }
            } else if (interrupted && workers[job] > 0) {
                kill(workers[job], SIGTERM);
            }
        }
    } while (running > 0 || started < jobs->count);
    free(workers);
    return succeeded == jobs->count && !interrupted;
}
