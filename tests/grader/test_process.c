#include "grader/base/base.h"
#include "tests/support/run.h"

static Error error;
static Exit last;

// Runs a script for sh, with one argument.
static Exit runScript(const char *script, const char *argument, Launch launch)
{
    launch.scratch = getenv("DIR");
    assert_true(processRun(listOf("sh -c", script, argument, NULL), &launch,
                           &last, &error));
    return last;
}

TEST(passesArgumentsAsTheyAre)
{
    const char *const environment[] = {"ONE=1", "DIR", NULL};
    Exit exit = runScript("echo \"$0,$ONE,$DIR,$PWD\"; exit 3", "$(x) *;",
                          (Launch){.folder = "/", .environment = environment});
    assert_string_equal(exit.output.data, "$(x) *;,1,,/\n");
    assert_equal(exit.status, 3);
    assert_false(exit.overLimit);
}

TEST(namesAProgramThatIsMissing)
{
    const Launch launch = {.scratch = getenv("DIR")};
    assert_false(
        processRun(listOf("no-such-program", NULL), &launch, &last, &error));
    assert_has(error.text, "no-such-program is needed, but is not installed");
}

TEST(limitsProcessorTimeAndOutputButNotWaiting)
{
    const Launch limits = {.cpuSeconds = 1, .fileBytes = 1000};
    // The script sends itself the signal that it would get at that limit.
    assert_true(runScript("ulimit -t; kill -XCPU $$", "", limits).overLimit);
    assert_string_equal(last.output.data, "1\n");
    assert_true(runScript("while :; do echo; done", "", limits).overLimit);
    assert_equal(last.output.length, 1000);
    assert_equal(runScript("sleep 2", "", limits).status, 0);
    assert_false(runScript("exit 1", "", limits).overLimit);
}

TEST(endsAProgramThatWaitsPastItsTime)
{
    const Launch launch = {.scratch = getenv("DIR"), .clockSeconds = 1};
    assert_false(processRun(listOf("sleep 600", NULL), &launch, &last, &error));
    assert_has(error.text, "sleep did not finish");
}

static bool failIfOdd(size_t job, void *context)
{
    (void)context;
    return job % 2 == 0;
}

static void noteJob(size_t job, bool succeeded, void *context)
{
    ((char *)context)[job] = succeeded ? 'y' : 'n';
}

TEST(reportsEveryJob)
{
    char results[] = ".....";
    assert_false(processRunJobs(&(Jobs){5, 2, failIfOdd, noteJob, results}));
    assert_string_equal(results, "ynyny");
    assert_true(processRunJobs(&(Jobs){1, 2, failIfOdd, NULL, NULL}));
}
