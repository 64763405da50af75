// Runs the system's unzip, which may be Info-ZIP's or BusyBox's.
#include "grader/intake/download.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

// unzip takes a zip's name for a pattern, so it gets a link with this name.
#define ZIP "next.zip"

// What OPEN_CODE unpacks.
#define CODE "*.[cChH] *.[zZ][iI][pP] *.rar *.7z *.tar *.gz *.tgz *.bz2 *.xz"

enum { UNZIP_CPU_SECONDS = 600 };
enum { WARNING = 1, NOTHING_MATCHED = 11 }; // two of its exit statuses

typedef struct {
    long long bytes;
    long long entries;
    bool hasOddNames; // which are not plain ASCII
} Listing;

// The caller frees the result.
static Exit runUnzip(const char *arguments, Opening opening, Download *download)
{
    // Without a password, Info-ZIP would ask for one on the terminal.
    static const char *const environment[] = {"UNZIP=-Pnone", "UNZIPOPT",
                                              "LC_ALL=C.UTF-8", NULL};
    const Launch launch = {.folder = download->work,
                           .scratch = download->work,
                           .environment = environment,
                           .cpuSeconds = UNZIP_CPU_SECONDS};
    List command = listOf(
        PATH("unzip %s %s", arguments, opening == OPEN_CODE ? CODE : ""), NULL);
    Exit exit = {0};
    if (processRun(command, &launch, &exit, download->error) &&
        exit.status < 0 && !exit.overLimit) {
        errorSet(download->error, "unzip was stopped before it had finished");
    }
    return exit;
}

static bool startsAsZip(const char *path)
{
    FILE *file = fopen(path, "rb");
    bool starts = file != NULL && getc(file) == 'P' && getc(file) == 'K';
    if (file != NULL) {
        fclose(file);
    }
    return starts;
}

// The listing ends with the totals, as in "  4096   12 files".
static bool list(const char *path, Opening opening, Listing *listing,
                 Download *download)
{
    Exit exit = runUnzip("-l " ZIP, opening, download);
    const int status = exit.status;
    char *end = NULL;
    for (char *rest = exit.output.data, *line;
         (line = textCutLine(&rest)) != NULL;) {
        for (const char *c = line; *c != '\0'; c++) {
            listing->hasOddNames |= *c == '?' || *c != (*c & 0x7F);
        }
        listing->bytes = strtoll(line, &end, 10);
        listing->entries = strtoll(end, &end, 10);
    }
    bool hasTotals = end != NULL && startsWith(end, " file");
    exitFree(&exit);
    // It warns of bytes before the zip. If those start as a zip does, this is a
    // class that was cut short, and unzip has found one student's zip in it.
    return hasTotals && (status == 0 || status == NOTHING_MATCHED ||
                         (status == WARNING && !startsAsZip(path)));
}

// Info-ZIP garbles the names in a zip that says it was made on Windows, and may
// give two students one folder. So it gets a copy that says Unix. Each entry
// says so in the table at the zip's end (PKWARE's APPNOTE.TXT, 4.3.12).
static void copyAsFromUnix(const Node *zip, long long entries, const char *to,
                           Error *error)
{
    enum { SYSTEM_AT = 5, UNIX = 3 };
    const size_t size = (size_t)zip->status.st_size;
    int file = open(zip->path, O_RDONLY);
    char *bytes =
        mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE, file, 0);
    if (bytes != MAP_FAILED) {
        for (size_t at = size - SYSTEM_AT; at-- > 0 && entries > 0;) {
            if (memcmp(bytes + at, "PK\1\2", 4) == 0) {
                bytes[at + SYSTEM_AT] = UNIX;
                entries--;
            }
        }
        remove(to);
        fileWrite(to, &(StrBuf){bytes, size, size}, error);
        munmap(bytes, size);
    }
    close(file);
}

