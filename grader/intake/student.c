// Who a student is: their uploads, their name, and whether they are known.
#include "grader/intake/download.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/utf8.h"

enum { NAME_SIZE = 184, ID_SIZE = 48 }; // together they fit in a file's name

static Nodes findUploads(const Download *download, const char *id)
{
    Nodes uploads = {0};
    for (size_t i = 0; id != NULL && i < download->uploads.count; i++) {
        const char *its = download->uploads.items[i]->label.id;
        if (its != NULL && strcmp(its, id) == 0) {
            nodesAdd(&uploads, download->uploads.items[i]);
        }
    }
    return uploads;
}

// Blackboard starts every name with the assignment's title. That ends at the
// last '_' in the part that all the names beside this one share.
static const char *skipTitle(const Node *node)
{
    const char *name = node->label.student;
    size_t length = strlen(name);
    for (node = node->parent ? node->parent->first : NULL; node;
         node = node->next) {
        while (node->label.student &&
               strncmp(name, node->label.student, length) != 0) {
            length--;
        }
    }
    while (length > 0 && name[length - 1] != '_') {
        length--;
    }
    return name + length;
}

// The name that the site gives, or else the folder's, or the zip's less .zip.
// amy.zip keeps its ending if there is a folder amy beside it.
static Path ownName(const Node *node, const Roll *roll)
{
    if (node->label.id != NULL) {
        return pathOf("%s", node->label.site == BLACKBOARD
                                ? skipTitle(node)
                                : node->label.student);
    }
    Path name = pathOf("%s", node->name);
    if (node->kind != NODE_FOLDER && textHasEnding(name.text, ".zip")) {
        *strrchr(name.text, '.') = '\0';
    }
    return rollFindName(roll, name.text) ? pathOf("%s", node->name) : name;
}

// A name from the last results is free only if it could be this student's: one
// of the two has no id, and its owner is not among the uploads.
static bool isFree(const char *name, const char *id, const Download *download)
{
    const Record *known = rollFindName(&download->last->roll, name);
    Nodes owners = findUploads(download, known != NULL ? known->id.data : NULL);
    free(owners.items);
    return name[strspn(name, ".")] != '\0' && owners.count == 0 &&
           rollFindName(&download->class->roll, name) == NULL &&
           (known == NULL || known->id.length == 0 || *id == '\0');
}

// Tries lee, then "lee (4021)", and then "lee (2)" and so on.
static Path findName(const Node *upload, const char *fullId,
                     const Download *download)
{
    char base[NAME_SIZE];
    char id[ID_SIZE];
    Path name = ownName(upload, &download->class->roll);
    utf8Clean(base, sizeof base, name.text, false);
    utf8Clean(id, sizeof id, fullId, false);
    name = pathOf("%s", base);
    if (!isFree(name.text, id, download) && *id != '\0') {
        name = pathOf("%s (%s)", base, id);
    }
    for (int number = 2; !isFree(name.text, id, download); number++) {
        name = pathOf("%s (%d)", base, number);
    }
    return name;
}

// A student is known by their id, or by name if either has no id. Returns their
// last record, or NULL.
static const Record *identify(Record *record, const Node *upload,
                              const char *id, const Download *download)
{
    const Record *known = rollFindId(&download->last->roll, id);
    Path name =
        known ? pathOf("%s", known->name.data) : findName(upload, id, download);
    known = rollFindName(&download->last->roll, name.text);
    textSet(&record->name, known ? known->name.data : name.text);
    textSet(&record->id, known && *id == '\0' ? textOf(&known->id) : id);
    textSet(&record->upload,
            known && *id == '\0' ? textOf(&known->upload) : "");
    return known;
}

// Canvas takes feedback under the name of the newest upload that suits it.
static void nameFeedback(Record *record, Nodes uploads)
{
    const Node *best = uploads.items[0];
    for (size_t i = 1; i < uploads.count; i++) {
        const Node *node = uploads.items[i];
        int lead = feedbackSuits(node->name) - feedbackSuits(best->name);
        if (lead != 0 ? lead > 0 : node->label.order > best->label.order) {
            best = node;
        }
    }
    if (best->label.site == CANVAS && best->label.order > 0) {
        textAdd(&record->upload, "%s%s", best->name,
                best->kind == NODE_FOLDER ? ".zip" : "");
    }
}

const Record *studentOf(Node *upload, Download *download)
{
    Class *class = download->class;
    const char *id = upload->label.id != NULL ? upload->label.id : "";
    if (rollFindId(&class->roll, id) != NULL) {
        return rollFindId(&class->roll, id);
    }
    Student *student = &class->students[class->roll.count];
    Record *record = student->record = &class->roll.records[class->roll.count];
    const Record *known = identify(record, upload, id, download);
    student->folder = listPrintf(&class->strings, "%s/student%zu",
                                 download->work, class->roll.count++);
    Nodes uploads = findUploads(download, upload->label.id);
    if (uploads.count == 0) {
        nodesAdd(&uploads, upload);
    }
    nameFeedback(record, uploads);
    const Search search = searchUploads(uploads, record, download);
    free(uploads.items);
    if (folderMake(student->folder, download->error)) {
        chooseFiles(student, &search);
    }
    if (known != NULL && record->course == NULL &&
        download->courses == COURSES) {
        record->course = known->course;
    }
    if (search.lateAt != NULL) {
        flag(record, "%s marks this as late. No points are taken off here.",
             search.lateAt);
    }
    download->numLate += search.lateAt != NULL;
    download->numNew += known == NULL && download->last->roll.count > 0;
    return record;
}
