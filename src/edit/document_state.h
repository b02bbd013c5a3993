// The inside of a document, and the one primitive from which every operation is made: applying a
// record. Private to the edit layer.
#pragma once

#include "brushes.h"
#include "cell_cache.h"
#include "item_index.h"
#include "squall/formats/sketch.h"
#include "undo_log.h"

enum {
    MOST_CHANGED_OBJECTS = 256 // in a step, past which the whole map is read again
};

struct Document {
    cJSON *tree;
    char base[FILE_PATH_SIZE]; // the file that the tree's references are relative to
    char path[FILE_PATH_SIZE];
    char origin[FILE_PATH_SIZE];
    char assets[FILE_PATH_SIZE];
    uint64_t disk_hash;     // of what `path` held when it was last read or written; 0 for no file
    uint64_t refused_stamp; // of the other level that a save last declined to replace
    Warnings notices;       // from the last save

    UndoLog history;
    int depth;    // of the steps that have begun
    bool is_held; // see document_hold
    long revision;
    DocumentWatcher watcher;

    Slot layers[MAP_LAYER_LIMIT]; // as in Map.layers, but never out of date
    int layer_count;
    CellCache cells;

    // What has changed in the tree since the rest was worked out: only these objects, or more.
    ChangedObject changed[MOST_CHANGED_OBJECTS];
    int changed_count;
    bool is_stale;
    long objects_read;

    Map *map;
    ItemIndex index;
    Autotiler *autotiler;
    char autotiler_path[FILE_PATH_SIZE];
    int terrain_tileset;
    BrushList brushes;
    Warnings warnings; // from reading the map

    bool is_dressed;  // the scenery follows the terrain
    SketchKit *kit;   // once it has been needed; NULL too if the tiles are no theme's
    uint64_t kit_key; // stands for the theme and the tiles that it was sought for
};

// Takes over the tree, even if it fails.
Document *document_create(cJSON *tree, const char *base, const char *assets, Error *error);

// Brings `layers` up to date with the tree.
void document_index_layers(Document *document);

Slot document_slot_of(const Document *document, const Item *item);

// A hash of a file's bytes, which is 0 only if it cannot be read.
uint64_t document_hash_bytes(const char *bytes, size_t size);
uint64_t document_hash_file(const char *path);

TileLayerNode document_tile_layer(const Document *document, int layer);

// Applies a record, as part of the step being made.
void document_apply(Document *document, UndoRecord record);
