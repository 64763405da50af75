// What the files of intake/ share.
#ifndef GRADER_INTAKE_DOWNLOAD_H
#define GRADER_INTAKE_DOWNLOAD_H

#include <sys/stat.h>

#include "grader/intake/intake.h"

// A download beyond these limits is refused whole.
#define MAX_UPLOADS 20000
#define MAX_ZIP_ENTRIES 1000000
#define MAX_CLASS_GIGABYTES 20

// A submission beyond these is refused, and the others are marked.
#define MAX_FILES 100000
#define MAX_COPIES 1000 // of the course's files
#define MAX_DEPTH 32
#define MAX_ZIPS 100
#define MAX_ZIP_DEPTH 4
#define MAX_SUBMISSION_MEGABYTES 512

#define MEGABYTE (1024LL * 1024)
#define QUOTED(text) #text
#define BEYOND(limit, what) "is beyond the limit of " QUOTED(limit) " " what

// A lone main.c could belong to any assignment. Two of a course's files in one
// folder are an answer to this one.
enum { FILES_IN_AN_ANSWER = 2 };

// --- names.c: What a name tells.

typedef enum { NO_SITE, BLACKBOARD, MOODLE, CANVAS, COURSYS, NUM_SITES } Site;

// What a course site has put in the name of an upload.
typedef struct {
    Site site;
    const char *student; // both are NULL for CourSys, which names only attempts
    const char *id;      // the same in all of one student's uploads
    double order;        // higher is newer, and 0 is not known
    bool isLate;
    const char *file; // the end of the name: what the student called the file
} Label;

// The label's text is added to the strings.
Label labelRead(const char *name, List *strings);

// 0 if the name is the original but for its case; 2 if it is a copy such as
// main-2.c or "main (2).c"; and -1 if it is another file's.
int copyNumber(const char *name, const char *original);

bool isClutter(const char *name);     // __MACOSX, .git and the like
bool isArchiveName(const char *name); // a zip, a .tar.gz and the like
bool isPartName(const char *name);    // src, a4_final or backup: not a person's
bool isSpareName(const char *name);   // a place for copies: old, bak or starter

// --- tree.c: The files and folders.

typedef enum {
    NODE_FILE,
    NODE_FOLDER,
    NODE_ARCHIVE, // a zip, or another kind that will not open
    NODE_BROKEN,  // a link that cannot be followed, a pipe or a device
    NODE_CLUTTER
} NodeKind;

// A student's zip gives up only its code and archives, whatever else it holds.
typedef enum { OPEN_NOTHING, OPEN_CODE, OPEN_ALL } Opening;

typedef struct Node {
    const char *name; // safe to print
    const char *path; // on the disk
    NodeKind kind;
    Label label;        // has a site only if its neighbours are that site's too
    const char *copyOf; // the course file that it is named for, or ""
    struct stat status;
    const char *trouble; // why it cannot be read, to follow its name; or NULL
    bool isFromZip;
    Opening opened;
    struct Node *parent;
    struct Node *first; // of its children, in the order of their names
    struct Node *next;  // of its parent's children
} Node;

// Start from {0}, and free the items.
typedef struct {
    Node **items;
    size_t count;
} Nodes;

typedef struct {
    const Settings *settings;
    const Course *const *courses; // these two are the settings'
    const char *work;
    Grades *last;
    Class *class;
    Error *error; // once it is set, nothing more is opened
    Node *root;
    Nodes all;     // owns the nodes
    Nodes uploads; // the entries that are somebody's work
    Site site;
    size_t numOdd, numLate, numNew; // for the summary
    size_t numZips;
    long long unpacked; // in bytes
} Download;

void nodesAdd(Nodes *nodes, Node *node);
Node *nodeNew(Node *parent, const char *path, const char *name,
              Download *download);

// Gives a folder or an archive its children, or its trouble, or both.
void nodeOpen(Node *node, Opening opening, Download *download);
bool nodeIsContainer(const Node *node);
bool nodeMayBeWork(const Node *node); // a container or a C file

// The names from below `top` down to the node. NULL stands for the tree's root.
Path nodePath(const Node *node, const Node *top);

// How many of the course's required files lie directly in a container; and the
// most for any course.
int countFilesOf(const Course *course, const Node *container);
int countCourseFiles(const Node *container, const Download *download);

// --- unzip.c

// Unpacks the zip into a new folder, as far as it can. It sets the zip's
// trouble if that is the zip's fault, and the download's error if not.
Path unzip(Node *zip, Opening opening, Download *download);

// --- search.c: Every copy of the courses' files in what one student sent.

typedef struct {
    const Node *node;
    double order;    // of the upload that it is in
    const Node *zip; // the innermost that it is in, or NULL
    int depth;
    int zipDepth;
    bool isSpare; // it is in a backup, or in a folder below an answer
} Copy;

typedef struct {
    Download *download;
    Record *record;  // gets notes on what was passed over, unless it is NULL
    const Node *top; // that paths are given from
    Copy copies[MAX_COPIES + 1];
    size_t numCopies, numAnswers, numZippedAnswers;
    size_t numFiles, numZips, numUnread;
    long long innerZipBytes;
    bool hasMainAnswer;  // one that is not a spare
    const char *lateAt;  // the site that marks it as late, or NULL
    const char *refusal; // the limit that was passed, to follow a subject
    const Node *archive; // the first that could not be read, or NULL
} Search;

Search searchUploads(Nodes uploads, Record *record, Download *download);

// Adds a line to the notes, and also shows it to the teacher.
void flag(Record *record, const char *format, ...) PRINTF_LIKE(2);

// --- layout.c: One student, or a class?

// Returns the container whose children are the students' uploads. Returns NULL
// if the root is one student's work.
Node *findClass(Node *root, Download *download);

// Whether a site named all the work in the node, and for several students.
bool isSection(Node *node, Download *download);

// Opens a class or a section. It is an error if any of it cannot be read.
bool openClass(Node *node, Download *download);

// --- choose.c

// Copies the best of each file to the student's folder, and fills in their
// course, troubles and notes. Without any course's files, the course is NULL.
void chooseFiles(Student *student, const Search *search);

// --- student.c

// The upload's student. At their first upload they are added to the class, with
// the work in all of them.
const Record *studentOf(Node *upload, Download *download);

#endif
