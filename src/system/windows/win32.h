// What the files in this folder share. Only Windows' wide functions are called, so that a name may
// be in any script whatever the code page.
#pragma once

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include "squall/system/system.h"

enum {
    // Nothing that the game opens stops another program from using, replacing or removing it.
    SHARE_EVERYTHING = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
    WIDE_PATH_SIZE = FILE_PATH_SIZE + 16,
};

// What GetLastError says, straight after a call that has failed.
SystemResult win32_failure(void);

// For the many calls that return nonzero on success.
SystemResult win32_result(BOOL succeeded);

// Archives can carry any date, so it is kept between 1970 and the last that Nanoseconds can hold.
Nanoseconds win32_calendar_time(FILETIME time);

// Gives the absolute form that is not limited to 260 characters. Like Windows' own calls, it leaves
// the cause of a failure for win32_failure.
BOOL win32_path(wchar_t wide[WIDE_PATH_SIZE], const char *path);

// Whether the result of win32_path names a device, such as NUL or a pipe.
bool win32_is_device(const wchar_t *wide);

// CreateFile, for a path of ours. INVALID_HANDLE_VALUE on failure.
HANDLE win32_open(const char *path, DWORD access, DWORD disposition, DWORD flags);
