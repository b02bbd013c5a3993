// The names that the proof beside a level may have.
#pragma once

#include <stdio.h>
#include <string.h>

#include "squall/base/files.h"

enum {
    PROOF_USUAL,   // NAME.replay, where one is written
    PROOF_WHOLE,   // NAME.tmj.replay
    PROOF_CAPTAIN, // NAME.captain.replay
    PROOF_PLACES,
};

// Returns `file`, which is empty if the path is too long.
static inline const char *proof_place(const char *level, int place, char file[FILE_PATH_SIZE])
{
    size_t length = strlen(level) - (place == PROOF_WHOLE ? 0 : strlen(path_ending(level)));
    const char *ending = place == PROOF_CAPTAIN ? ".captain.replay" : ".replay";
    if (snprintf(file, FILE_PATH_SIZE, "%.*s%s", (int)length, level, ending) >= FILE_PATH_SIZE) {
        file[0] = '\0';
    }
    return file;
}
