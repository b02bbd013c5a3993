// Reads one preview. It shares nothing with the window, so it may run on any one thread at a time.
#pragma once

#include <stdatomic.h>

#include "squall/game/previews.h"

// Fill in the first two.
typedef struct {
    const Paths *paths;
    PreviewDetail detail;
    atomic_bool is_unwanted; // set from any thread, it cuts the reading short
    Art art;                 // its own, loaded for the first picture that has to be drawn
} PreviewReader;

void preview_reader_free(PreviewReader *reader);

// `preview` must be zeroed. The caller destroys its textures.
void preview_read(PreviewReader *reader, const char *path, FilePreview *preview);
