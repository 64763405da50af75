#include "common/os/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { LOCK_TRIES = 500, LOCK_RETRY_NANOSECONDS = 10 * 1000 * 1000 };

FILE *fileOpen(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return NULL;
    }
    if (!S_ISREG(status.st_mode)) {
        errno = S_ISDIR(status.st_mode) ? EISDIR : EINVAL;
        return NULL;
    }
    return fopen(path, "rb");
}

// The mode is looked at too, since root may write to anything.
bool fileIsReadOnly(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 &&
           ((status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0 ||
            (access(path, W_OK) != 0 &&
             (errno == EACCES || errno == EROFS || errno == EPERM)));
}

// rename() is atomic, so the new file is finished beside the old one first.
static bool replaceExisting(const char *target, const StrBuf *contents)
{
    StrBuf draft = {0};
    strbufPrintf(&draft, "%s.XXXXXX", target);
    int number = mkstemp(draft.data);
    FILE *file = number >= 0 ? fdopen(number, "wb") : NULL;
    struct stat old;
    if (file != NULL && stat(target, &old) == 0) {
        fchmod(number, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }
    bool whole = file != NULL &&
                 fwrite(contents->data, contents->length, 1, file) == 1 &&
                 fflush(file) == 0 && fsync(number) == 0;
    bool replaced = file != NULL && fclose(file) == 0 && whole &&
                    rename(draft.data, target) == 0;
    int cause = errno;
    if (number >= 0 && !replaced) {
        unlink(draft.data);
    }
    strbufFree(&draft);
    errno = cause;
    return replaced;
}

// A new file is first made empty, so that the system follows any link to it and
// applies the umask.
bool fileReplace(const char *path, const StrBuf *contents)
{
    bool isNew = access(path, F_OK) != 0 && errno == ENOENT;
    FILE *empty = isNew ? fopen(path, "a") : NULL;
    if (isNew && (empty == NULL || fclose(empty) != 0)) {
        return false;
    }
    char *target = realpath(path, NULL); // so that a link stays a link
    bool replaced = target != NULL && replaceExisting(target, contents);
    int cause = errno;
    if (isNew && !replaced && target != NULL) {
        unlink(target);
    }
    free(target);
    errno = cause;
    return replaced;
}

bool fileList(const char *folder, StrBuf *names)
{
    struct dirent **all = NULL;
    int count = scandir(folder, &all, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        strbufAppendBytes(names, all[i]->d_name, strlen(all[i]->d_name) + 1);
        free(all[i]);
    }
    free(all);
    return count >= 0 || errno == ENOENT || errno == ENOTDIR;
}

long long fileModified(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mtime : 0;
}

void fileFullPath(const char *path, StrBuf *full)
{
    char *folder = path[0] == '/' ? NULL : realpath(".", NULL);
    if (folder != NULL) {
        strbufPrintf(full, "%s/", folder);
    }
    strbufAppend(full, path);
    free(folder);
}

// The XDG rules: a relative path is ignored, and new folders are private.
bool fileStatePath(const char *program, const char *name, StrBuf *path)
{
    const char *state = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    if (state != NULL && state[0] == '/') {
        strbufPrintf(path, "%s/%s/%s", state, program, name);
    } else if (home != NULL && home[0] != '\0') {
        strbufPrintf(path, "%s/.local/state/%s/%s", home, program, name);
    }
    return path->length > 0;
}

void fileMakeFolders(const char *path)
{
    StrBuf copy = {0};
    strbufAppend(&copy, path);
    for (char *slash = copy.data; (slash = strchr(slash + 1, '/')) != NULL;) {
        *slash = '\0';
        mkdir(copy.data, S_IRWXU);
        *slash = '/';
    }
    strbufFree(&copy);
}

FILE *fileLock(const char *path)
{
    FILE *file = fopen(path, "a");
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    for (int try = 0; try < LOCK_TRIES; try++) {
        if (file == NULL || fcntl(fileno(file), F_SETLK, &whole) == 0 ||
            (errno != EACCES && errno != EAGAIN && errno != EINTR)) {
            return file;
        }
        nanosleep(&(struct timespec){0, LOCK_RETRY_NANOSECONDS}, NULL);
    }
    fclose(file);
    errno = EBUSY;
    return NULL;
}
