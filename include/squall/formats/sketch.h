// A level as its designer thinks of it: materials, actors and a few named props. Writing it out
// picks the tiles and adds the scenery, and gives an ordinary Tiled map. The same sketch always
// gives the same bytes. docs/sketches.md describes the text form.
#pragma once

#include "squall/formats/autotile.h"
#include "squall/formats/json.h"
#include "squall/formats/theme.h"

enum {
    SKETCH_CELL = 16,       // px
    SKETCH_MAX_SIDE = 4096, // cells
    SKETCH_MAX_CELLS = 1 << 18,
};

// The layers of a sketch's map, and the two in which the editor places props, from back to front.
#define LAYER_BACK_WALL "back wall"
#define LAYER_FAR "background far"
#define LAYER_MIDDLE "background middle"
#define LAYER_NEAR "background near"
#define LAYER_PROPS_BEHIND "background props"
#define LAYER_SHALLOWS "background shallows"
#define LAYER_TERRAIN "terrain"
#define LAYER_ACTORS "actors"
#define LAYER_FOREGROUND "foreground"
#define LAYER_PROPS_IN_FRONT "foreground props"

// Property values are kept as a level maker would write them; NULL leaves the default.
typedef struct {
    int id;
    KindId kind;         // NO_KIND for a path
    Box area;            // with no size, the point at the actor's feet
    const char *name;    // shown in Tiled; may be NULL
    const char **values; // one for each of the kind's properties
    const Vec *points;   // of a path, in the level
    int point_count;
    bool closed;
    const int32_t *targets; // the ids in a list of links, which takes the place of one value
    int target_count;
    int target_row;
} SketchObject;

typedef struct {
    const char *name;  // in the theme's props tileset
    int column, row;   // the cell that it stands in, or hangs in
    int columns, rows; // if not 0, it repeats end to end across and down this many cells
    bool in_front;     // of the actors
    int line;          // of the text that asked for it, for messages; or 0
} SketchProp;

typedef struct {
    Terrain terrain;
    Material wall; // behind it
    bool bare;     // gets no automatic scenery
} SketchCell;

typedef struct {
    Arena arena;
    const char *source;      // the file of its text, from which its theme is sought; or NULL
    const char *theme_place; // "NAME:LINE:COLUMN" of the theme in that text; or NULL
    int columns, rows;
    SketchCell *cells; // row by row
    uint64_t seed;     // of the scenery
    int dressing;      // how much scenery, in percent of the usual; starts at 100
    const char *settings[LEVEL_PROPERTY_COUNT];

    SketchObject **objects;
    int object_count, object_capacity;
    int next_id;
    SketchProp *props;
    int prop_count, prop_capacity;
} Sketch;

// A theme's tiling rules and props. Load it once for any number of sketches.
typedef struct SketchKit SketchKit;

typedef enum {
    SKETCH_LINK_TILESETS, // refer to them where they are, by relative paths
    SKETCH_COPY_TILESETS, // copy them into squall-tiles/ beside the level
} SketchTilesets;

// All air. The size must be within the limits above.
Sketch *sketch_create(const char *theme, int columns, int rows);

// From the text form. NULL, with "NAME:LINE:COLUMN: CAUSE", if it is faulty.
Sketch *sketch_parse(const char *text, const char *name, Error *error);

// The same, from a file in any encoding that file_read_text takes.
Sketch *sketch_load(const char *path, Error *error);

// NULL is allowed.
void sketch_destroy(Sketch *sketch);

// Makes it all air, at a new size within the limits. Objects and props stay as they are.
void sketch_resize(Sketch *sketch, int columns, int rows);

static inline Rect sketch_bounds(const Sketch *sketch)
{
    return (Rect){0, 0, sketch->columns, sketch->rows};
}

// Outside the sketch, this is the nearest cell inside.
SketchCell sketch_at(const Sketch *sketch, int column, int row);

// These ignore cells outside the sketch. Filling with a back wall leaves the terrain alone;
// filling with anything else, MATERIAL_NONE included, leaves the back wall alone.
void sketch_put(Sketch *sketch, int column, int row, Terrain terrain);
void sketch_fill(Sketch *sketch, Rect area, Material material);
void sketch_keep_bare(Sketch *sketch, Rect area);

// Objects belong to the sketch and never move in memory. They are numbered from 1 as they come.
SketchObject *sketch_add_actor(Sketch *sketch, KindId kind, Box area);
SketchObject *sketch_stand_actor(Sketch *sketch, KindId kind, int column, int row); // in that cell
SketchObject *sketch_add_path(Sketch *sketch, const Vec *points, int count, bool closed);

// Sets a property of an actor, or of the level if `object` is NULL, after checking it against
// its table. A link or a path is the other object's id.
bool sketch_set(Sketch *sketch, SketchObject *object, const char *name, const char *text,
                Error *error);

// The same for values that code has worked out, which must be valid.
void sketch_set_text(Sketch *sketch, SketchObject *object, const char *name, const char *text);
void sketch_set_number(Sketch *sketch, SketchObject *object, const char *name, int number);

// Links a switch to several objects, through the property in this row of its table.
void sketch_set_targets(Sketch *sketch, SketchObject *object, int row, const int32_t *ids,
                        int count);

// The name is copied, and is checked when the sketch is written.
SketchProp *sketch_add_prop(Sketch *sketch, const char *name, int column, int row);

// Each reads a theme's tilesets, and returns NULL with the cause on failure. The second finds the
// sketch's own theme, beside its source or else in the game's `assets`.
SketchKit *sketch_kit_load(const Theme *theme, Error *error);
SketchKit *sketch_kit_for(const Sketch *sketch, const char *assets, Error *error);
bool sketch_kit_has_prop(const SketchKit *kit, const char *name);
void sketch_kit_destroy(SketchKit *kit);

// The Tiled map, for map_from_json, naming its tilesets by absolute paths. Release it with
// cJSON_Delete. NULL if a named prop is unknown or reaches outside the map.
cJSON *sketch_to_json(const Sketch *sketch, const SketchKit *kit, Error *error);

// Writes the map atomically, making its folder if need be. A large one has its cells compressed.
bool sketch_write(const Sketch *sketch, const SketchKit *kit, const char *path,
                  SketchTilesets tilesets, Error *error);
