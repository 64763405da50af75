// Finds every copy of the courses' files in what one student handed in.
#ifndef GRADER_INTAKE_SEARCH_H
#define GRADER_INTAKE_SEARCH_H

#include "grader/course.h"
#include "grader/intake/tree.h"

// A lone main.c could belong to any assignment. Two of a course's files in one
// folder are an answer to this one.
enum { FILES_IN_AN_ANSWER = 2 };

typedef struct {
    const Node *node;
    const Course *course;
    size_t file;     // which of the course's
    size_t upload;   // the caller's number for the upload that it is in
    const Node *zip; // the innermost that it is in, below the upload; or NULL
    int depth;
    int together; // how many of the course's files its folder holds
    bool isSpare; // it is in a backup, or in a folder below an answer
} Copy;

// Start from the first two fields, and zeros.
typedef struct {
    const Course *only; // or NULL for any
    Unpacker *unpacker;

    Copy *copies;
    size_t numCopies;
    const Node **unreadable;
    size_t numUnreadable;
    bool hasOtherCode;   // C files that are not a course's
    const char *refusal; // the limit that was passed, to follow a subject
    size_t numEntries;
    size_t numZips;
} Search;

// Adds what the upload holds. The nodes last until it is closed.
void searchUpload(Search *search, Node *upload, size_t number);

// Whether any folder with an answer was found in this upload.
bool searchFoundAnswer(const Search *search, size_t upload);

// Whether more than one folder has an answer that is not a spare.
bool searchFoundSeveralAnswers(const Search *search);

void searchFree(Search *search);

// The most files of any one course that lie directly in an open container.
int countCourseFiles(const Node *container, const Course *only);

#endif
