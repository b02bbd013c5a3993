#include "squall/base/files.h"

enum {
    LOCK_TRIES = 200
};

static const Nanoseconds lock_pause = MILLISECONDS(10);

SystemLock *file_lock(const char *path, Error *error)
{
    SystemLock *held = NULL;
    SystemResult result = system_lock(path, &held);
    for (int tries = 0; result == SYSTEM_TAKEN && tries < LOCK_TRIES; tries++) {
        system_sleep(lock_pause);
        result = system_lock(path, &held);
    }
    if (result == SYSTEM_TAKEN) {
        error_set(error, "%s: another copy of the game is holding it", path);
    } else if (result != SYSTEM_OK) {
        char folder[FILE_PATH_SIZE];
        path_folder(folder, path);
        error_set(error, "%s: cannot write in this folder: %s", folder, file_explain(result));
    }
    return held;
}
