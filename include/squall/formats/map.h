// A Tiled map, read and checked, with its tilesets and templates taken in and its groups
// flattened. It is what the view draws, and what a Level is built from (see map_level.h).
// Lengths are in the map's own pixels. Text is never NULL. The map owns all that it points to.
#pragma once

#include "squall/base/color.h"
#include "squall/base/memory.h"
#include "squall/base/property.h"
#include "squall/base/rect.h"
#include "squall/formats/json.h"
#include "squall/physics/grid.h"
#include "squall/sim/actor.h"
#include "squall/sim/rules.h"

enum {
    MAP_SIDE_LIMIT = 4096,             // cells
    MAP_CELL_LIMIT = 16 * 1024 * 1024, // over all layers
    MAP_LAYER_LIMIT = 256,
    MAP_GROUP_DEPTH_LIMIT = 32,
    MAP_OBJECT_LIMIT = 4096,
    MAP_PATH_POINT_LIMIT = 1024,
    MAP_TEXT_LIMIT = 4095, // bytes in one property, as a template may repeat it for every object
    MAP_NO_IMAGE = -1,
    MAP_NO_SURFACE = -1,
};

// A cell or a tile object holds a "gid": a tile's id in the map, with these flags. 0 is no tile.
// The diagonal flip, which swaps x and y, applies first.
#define GID_FLIP_X UINT32_C(0x80000000)
#define GID_FLIP_Y UINT32_C(0x40000000)
#define GID_FLIP_DIAGONAL UINT32_C(0x20000000)
#define GID_TILE UINT32_C(0x0fffffff)

typedef struct {
    double x, y;
} MapPoint;

typedef struct {
    double x, y, w, h;
} MapArea;

typedef struct {
    const char *name;
    const cJSON *value; // a number, a string or a boolean; anything else is an empty object
} MapProperty;

typedef struct MapProperties {
    const MapProperty *items;
    int count;
    const struct MapProperties *inherited; // from an object's template, its tile, and its class
} MapProperties;

// A class in the map's Tiled project.
typedef struct {
    const char *name;
    MapProperties defaults;
} MapClass;

typedef struct {
    const char *path;
    uint64_t stamp;    // file_stamp, from when it was measured
    bool missing;      // or unreadable: it has been warned of, and is drawn as a stand-in
    int width, height; // from the file's header, or as the map declares them if it is missing
    Color key;         // pixels of this colour are clear, unless its alpha is 0
} MapImage;

typedef enum {
    MAP_SHAPE_RECTANGLE, // tile objects too
    MAP_SHAPE_POINT,
    MAP_SHAPE_ELLIPSE,
    MAP_SHAPE_CAPSULE,
    MAP_SHAPE_POLYGON,
    MAP_SHAPE_POLYLINE,
    MAP_SHAPE_TEXT,
} MapShape;

typedef struct {
    int id;
    int order; // its index in its layer's "objects" in the file
    const char *name;
    const char *class_name; // its own, else its template's, else its tile's
    MapShape shape;
    MapPoint position; // before its layer's offset; it turns about this point
    MapArea area;      // what it covers before turning, from `position`
    double rotation;   // degrees clockwise
    double opacity;
    bool visible;
    uint32_t gid;
    const MapPoint *points; // of a polygon or polyline, from `position`
    int point_count;
    MapProperties properties;
    unsigned marks;     // its own, as bits 1 << Mark
    unsigned hints;     // what other games' words in its name, class and properties suggest
    KindId kind;        // of the actor that it places, or NO_KIND
    bool is_decoration; // a visible tile object that is no actor: drawn with its layer
} MapObject;

typedef struct {
    uint32_t tile; // its id in the same tileset
    int milliseconds;
} MapFrame;

