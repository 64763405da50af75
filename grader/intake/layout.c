// A download is a class if a site named its uploads, or if two of its folders
// or zips hold an answer. Folders such as src and a4 are parts of one student's
// work, and do not count. In doubt it is a class, which loses nobody.
#include "grader/intake/download.h"

#include <string.h>

enum { MAX_WRAPPERS = 3 }; // folders or zips around a class

typedef enum { LAYOUT_ONE, LAYOUT_CLASS, LAYOUT_UNCLEAR } Layout;

// The folders and zips that lie directly in a container.
typedef struct {
    int all;
    int people;       // those that may be named for a student
    int answers;      // those of the people's that hold an answer
    int partAnswers;  // the others that hold one, and are no backups
    int spareAnswers; // the backups that do
    Node *best;       // one that holds an answer if any does, and is no backup
} Contents;

static bool isSiteDownload(const Node *container)
{
    for (size_t i = 0; i < container->numChildren; i++) {
        if (container->children[i]->label.id.length > 0) {
            return true;
        }
    }
    return false;
}

bool isSection(Node *node, Download *download)
{
    nodeOpen(node, OPEN_CODE, download);
    const char *first = NULL;
    bool areSeveral = false;
    for (size_t i = 0; i < node->numChildren; i++) {
        const char *id = node->children[i]->label.id.data;
        if (id == NULL && nodeMayBeWork(node->children[i])) {
            return false;
        }
        first = first != NULL ? first : id;
        areSeveral |= id != NULL && strcmp(id, first) != 0;
    }
    return areSeveral;
}

bool openClass(Node *node, Download *download)
{
    nodeOpen(node, OPEN_ALL, download);
    if (node->numChildren > MAX_UPLOADS) {
        errorSet(download->error, "%s holds more than the limit of %d uploads",
                 node->name.data, MAX_UPLOADS);
    } else if (node->trouble != NULL && !errorIsSet(download->error)) {
        errorSet(download->error,
                 "%s %s. Nothing was marked. Download it again, or unzip "
                 "it yourself. If it is one student's work, add AS=one",
                 node->name.data, node->trouble);
    }
    return !errorIsSet(download->error);
}

// What cannot be read counts as an answer, since it may be one.
static Contents contentsOf(Node *container, Download *download)
{
    Contents contents = {0};
    for (size_t i = 0; i < container->numChildren; i++) {
        Node *child = container->children[i];
        const char *name = child->name.data;
        if (!nodeIsContainer(child) || child->label.site == SITE_COURSYS ||
            *name == '.') {
            continue;
        }
        Search search = searchUploads(&child, 1, download);
        const bool isPart =
            isPartName(name) || textIsAlike(name, container->name.data);
        contents.all++;
        contents.people += !isPart;
        const bool hasAnswer =
            search.hasAnswer || search.refusal || child->trouble;
        if (hasAnswer && isPart && isSpareName(name)) {
            contents.spareAnswers++;
        } else if (hasAnswer) {
            ++*(isPart ? &contents.partAnswers : &contents.answers);
            contents.best = child;
        }
        contents.best = contents.best != NULL ? contents.best : child;
        searchFree(&search);
    }
    return contents;
}

static bool holds(const Node *container, const char *ending)
{
    for (size_t i = 0; i < container->numChildren; i++) {
        if (textHasEnding(container->children[i]->name.data, ending)) {
            return true;
        }
    }
    return false;
}

// Whether each folder or zip holds a class of its own, as sections do.
static bool holdsOnlyClasses(Node *container, Download *download)
{
    for (size_t i = 0; i < container->numChildren; i++) {
        Node *child = container->children[i];
        if (nodeIsContainer(child) && contentsOf(child, download).answers < 2) {
            return false;
        }
    }
    return true;
}

// Moves *at down to the class, if that is wrapped in other folders or zips.
static Layout findLayout(Node **at, int wrappersLeft, Download *download)
{
    Node *node = *at;
    nodeOpen(node, OPEN_ALL, download);
    if (node->numChildren > MAX_UPLOADS || isSiteDownload(node)) {
        return LAYOUT_CLASS;
    }
    for (size_t i = 0; i < node->numChildren; i++) {
        if (isSection(node->children[i], download)) {
            return LAYOUT_CLASS;
        }
    }
    const int files = countCourseFiles(node, download->request->only);
    Contents in = contentsOf(node, download);
    const int answers = in.answers + in.partAnswers;
    if (wrappersLeft > 0 && !holds(node, ".c") &&
        (in.all == 1 || (answers == 1 && in.people == in.answers))) {
        const Layout layout = findLayout(&in.best, wrappersLeft - 1, download);
        if (layout != LAYOUT_ONE) {
            *at = in.best;
            return layout;
        }
    }
    if (in.answers > 1) {
        return files >= FILES_IN_AN_ANSWER || holdsOnlyClasses(node, download)
                   ? LAYOUT_UNCLEAR
                   : LAYOUT_CLASS;
    }
    if (files >= FILES_IN_AN_ANSWER || holds(node, ".git") ||
        (in.partAnswers == 1 && answers == 1)) {
        return LAYOUT_ONE;
    }
    if (answers > 1 || (answers == 0 && in.spareAnswers > 1) ||
        (in.people > 1 && (files > 0 || node->parent != NULL))) {
        return LAYOUT_UNCLEAR;
    }
    // The folder that a teacher names may well be a class of one.
    const bool isPlain = node->parent == NULL && node->kind == NODE_FOLDER &&
                         in.people == in.all && !holds(node, ".c");
    return in.people > 1 || isPlain ? LAYOUT_CLASS : LAYOUT_ONE;
}

Node *findClass(Node *root, Download *download)
{
    const IntakeRequest *request = download->request;
    const bool isTold = request->as == AS_CLASS || request->as == AS_FOLDERS;
    if (request->as == AS_ONE || (!isTold && root->label.id.length > 0)) {
        return NULL;
    }
    Node *class = root;
    const Layout layout = findLayout(&class, MAX_WRAPPERS, download);
    if (errorIsSet(download->error)) {
        return NULL;
    }
    if (isTold || layout == LAYOUT_CLASS) {
        return class;
    }
    if (layout == LAYOUT_UNCLEAR) {
        errorSet(download->error,
                 "%s could be one student's work or a whole class. Say which, "
                 "with AS=one or AS=class",
                 request->from);
    } else if (root->numChildren == 0) {
        openClass(root, download); // a zip that will not open may be a class
    }
    return NULL;
}
