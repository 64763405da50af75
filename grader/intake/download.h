// What the files of intake/ share. A download is one tree of files and folders,
// in which a zip is unpacked and then is a folder like any other.
#ifndef GRADER_INTAKE_DOWNLOAD_H
#define GRADER_INTAKE_DOWNLOAD_H

#include <sys/stat.h>

#include "grader/folders.h"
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
#define MAX_FILE_MEGABYTES 1 // and this fails only the one file

#define MEGABYTE (1024LL * 1024)
#define TEXT_OF(limit) QUOTED(limit)
#define QUOTED(text) #text
#define BEYOND(limit, what) "is beyond the limit of " QUOTED(limit) " " what

// --- names.c: What a name tells.

typedef enum {
    SITE_NONE,
    SITE_BLACKBOARD,
    SITE_MOODLE,
    SITE_CANVAS,
    SITE_COURSYS, // which names only the attempts inside a student's folder
    NUM_SITES
} Site;

// What a course site has put in the name of an upload.
typedef struct {
    Site site;
    StrBuf student;
    StrBuf id;    // the same in all of one student's uploads, or else empty
    double order; // higher is newer, and 0 is not known
    bool isLate;
    const char *file; // the end of the name: what the student called the file
} Label;

Label labelRead(const char *name);
void labelClear(Label *label); // frees it, and keeps only `file`

// 0 if the name is the original but for its case; 2 if it is a copy such as
// main-2.c or "main (2).c"; and -1 if it is another file's.
int copyNumber(const char *name, const char *original);

bool isClutter(const char *name);  // __MACOSX, .git and the like
bool isPartName(const char *name); // src, a4_final or backup: no person's name
bool isSpareName(
    const char *name); // a place for copies, such as old or starter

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
    StrBuf name; // safe to print
    StrBuf path; // on the disk
    NodeKind kind;
    Label label; // only if it and its neighbours are a site's uploads
    struct stat status;
    const char *trouble; // why it cannot be read, to follow its name; or NULL
    bool isFromZip;
    struct Node *parent;

    Opening opened;
    struct Node **children;
    size_t numChildren;
} Node;

typedef struct {
    const IntakeRequest *request;
    Error *error; // once it is set, nothing more is opened
    size_t numZips;
    long long unpacked;
} Download;

Node *treeNew(const char *path, Error *error); // or NULL
void treeFree(Node *node);

// Gives a folder or an archive its children, or its trouble, or both.
void nodeOpen(Node *node, Opening opening, Download *download);
bool nodeIsContainer(const Node *node);
bool nodeMayBeWork(const Node *node); // a container or a C file

// The names from below `top` down to the node. NULL stands for the tree's root.
Path nodePath(const Node *node, const Node *top);

// --- unzip.c

// Unpacks the zip into a new folder, as far as it can. It sets the zip's
// trouble if that is the zip's fault, and the download's error if not.
Path unzip(Node *zip, Opening opening, Download *download);

// --- search.c: Every copy of the courses' files in what one student sent.

typedef struct {
    const Node *node;
    const Course *course;
    size_t file;     // which of the course's
    double order;    // of the upload that it is in
    const Node *zip; // the innermost that it is in, or NULL
    int depth;
    int together; // how many of the course's required files its folder holds
    bool isSpare; // it is in a backup, or in a folder below an answer
} Copy;

// A lone main.c could belong to any assignment. Two of a course's files in one
// folder are an answer to this one.
enum { FILES_IN_AN_ANSWER = 2 };

typedef struct {
    Download *download;
    const Node *top; // that paths are given from
    Copy *copies;
    size_t numCopies;
    bool hasAnswer;
    bool hasMainAnswer;  // one that is not a spare
    const char *lateAt;  // the site that marks it as late, or NULL
    const char *refusal; // the limit that was passed, to follow a subject
    const Node *archive; // the first that could not be read, or NULL
    StrBuf notes;        // on the uploads that newer ones replace
    List troubles;       // a sentence for each thing that could not be read
    size_t numFiles;
    size_t numZips;
    long long innerZipBytes;
} Search;

Search searchUploads(Node *const uploads[], size_t count, Download *download);
void searchFree(Search *search);

// The most required files of any one course that lie directly in a container.
int countCourseFiles(const Node *container, const Course *only);

// --- layout.c: One student, or a class?

// Returns the container whose children are the students' uploads. Returns NULL
// if the root is one student's work, or on an error.
Node *findClass(Node *root, Download *download);

// Whether a site named all the work in the node, and for several students.
bool isSection(Node *node, Download *download);

// Opens a class or a section. It is an error if any of it cannot be read.
bool openClass(Node *node, Download *download);

// --- choose.c: The files to mark.

// Copies the best of each file to the student's folder, and fills in their
// course, troubles and notes. Without any course's files, the course is NULL.
void chooseFiles(Student *student, const Search *search);

// Adds a line to the notes, and also shows it to the teacher.
void flag(Record *record, const char *format, ...) PRINTF_LIKE(2);

// --- known.c: Students who were marked before.

// Gives each student a name that is theirs alone, and can be a file's. One who
// was marked before keeps their name, and the files that were not sent again.
void matchStudents(Class *class, const IntakeRequest *request, Error *error);

#endif
