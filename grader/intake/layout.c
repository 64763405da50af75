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
    int oldAnswers;   // those of these that could be backups too, as Bak could
    int partAnswers;  // the others that hold one, and are no backups
    int spareAnswers; // the backups that do
    Node *best;       // one that holds an answer if any does, and is no backup
} Contents;

bool isSection(Node *node, Download *download)
{
    nodeOpen(node, OPEN_CODE, download);
    const char *first = NULL;
    bool areSeveral = false;
    for (const Node *child = node->first; child; child = child->next) {
        const char *id = child->label.id;
        if (id == NULL && nodeMayBeWork(child)) {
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
    if (node->trouble != NULL && !errorIsSet(download->error)) {
        errorSet(download->error,
                 "%s %s. Nothing was marked. Download it again, or unzip "
                 "it yourself. If it is one student's work, add AS=one",
                 node->name, node->trouble);
    }
    return !errorIsSet(download->error);
}

// What cannot be read counts as an answer, since it may be one.
static Contents contentsOf(const Node *container, Download *download)
{
    Contents in = {0};
    for (Node *child = container->first; child; child = child->next) {
        const char *name = child->name;
        if (!nodeIsContainer(child) || child->label.site == COURSYS ||
            *name == '.') {
            continue;
        }
        const Search search = searchUploads((Nodes){&child, 1}, NULL, download);
        const bool hasAnswer =
            search.numAnswers > 0 || search.refusal || child->trouble;
        const bool isPart =
            isPartName(name) || textIsAlike(name, container->name);
        const bool isSpare = isPart && isSpareName(name);
        in.all++;
        in.people += !isPart;
        in.answers += hasAnswer && !isPart;
        in.oldAnswers += hasAnswer && !isPart && isSpareName(name);
        in.partAnswers += hasAnswer && isPart && !isSpare;
        in.spareAnswers += hasAnswer && isSpare;
        in.best = in.best == NULL || (hasAnswer && !isSpare) ? child : in.best;
    }
    return in;
}

static bool holds(const Node *container, const char *ending)
{
    const Node *child = container->first;
    while (child != NULL && !textHasEnding(child->name, ending)) {
        child = child->next;
    }
    return child != NULL;
}

// Whether each folder or zip holds a class of its own, as sections do.
static bool holdsOnlyClasses(const Node *container, Download *download)
{
    for (const Node *child = container->first; child; child = child->next) {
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
    for (Node *child = node->first; child; child = child->next) {
        if (child->label.id != NULL || isSection(child, download)) {
            return LAYOUT_CLASS;
        }
    }
    const int files = countCourseFiles(node, download);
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
        (in.partAnswers == 1 && in.answers == in.oldAnswers)) {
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
    const DownloadAs as = download->settings->as;
    if (as == AS_ONE || (as == AS_FOUND && root->label.id != NULL)) {
        return NULL;
    }
    Node *class = root;
    const Layout layout = findLayout(&class, MAX_WRAPPERS, download);
    if (as != AS_FOUND || layout == LAYOUT_CLASS ||
        errorIsSet(download->error)) {
        return class;
    }
    if (layout == LAYOUT_UNCLEAR) {
        errorSet(download->error,
                 "%s could be one student's work or a whole class. Say which, "
                 "with AS=one or AS=class",
                 download->settings->from.text);
    } else if (root->first == NULL) {
        openClass(root, download); // a zip that will not open may be a class
    }
    return NULL;
}
