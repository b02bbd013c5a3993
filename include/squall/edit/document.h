// A level being edited. The document is the file's own JSON tree, so whatever the editor does not
// understand is saved as it was read. A Map is kept in step with it, for drawing and for questions.
// Every change belongs to a step, which is undone as a whole.
#pragma once

#include "squall/formats/assets.h"
#include "squall/formats/autotile.h"
#include "squall/formats/map.h"
#include "squall/formats/terrain_sets.h"

typedef struct Document Document;

// An object of the map. It lasts until the step that changes any object ends.
typedef struct {
    int id;
    KindId kind; // may be NO_KIND
    int layer;   // an index into Map.layers
    Box box;     // in the level; an actor's is the one that it starts with
    const MapObject *source;
} Item;

// An actor's table of properties. Empty for any other object.
static inline PropertyTable item_table(const Item *item)
{
    return item->kind != NO_KIND ? actor_kind(item->kind)->properties : (PropertyTable){0};
}

static inline bool item_is_zone(const Item *item)
{
    return item->kind != NO_KIND && actor_kind_is_zone(actor_kind(item->kind));
}

// Lets a picture follow the document. Either function may be NULL.
typedef struct {
    void *context;
    void (*cell_changed)(void *context, int layer, int column, int row);
    // Before the old one is destroyed, unless it is the same one with its props changed.
    // `looks_alike` if its layers draw the same picture.
    void (*map_replaced)(void *context, const Map *map, bool looks_alike);
} DocumentWatcher;

// The island tileset in a map, if it has one: the brush draws with it.
typedef struct {
    const Autotiler *autotiler; // NULL if there is none
    int tileset;                // an index into Map.tilesets
    uint32_t first_gid;
} TerrainSet;

// A terrain of one of the terrain sets that Tiled keeps in a tileset: the brush draws with it too.
typedef struct {
    const char *name;
    uint32_t sample; // a gid
    int least_width; // cells each way: a set of corners has no tile for anything thinner than two
    const WangSet *set;
    uint32_t first_gid; // of its tileset
    int terrain;
} TerrainBrush;

// `assets` is the game's folder of that name. NULL on failure.
Document *document_open(const char *path, const char *assets, Error *error);

// NULL is allowed.
void document_destroy(Document *document);

void document_watch(Document *document, DocumentWatcher watcher);

// Its cells are always current. The rest is as of the last step, which may have replaced it.
const Map *document_map(const Document *document);

// In drawing order.
const Item *document_items(const Document *document, int *count);

// NULL if no object has this id.
const Item *document_item(const Document *document, int id);

// Where its art and sound are sought: from where it will be saved.
AssetSearch document_search(const Document *document);

TerrainSet document_terrain(const Document *document);
// In the order of their tilesets. They last until those change.
const TerrainBrush *document_brushes(const Document *document, int *count);

// The JSON as it is now. Its references to other files are relative to the map's `path`.
const cJSON *document_tree(Document *document);

// Grows with every change, undoing included.
long document_revision(const Document *document);

// How many objects have been read from the tree in all: a measure of the work done.
long document_objects_read(const Document *document);

// Whether it differs from what was opened or last saved. Undoing back to that clears it.
bool document_is_modified(const Document *document);

// Gathers the operations between these calls into one step. They nest, and the outermost name,
// which must be a literal, is the one kept. A step that changed nothing is dropped. One that
// leaves a map that cannot be read is taken back, and fails with the cause.
void document_begin(Document *document, const char *name);
bool document_end(Document *document, Error *error);

// Brings the map and the items up to date in the middle of a step.
bool document_refresh(Document *document, Error *error);

// In place of document_end: takes back all of the outermost step so far. Returns false.
bool document_cancel(Document *document);

// Ends the step if `succeeded`, and cancels it otherwise.
bool document_finish(Document *document, bool succeeded, Error *error);

// Holds the steps that follow out of the history, as a drag does while it shows its result. They
// can be taken back without a trace. Releasing keeps what is left of them as one step, and returns
// whether there was any. Nothing may be undone or redone in between.
void document_hold(Document *document);
void document_take_back(Document *document);
bool document_release(Document *document);

// What would be undone or redone next, or NULL.
const char *document_undo_name(const Document *document);
const char *document_redo_name(const Document *document);

// Each costs what the step changed, if that was cells or objects. Otherwise the map is read again.
bool document_undo(Document *document, Error *error);
bool document_redo(Document *document, Error *error);
