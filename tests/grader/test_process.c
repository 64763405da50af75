#include "grader/base/base.h"
#include "tests/support/run.h"

static Error error;
static StrBuf output;

// Runs a script for sh, with one argument, and keeps its output.
static Exit runScript(const char *script, const char *argument, Launch launch)
{
    List command = {0};
    listAddWords(&command, "sh -c");
    listAdd(&command, script);
    listAdd(&command, argument);
    Path path = pathOf("%s/output", getenv("DIR"));
    launch.output = path.text;
    Exit exit = {0};
    assert_true(processRun(&command, &launch, &exit, &error));
    listFree(&command);
    strbufFree(&output);
    assert_true(fileRead(path.text, &output, &error));
    return exit;
}

TEST(passesArgumentsAsTheyAre)
{
    const char *const environment[] = {"ONE=1", "DIR", NULL};
    Exit exit = runScript("echo \"$0,$ONE,$DIR,$PWD\"; exit 3", "$(x) *;",
                          (Launch){.folder = "/", .environment = environment});
    assert_string_equal(output.data, "$(x) *;,1,,/\n");
    assert_equal(exit.status, 3);
    assert_false(exit.overLimit);
}

TEST(namesAProgramThatIsMissing)
{
    List command = {0};
    listAdd(&command, "no-such-program");
    assert_false(processRun(&command, &(Launch){0}, &(Exit){0}, &error));
    assert_has(error.text, "no-such-program is needed, but is not installed");
    listFree(&command);
}

TEST(limitsProcessorTimeAndOutputButNotWaiting)
{
    const Launch limits = {.cpuSeconds = 1, .fileBytes = 1000};
    assert_true(runScript("while :; do :; done", "", limits).overLimit);
    assert_true(runScript("while :; do echo; done", "", limits).overLimit);
    assert_equal(output.length, 1000);
    assert_equal(runScript("sleep 2", "", limits).status, 0);
    assert_false(runScript("exit 1", "", limits).overLimit);
}

TEST(endsAProgramThatWaitsPastItsTime)
{
    List command = {0};
    listAddWords(&command, "sleep 600");
    assert_false(
        processRun(&command, &(Launch){.clockSeconds = 1}, &(Exit){0}, &error));
    assert_has(error.text, "sleep did not finish");
    listFree(&command);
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
