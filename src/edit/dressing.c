// The part round a change is made into a sketch, which the generator's code dresses, and what that
// puts near the change replaces what was there.
#include "dressing.h"

#include <stdlib.h>
#include <string.h>

#include "cells.h"
#include "document_state.h"
#include "patch.h"
#include "squall/edit/layers.h"
#include "squall/edit/properties.h"
#include "squall/edit/scenery.h"

// In cells.
enum {
    POST_REACH = 25, // up or down from a ledge
    MARGIN = 28,     // of the sketch, round all that may change
    PATTERN = 12,    // every material's tiles repeat within this
};

typedef struct {
    Document *document;
    Rect window;      // that the sketch covers
    Rect area;        // that holds the change
    Rect supports;    // in which posts and ropes may change
    bool *is_changed; // for each cell of the window
} Dresser;

static bool find_prop(const Document *document, uint32_t gid, MapTile *tile)
{
    return gid != 0 && map_tile(document->map, gid, tile) &&
           &document->map->tilesets[tile->tileset] == scenery_tileset(document);
}

static bool is_support(const MapTile *tile)
{
    return strcmp(prop_text(tile, "place"), "support") == 0;
}

bool dressing_is_automatic(const Document *document, uint32_t gid)
{
    MapTile tile;
    return document->is_dressed && !document->map->infinite && find_prop(document, gid, &tile) &&
           (is_support(&tile) || prop_number(&tile, "chance") > 0);
}

// A prop's own cell is the bottom left of its picture.
static Cell anchor_of(const MapTile *tile, Cell cell)
{
    return (Cell){cell.column + prop_number(tile, "anchor_column"),
                  cell.row - tile->source.h / SKETCH_CELL + 1 + prop_number(tile, "anchor_row")};
}

// Whether the change bears on a prop in this cell.
static bool is_affected(const Dresser *dresser, uint32_t gid, Cell cell)
{
    MapTile tile;
    if (!dressing_is_automatic(dresser->document, gid) ||
        !find_prop(dresser->document, gid, &tile)) {
        return false;
    }
    if (is_support(&tile)) {
        return rect_contains(dresser->supports, cell.column, cell.row);
    }
    int rows = tile.source.h / SKETCH_CELL;
    int clearance = strcmp(prop_text(&tile, "place"), "buried") == 0 ? 2 : 0;
    Rect stem = {anchor_of(&tile, cell).column, cell.row - rows + 1, 1, rows};
    stem = rect_padded(stem, prop_number(&tile, "footing") + clearance, 1 + clearance);

    Rect window = dresser->window;
    stem = rect_intersection(stem, window);
    for (int i = 0; i < stem.w * stem.h; i++) {
        int row = stem.y + i / stem.w - window.y;
        if (dresser->is_changed[row * window.w + stem.x + i % stem.w - window.x]) {
            return true;
        }
    }
    return false;
}

// Posts are spaced along a whole ledge, so all of each that is above or below the change counts.
static Rect reach_of_supports(const Patch *terrain, Rect area)
{
    area = rect_intersection(rect_padded(area, 1, POST_REACH), terrain->extent);
    Rect reach = area;
    for (int row = area.y; row < area.y + area.h; row++) {
        for (int side = -1; side <= 1; side += 2) {
            int column = side < 0 ? area.x : area.x + area.w - 1;
            while (rect_contains(terrain->extent, column, row) &&
                   patch_read(terrain, column, row).material == MATERIAL_LEDGE) {
                reach = rect_union(reach, (Rect){column, row, 1, 1});
                column += side;
            }
        }
    }
    return reach;
}

static Sketch *sketch_window(const Dresser *dresser)
{
    const Document *document = dresser->document;
    Rect window = dresser->window;
    Patch terrain = patch_view(document, layer_for_material(document, MATERIAL_GROUND));
    Patch walls = patch_view(document, layer_for_material(document, MATERIAL_WALL));
    Sketch *sketch = sketch_create(THEME_OF_NO_ISLAND, window.w, window.h);
    sketch->seed = (uint64_t)window.x * MAP_SIDE_LIMIT + (uint64_t)window.y;
    for (int i = 0; i < window.w * window.h; i++) {
        Cell cell = {window.x + i % window.w, window.y + i / window.w};
        Material wall = patch_read(&walls, cell.column, cell.row).material;
        Terrain found = patch_read(&terrain, cell.column, cell.row);
        sketch->cells[i].terrain = material_is_back_wall(found.material) ? (Terrain){0} : found;
        sketch->cells[i].wall = material_is_back_wall(wall) ? wall : MATERIAL_NONE;
    }

    Box corner = cells_box(document->map, NO_LAYER, window);
    for (int i = 0; i < document->index.count; i++) {
        const Item *item = &document->index.items[i];
        if (item->kind != NO_KIND && box_overlaps(item->box, corner)) {
            sketch_add_actor(sketch, item->kind, box_moved(item->box, (Vec){-corner.x, -corner.y}));
        }
    }
    return sketch;
}

