// How much a download may hold. Each limit is far above a real class.
#ifndef GRADER_INTAKE_BOUNDS_H
#define GRADER_INTAKE_BOUNDS_H

enum { MEGABYTE = 1024 * 1024, GIGABYTE = 1024 * MEGABYTE };

// A download beyond these is refused whole.
#define MAX_UPLOADS 20000
#define MAX_ZIP_ENTRIES 1000000
#define MAX_CLASS_GIGABYTES 20 // unpacked

// A submission beyond these is refused, and the others are marked.
#define MAX_ENTRIES 100000
#define MAX_COPIES 1000 // of the course's files
#define MAX_DEPTH 32
#define MAX_ZIPS 100
#define MAX_ZIP_DEPTH 4
#define MAX_SUBMISSION_MEGABYTES 512 // unpacked

#define MAX_FILE_MEGABYTES 1

// A limit as a string, for a message.
#define TEXT_OF(limit) QUOTED(limit)
#define QUOTED(text) #text

#endif
