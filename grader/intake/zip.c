#include "grader/intake/zip.h"

#include <limits.h>
#include <string.h>

#include "common/base/utf8.h"

// Each kind of record starts with its own four bytes, and has a fixed part.
#define LOCAL "PK\3\4"
#define ENTRY "PK\1\2"
#define END "PK\5\6"
#define LOCATOR "PK\6\7"
#define END_64 "PK\6\6"
enum {
    SIGNATURE_SIZE = 4,
    LOCAL_SIZE = 30,
    ENTRY_SIZE = 46,
    END_SIZE = 22,
    LOCATOR_SIZE = 20,
    END_64_SIZE = 56,
    MAX_FIELD = UINT16_MAX // a name, the extra fields or a comment
};

enum {
    EXTRA_64 = 1, // the extra field for numbers that need 64 bits
    FLAG_LOCKED = 1,
    METHOD_DEFLATE = 8,
    VERSION_NEEDED = 20,
    MODE_KIND = 0170000,
    MODE_LINK = 0120000
};

// The letters from byte 0x80 on, where Windows has not used UTF-8.
static const char CODE_PAGE_437[] = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑ";

static uint64_t numberAt(const unsigned char *bytes, size_t size)
{
    uint64_t number = 0;
    while (size-- > 0) {
        number = number << CHAR_BIT | bytes[size];
    }
    return number;
}

static bool seek(FILE *file, uint64_t offset)
{
    return offset <= LONG_MAX && fseek(file, (long)offset, SEEK_SET) == 0;
}

static bool readRecord(FILE *file, const char *signature, unsigned char *record,
                       size_t size)
{
    return fread(record, 1, size, file) == size &&
           memcmp(record, signature, SIGNATURE_SIZE) == 0;
}

// Follows the end record that should be at this offset to the table.
static bool openFrom(ZipReader *reader, uint64_t end)
{
    FILE *file = reader->file;
    unsigned char record[END_64_SIZE];
    if (end >= LOCATOR_SIZE && seek(file, end - LOCATOR_SIZE) &&
        readRecord(file, LOCATOR, record, LOCATOR_SIZE)) {
        if (!seek(file, numberAt(record + 8, 8)) ||
            !readRecord(file, END_64, record, END_64_SIZE)) {
            return false;
        }
        reader->count = numberAt(record + 32, 8);
        return seek(file, numberAt(record + 48, 8));
    }
    if (!seek(file, end) || !readRecord(file, END, record, END_SIZE)) {
        return false;
    }
    uint64_t size = numberAt(record + 12, 4);
    uint64_t offset = numberAt(record + 16, 4);
    reader->count = numberAt(record + 10, 2);
    reader->start = end - size - offset;
    if (size + offset > end) {
        return false;
    }
    // A class's zip that is cut short may end with a student's whole zip.
    bool isInsideAnother = reader->start > 0 && seek(file, 0) &&
                           readRecord(file, LOCAL, record, LOCAL_SIZE);
    return !isInsideAnother && seek(file, end - size);
}

bool zipOpen(ZipReader *reader, FILE *file)
{
    *reader = (ZipReader){file, 0, 0};
    unsigned char tail[END_SIZE + MAX_FIELD];
    long size = fseek(file, 0, SEEK_END) == 0 ? ftell(file) : 0;
    uint64_t from = size > (long)sizeof tail ? (uint64_t)size - sizeof tail : 0;
    size_t length = seek(file, from) ? fread(tail, 1, sizeof tail, file) : 0;
    for (; length >= END_SIZE; length--) {
        if (memcmp(tail + length - END_SIZE, END, SIGNATURE_SIZE) == 0) {
            return openFrom(reader, from + length - END_SIZE);
        }
    }
    return false;
}

// A number that is all ones stands for the next one in the 64-bit field.
static void readLongNumbers(ZipEntry *entry, const unsigned char *extra,
                            size_t length)
{
    uint64_t *numbers[] = {&entry->size, &entry->packedSize, &entry->offset};
    size_t at = 0;
    while (at + 4 <= length && numberAt(extra + at, 2) != EXTRA_64) {
        at += 4 + (size_t)numberAt(extra + at + 2, 2);
    }
    at += 4;
    for (size_t i = 0; i < COUNT_OF(numbers) && at + 8 <= length; i++) {
        if (*numbers[i] == UINT32_MAX) {
            *numbers[i] = numberAt(extra + at, 8);
            at += 8;
        }
    }
}

static Rune fromCodePage(unsigned char byte)
{
    const char *letters = CODE_PAGE_437;
    for (int at = RUNE_ASCII_END; *letters != '\0'; at++) {
        Rune letter = utf8Next(&letters);
        if (at == byte) {
            return letter;
        }
    }
    return '?';
}

