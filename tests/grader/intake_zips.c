// Downloads that are zips. `make grader` runs this, since it needs zip and
// unzip.
#include "tests/grader/downloads.h"

#define TWO_STUDENTS                                                           \
    "memory c/lee_7_1_a4/ a; pack c/lee_7_1_a4; memory c/ng_8_2_ b; "

static const Case FORMS[] = {
    {"memory 'Zoë [2]/my wörk [1]/' a; file 'Zoë [2]/__MACOSX/main.c';"
     "file 'Zoë [2]/my wörk [1]/old/main.c'; pack 'Zoë [2]'",
     "Zoë [2].zip", AS_FOUND, "Zoë [2] aaaa", "taken from my wörk [1]."},
    {"memory c/amy/ a; memory c/bob/a4/ b; pack c/bob/a4; memory c/eve/ e;"
     "pack c/eve; mkdir c/joe; pack c",
     "c.zip", AS_FOUND, "amy aaaa; bob bbbb; eve eeee; joe - !",
     "The files are taken from a4.zip."},
    {"memory c/all/amy/ a; memory c/all/bob/ b; pack c/all; pack c", "c.zip",
     AS_FOUND, "amy aaaa; bob bbbb", NULL},
    {TWO_STUDENTS "pack c -0", "c.zip", AS_FOUND, "lee #7 aaaa; ng #8 bbbb",
     NULL},
    {TWO_STUDENTS
     "file c/wu_9_link.html; cp -R c s; rm c/wu*; pack s; mv s.zip c",
     "c", AS_FOUND, "lee #7 aaaa; ng #8 bbbb; wu #9 - !", "has none of"},
    {TWO_STUDENTS, "c/lee_7_1_a4.zip", AS_FOUND, "lee #7 aaaa", NULL},
    {"memory z/ a; (cd z; zip -qr - . | cat > ../z.zip)", "z.zip", AS_FOUND,
     "z aaaa", NULL},
    {"memory \"$(printf 'c/Zo\\211\\\\')\" a; memory 'c/amy\\' b; pack c",
     "c.zip", AS_FOUND, "Zoë aaaa; amy bbbb", NULL},
    {"memory c/amy/ a; pack c/amy; memory c/amy/ b", "c", AS_FOUND,
     "amy bbbb; amy.zip aaaa", NULL},
    {"memory c/amy/ a; mkdir c/bob; pack c", "c.zip", AS_FOUND,
     "amy aaaa; bob - !", "has none of"}};

TEST(takesEachForm)
{
    // BusyBox's unzip cannot read these two.
    static const Case MORE[] = {
        {"memory c/all/amy/ a; memory c/all/bob/ b; pack c/all; pack c -fz",
         "c.zip", AS_FOUND, "amy aaaa; bob bbbb", NULL},
        {"memory z/ a; pack z; echo prefix | cat - z.zip > y.ZIP", "y.ZIP",
         AS_FOUND, "y aaaa", NULL},
    };
    assert_downloads(FORMS, COUNT_OF(FORMS));
    assert_downloads(MORE, COUNT_OF(MORE));
}

TEST(marksTheNewestUpload)
{
    static const Case CASES[] = {
        {"memory c/lee_7_99_a4/ a; pack c/lee_7_99_a4;"
         "memory c/lee_LATE_7_100_a4-1/ b; rm c/*-1/main.c;"
         "pack c/lee_LATE_7_100_a4-1; pack c",
         "c.zip", AS_FOUND, "lee #7 late bbb-",
         "lee_LATE_7_100_a4-1.zip is marked and lee_7_99_a4.zip is not, "
         "because it is the newer upload"},
        {TWO_STUDENTS "file c/lee_7_3_main.c c", "c", AS_FOUND,
         "lee #7 aaac; ng #8 bbbb", "uploaded later"},
        {TWO_STUDENTS "file c/lee_7_3_a4-1.zip", "c", AS_FOUND,
         "lee #7 aaaa !; ng #8 bbbb",
         "lee_7_3_a4-1.zip is not a zip that can be read"},
        {"memory z/a4-1/ b; pack z/a4-1; memory z/a4/ a; pack z/a4;"
         "touch -t 202001010000 z/a4-1.zip",
         "z", AS_ONE, "z bbbb !", "its zip is the newer"},
        {"memory z/first/ a; pack z/first; memory z/second/ b; pack z/second;"
         "touch -t 202001010000 z/first.zip; pack z",
         "z.zip", AS_ONE, "z bbbb !", "its zip is the newer"}};
    assert_downloads(CASES, COUNT_OF(CASES));
}

