// Whatever a class's students are called, and whichever site it came from, each
// is marked once, on their newest work, and each entry is accounted for.
#include "common/base/rng.h"
#include "tests/grader/downloads.h"

enum { SEEDS = 120, MOST_STUDENTS = 6 };

typedef enum { FOLDERS, COURSYS, CANVAS, BLACKBOARD, MOODLE, NUM_FORMS } Form;

// The first two students have one of these names, which no folder of one
// person's work would have. The others may have any.
enum { NUM_PERSONAL = 16 };
static const char *const NAMES[] = {
    "Min Bak",
    "Bak",
    "Ann Old",
    "ann_2026_03_14",
    "bob_2026_03_15",
    "cy_2025_11_02",
    "301234567",
    "2026031422",
    "Zoë [2]",
    "O'Neil, \"Jo\"",
    "=1+1",
    "-rf",
    "%s",
    "lee_ann",
    "Late",
    "anon",
    "test",
    "src",
    "a4",
    "backup",
    "Copy",
    ".amy",
    "v2",
};

static void writeWork(const char *start, const char *tag)
{
    static const char *const files[] = {"a4.c", "deck.c"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Path path = pathOf("%s/in/c/%s%s", getenv("DIR"), start, files[i]);
        Path folder = pathParent(path.text);
        Path text = pathOf("%s", tag);
        assert_true(folderMake(folder.text, &(Error){0}));
        assert_true(fileWrite(path.text, &(StrBuf){text.text, strlen(tag), 0},
                              &(Error){0}));
    }
}

// How the paths of a student's files start, for an attempt on this day.
static Path startOf(Form form, const char *name, int student, int day)
{
    switch (form) {
    case COURSYS:
        return pathOf("%s/2026-03-%02d-10-00-00/", name, day);
    case CANVAS: // cut at a digit, so that no part of it passes for the id
        return pathOf("%.*s_%d_%d_", (int)strcspn(name, "0123"), name,
                      4000 + student, 90 + day);
    case BLACKBOARD:
        return pathOf("A_4_%s_attempt_2026-03-%02d-10-00-00_", name, day);
    case MOODLE:
        return pathOf("%s_%d_assignsubmission_file_/", name, student);
    default:
        return pathOf("%s/", name);
    }
}

// Each student's newest files hold their name. Returns those names.
static List makeClass(Form form, Rng *rng)
{
    List names = {0};
    const size_t count = 2 + (size_t)rngBelow(rng, MOST_STUDENTS - 1);
    while (names.count < count) {
        const int student = (int)names.count;
        const char *name = NAMES[rngBelow(
            rng, student < 2 ? NUM_PERSONAL : (int)COUNT_OF(NAMES))];
        if (!listHas(&names, name)) {
            listAdd(&names, name);
            Path older = startOf(form, name, student, 9);
            Path newer = startOf(form, name, student, 10);
            writeWork(rngBelow(rng, 2) ? older.text : newer.text, "old");
            writeWork(newer.text, name);
        }
    }
    return names;
}

TEST(everyStudentIsMarkedOnceOnTheirOwnNewestWork)
{
    Path top = pathOf("%s/in/c", getenv("DIR"));
    for (unsigned seed = 0; seed < SEEDS; seed++) {
        Rng rng = rngStream(seed, 0);
        folderRemove(top.text);
        List sent = makeClass((Form)(seed % NUM_FORMS), &rng);
        Class class = {0};
        Error error = {0};
        if (!takeIn("c", &class, &error)) {
            fail_msg("seed %u: %s", seed, error.text);
        }
        List marked = {0};
        for (size_t i = 0; i < class.roll.count; i++) {
            StrBuf tag = {0};
            Path path = pathOf("%s/deck.c", class.students[i].folder);
            fileRead(path.text, &tag, &error);
            listAdd(&marked, tag.data);
            strbufFree(&tag);
        }
        for (size_t i = 0; i < sent.count; i++) {
            if (marked.count != sent.count ||
                !listHas(&marked, sent.items[i])) {
                fail_msg("seed %u loses %s:\n%s", seed, sent.items[i],
                         last.entries.data);
            }
        }
        // A row that gives a student ends with an empty reason.
        List entries = {0};
        assert_true(folderList(top.text, &entries, &error));
        assert_equal(countOf(last.entries.data, ",\n"), entries.count);
        listFree(&entries);
        listFree(&marked);
        listFree(&sent);
        intakeFree(&class);
    }
}

TEST(theRollCountsEveryEntryAndGivesItsStudentOrItsReason)
{
    layOut("neuchre c/lee_7_1_; neuchre c/ng_LATE_8_2_; file c/=notes.txt; "
           "file c/.DS_Store");
    Class class = {0};
    assert_true(takeIn("c", &class, &(Error){0}));
    assert_string_equal(
        class.summary.text,
        "Canvas: 4 uploads, 2 students, 1 late, 1 not understood");
    assert_string_equal(
        last.entries.data,
        "c,.DS_Store,,\"The computer's own, and nobody's work\"\n"
        "c,'=notes.txt,,\"Not a folder or a zip\"\n"
        "c,lee_7_1_a4.c,lee,\nc,lee_7_1_deck.c,lee,\n"
        "c,ng_LATE_8_2_a4.c,ng,\nc,ng_LATE_8_2_deck.c,ng,\n");
    intakeFree(&class);
}
