#include "grader/intake/layout.h"

#include <string.h>
#include <strings.h>

#include "grader/intake/bounds.h"
#include "grader/intake/names.h"
#include "grader/intake/search.h"

enum { MAX_WRAPPERS = 3 };

typedef enum { LAYOUT_ONE, LAYOUT_CLASS, LAYOUT_UNCLEAR } Layout;

// What lies directly in a container.
typedef struct {
    int courseFiles; // under their own names
    int fromSite;    // uploads with work, named by Canvas or Moodle
    int answers;     // other containers with an answer, named as a student's
    int crowds;      // those of them that have several, as a class would
    int others;      // containers without one, named as a student's
    int othersWithCode;
    int partAnswers; // containers with an answer, named as src or a4 is
    int parts;       // all such containers, with an answer or without
    bool hasCode;    // C files
} Census;

typedef enum {
    HOLDS_NO_CODE,
    HOLDS_OTHER_CODE,
    HOLDS_COURSE_FILE,
    HOLDS_ANSWER,
    HOLDS_SEVERAL_ANSWERS,
    HOLDS_SITE_DOWNLOAD
} Holding;

// What cannot be read counts as an answer, since it may be one.
static Holding holdingOf(Node *node, const Course *only, Unpacker *unpacker)
{
    Search search = {.only = only, .unpacker = unpacker};
    unpacker->submissionBytes = 0;
    searchUpload(&search, node, 0);
    Holding holding = HOLDS_NO_CODE;
    if (isSiteDownload(node)) {
        holding = HOLDS_SITE_DOWNLOAD;
    } else if (searchFoundSeveralAnswers(&search)) {
        holding = HOLDS_SEVERAL_ANSWERS;
    } else if (searchFoundAnswer(&search, 0) || node->trouble ||
               search.refusal) {
        holding = HOLDS_ANSWER;
    } else if (search.numCopies > 0) {
        holding = HOLDS_COURSE_FILE;
    } else if (search.hasOtherCode) {
        holding = HOLDS_OTHER_CODE;
    }
    searchFree(&search);
    nodeClose(node);
    return holding;
}

bool isSiteDownload(const Node *container)
{
    UploadName first = {.site = SITE_NONE};
    bool areSeveral = false;
    for (size_t i = 0; i < container->numChildren; i++) {
        const Node *child = container->children[i];
        if (!nodeIsContainer(child) && !hasEnding(child->name, ".c")) {
            continue; // IMG_20260314_0915_1.jpg is no upload
        }
        UploadName name = parseUploadName(child->name);
        if (name.site == SITE_NONE) {
            return false;
        }
        if (first.site == SITE_NONE) {
            first = name;
        } else if (!isSameStudent(&first, &name)) {
            areSeveral = true;
        }
    }
    return areSeveral;
}

static void countChild(Census *census, Node *child, const Course *only,
                       Unpacker *unpacker)
{
    const char *name = child->name;
    Holding holding = holdingOf(child, only, unpacker);
    bool isAnswer = holding >= HOLDS_ANSWER;
    if (parseUploadName(name).site != SITE_NONE) {
        census->fromSite += holding != HOLDS_NO_CODE || child->kind == NODE_ZIP;
    } else if (holding == HOLDS_SITE_DOWNLOAD) {
        census->fromSite += 2; // at least
    } else if (!nodeIsContainer(child)) {
        census->courseFiles += holding == HOLDS_COURSE_FILE;
        census->hasCode |= holding == HOLDS_OTHER_CODE;
    } else if (isSpareName(name)) {
        census->parts += *name != '.';
    } else if (isPartName(name) || (!isAnswer && startsAsPart(name)) ||
               strcasecmp(name, child->parent->name) == 0) {
        census->parts++;
        census->partAnswers += holding == HOLDS_SEVERAL_ANSWERS ? 2 : isAnswer;
    } else {
        census->answers += isAnswer;
        census->crowds += holding == HOLDS_SEVERAL_ANSWERS;
        census->others += !isAnswer;
        census->othersWithCode += !isAnswer && holding != HOLDS_NO_CODE;
    }
}

// The folder that a teacher names is likelier to be a class than a zip is, or
// a folder further down.
static bool isTopFolder(const Node *node)
{
    return node->kind == NODE_FOLDER && node->parent == NULL;
}

// One container that is named as a student's has an answer.
static Layout judgeOneAnswer(const Census *census, const Node *node)
{
    if (census->partAnswers > 0) {
        return node->isRepository ? LAYOUT_ONE : LAYOUT_UNCLEAR;
    }
    if (isTopFolder(node) && !node->isRepository && census->parts == 0 &&
        census->othersWithCode == 0) {
        return LAYOUT_CLASS;
    }
    return census->others == 0 || node->isRepository ? LAYOUT_ONE
                                                     : LAYOUT_UNCLEAR;
}

