// A tileset on its way into a level: how its picture is cut up, and what each tile is to the hero.
#pragma once

#include "squall/edit/document.h"

enum {
    DRAFT_TILE_LIMIT = 65536
};

typedef enum {
    TILE_SCENERY,
    TILE_SOLID,
    TILE_ONEWAY,
    TILE_RISE, // solid under a diagonal, read from left to right
    TILE_FALL,
    TILE_LADDER,
    TILE_SPIKES,
    TILE_WATER,
    TILE_USE_COUNT,
} TileUse;

// In the picture's pixels.
typedef struct {
    int width, height, margin, spacing;
} TileGrid;

// Others may read it, and set `uses`.
typedef struct {
    Map *map; // empty but for the tileset, whose first gid is 1
    const MapTileset *tileset;
    TileUse *uses;     // for each id
    bool is_bare;      // only a picture, so it may be cut up again
    bool says_nothing; // of what any tile is, by a mark, a shape or a terrain set
    int terrain_count;

    cJSON *tree; // its references are absolute
    char source[FILE_PATH_SIZE];
    uint32_t replaces; // the first gid of the level's tileset that it was made from, or 0
} TilesetDraft;

// From one of Tiled's tilesets, or from a picture. Where no tile has a mark, those with a shape or
// a terrain start as solid. NULL on failure.
TilesetDraft *tileset_draft_open(const char *path, Error *error);
// From a tileset of the level, which it will take the place of. Likewise.
TilesetDraft *tileset_draft_of(Document *document, int tileset, Error *error);
// NULL is allowed.
void tileset_draft_destroy(TilesetDraft *draft);

// Cuts a bare picture up anew, which forgets its uses and terrains. A failure changes nothing.
bool tileset_draft_cut(TilesetDraft *draft, TileGrid grid, Error *error);
// Makes a terrain for the brush from the three by three tiles whose top left is `id`.
bool tileset_draft_add_terrain(TilesetDraft *draft, uint32_t id, Error *error);

// Copies it and its pictures as imports.h describes, and has the level use it, in one step. Returns
// its first gid there, or 0.
uint32_t tileset_draft_apply(const TilesetDraft *draft, Document *document, Error *error);