typedef struct {
    uint32_t id; // in its tileset
    int tileset; // an index into Map.tilesets
    int image;   // an index into Map.images, or MAP_NO_IMAGE
    Rect source;
    const MapFrame *frames; // if it is animated
    int frame_count;
    const MapObject *shapes; // from Tiled's collision editor, from the tile's top left
    int shape_count;
    const char *class_name;
    MapProperties properties;
    unsigned marks; // bits 1 << Mark
    unsigned hints; // as an object's
    int surface;    // a Surface, or MAP_NO_SURFACE
} MapTile;

typedef struct {
    const char *name;
    const char *path; // "" if it is embedded
    uint32_t first_gid;
    uint32_t id_count; // its ids are below this; an image collection may have gaps
    int tile_width, tile_height;
    int image; // the sheet, or MAP_NO_IMAGE for an image collection
    int columns, margin, spacing;
    MapPoint offset;      // moves its tiles when they are drawn
    MapPoint anchor;      // where a tile object's position is in it, from 0 to 1 each way
    bool fits_grid;       // its tiles are drawn at the size of the map's cells
    bool keeps_aspect;    // when they are drawn at another size
    bool from_template;   // only a template names it, so cells cannot use it
    const MapTile *tiles; // those that the file says something of, in order of id
    int tile_count;
} MapTileset;

typedef enum {
    MAP_LAYER_TILES,
    MAP_LAYER_IMAGE,
    MAP_LAYER_OBJECTS,
} MapLayerType;

// Visibility, offset, opacity, tint, parallax and marks include those of the groups around it.
typedef struct {
    MapLayerType type;
    int id; // 0 in old maps
    const char *name;
    bool visible;
    bool in_front; // of the actors
    MapPoint offset;
    double opacity;
    Color tint; // multiplies; opaque white for none
    // Tiled draws it moved by (the view's centre - Map.parallax_origin) * (1 - parallax).
    MapPoint parallax;
    unsigned marks; // bits 1 << Mark
    int surface;    // a Surface, or MAP_NO_SURFACE
    unsigned hints; // as an object's
    bool named_background, named_foreground, named_ground;

    Rect extent;     // tiles: the columns and rows that `cells` covers
    uint32_t *cells; // gids, row by row
    int filled_count;
    bool has_animation;  // some cell or decoration may be animated
    bool has_shapes;     // some cell's tile may have collision shapes
    unsigned tile_marks; // all that its cells' tiles may have
    unsigned tile_hints; // the same

    int image; // image: an index into Map.images, or MAP_NO_IMAGE
    bool repeat_x, repeat_y;

    MapObject *objects; // objects: in drawing order
    int object_count;
    int object_capacity; // 0 until one is added
    bool draws_top_down; // so they are in order of y, and not as in the file
} MapLayer;

typedef struct {
    const char *path;
    uint64_t stamp; // file_stamp, from just before it was read
} MapFile;

// What said where the hero starts.
typedef enum {
    START_PLAYER,     // an object of class player
    START_NAMED,      // an object's class or name
    START_LAYER,      // its layer's name
    START_OPEN_SPACE, // nothing did
} StartRule;

typedef struct {
    Arena arena;
    const char *path;
    const char *home; // where it will be saved, if that is known and may differ; borrowed, or NULL
    int tile_width, tile_height;
    bool infinite;
    bool draws_leftward, draws_upward; // the render order
    Rect extent;                       // in cells; an infinite map's may begin anywhere
    Rect bounds;                       // the same in pixels
    double scale; // simulation pixels = (map pixels - the top left of `bounds`) * scale
    MapPoint parallax_origin;
    Color background; // alpha 0 for none
    MapProperties properties;
    const RuleSet *rules; // which decide what classes and properties mean
    StartRule start_rule; // unless it is START_OPEN_SPACE, an object has the kind KIND_PLAYER

    MapLayer *layers; // back to front, in the file's order, without the groups
    int layer_count;
    MapTileset *tilesets; // in order of first_gid
    int tileset_count;
    MapImage *images;
    int image_count;
    int class_count;
    const MapClass *classes; // in order of name
    MapFile *files; // the map, its project, tilesets, templates and images, even missing ones
    int file_count;
} Map;

