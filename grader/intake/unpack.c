#include "grader/intake/unpack.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "grader/folders.h"
#include "grader/process.h"

#define SINGLE_ZIP "entry.zip"

enum {
    UNZIP_CPU_SECONDS = 120,

    // Info-ZIP's statuses for a machine that has run out of something.
    UNZIP_FIRST_NO_MEMORY = 4,
    UNZIP_LAST_NO_MEMORY = 7,
    UNZIP_DISK_FULL = 50
};

static bool blamesMachine(Exit exit)
{
    return (exit.status < 0 && !exit.overLimit) ||
           exit.status == UNZIP_DISK_FULL ||
           (exit.status >= UNZIP_FIRST_NO_MEMORY &&
            exit.status <= UNZIP_LAST_NO_MEMORY);
}

// Whether SINGLE_ZIP unpacks to a file of this size.
static bool runUnzip(const char *work, const char *to, uint64_t size,
                     Error *error)
{
    static const char *const NO_OPTIONS[] = {"UNZIP", "UNZIPOPT", NULL};
    const Launch launch = {.folder = work,
                           .output = to,
                           .environment = NO_OPTIONS,
                           .cpuSeconds = UNZIP_CPU_SECONDS,
                           .fileBytes = (size_t)size + BUFSIZ};
    List command = {0};
    listAdd(&command, "unzip");
    listAdd(&command, "-p");
    listAdd(&command, SINGLE_ZIP);
    Exit exit;
    bool ran = processRun(&command, &launch, &exit, error);
    listFree(&command);
    if (ran && blamesMachine(exit)) {
        return errorSet(error, "unzip was stopped, or ran out of memory or "
                               "disk space");
    }
    struct stat file;
    return ran && exit.status == 0 && stat(to, &file) == 0 &&
           (uint64_t)file.st_size == size;
}

// Writes SINGLE_ZIP, with the entry in it, or else the sample.
static bool writeSingle(FILE *zip, const ZipEntry *entry, const char *work,
                        Error *error)
{
    Path path = pathOf("%s/" SINGLE_ZIP, work);
    FILE *out = fopen(path.text, "wb");
    if (out != NULL) {
        bool isWhole = entry == NULL || zipWriteEntry(zip, entry, out);
        if (entry == NULL) {
            zipWriteSample(out);
        }
        bool failed = ferror(out) != 0;
        if (fclose(out) == 0 && !failed) {
            return isWhole;
        }
    }
    return errorSet(error, "cannot write %s: %s", path.text, strerror(errno));
}

// BusyBox's unzip has one status for every failure. So before a zip is called
// damaged, unzip must show that it can unpack a good one.
static void checkUnzip(const char *work, Error *error)
{
    Path sample = pathOf("%s/sample", work);
    if (writeSingle(NULL, NULL, work, error) &&
        !runUnzip(work, sample.text, ZIP_SAMPLE_SIZE, error) &&
        !errorIsSet(error)) {
        errorSet(error, "unzip does not work here: it cannot unpack a zip "
                        "that is known to be good");
    }
    remove(sample.text);
}

bool unpackEntry(const char *zip, const ZipEntry *entry, const char *to,
                 const char *work, Error *error)
{
    if (entry->isLocked) {
        return false;
    }
    FILE *file = fopen(zip, "rb");
    if (file == NULL) {
        return errorSet(error, "cannot read %s: %s", zip, strerror(errno));
    }
    bool unpacked = writeSingle(file, entry, work, error) &&
                    runUnzip(work, to, entry->size, error);
    fclose(file);
    if (!unpacked && !errorIsSet(error)) {
        checkUnzip(work, error);
    }
    if (!unpacked) {
        remove(to);
    }
    Path single = pathOf("%s/" SINGLE_ZIP, work);
    remove(single.text);
    return unpacked;
}
