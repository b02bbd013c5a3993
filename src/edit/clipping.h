// What copying and pasting agree on. Private to the edit layer.
#pragma once

#include "squall/edit/document.h"

#define CLIPPING_FORMAT_KEY "squall_clipping"

// Members that a clipping adds to Tiled's own.
#define CLIPPING_MARK "squall_mark"   // of a tileset: equal for those that can stand for each other
#define CLIPPING_IDS "squall_ids"     // of a tileset: how many it has
#define CLIPPING_LAYER "squall_layer" // of a decoration: the name of the one that it came from

enum {
    CLIPPING_FORMAT = 1,
    CLIPPING_MARK_SIZE = 192,
};

void clipping_mark_tileset(const Document *document, int tileset, char mark[CLIPPING_MARK_SIZE]);
