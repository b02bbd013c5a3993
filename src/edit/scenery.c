#include "squall/edit/scenery.h"

#include <math.h>
#include <string.h>

#include "document_state.h"
#include "objects.h"
#include "squall/base/text.h"
#include "squall/edit/layers.h"
#include "squall/edit/properties.h"

enum {
    LARGEST_PROP = 32 // cells a side
};

int prop_number(const MapTile *tile, const char *name)
{
    const cJSON *value = map_property(&tile->properties, name);
    bool is_sane = value && cJSON_IsNumber(value) && fabs(value->valuedouble) <= MAP_SIDE_LIMIT;
    return is_sane ? (int)value->valuedouble : 0;
}

const char *prop_text(const MapTile *tile, const char *name)
{
    const char *text = cJSON_GetStringValue(map_property(&tile->properties, name));
    return text ? text : "";
}

static Vec tile_size(const Map *map, const MapTile *tile)
{
    return (Vec){(Fixed)(tile->source.w * map->scale * FIXED_ONE),
                 (Fixed)(tile->source.h * map->scale * FIXED_ONE)};
}

Box prop_box(const Map *map, uint32_t gid, Vec place)
{
    MapTile tile;
    if (!map_tile(map, gid, &tile)) {
        return (Box){0};
    }
    Vec size = tile_size(map, &tile);
    Fixed across = prop_number(&tile, "anchor_column") * CELL_SIZE + CELL_SIZE / 2;
    Fixed down = (prop_number(&tile, "anchor_row") + 1) * CELL_SIZE;
    return (Box){place.x - across, place.y - down, size.x, size.y};
}

bool prop_is_placeable(const MapTile *tile)
{
    return prop_text(tile, "name")[0] && strcmp(prop_text(tile, "place"), "support") != 0;
}

int prop_place(Document *document, uint32_t gid, Vec place, Error *error)
{
    MapTile tile;
    if (!map_tile(document->map, gid, &tile)) {
        error_set(error, "Tile %u is in none of the level's tilesets", gid);
        return 0;
    }
    bool in_front = strcmp(prop_text(&tile, "layer"), "front") == 0;
    Box box = prop_box(document->map, gid, place);

    document_begin(document, "Place");
    int layer = layer_require(document, in_front ? LAYER_PROPS_IN_FRONT : LAYER_PROPS_BEHIND,
                              MAP_LAYER_OBJECTS, error);
    int id = 0;
    if (layer >= 0) {
        cJSON *node = object_create(document->map, layer, "", (Vec){box.x, box_bottom(box)},
                                    (Vec){box.w, box.h});
        cJSON_AddNumberToObject(node, "gid", gid);
        id = object_add(document, layer, node);
    }
    return document_finish(document, id != 0, error) ? id : 0;
}

bool prop_find_in_cells(const Document *document, Vec place, int *layer, Cell *cell)
{
    const Map *map = document->map;
    Cell under = cell_at(map, NO_LAYER, place);
    int least = INT32_MAX;
    for (int index = 0; index < map->layer_count; index++) {
        for (int i = 0; map->layers[index].filled_count > 0 && i < LARGEST_PROP * LARGEST_PROP;
             i++) {
            int left = i % LARGEST_PROP;
            int down = i / LARGEST_PROP;
            MapTile tile;
            uint32_t gid = map_cell(&map->layers[index], under.column - left, under.row + down);
            if (map_tile(map, gid, &tile) && prop_text(&tile, "name")[0] &&
                tile.source.w > left * map->tile_width && tile.source.h > down * map->tile_height &&
                tile.source.w * tile.source.h < least) {
                least = tile.source.w * tile.source.h;
                *layer = index;
                *cell = (Cell){under.column - left, under.row + down};
            }
        }
    }
    return least < INT32_MAX;
}

// A copy of a tileset has another path, but keeps its name.
static bool has_tiles(const Theme *theme, const MapTileset *tileset)
{
    char name[ASSET_NAME_SIZE];
    const char *tiles = theme->parts[THEME_TILES];
    return tiles[0] && (strcmp(asset_name(tiles, name), tileset->name) == 0 ||
                        file_stamp(tiles) == file_stamp(tileset->path));
}

bool scenery_theme(const Document *document, Theme *theme)
{
    if (document->terrain_tileset < 0) {
        return false;
    }
    const MapTileset *tileset = &document->map->tilesets[document->terrain_tileset];
    const char *const names[] = {level_setting(document, LEVEL_THEME).text, tileset->name};
    AssetSearch search = document_search(document);
    for (int i = 0; i < COUNT_OF(names); i++) {
        Error is_no_theme;
        if (theme_load(theme, &search, names[i], &is_no_theme) && has_tiles(theme, tileset)) {
            return true;
        }
    }
    return false;
}

bool scenery_is_props(const MapTileset *tileset)
{
    return text_matches(tileset->name, "*_props") && !tileset->from_template;
}

// Those that are named after the terrain come first. A theme may have borrowed another's.
const MapTileset *scenery_tileset(const Document *document)
{
    const Map *map = document->map;
    const MapTileset *found = NULL;
    for (int i = 0; document->terrain_tileset >= 0 && i < map->tileset_count; i++) {
        const MapTileset *tileset = &map->tilesets[i];
        if (scenery_is_props(tileset)) {
            const char *suffix =
                text_after(tileset->name, map->tilesets[document->terrain_tileset].name);
            if (suffix && strcmp(suffix, "_props") == 0) {
                return tileset;
            }
            found = tileset;
        }
    }
    return found;
}

bool scenery_is_makers(const Document *document, int tileset)
{
    const MapTileset *set = &document->map->tilesets[tileset];
    return tileset != document->terrain_tileset && !set->from_template &&
           !(set->tile_count > 0 && prop_text(&set->tiles[0], "place")[0]);
}

bool scenery_follows(const Document *document)
{
    return document->is_dressed;
}

void scenery_set_follows(Document *document, bool follows)
{
    document->is_dressed = follows;
}
