#include "common/os/files.h"

#include <dirent.h>
#include <errno.h>
#include <io.h>
#include <share.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <windows.h>

enum { PATH_SIZE = 4096, TRIES = 500, RETRY_MILLISECONDS = 10 };

// A path that does not convert comes out empty, and so names no file.
static const wchar_t *widen(const char *path, wchar_t wide[PATH_SIZE])
{
    if (MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, PATH_SIZE) == 0) {
        wide[0] = L'\0';
    }
    return wide;
}

// The reverse. Returns the size with the final '\0', or 0 if it cannot.
static int narrow(const wchar_t *wide, char path[PATH_SIZE])
{
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, PATH_SIZE, NULL,
                               NULL);
}

FILE *fileOpen(const char *path)
{
    wchar_t wide[PATH_SIZE];
    FILE *file = _wfopen(widen(path, wide), L"rb");
    struct _stat status;
    if (file != NULL &&
        (_fstat(_fileno(file), &status) != 0 || !S_ISREG(status.st_mode))) {
        fclose(file);
        errno = EINVAL;
        return NULL;
    }
    return file;
}

bool fileIsReadOnly(const char *path)
{
    wchar_t wide[PATH_SIZE];
    return _waccess(widen(path, wide), W_OK) != 0 && errno == EACCES;
}

// Windows refuses to replace a file while another program is reading it.
static bool moveOver(const wchar_t *from, const wchar_t *to)
{
    for (int try = 0; try < TRIES / 10; try++) {
        if (MoveFileExW(from, to,
                        MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
            return true;
        }
        Sleep(RETRY_MILLISECONDS);
    }
    errno = EACCES;
    return false;
}

bool fileReplace(const char *path, const StrBuf *contents)
{
    char draftPath[PATH_SIZE];
    wchar_t draft[PATH_SIZE];
    wchar_t target[PATH_SIZE];
    snprintf(draftPath, sizeof draftPath, "%s.%lu.new", path,
             GetCurrentProcessId());
    FILE *file = _wfopen(widen(draftPath, draft), L"wb");
    if (file == NULL) {
        return false;
    }
    bool whole = fwrite(contents->data, contents->length, 1, file) == 1 &&
                 fflush(file) == 0 && _commit(_fileno(file)) == 0;
    if (fclose(file) == 0 && whole && moveOver(draft, widen(path, target))) {
        return true;
    }
    int cause = errno;
    _wremove(draft);
    errno = cause;
    return false;
}

// NTFS keeps a folder's names in order.
bool fileList(const char *folder, StrBuf *names)
{
    wchar_t wide[PATH_SIZE];
    _WDIR *list = _wopendir(widen(folder, wide));
    if (list == NULL) {
        return errno == ENOENT || errno == ENOTDIR;
    }
    for (const struct _wdirent *file; (file = _wreaddir(list)) != NULL;) {
        char name[PATH_SIZE];
        strbufAppendBytes(names, name, (size_t)narrow(file->d_name, name));
    }
    return _wclosedir(list) == 0;
}

long long fileModified(const char *path)
{
    wchar_t wide[PATH_SIZE];
    struct _stat64 status;
    return _wstat64(widen(path, wide), &status) == 0 ? status.st_mtime : 0;
}

// "C:\x", or "\\server\x", with either kind of slash.
static bool isAbsolute(const wchar_t *path)
{
    return path != NULL && path[0] != L'\0' &&
           (wcsspn(path, L"\\/") == 2 ||
            (path[1] == L':' && wcsspn(path + 2, L"\\/") > 0));
}

void fileFullPath(const char *path, StrBuf *full)
{
    wchar_t wide[PATH_SIZE];
    wchar_t wideFull[PATH_SIZE];
    char found[PATH_SIZE];
    bool known = _wfullpath(wideFull, widen(path, wide), PATH_SIZE) != NULL &&
                 narrow(wideFull, found) > 0;
    strbufAppend(full, known ? found : path);
}

bool fileStatePath(const char *program, const char *name, StrBuf *path)
{
    char base[PATH_SIZE];
    const wchar_t *home = _wgetenv(L"XDG_STATE_HOME");
    home = isAbsolute(home) ? home : _wgetenv(L"LOCALAPPDATA");
    if (!isAbsolute(home) || narrow(home, base) == 0) {
        return false;
    }
    strbufPrintf(path, "%s\\%s\\%s", base, program, name);
    return true;
}

void fileMakeFolders(const char *path)
{
    wchar_t wide[PATH_SIZE];
    widen(path, wide);
    for (wchar_t *slash = wide; (slash = wcschr(slash, L'\\')) != NULL;) {
        *slash = L'\0';
        CreateDirectoryW(wide, NULL);
        *slash++ = L'\\';
    }
}

// Holding the file open, unshared, is the lock.
FILE *fileLock(const char *path)
{
    wchar_t wide[PATH_SIZE];
    for (int try = 0; try < TRIES; try++) {
        FILE *file = _wfsopen(widen(path, wide), L"a", _SH_DENYRW);
        if (file != NULL || errno != EACCES) {
            return file;
        }
        Sleep(RETRY_MILLISECONDS);
    }
    return NULL;
}