static const Case BROKEN[] = {
    {"memory z/ a; pack z -P secret", "z.zip", AS_FOUND, "refused",
     "damaged or locked"},
    {"memory z/ a; pack z -P secret", "z.zip", AS_ONE, "z - !",
     "damaged or locked"},
    {"memory z/ a; seq 9999 > z/old.c; (cd z; zip -q ../z.zip main.c [cg]* "
     "old.c);"
     "printf damage | dd of=z.zip bs=1 seek=5000 conv=notrunc 2> log",
     "z.zip", AS_FOUND, "z aaaa !", "z.zip cannot be unpacked whole"},
    {"memory z/ a; pack z; head -c 300 z.zip > y.zip", "y.zip", AS_ONE, "y - !",
     "y.zip is not a zip that can be read"},
    {"memory c/amy/ a; pack c/amy; seq 9999 > c/notes;"
     "(cd c; zip -q0 ../all.zip amy.zip notes); head -c 9000 all.zip > c.zip",
     "c.zip", AS_FOUND, "refused", "cut short"},
    {"memory z/ a; ln -sf ../../main.c z/main.c; pack z -y", "z.zip", AS_FOUND,
     "z aaa- !", "main.c is a link"},
    {"memory z/ a; head -c 30000000 /dev/zero >> z/main.c; pack z", "z.zip",
     AS_FOUND, "z aaa- !", "main.c is larger than 1 MB"}};

TEST(saysWhatCannotBeRead)
{
    assert_downloads(BROKEN, COUNT_OF(BROKEN));
}

// Writes over some bytes, at an offset back from the end of the zip.
#define PATCH(zip, back, bytes)                                                \
    "printf '" bytes "' | dd of=" zip " bs=1 conv=notrunc "                    \
    "seek=$(($(wc -c < " zip ") - " back ")) 2> log;"

TEST(refusesWhatIsOverALimit)
{
    static const Case CASES[] = {
        {"memory z/2/3/4/ a; for p in z/2/3/4 z/2/3 z/2 z; do pack $p; done",
         "z.zip", AS_FOUND, "z aaaa", "taken from 2.zip/3.zip/4.zip."},
        {"memory z/2/3/4/5/ a;"
         "for p in z/2/3/4/5 z/2/3/4 z/2/3 z/2 z; do pack $p; done",
         "z.zip", AS_FOUND, "z - !", "the limit of 4 nested zips"},
        {"memory z/ a; for i in $(seq 101); do file z/$i.zip; done", "z",
         AS_ONE, "z - !", "the limit of 100 zips"},
        // The table says that a.zip has 768 MB.
        {"memory z/a/ a; pack z/a; pack z -X;" PATCH("z.zip", "46", "0"),
         "z.zip", AS_ONE, "z - !", "the limit of 512 MB"}};
    assert_downloads(CASES, COUNT_OF(CASES));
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
    static const char *const CASES[][2] = {
        {"echo 5 1000001 files", "the limit of 1000000 entries"},
        {"echo 21474836481 5 files", "the limit of 20 GB"}};
    layOut("file c.zip");
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        replaceUnzip(CASES[i][0]);
        assert_taken(&(Case){"", "c.zip", AS_FOUND, "refused", CASES[i][1]},
                     NULL, &(Roll){0});
    }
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
    assert_taken(&(Case){"", "c.zip", AS_FOUND, "Zoë zz; 李 ll", NULL}, NULL,
                 &(Roll){0});
}

TEST(neverBlamesAStudentForUnzip)
{
    static const char *const SCRIPTS[] = {"exit 1", "exit 0", "exit 50",
                                          "echo usage", "kill -9 $$"};
    Case download = {"memory z/ a; pack z", "z.zip", AS_ONE, "refused",
                     "unzip"};
    layOut(download.layOut);
    for (size_t i = 0; i < COUNT_OF(SCRIPTS); i++) {
        replaceUnzip(SCRIPTS[i]);
        assert_taken(&download, NULL, &(Roll){0});
    }
    Path path = pathOf("%s", getenv("PATH"));
    setenv("PATH", getenv("DIR"), 1);
    assert_taken(&download, NULL, &(Roll){0});
    setenv("PATH", path.text, 1);
}

TEST(worksWithBusyBox)
{
    if (run("command -v busybox").status != 0) {
        puts("BusyBox is not installed, so its unzip was not tried.");
        return;
    }
    replaceUnzip("exec busybox unzip \"$@\"");
    assert_downloads(FORMS, COUNT_OF(FORMS));
    assert_downloads(BROKEN, COUNT_OF(BROKEN));
}
