// Making, replacing and removing files and folders.
#include <stddef.h>
#include <wchar.h>

#include "win32.h"

enum {
    LARGEST_WRITE = 1 << 24, // bytes
    RENAME_TRIES = 40,

    // FileRenameInfoEx and its flags, which MinGW's headers lack.
    RENAME_WITH_FLAGS = 22,
    RENAME_REPLACING = 1,
    RENAME_AS_POSIX_DOES = 2,
};

static const Nanoseconds rename_pause = MILLISECONDS(25);

// FILE_RENAME_INFO, with its flags and room for the name.
typedef struct {
    DWORD flags;
    HANDLE folder;
    DWORD name_bytes;
    wchar_t name[WIDE_PATH_SIZE];
} RenameRequest;

SystemResult system_check_writable(const char *path)
{
    HANDLE file = win32_open(path, FILE_WRITE_DATA, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (file == INVALID_HANDLE_VALUE) {
        // Whoever has it open may well have let go by the time that it is replaced.
        return GetLastError() == ERROR_SHARING_VIOLATION ? SYSTEM_OK : win32_failure();
    }
    CloseHandle(file);
    return SYSTEM_OK;
}

static SystemResult write_all(HANDLE file, const char *bytes, size_t size)
{
    for (DWORD count = 0; size > 0; bytes += count, size -= count) {
        if (!WriteFile(file, bytes, size < LARGEST_WRITE ? (DWORD)size : LARGEST_WRITE, &count,
                       NULL)) {
            return win32_failure();
        }
    }
    return SYSTEM_OK;
}

SystemResult system_create(const char *path, const char *model, const void *bytes, size_t size,
                           bool waits)
{
    (void)model; // here a file takes its permissions from its folder
    HANDLE file = win32_open(path, GENERIC_WRITE, CREATE_NEW, FILE_FLAG_OPEN_REPARSE_POINT);
    if (file == INVALID_HANDLE_VALUE) {
        // A folder that has the name is reported as a denial.
        SystemResult cause = win32_failure();
        return system_describe(path, &(DiskEntry){0}) == SYSTEM_OK ? SYSTEM_TAKEN : cause;
    }
    SystemResult result = write_all(file, bytes, size);
    if (result == SYSTEM_OK && waits) {
        result = win32_result(FlushFileBuffers(file));
    }
    CloseHandle(file);
    if (result != SYSTEM_OK) {
        system_remove(path);
    }
    return result;
}

SystemResult system_send(const char *path, const void *bytes, size_t size)
{
    HANDLE stream = win32_open(path, GENERIC_WRITE, OPEN_EXISTING, 0);
    if (stream == INVALID_HANDLE_VALUE) {
        return win32_failure();
    }
    SystemResult result = write_all(stream, bytes, size);
    CloseHandle(stream);
    return result;
}

void system_flush(const char *path)
{
    HANDLE file = win32_open(path, GENERIC_WRITE, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (file != INVALID_HANDLE_VALUE) {
        FlushFileBuffers(file);
        CloseHandle(file);
    }
}

// Unlike MoveFileEx, this replaces a file that is being read. It needs NTFS.
static bool rename_past_readers(const char *from, const wchar_t *to)
{
    HANDLE file = win32_open(from, DELETE, OPEN_EXISTING, FILE_FLAG_OPEN_REPARSE_POINT);
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    RenameRequest request = {.flags = RENAME_REPLACING | RENAME_AS_POSIX_DOES,
                             .name_bytes = (DWORD)(wcslen(to) * sizeof *to)};
    wcscpy(request.name, to);
    bool is_done = SetFileInformationByHandle(file, (FILE_INFO_BY_HANDLE_CLASS)RENAME_WITH_FLAGS,
                                              &request, sizeof request);
    CloseHandle(file);
    return is_done;
}

// Virus scanners and indexers open each new file for a moment, and are waited for.
SystemResult system_rename(const char *from, const char *to)
{
    wchar_t wide_from[WIDE_PATH_SIZE];
    wchar_t wide_to[WIDE_PATH_SIZE];
    if (!win32_path(wide_from, from) || !win32_path(wide_to, to)) {
        return win32_failure();
    }
    for (int tries = 1;; tries++) {
        SystemResult result =
            win32_result(MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING));
        bool is_in_use = result == SYSTEM_DENIED || result == SYSTEM_IN_USE;
        if (!is_in_use || tries == RENAME_TRIES) {
            return result;
        }
        if (rename_past_readers(from, wide_to)) {
            return SYSTEM_OK;
        }
        system_sleep(rename_pause);
    }
}

SystemResult system_remove(const char *path)
{
    wchar_t wide[WIDE_PATH_SIZE];
    DWORD attributes = win32_path(wide, path) ? GetFileAttributesW(wide) : INVALID_FILE_ATTRIBUTES;
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        return win32_failure();
    }
    if ((attributes & FILE_ATTRIBUTE_DIRECTORY) && system_is_link(path)) {
        return win32_result(RemoveDirectoryW(wide));
    }
    if (attributes & FILE_ATTRIBUTE_READONLY) {
        SetFileAttributesW(wide, attributes & ~(DWORD)FILE_ATTRIBUTE_READONLY);
    }
    return win32_result(DeleteFileW(wide));
}

SystemResult system_make_folder(const char *path)
{
    wchar_t wide[WIDE_PATH_SIZE];
    return win32_result(win32_path(wide, path) && CreateDirectoryW(wide, NULL));
}

SystemResult system_remove_folder(const char *path)
{
    wchar_t wide[WIDE_PATH_SIZE];
    return win32_result(win32_path(wide, path) && RemoveDirectoryW(wide));
}