// Makes what was unpacked readable, and a\b.c from Windows into a/b.c. Returns
// how many bytes it holds.
static long long tidy(const char *folder, const char *name)
{
    Path path = pathOf("%s/%s", folder, name);
    struct stat status;
    if (lstat(path.text, &status) != 0) {
        return 0;
    }
    if (!S_ISLNK(status.st_mode)) {
        chmod(path.text, S_IRWXU);
    }
    if (S_ISDIR(status.st_mode)) {
        long long bytes = 0;
        List names = {0};
        folderList(path.text, &names, &(Error){0});
        for (size_t i = 0; i < names.count; i++) {
            bytes += tidy(path.text, names.items[i]);
        }
        listFree(&names);
        return bytes;
    }
    if (strchr(name, '\\') != NULL && strstr(name, "..\\") == NULL) {
        Path moved = path;
        for (char *c = moved.text + strlen(folder); (c = strchr(c, '\\'));) {
            *c = '\0';
            folderMake(moved.text, &(Error){0});
            *c = '/';
        }
        rename(path.text, moved.text);
        remove(path.text); // if it stood for a folder, it is still there
    }
    return status.st_size;
}

// Returns the bytes that came out, or -1 if unzip found fault with the zip.
static long long extract(const char *name, Opening opening, Download *download)
{
    folderMake(PATH("%s/%s", download->work, name), download->error);
    Exit exit = runUnzip(PATH("-qo -d %s " ZIP, name), opening, download);
    const int status = exit.status;
    exitFree(&exit);
    const long long bytes = tidy(download->work, name);
    return status == 0 || status == WARNING || status == NOTHING_MATCHED ? bytes
                                                                         : -1;
}

// Before a zip is blamed, unzip and the disk must manage a good one.
static void checkUnzip(const char *path, Download *download)
{
    ZipWriter good = {0};
    Listing listing = {0};
    const char *name = PATH("good%zu", download->numZips);
    zipAdd(&good, "a", &(StrBuf){"a", 1, 1});
    StrBuf bytes = zipFinish(&good);
    remove(path);
    if (!errorIsSet(download->error) &&
        fileWrite(path, &bytes, download->error) &&
        (!list(path, OPEN_ALL, &listing, download) ||
         extract(name, OPEN_ALL, download) != 1)) {
        errorSet(download->error, "unzip cannot unpack a zip that is known to "
                                  "be good. Is the disk full?");
    }
    strbufFree(&bytes);
}

Path unzip(Node *zip, Opening opening, Download *download)
{
    const char *path = zip->path;
    Error *error = download->error;
    Path link = pathOf("%s/" ZIP, download->work);
    Path name = pathOf("zip%zu", ++download->numZips);
    Listing listing = {0};
    remove(link.text);
    if (!textHasEnding(zip->name, ".zip") && !startsAsZip(path)) {
        zip->trouble = "is not a zip, and only zips can be opened";
    } else if (symlink(path, link.text) != 0) {
        errorSet(error, "cannot write %s: %s", link.text, strerror(errno));
    } else if (!list(path, opening, &listing, download)) {
        zip->trouble = "is not a zip that can be read: it is empty, cut short, "
                       "damaged or locked, or another kind of file";
        checkUnzip(link.text, download);
    } else if (listing.entries > MAX_ZIP_ENTRIES) {
        zip->trouble = BEYOND(MAX_ZIP_ENTRIES, "entries");
    } else if (opening == OPEN_CODE &&
               listing.bytes > MAX_SUBMISSION_MEGABYTES * MEGABYTE) {
        zip->trouble =
            BEYOND(MAX_SUBMISSION_MEGABYTES, "MB of code and inner zips");
    } else if ((download->unpacked += listing.bytes) >
               MAX_CLASS_GIGABYTES * (1024 * MEGABYTE)) {
        errorSet(error, "the class unpacks to more than the limit of %d GB",
                 MAX_CLASS_GIGABYTES);
    } else {
        if (opening == OPEN_ALL && listing.hasOddNames) {
            copyAsFromUnix(zip, listing.entries, link.text, error);
        }
        if (extract(name.text, opening, download) != listing.bytes) {
            zip->trouble = "cannot be unpacked whole: it is damaged or locked, "
                           "or has two files of one name";
            checkUnzip(link.text, download);
        }
    }
    return pathOf("%s/%s", download->work, name.text);
}