static void setPath(StrBuf *path, const char *name)
{
    path->length = 0;
    strbufAppend(path, "");
    while (*name != '\0') {
        unsigned char byte = (unsigned char)*name;
        Rune rune = utf8Next(&name);
        if (rune == RUNE_INVALID) {
            rune = fromCodePage(byte);
        }
        char text[UTF8_MAX + 1] = "";
        utf8Put(text, rune == '\\' ? '/' : rune);
        strbufAppend(path, text);
    }
}

bool zipNext(ZipReader *reader, ZipEntry *entry, StrBuf *path)
{
    unsigned char record[ENTRY_SIZE];
    if (!readRecord(reader->file, ENTRY, record, sizeof record)) {
        return false;
    }
    *entry = (ZipEntry){
        .isLocked = (numberAt(record + 8, 2) & FLAG_LOCKED) != 0,
        .method = (uint16_t)numberAt(record + 10, 2),
        .time = (uint32_t)numberAt(record + 12, 4),
        .checksum = (uint32_t)numberAt(record + 16, 4),
        .packedSize = numberAt(record + 20, 4),
        .size = numberAt(record + 24, 4),
        .isLink = (numberAt(record + 40, 2) & MODE_KIND) == MODE_LINK,
        .offset = numberAt(record + 42, 4)};
    size_t nameLength = (size_t)numberAt(record + 28, 2);
    size_t extraLength = (size_t)numberAt(record + 30, 2);
    size_t commentLength = (size_t)numberAt(record + 32, 2);

    unsigned char field[MAX_FIELD + 1];
    if (fread(field, 1, nameLength, reader->file) != nameLength) {
        return false;
    }
    field[nameLength] = '\0';
    setPath(path, (const char *)field);
    if (fread(field, 1, extraLength, reader->file) != extraLength) {
        return false;
    }
    readLongNumbers(entry, field, extraLength);
    entry->offset += reader->start;
    return fread(field, 1, commentLength, reader->file) == commentLength;
}

// Writes a number in this many bytes. Those beyond its own are zeros.
static void put(FILE *out, uint64_t number, int size)
{
    for (; size > 0; size--, number >>= CHAR_BIT) {
        putc((unsigned char)number, out);
    }
}

// The fields that stand both before an entry's data and in the table.
static void putSharedFields(FILE *out, const ZipEntry *entry)
{
    put(out, VERSION_NEEDED, 2);
    put(out, 0, 2); // the flags
    put(out, entry->method, 2);
    put(out, entry->time, 4);
    put(out, entry->checksum, 4);
    put(out, entry->packedSize, 4);
    put(out, entry->size, 4);
    put(out, 1, 2); // the name's length
    put(out, 0, 2); // that of the extra fields
}

static void putStart(FILE *out, const ZipEntry *entry)
{
    fputs(LOCAL, out);
    putSharedFields(out, entry);
    putc('f', out);
}

static void putTable(FILE *out, const ZipEntry *entry)
{
    fputs(ENTRY, out);
    put(out, VERSION_NEEDED, 2);
    putSharedFields(out, entry);
    put(out, 0, 14); // no comment or attributes, and an offset of 0
    putc('f', out);

    fputs(END, out);
    put(out, 0, 4); // the first disk
    put(out, 1, 2); // one entry on it
    put(out, 1, 2); // and one in all
    put(out, ENTRY_SIZE + 1, 4);
    put(out, LOCAL_SIZE + 1 + entry->packedSize, 4);
    put(out, 0, 2); // no comment
}

bool zipWriteEntry(FILE *zip, const ZipEntry *entry, FILE *out)
{
    unsigned char block[BUFSIZ];
    if (!seek(zip, entry->offset) ||
        !readRecord(zip, LOCAL, block, LOCAL_SIZE) ||
        !seek(zip, entry->offset + LOCAL_SIZE + numberAt(block + 26, 2) +
                       numberAt(block + 28, 2))) {
        return false;
    }
    putStart(out, entry);
    for (uint64_t left = entry->packedSize; left > 0;) {
        size_t size = left < sizeof block ? (size_t)left : sizeof block;
        if (fread(block, 1, size, zip) != size) {
            return false;
        }
        fwrite(block, 1, size, out);
        left -= size;
    }
    putTable(out, entry);
    return true;
}

void zipWriteSample(FILE *out)
{
    static const unsigned char LETTER_A[] = {0x4B, 0x04, 0x00};
    const ZipEntry entry = {.packedSize = sizeof LETTER_A,
                            .size = ZIP_SAMPLE_SIZE,
                            .checksum = 0xE8B7BE43,
                            .method = METHOD_DEFLATE};
    putStart(out, &entry);
    fwrite(LETTER_A, 1, sizeof LETTER_A, out);
    putTable(out, &entry);
}
