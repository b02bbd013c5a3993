// The names that the proof beside a level may have.
#pragma once

#include <stdio.h>
#include <string.h>

#include "squall/base/files.h"

enum {
    PROOF_PLACES = 2 // NAME.replay, where one is written, and NAME.tmj.replay
};

// Returns `file`, which is empty if the path is too long.
static inline const char *proof_place(const char *level, int place, char file[FILE_PATH_SIZE])
{
    size_t length = strlen(level) - (place == 0 ? strlen(path_ending(level)) : 0);
    if (snprintf(file, FILE_PATH_SIZE, "%.*s.replay", (int)length, level) >= FILE_PATH_SIZE) {
        file[0] = '\0';
    }
    return file;
}