// No container that is named as a student's has an answer.
static Layout judgeNoAnswer(const Census *census, const Node *node)
{
    if (census->partAnswers > 0) {
        return census->partAnswers == 1 || node->isRepository ? LAYOUT_ONE
                                                              : LAYOUT_UNCLEAR;
    }
    if (isSiteDownload(node)) {
        return LAYOUT_CLASS;
    }
    if (!isTopFolder(node)) {
        return census->others > 1 ? LAYOUT_UNCLEAR : LAYOUT_ONE;
    }
    bool isProject = census->parts > 0 || census->hasCode;
    return census->others == 0 && isProject ? LAYOUT_ONE : LAYOUT_CLASS;
}

static Layout judge(const Census *census, const Node *node)
{
    int students = census->answers + census->fromSite;
    if (census->courseFiles >= FILES_IN_AN_ANSWER) {
        return students > 1 ? LAYOUT_UNCLEAR : LAYOUT_ONE;
    }
    if (census->crowds > 0 && census->crowds == students &&
        !node->isRepository) {
        return LAYOUT_UNCLEAR;
    }
    if (students > 1 || census->fromSite > 0) {
        return students > census->partAnswers ? LAYOUT_CLASS : LAYOUT_UNCLEAR;
    }
    if (census->courseFiles > 0) {
        return students + census->others > 1 ? LAYOUT_UNCLEAR : LAYOUT_ONE;
    }
    return students == 1 ? judgeOneAnswer(census, node)
                         : judgeNoAnswer(census, node);
}

// The one folder or zip, spares aside, in a container that has no code of its
// own; or NULL.
static Node *findWrapped(const Node *node)
{
    Node *wrapped = NULL;
    for (size_t i = 0; i < node->numChildren; i++) {
        Node *child = node->children[i];
        bool counts = nodeIsContainer(child) &&
                      (node->numChildren == 1 || !isSpareName(child->name));
        if (parseUploadName(child->name).site != SITE_NONE ||
            hasEnding(child->name, ".c") || (counts && wrapped != NULL)) {
            return NULL;
        }
        wrapped = counts ? child : wrapped;
    }
    return wrapped;
}

// Moves *at down to the class, if that is wrapped in other folders or zips.
static Layout findLayout(Node **at, int wrappersLeft, const Course *only,
                         Unpacker *unpacker)
{
    Node *node = *at;
    nodeOpen(node, unpacker);
    if (node->numChildren > MAX_UPLOADS) {
        errorSet(unpacker->error, "%s holds more than the limit of %d uploads",
                 node->name, MAX_UPLOADS);
        return LAYOUT_ONE;
    }
    Node *wrapped = wrappersLeft > 0 ? findWrapped(node) : NULL;
    if (wrapped != NULL) {
        Layout layout = findLayout(&wrapped, wrappersLeft - 1, only, unpacker);
        if (layout != LAYOUT_ONE) {
            *at = wrapped;
            return layout;
        }
    }
    Census census = {0};
    for (size_t i = 0; i < node->numChildren; i++) {
        countChild(&census, node->children[i], only, unpacker);
    }
    if (wrapped != NULL) { // it has just been judged to be one student's
        census.crowds = 0;
        census.partAnswers = census.partAnswers > 0;
    }
    return judge(&census, node);
}

Node *findClass(Node *root, const IntakeRequest *request, Unpacker *unpacker)
{
    Error *error = unpacker->error;
    bool isUpload = parseUploadName(root->name).site != SITE_NONE;
    if (request->as == AS_ONE || (request->as == AS_FOUND && isUpload)) {
        return NULL;
    }
    Node *class = root;
    Layout layout = findLayout(&class, MAX_WRAPPERS, request->only, unpacker);
    if (errorIsSet(error)) {
        return NULL;
    }
    if (root->trouble != NULL) {
        errorSet(error,
                 "%s %s. Nothing was marked. If it is one student's work, "
                 "AS=one gives it a row of zeros",
                 request->from, root->trouble);
    } else if (request->as == AS_CLASS || layout == LAYOUT_CLASS) {
        return class;
    } else if (layout == LAYOUT_UNCLEAR) {
        errorSet(error,
                 "%s could be one student's work or a whole class. Say which, "
                 "with AS=one or AS=class",
                 request->from);
    }
    return NULL;
}
