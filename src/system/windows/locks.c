#include <stdlib.h>

#include "win32.h"

struct SystemLock {
    HANDLE file;
};

// The file stays empty: a lock may cover a byte that is not there.
SystemResult system_lock(const char *path, SystemLock **lock)
{
    *lock = NULL;
    HANDLE file = win32_open(path, GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS, 0);
    if (file == INVALID_HANDLE_VALUE) {
        return win32_failure();
    }
    if (!LockFile(file, 0, 0, 1, 0) && GetLastError() == ERROR_LOCK_VIOLATION) {
        CloseHandle(file);
        return SYSTEM_TAKEN;
    }
    *lock = malloc(sizeof **lock);
    if (!*lock) {
        CloseHandle(file);
        return ERROR_NOT_ENOUGH_MEMORY;
    }
    (*lock)->file = file;
    return SYSTEM_OK;
}

// Closing alone would release it only when Windows got round to that.
void system_unlock(SystemLock *lock)
{
    if (lock) {
        UnlockFile(lock->file, 0, 0, 1, 0);
        CloseHandle(lock->file);
        free(lock);
    }
}
