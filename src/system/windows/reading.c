// Looking at files and folders, and opening them.
#include <fcntl.h>
#include <io.h>
#include <wchar.h>

#include "win32.h"

static uint64_t join_halves(DWORD high, DWORD low)
{
    return (ULARGE_INTEGER){.u = {low, high}}.QuadPart;
}

SystemResult system_describe(const char *path, DiskEntry *entry)
{
    // Merely opening a pipe would use up its connection.
    wchar_t wide[WIDE_PATH_SIZE];
    if (win32_path(wide, path) && win32_is_device(wide)) {
        *entry = (DiskEntry){.type = DISK_STREAM};
        return SYSTEM_OK;
    }
    HANDLE file = win32_open(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (file == INVALID_HANDLE_VALUE) {
        return win32_failure();
    }
    BY_HANDLE_FILE_INFORMATION facts;
    SystemResult result = win32_result(GetFileInformationByHandle(file, &facts));
    CloseHandle(file);
    if (result == SYSTEM_OK) {
        *entry = (DiskEntry){
            .type = facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? DISK_FOLDER : DISK_FILE,
            .size = (int64_t)join_halves(facts.nFileSizeHigh, facts.nFileSizeLow),
            .written = win32_calendar_time(facts.ftLastWriteTime),
            .serial = join_halves(facts.nFileIndexHigh, facts.nFileIndexLow),
        };
    }
    return result;
}

// Junctions count. Files that are kept in a cloud are reparse points too, but name nothing else.
bool system_is_link(const char *path)
{
    HANDLE file = win32_open(path, FILE_READ_ATTRIBUTES, OPEN_EXISTING,
                             FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT);
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    FILE_ATTRIBUTE_TAG_INFO facts;
    bool is_known = GetFileInformationByHandleEx(file, FileAttributeTagInfo, &facts, sizeof facts);
    CloseHandle(file);
    return is_known && (facts.FileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
           IsReparseTagNameSurrogate(facts.ReparseTag);
}

SystemResult system_open(const char *path, bool may_wait, FILE **file)
{
    (void)may_wait; // opening a pipe never waits here
    *file = NULL;
    HANDLE handle = win32_open(path, GENERIC_READ, OPEN_EXISTING, 0);
    if (handle == INVALID_HANDLE_VALUE) {
        return win32_failure();
    }
    int descriptor = _open_osfhandle((intptr_t)handle, _O_RDONLY | _O_BINARY);
    if (descriptor < 0) {
        CloseHandle(handle);
        return ERROR_TOO_MANY_OPEN_FILES;
    }
    *file = _fdopen(descriptor, "rb");
    if (!*file) {
        _close(descriptor);
        return ERROR_TOO_MANY_OPEN_FILES;
    }
    return SYSTEM_OK;
}

SystemResult system_list(const char *folder, void (*visit)(void *context, const char *name),
                         void *context)
{
    wchar_t pattern[WIDE_PATH_SIZE];
    if (!win32_path(pattern, folder)) {
        return win32_failure();
    }
    wcscat(pattern, pattern[wcslen(pattern) - 1] == L'\\' ? L"*" : L"\\*");

    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(pattern, &found);
    if (search == INVALID_HANDLE_VALUE) {
        // An empty drive has not even a ".".
        return GetLastError() == ERROR_FILE_NOT_FOUND ? SYSTEM_OK : win32_failure();
    }
    do {
        char name[FILE_PATH_SIZE];
        if (wcscmp(found.cFileName, L".") != 0 && wcscmp(found.cFileName, L"..") != 0 &&
            WideCharToMultiByte(CP_UTF8, 0, found.cFileName, -1, name, sizeof name, NULL, NULL)) {
            visit(context, name);
        }
    } while (FindNextFileW(search, &found));
    FindClose(search);
    return SYSTEM_OK;
}
