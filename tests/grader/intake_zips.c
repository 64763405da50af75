// Downloads that are zips. `make grader` runs this, since it needs zip and
// unzip.
#include "tests/grader/downloads.h"

TEST(takesEachFormOfZip)
{
    assert_downloads("zips");
    assert_downloads("info-zip");
}

// Puts a script of this text first in PATH, as unzip.
static void replaceUnzip(const char *script)
{
    succeeded(run("mkdir -p \"$DIR/bin\"; cd \"$DIR/bin\";"
                  "printf '#!/bin/sh\\n%%s\\n' '%s' > unzip; chmod +x unzip",
                  script));
    Path path = pathOf("%s/bin:%s", getenv("DIR"), getenv("PATH"));
    setenv("PATH", path.text, 1);
}

TEST(refusesAClassThatIsOverALimit)
{
    layOut("file c.zip");
    replaceUnzip("echo 5 1000001 files");
    assert_taken("", "c.zip | refused | the limit of 1000000 entries");
    replaceUnzip("echo 21474836481 5 files");
    assert_taken("", "c.zip | refused | the limit of 20 GB");
}

// Java and Windows write such zips, whose names Info-ZIP would garble.
TEST(keepsTheNamesInAZipFromWindows)
{
    ZipWriter zip = {0};
    static const char *const NAMES[] = {"Zoë/a4.c", "Zoë/deck.c", "李\\a4.c",
                                        "李\\deck.c"};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        zipAdd(&zip, NAMES[i], &(StrBuf){i < 2 ? "z" : "l", 1, 1});
    }
    for (size_t at = 0; at + 5 < zip.table.length; at++) {
        if (memcmp(zip.table.data + at, "PK\1\2", 4) == 0) {
            zip.table.data[at + 5] = 0; // the system that made it
        }
    }
    StrBuf bytes = zipFinish(&zip);
    layOut("");
    Path path = pathOf("%s/in/c.zip", getenv("DIR"));
    assert_true(fileWrite(path.text, &bytes, &(Error){0}));
    strbufFree(&bytes);
    assert_taken("", "c.zip | Zoë zz; 李 ll");
}

TEST(neverBlamesAStudentForUnzip)
{
    static const char *const SCRIPTS[] = {"exit 1", "exit 0", "exit 50",
                                          "echo usage", "kill -9 $$"};
    layOut("memory z/ a; pack z");
    for (size_t i = 0; i < COUNT_OF(SCRIPTS); i++) {
        replaceUnzip(SCRIPTS[i]);
        assert_taken(SCRIPTS[i], "z.zip AS=one | refused | unzip");
    }
    Path path = pathOf("%s", getenv("PATH"));
    setenv("PATH", getenv("DIR"), 1);
    assert_taken("there is no unzip", "z.zip AS=one | refused | unzip");
    setenv("PATH", path.text, 1);
}

TEST(worksWithBusyBox)
{
    if (run("command -v busybox").status != 0) {
        puts("BusyBox is not installed, so its unzip was not tried.");
        return;
    }
    replaceUnzip("exec busybox unzip \"$@\"");
    assert_downloads("zips");
}
