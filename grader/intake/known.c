#include "grader/intake/download.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/utf8.h"

enum { NAME_SIZE = 184, ID_SIZE = 48 }; // together they fit in a file's name

// A name is free unless another student here has it, or it was that of someone
// with another id.
static bool isFree(const char *name, const Record *record, const List *taken,
                   const Roll *last)
{
    for (size_t i = 0; i < taken->count; i++) {
        if (textIsAlike(taken->items[i], name)) {
            return false;
        }
    }
    const Record *known = rollFindName(last, name);
    return name[strspn(name, ".")] != '\0' &&
           (known == NULL || known->id.length == 0 || record->id.length == 0);
}

// Tries lee, then "lee (4021)", and then "lee (2)" and so on.
static Path findName(const Record *record, const List *taken, const Roll *last)
{
    char base[NAME_SIZE];
    char id[ID_SIZE];
    utf8Clean(base, sizeof base, textOf(&record->name), false);
    utf8Clean(id, sizeof id, textOf(&record->id), false);
    Path name = pathOf("%s", base);
    if (!isFree(name.text, record, taken, last) && *id != '\0') {
        name = pathOf("%s (%s)", base, id);
    }
    for (int number = 2; !isFree(name.text, record, taken, last); number++) {
        name = pathOf("%s (%d)", base, number);
    }
    return name;
}

// A student is known by their id, or by name if either has no id.
static void nameStudents(Class *class, const Roll *last)
{
    List taken = {0};
    for (size_t i = 0; i < class->roll.count; i++) {
        const Record *record = &class->roll.records[i];
        const Record *known = rollFindId(last, textOf(&record->id));
        listAdd(&taken, known != NULL ? known->name.data : "");
    }
    for (size_t i = 0; i < class->roll.count; i++) {
        Record *record = &class->roll.records[i];
        Path name = *taken.items[i] != '\0' ? pathOf("%s", taken.items[i])
                                            : findName(record, &taken, last);
        const Record *known = rollFindName(last, name.text);
        textSet(&record->name, known ? known->name.data : name.text);
        listAdd(&taken, name.text);
        if (known != NULL && known->id.length > 0 && record->id.length == 0) {
            textSet(&record->id, known->id.data);
            textSet(&record->upload, textOf(&known->upload));
        }
    }
    listFree(&taken);
}

static const Course *findUsualCourse(const Class *class, const Roll *last)
{
    const Course *usual = COURSES[0];
    size_t most = 0;
    for (const Course *const *course = COURSES; *course != NULL; course++) {
        size_t count = rollCountCourse(last, *course) +
                       rollCountCourse(&class->roll, *course);
        if (count > most) {
            most = count;
            usual = *course;
        }
    }
    return usual;
}

static void compareWithLast(Student *student, const char *sources, Error *error)
{
    Record *record = student->record;
    for (size_t file = 0; record->course->files[file] != NULL; file++) {
        const char *name = record->course->files[file];
        Path old = pathOf("%s/%s/%s", sources, record->name.data, name);
        Path now = pathOf("%s/%s", student->folder.data, name);
        if (student->isMissing[file] && pathExists(old.text) &&
            folderCopy(old.text, now.text, error)) {
            free(student->trouble[file]);
            student->trouble[file] = NULL;
            flag(record,
                 "%s was not sent again, so the one that was marked before is "
                 "used.",
                 name);
        }
        student->hasNewWork |= (pathExists(old.text) || pathExists(now.text)) &&
                               !fileHasSameBytes(old.text, now.text);
    }
}

void matchStudents(Class *class, const IntakeRequest *request, Error *error)
{
    nameStudents(class, request->last);
    const Course *usual = findUsualCourse(class, request->last);
    for (size_t i = 0; i < class->roll.count; i++) {
        Record *record = &class->roll.records[i];
        const Record *known = rollFindName(request->last, record->name.data);
        if (record->course == NULL) {
            record->course = request->only ? request->only
                             : known       ? known->course
                                           : usual;
        }
        if (known != NULL) {
            compareWithLast(&class->students[i], request->sources, error);
        }
    }
}
