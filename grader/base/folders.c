#include "grader/base/base.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <libgen.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/os/files.h"

enum { NEW_FOLDER_MODE = 0777 };

static bool cannot(const char *verb, const char *path, Error *error)
{
    return errorSet(error, "cannot %s %s: %s", verb, path, strerror(errno));
}

Path pathOf(const char *format, ...)
{
    Path path;
    va_list values;
    va_start(values, format);
    if (vsnprintf(path.text, PATH_SIZE, format, values) >= PATH_SIZE) {
        path.text[0] = '\0';
    }
    va_end(values);
    return path;
}

Path pathParent(const char *path)
{
    return pathOf("%s", dirname(PATH("%s", path)));
}

Path pathName(const char *path)
{
    return pathOf("%s", basename(PATH("%s", path)));
}

bool pathMakeAbsolute(const char *path, Path *absolute, Error *error)
{
    char *real = realpath(path, NULL);
    if (real == NULL) {
        return cannot("find", path, error);
    }
    *absolute = pathOf("%s", real);
    free(real);
    return true;
}

bool pathExists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool pathIsFolder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool pathIsInside(const char *path, const char *folder)
{
    Path inner;
    Path outer;
    return pathMakeAbsolute(path, &inner, &(Error){0}) &&
           pathMakeAbsolute(folder, &outer, &(Error){0}) &&
           startsWith(inner.text, outer.text) &&
           strchr("/", inner.text[strlen(outer.text)]) != NULL;
}

bool folderList(const char *folder, List *names, Error *error)
{
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0) {
            listAdd(names, name);
        }
        free(entries[i]);
    }
    free(entries);
    return count >= 0 || cannot("read", folder, error);
}

bool folderMake(const char *folder, Error *error)
{
    Path parent = pathParent(folder);
    if (strcmp(parent.text, folder) != 0 && !pathExists(parent.text) &&
        !folderMake(parent.text, error)) {
        return false;
    }
    return mkdir(folder, NEW_FOLDER_MODE) == 0 ||
           (errno == EEXIST && pathIsFolder(folder)) ||
           cannot("make the folder", folder, error);
}

// Such a folder holds a file that is locked for as long as its process lives.
// The file gets its name once it is locked, so no other process sees it free.
bool folderMakeForWork(const char *prefix, Path *folder, Error *error)
{
    glob_t locks = {0};
    glob(PATH("%s*/.in-use", prefix), 0, NULL, &locks);
    for (size_t i = 0; i < locks.gl_pathc; i++) {
        const int file = open(locks.gl_pathv[i], O_RDWR);
        if (flock(file, LOCK_EX | LOCK_NB) == 0) {
            folderRemove(dirname(locks.gl_pathv[i]));
        }
        close(file);
    }
    globfree(&locks);
    *folder = pathOf("%sXXXXXX", prefix);
    if (mkdtemp(folder->text) == NULL) {
        return cannot("make the folder", folder->text, error);
    }
    Path fresh = pathOf("%s/.fresh", folder->text);
    if (flock(open(fresh.text, O_RDWR | O_CREAT | O_CLOEXEC, S_IRWXU),
              LOCK_EX) == 0) {
        rename(fresh.text, PATH("%s/.in-use", folder->text));
    }
    return true;
}

bool folderCopy(const char *from, const char *to, Error *error)
{
    if (!pathIsFolder(from)) {
        StrBuf contents = {0};
        bool copied =
            fileRead(from, &contents, error) && fileWrite(to, &contents, error);
        strbufFree(&contents);
        return copied;
    }
    List names = {0};
    bool copied = folderList(from, &names, error) && folderMake(to, error);
    for (size_t i = 0; copied && i < names.count; i++) {
        Path target = pathOf("%s/%s", to, names.items[i]);
        copied =
            folderCopy(PATH("%s/%s", from, names.items[i]), target.text, error);
    }
    listFree(&names);
    return copied;
}

bool folderRename(const char *from, const char *to, Error *error)
{
    return rename(from, to) == 0 || cannot("replace", to, error);
}

void folderRemove(const char *path)
{
    struct stat status;
    if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
        chmod(path, S_IRWXU); // a zip may have made it read-only
        List names = {0};
        folderList(path, &names, &(Error){0});
        for (size_t i = 0; i < names.count; i++) {
            folderRemove(PATH("%s/%s", path, names.items[i]));
        }
        listFree(&names);
    }
    remove(path);
}

bool fileRead(const char *path, StrBuf *contents, Error *error)
{
    strbufAppend(contents, "");
    FILE *file = fileOpen(path);
    if (file == NULL) {
        return cannot("read", path, error);
    }
    char chunk[BUFSIZ];
    while (!feof(file) && !ferror(file)) {
        strbufAppendBytes(contents, chunk, fread(chunk, 1, sizeof chunk, file));
    }
    bool whole = !ferror(file) || cannot("read", path, error);
    fclose(file);
    return whole;
}

bool fileWrite(const char *path, const StrBuf *contents, Error *error)
{
    FILE *file = fopen(path, "wb");
    if (file == NULL) {
        return cannot("write", path, error);
    }
    size_t size = contents->length;
    bool whole = size == 0 || fwrite(contents->data, 1, size, file) == size;
    return (fclose(file) == 0 && whole) || cannot("write", path, error);
}

bool fileHasSameBytes(const char *first, const char *second)
{
    FILE *files[] = {fileOpen(first), fileOpen(second)};
    bool same = files[0] != NULL && files[1] != NULL;
    while (same && !feof(files[0]) && !ferror(files[0])) {
        same = getc(files[0]) == getc(files[1]);
    }
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        if (files[i] != NULL) {
            fclose(files[i]);
        }
    }
    return same;
}
