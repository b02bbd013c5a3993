// What copying and pasting agree on. Private to the edit layer.
#pragma once

#include "squall/base/text.h"
#include "squall/edit/document.h"

#define CLIPPING_FORMAT_KEY "squall_clipping"

// Members that a clipping adds to Tiled's own.
#define CLIPPING_MARK "squall_mark" // of a tileset: equal for those that can stand for each other
#define CLIPPING_IDS "squall_ids"   // of a tileset: how many it has
#define CLIPPING_TERRAIN "squall_terrain" // of the terrain's tileset: [material, Slope] for each id
#define CLIPPING_LAYER "squall_layer"     // of an object that is no actor: the name of its layer
#define CLIPPING_LEVEL "squall_level"     // which level it came from
#define CLIPPING_LINKS "squall_links"     // that led into it, each {"from", "property", "to"}

enum {
    CLIPPING_FORMAT = 1
};

// Text that tells one level from another, without giving away where it is kept.
Phrase clipping_mark_level(const Document *document);

Phrase clipping_mark_tileset(const Document *document, int tileset);
