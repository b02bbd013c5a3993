// The whole level in a corner of the view, with a frame round the part that is in sight.
#pragma once

#include "workspace.h"

enum {
    MINIMAP_COLORS = 1021 // a prime, as tiles come in rows
};

// A zeroed Minimap is ready for use, and shown.
typedef struct {
    bool is_hidden;
    Texture *picture;
    long version;  // of the workspace, when it was drawn
    long repaints; // of the preview, when the colours were found
    long samples;  // cells that were read for it: a measure of the work done
    struct {
        uint32_t gid;
        Color color;
    } tiles[MINIMAP_COLORS];
} Minimap;

// In px, frame included. x and y are 0.
Rect minimap_size(const Workspace *work);
// A click or a drag on it moves the view.
void minimap_run(Minimap *minimap, Workspace *work, Rect area);
void minimap_free(Minimap *minimap);
