#include "grader/results/results.h"

#include <limits.h>
#include <stdint.h>
#include <string.h>

// A zip whose files are not compressed, as PKWARE's APPNOTE.TXT lays it out.
enum {
    VERSION = 20,
    FROM_UNIX = 3 << CHAR_BIT,
    NAME_IS_UTF8 = 1 << 11,
    JANUARY_2020 = 40 << 9 | 1 << 5 | 1,
    FILE_MODE = 0100644
};

// Adds a number in this many bytes, the lowest first.
static void put(StrBuf *out, size_t number, int size)
{
    for (; size > 0; size--, number >>= CHAR_BIT) {
        strbufAppendBytes(out, &(char){(char)(number & UCHAR_MAX)}, 1);
    }
}

static uint32_t crc32(const StrBuf *bytes)
{
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < bytes->length; i++) {
        crc ^= (unsigned char)bytes->data[i];
        for (int bit = 0; bit < CHAR_BIT; bit++) {
            crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320 : 0);
        }
    }
    return ~crc;
}

// The fields that stand both before a file's bytes and in the table.
static void putShared(StrBuf *out, const char *name, const StrBuf *bytes)
{
    put(out, VERSION, 2);
    put(out, NAME_IS_UTF8, 2);
    put(out, 0, 4); // not compressed, and made at midnight
    put(out, JANUARY_2020, 2);
    put(out, crc32(bytes), 4);
    put(out, bytes->length, 4);
    put(out, bytes->length, 4);
    put(out, strlen(name), 4); // and no extra field
}

void zipAdd(ZipWriter *zip, const char *name, const StrBuf *bytes)
{
    strbufAppend(&zip->table, "PK\1\2");
    put(&zip->table, FROM_UNIX | VERSION, 2);
    putShared(&zip->table, name, bytes);
    put(&zip->table, 0, 8); // no comment, disk number or DOS attributes
    put(&zip->table, FILE_MODE, 2);
    put(&zip->table, zip->files.length, 4);
    strbufAppend(&zip->table, name);

    strbufAppend(&zip->files, "PK\3\4");
    putShared(&zip->files, name, bytes);
    strbufAppend(&zip->files, name);
    strbufAppendBytes(&zip->files, textOf(bytes), bytes->length);
    zip->count++;
}

StrBuf zipFinish(ZipWriter *zip)
{
    StrBuf out = zip->files;
    strbufAppendBytes(&out, textOf(&zip->table), zip->table.length);
    strbufAppend(&out, "PK\5\6");
    put(&out, 0, 4); // the first disk
    put(&out, zip->count, 2);
    put(&out, zip->count, 2);
    put(&out, zip->table.length, 4);
    put(&out, zip->files.length, 4);
    put(&out, 0, 2); // no comment
    strbufFree(&zip->table);
    return out;
}

// Adds NAME.txt, and NAME.script if there is one.
static void addFiles(ZipWriter *zip, const Record *record, const StrBuf *report)
{
    zipAdd(zip, PATH("%s.txt", record->name.data), report);
    if (record->script.length > 0) {
        StrBuf script = {0};
        textIndent(&record->script, "", &script);
        zipAdd(zip, PATH("%s.script", record->name.data), &script);
        strbufFree(&script);
    }
}

bool feedbackSuits(const char *upload)
{
    return textHasEnding(upload, ".zip") || textHasEnding(upload, ".c");
}

bool feedbackPack(const char *folder, const Roll *roll, StrBuf *out,
                  Error *error)
{
    ZipWriter zip = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < roll->count; i++) {
        const Record *record = &roll->records[i];
        Path path = pathOf("%s/%s.txt", folder, record->name.data);
        StrBuf bytes = {0};
        ok = fileRead(path.text, &bytes, error);
        if (record->upload.length == 0) {
            addFiles(&zip, record, &bytes);
        } else if (textHasEnding(record->upload.data, ".zip")) {
            ZipWriter own = {0};
            addFiles(&own, record, &bytes);
            strbufFree(&bytes);
            bytes = zipFinish(&own);
            zipAdd(&zip, record->upload.data, &bytes);
        } else {
            path = pathOf("Save these lines as %s.script", record->name.data);
            reportSection(path.text, &record->script, &bytes);
            zipAdd(&zip, record->upload.data, &bytes);
        }
        strbufFree(&bytes);
    }
    *out = zipFinish(&zip);
    return ok;
}
