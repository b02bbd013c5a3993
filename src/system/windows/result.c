#include <string.h>

#include "win32.h"

enum {
    MESSAGE_LENGTH = 256,
    MOST_BYTES_A_UNIT = 3, // of UTF-8, for one of UTF-16
};

// The first row of each result gives its words.
static const struct {
    SystemResult result;
    DWORD number;
} named[] = {
    {SYSTEM_ABSENT, ERROR_FILE_NOT_FOUND},
    {SYSTEM_ABSENT, ERROR_PATH_NOT_FOUND},
    {SYSTEM_TAKEN, ERROR_FILE_EXISTS},
    {SYSTEM_TAKEN, ERROR_ALREADY_EXISTS},
    {SYSTEM_TOO_LONG, ERROR_FILENAME_EXCED_RANGE},
    {SYSTEM_TOO_LONG, ERROR_INSUFFICIENT_BUFFER},
    {SYSTEM_DENIED, ERROR_ACCESS_DENIED},
    {SYSTEM_READ_ONLY, ERROR_WRITE_PROTECT},
    {SYSTEM_FULL, ERROR_DISK_FULL},
    {SYSTEM_FULL, ERROR_HANDLE_DISK_FULL},
    {SYSTEM_IN_USE, ERROR_SHARING_VIOLATION},
    {SYSTEM_NOT_FOLDER, ERROR_DIRECTORY},
    {SYSTEM_TOO_LARGE, ERROR_FILE_TOO_LARGE},
    {SYSTEM_FAULTY, ERROR_IO_DEVICE},
};

SystemResult win32_failure(void)
{
    DWORD number = GetLastError();
    for (size_t i = 0; i < ARRAYSIZE(named); i++) {
        if (named[i].number == number) {
            return named[i].result;
        }
    }
    return number > 0 && number <= INT_MAX ? (SystemResult)number : ERROR_GEN_FAILURE;
}

SystemResult win32_result(BOOL succeeded)
{
    return succeeded ? SYSTEM_OK : win32_failure();
}

static DWORD number_of(SystemResult result)
{
    for (size_t i = 0; i < ARRAYSIZE(named); i++) {
        if (named[i].result == result) {
            return named[i].number;
        }
    }
    return (DWORD)result;
}

// Like strerror's, the words last until the thread asks for others.
const char *system_explain(SystemResult result)
{
    static _Thread_local char text[MESSAGE_LENGTH * MOST_BYTES_A_UNIT];
    const DWORD on_one_line = FORMAT_MESSAGE_MAX_WIDTH_MASK;
    wchar_t words[MESSAGE_LENGTH];
    DWORD length =
        FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | on_one_line,
                       NULL, number_of(result), 0, words, MESSAGE_LENGTH, NULL);
    while (length > 0 && wcschr(L". \r\n", words[length - 1])) {
        words[--length] = L'\0';
    }
    if (length == 0 || !WideCharToMultiByte(CP_UTF8, 0, words, -1, text, sizeof text, NULL, NULL)) {
        snprintf(text, sizeof text, "Windows error %lu", number_of(result));
    }
    return text;
}