// Each returns NULL on failure. Messages name the file and the place. `warnings` may be NULL.
// Images are found and measured, but not decoded.
Map *map_load(const char *path, Warnings *warnings, Error *error);

// The same, but under the rules with this number, whatever the map says; or RULES_OF_LEVEL.
Map *map_load_under(const char *path, int rules, Warnings *warnings, Error *error);

// From a tree, of which it keeps nothing. `path` is where the map is or will be: references are
// relative to it, and it need not exist.
Map *map_from_json(const cJSON *tree, const char *path, Warnings *warnings, Error *error);
Map *map_from_json_under(const cJSON *tree, const char *path, int rules, Warnings *warnings,
                         Error *error);

// An empty map with this one tileset, from gid 1, which checks it and finds its images. It takes
// the node, which is as a map would list it.
Map *map_of_tileset(cJSON *tileset, const char *path, Error *error);

// NULL is allowed.
void map_destroy(Map *map);

// The path from which its art and sound are sought by name.
static inline const char *map_home(const Map *map)
{
    return map->home && map->home[0] ? map->home : map->path;
}

// Describes the tile of a gid, whatever its flags. Returns false for 0 and for ids in no tileset.
bool map_tile(const Map *map, uint32_t gid, MapTile *tile);

// The gid to show for `gid` at a time, with the same flags: itself unless it is animated.
uint32_t map_animate(const Map *map, uint32_t gid, int64_t milliseconds);

// The gid in a cell of a tile layer; 0 outside its extent.
static inline uint32_t map_cell(const MapLayer *layer, int column, int row)
{
    Rect extent = layer->extent;
    bool is_inside = rect_contains(extent, column, row);
    return is_inside ? layer->cells[(row - extent.y) * extent.w + (column - extent.x)] : 0;
}

// Changes a cell. Returns false, changing nothing, if it is outside the layer's extent or the gid
// is in no tileset.
bool map_set_cell(Map *map, int layer, int column, int row, uint32_t gid);

// Where `gid` is drawn when it is in a cell, the layer's and the tileset's offsets included.
MapArea map_cell_area(const Map *map, const MapLayer *layer, int column, int row, uint32_t gid);

// Where a point that is given from an object's position lies, once the object is turned.
MapPoint map_object_point(const MapObject *object, MapPoint point);

// The upright area that holds the turned object, before its layer's offset.
MapArea map_object_bounds(const MapObject *object);

// The same in the level, with that offset.
Box map_object_box(const Map *map, const MapLayer *layer, const MapObject *object);

// The value of the property called `name`, in any letter case, or NULL.
const cJSON *map_property(const MapProperties *properties, const char *name);

// Reads such a value as a row of a table takes it. Text is borrowed from `json`.
bool map_property_value(const Property *property, const cJSON *json, Value *value, Error *error);

// The object id in one item of a list of links, as Tiled 1.12 writes it. Of a whole list,
// map_property_value checks every item and gives the first.
bool map_property_item(const Property *property, const cJSON *item, int32_t *id, Error *error);

// For writing one: Tiled's name for the row's type, and a new node that holds the value.
const char *map_property_type(const Property *property);
cJSON *map_property_json(const Property *property, Value value);

// The value of a property of Tiled's type "list" that holds these object ids.
cJSON *map_property_list(const int32_t *ids, int count);

// Between the map's pixels and the simulation's units.
Vec map_to_level(const Map *map, MapPoint point);
MapPoint map_from_level(const Map *map, Vec point);

// The class, and the name of the property, that gives a mark.
const char *map_mark_name(Mark mark);
// The marks that a class or a property of this name would give, as bits 1 << Mark.
unsigned map_marks_named(const char *name);

// The rows are the properties of tiles and layers: one for each Mark in order, then `surface`.
PropertyTable map_tile_properties(void);
