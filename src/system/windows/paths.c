// Between the game's paths, such as C:/Zoë and //server/share/Zoë, and Windows' own.
#include <string.h>
#include <wchar.h>

#include "win32.h"

// What lifts the limit on a path's length, before a drive and in place of a server's two slashes.
static const wchar_t drive_prefix[] = L"\\\\?\\";
static const wchar_t server_prefix[] = L"\\\\?\\UNC\\";
static const wchar_t device_prefix[] = L"\\\\.\\";
static const wchar_t two_slashes[] = L"\\\\";

static const char separators[] = "/\\";

// What follows the prefix, or NULL.
static const wchar_t *after(const wchar_t *text, const wchar_t *prefix)
{
    return wcsncmp(text, prefix, wcslen(prefix)) == 0 ? text + wcslen(prefix) : NULL;
}

static bool is_separator(char byte)
{
    return byte == '/' || byte == '\\';
}

static bool has_drive(const char *path)
{
    return ((path[0] >= 'a' && path[0] <= 'z') || (path[0] >= 'A' && path[0] <= 'Z')) &&
           path[1] == ':';
}

size_t system_root_length(const char *path)
{
    if (has_drive(path)) {
        return strlen("C:") + is_separator(path[2]);
    }
    if (!is_separator(path[0]) || !is_separator(path[1])) {
        return is_separator(path[0]);
    }
    size_t length = strlen("//");
    for (int part = 0; part < 2; part++) { // the server, and then its share
        length += strcspn(path + length, separators);
        length += path[length] != '\0';
    }
    return length;
}

void system_adopt_path(char *path)
{
    for (char *slash = strchr(path, '\\'); slash; slash = strchr(slash, '\\')) {
        *slash = '/';
    }
    if (has_drive(path) && path[2] == '/' && path[0] >= 'a') {
        path[0] = (char)(path[0] - 'a' + 'A');
    }
}

static BOOL refuse(DWORD cause)
{
    SetLastError(cause);
    return FALSE;
}

bool win32_is_device(const wchar_t *wide)
{
    return after(wide, device_prefix) != NULL;
}

BOOL win32_path(wchar_t wide[WIDE_PATH_SIZE], const char *path)
{
    if (path[0] == '\0') {
        return refuse(ERROR_PATH_NOT_FOUND);
    }
    // Windows would take what follows a colon for a hidden stream inside another file.
    if (strchr(path + system_root_length(path), ':')) {
        return refuse(ERROR_INVALID_NAME);
    }
    wchar_t given[FILE_PATH_SIZE];
    wchar_t full[FILE_PATH_SIZE];
    DWORD length = MultiByteToWideChar(CP_UTF8, 0, path, -1, given, FILE_PATH_SIZE)
                       ? GetFullPathNameW(given, FILE_PATH_SIZE, full, NULL)
                       : 0;
    if (length == 0 || length >= FILE_PATH_SIZE) {
        return refuse(length == 0 ? GetLastError() : ERROR_FILENAME_EXCED_RANGE);
    }
    if (win32_is_device(full) || after(full, drive_prefix)) {
        wcscpy(wide, full);
    } else if (after(full, two_slashes)) {
        wcscat(wcscpy(wide, server_prefix), after(full, two_slashes));
    } else {
        wcscat(wcscpy(wide, drive_prefix), full);
    }
    return TRUE;
}

HANDLE win32_open(const char *path, DWORD access, DWORD disposition, DWORD flags)
{
    wchar_t wide[WIDE_PATH_SIZE];
    return win32_path(wide, path)
               ? CreateFileW(wide, access, SHARE_EVERYTHING, NULL, disposition, flags, NULL)
               : INVALID_HANDLE_VALUE;
}

// `length` is what the call that filled `wide` returned: 0 if it failed, or else the room needed.
static SystemResult give(char result[FILE_PATH_SIZE], const wchar_t *wide, DWORD length)
{
    if (length == 0 || length >= FILE_PATH_SIZE) {
        return length == 0 ? win32_failure() : SYSTEM_TOO_LONG;
    }
    const wchar_t *server = after(wide, server_prefix);
    const wchar_t *drive = after(wide, drive_prefix);
    char path[FILE_PATH_SIZE] = "//";
    int start = server ? (int)strlen(path) : 0;
    wide = server ? server : drive ? drive : wide;
    if (!WideCharToMultiByte(CP_UTF8, 0, wide, -1, path + start, FILE_PATH_SIZE - start, NULL,
                             NULL)) {
        return win32_failure();
    }
    system_adopt_path(path);
    memcpy(result, path, strlen(path) + 1);
    return SYSTEM_OK;
}

SystemResult system_real_path(char result[FILE_PATH_SIZE], const char *path)
{
    HANDLE file = win32_open(path, 0, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    if (file == INVALID_HANDLE_VALUE) {
        return win32_failure();
    }
    wchar_t real[WIDE_PATH_SIZE];
    DWORD length = GetFinalPathNameByHandleW(file, real, FILE_PATH_SIZE, VOLUME_NAME_DOS);
    CloseHandle(file);
    // Some drives, such as those in memory, cannot say.
    if (length == 0 && win32_path(real, path)) {
        length = (DWORD)wcslen(real);
    }
    return give(result, real, length);
}

SystemResult system_working_folder(char result[FILE_PATH_SIZE])
{
    wchar_t here[FILE_PATH_SIZE];
    return give(result, here, GetCurrentDirectoryW(FILE_PATH_SIZE, here));
}

SystemResult system_home_folder(char result[FILE_PATH_SIZE])
{
    wchar_t home[FILE_PATH_SIZE];
    DWORD length = GetEnvironmentVariableW(L"USERPROFILE", home, FILE_PATH_SIZE);
    return length > 0 ? give(result, home, length) : SYSTEM_ABSENT;
}

SystemResult system_program_path(char result[FILE_PATH_SIZE])
{
    wchar_t wide[FILE_PATH_SIZE];
    char path[FILE_PATH_SIZE];
    SystemResult outcome = give(path, wide, GetModuleFileNameW(NULL, wide, FILE_PATH_SIZE));
    return outcome == SYSTEM_OK ? system_real_path(result, path) : outcome;
}

void system_list_drives(void (*visit)(void *context, const char *root), void *context)
{
    DWORD drives = GetLogicalDrives();
    for (char root[] = "A:/"; drives != 0; root[0]++, drives >>= 1) {
        if (drives & 1) {
            visit(context, root);
        }
    }
}
