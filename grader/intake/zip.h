// A zip's table of contents, as PKWARE's APPNOTE.TXT lays it out.
//
// It is read here because no two kinds of unzip list a zip alike, and none can
// be asked for every name: they take a name as a pattern, in their own locale.
#ifndef GRADER_INTAKE_ZIP_H
#define GRADER_INTAKE_ZIP_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "common/base/strbuf.h"

typedef struct {
    uint64_t offset;
    uint64_t packedSize;
    uint64_t size;
    uint32_t checksum;
    uint32_t time; // higher is later
    uint16_t method;
    bool isLocked;
    bool isLink;
} ZipEntry;

typedef struct {
    FILE *file;
    uint64_t count; // of entries
    uint64_t start; // of the zip, in a file that has something before it
} ZipReader;

// Finds the table. Returns false if the file is not a whole zip.
bool zipOpen(ZipReader *reader, FILE *file);

// Reads the next entry, and replaces the path with its own: UTF-8, with '/'
// between folders. Returns false if the table is damaged.
bool zipNext(ZipReader *reader, ZipEntry *entry, StrBuf *path);

// Writes a new zip that holds this entry alone, still packed, under a plain
// name. The entry must be under 4 GB. Returns false if it is damaged.
bool zipWriteEntry(FILE *zip, const ZipEntry *entry, FILE *out);

// Writes a zip that any working unzip unpacks to ZIP_SAMPLE_SIZE bytes.
enum { ZIP_SAMPLE_SIZE = 1 };
void zipWriteSample(FILE *out);

#endif