// Takes away the scenery that the change bears on, and has the sketch leave room for the rest.
static void strip_layer(const Dresser *dresser, int layer, Sketch *sketch)
{
    Document *document = dresser->document;
    const MapLayer *tiles = &document->map->layers[layer];
    Rect window = dresser->window;
    Rect shore = rect_grown(dresser->area, AUTOTILE_REACH);
    bool is_shallows = strcmp(tiles->name, LAYER_SHALLOWS) == 0;
    for (int i = 0; i < window.w * window.h; i++) {
        Cell cell = {window.x + i % window.w, window.y + i / window.w};
        uint32_t gid = map_cell(tiles, cell.column, cell.row);
        MapTile tile;
        if (is_shallows ? rect_contains(shore, cell.column, cell.row)
                        : is_affected(dresser, gid, cell)) {
            cells_set(document, layer, cell.column, cell.row, 0);
        } else if (find_prop(document, gid, &tile) && prop_is_placeable(&tile)) {
            Cell anchor = anchor_of(&tile, cell);
            sketch_add_prop(sketch, prop_text(&tile, "name"), anchor.column - window.x,
                            anchor.row - window.y);
        }
    }
}

static bool take_layer(const Dresser *dresser, const cJSON *dressed, uint32_t first_prop,
                       Error *error)
{
    Document *document = dresser->document;
    const char *name = json_text(dressed, "name");
    bool is_shallows = strcmp(name, LAYER_SHALLOWS) == 0;
    Rect window = dresser->window;
    Rect shore = rect_grown(dresser->area, AUTOTILE_REACH);
    int i = 0;
    for (const cJSON *number = json_first(dressed, "data"); number; number = number->next, i++) {
        uint32_t gid = (uint32_t)number->valuedouble;
        Cell cell = {window.x + i % window.w, window.y + i / window.w};
        if (gid < (is_shallows ? 1 : first_prop)) {
            continue;
        }
        gid += is_shallows ? document_terrain(document).first_gid - 1
                           : scenery_tileset(document)->first_gid - first_prop;
        if (is_shallows ? !rect_contains(shore, cell.column, cell.row)
                        : !is_affected(dresser, gid, cell)) {
            continue;
        }
        int layer = layer_require(document, name, MAP_LAYER_TILES, error);
        if (layer < 0) {
            return false;
        }
        if (map_cell(&document->map->layers[layer], cell.column, cell.row) == 0) {
            cells_set(document, layer, cell.column, cell.row, gid);
        }
    }
    return true;
}

static bool dress(const Dresser *dresser, Error *error)
{
    Document *document = dresser->document;
    Sketch *sketch = sketch_window(dresser);
    for (int layer = 0; layer < document->map->layer_count; layer++) {
        const MapLayer *tiles = &document->map->layers[layer];
        if (tiles->filled_count > 0 && (tiles->named_background || tiles->named_foreground)) {
            strip_layer(dresser, layer, sketch);
        }
    }
    // Props from a newer version of the game cannot be sketched, which must not stop the painting.
    Error leaves_it_bare;
    cJSON *dressed = sketch_to_json(sketch, document->kit, &leaves_it_bare);
    uint32_t first_prop =
        dressed ? (uint32_t)json_number(json_first(dressed, "tilesets")->next, "firstgid") : 0;
    bool ok = true;
    for (const cJSON *layer = json_first(dressed, "layers"); ok && layer; layer = layer->next) {
        ok = take_layer(dresser, layer, first_prop, error);
    }
    cJSON_Delete(dressed);
    sketch_destroy(sketch);
    return ok;
}

// Leaves no kit if the map's tiles and props are no theme's.
static bool load_kit(Document *document, Error *error)
{
    const char *props = scenery_tileset(document)->name;
    Phrase about = phrase_format("%s/%s/%s", level_setting(document, LEVEL_THEME).text,
                                 document->map->tilesets[document->terrain_tileset].name, props);
    uint64_t key = document_hash_bytes(about.text, strlen(about.text));
    if (key == document->kit_key) {
        return true;
    }
    Theme theme;
    char name[ASSET_NAME_SIZE];
    bool is_themed = scenery_theme(document, &theme) &&
                     strcmp(asset_name(theme.parts[THEME_PROPS], name), props) == 0;
    sketch_kit_destroy(document->kit);
    document->kit = is_themed ? sketch_kit_load(&theme, error) : NULL;
    document->kit_key = is_themed && !document->kit ? 0 : key;
    return document->kit_key != 0;
}

bool dressing_follow(Document *document, Rect area, const Cell *cells, int count, Error *error)
{
    int ground = layer_for_material(document, MATERIAL_GROUND);
    if (!document->is_dressed || !scenery_tileset(document) || ground < 0 ||
        document->map->infinite) {
        return true;
    }
    Patch terrain = patch_view(document, ground);
    Dresser dresser = {document, .area = area, .supports = reach_of_supports(&terrain, area)};
    Rect window = rect_intersection(rect_grown(dresser.supports, MARGIN), terrain.extent);
    window = rect_union(window,
                        (Rect){window.x / PATTERN * PATTERN, window.y / PATTERN * PATTERN, 1, 1});
    if (dresser.supports.w == 0 || window.w * window.h > SKETCH_MAX_CELLS) {
        return true;
    }

    dresser.window = window;
    dresser.is_changed = memory_allocate((size_t)window.w * (size_t)window.h, sizeof(bool));
    for (int i = 0; i < (cells ? count : area.w * area.h); i++) {
        Cell cell = cells ? cells[i] : (Cell){area.x + i % area.w, area.y + i / area.w};
        if (rect_contains(window, cell.column, cell.row)) {
            dresser.is_changed[(cell.row - window.y) * window.w + cell.column - window.x] = true;
        }
    }
    bool ok = load_kit(document, error) && (!document->kit || dress(&dresser, error));
    free(dresser.is_changed);
    return ok;
}
