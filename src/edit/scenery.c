#include "squall/edit/scenery.h"

#include <stdio.h>
#include <string.h>

#include "patch.h"
#include "squall/base/text.h"
#include "squall/edit/items.h"
#include "state.h"

enum {
    LARGEST_PROP = 10 // cells a side
};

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
    return history_finish(document, id != 0, error) ? id : 0;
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

static const Property *theme_property(void)
{
    return &level_properties().rows[LEVEL_THEME];
}

Theme scenery_theme(const Document *document)
{
    Value theme = {.number = THEME_NONE};
    Error is_no_island;
    if (document->terrain_tileset >= 0) {
        property_parse(theme_property(), document->map->tilesets[document->terrain_tileset].name,
                       &theme, &is_no_island);
    }
    return (Theme)theme.number;
}

const MapTileset *scenery_tileset(const Document *document)
{
    const Map *map = document->map;
    for (int i = 0; document->terrain_tileset >= 0 && i < map->tileset_count; i++) {
        const char *island = map->tilesets[document->terrain_tileset].name;
        const char *suffix = text_after(map->tilesets[i].name, island);
        if (suffix && strcmp(suffix, "_props") == 0 && !map->tilesets[i].from_template) {
            return &map->tilesets[i];
        }
    }
    return NULL;
}

bool scenery_follows(const Document *document)
{
    return document->is_dressed;
}

void scenery_set_follows(Document *document, bool follows)
{
    document->is_dressed = follows;
}

// A map that has only an island's props, numbered from 1.
static Map *load_props(const char *path, const char *base, Error *error)
{
    cJSON *tree = cJSON_Parse("{\"width\": 1, \"height\": 1, \"tilewidth\": 16, \"tileheight\": 16,"
                              "\"orientation\": \"orthogonal\", \"layers\": [],"
                              "\"tilesets\": [{\"firstgid\": 1}]}");
    cJSON_AddStringToObject(json_first(tree, "tilesets"), "source", path);
    Map *map = map_from_json(tree, base, NULL, error);
    cJSON_Delete(tree);
    return map;
}

// The gid of the prop of the same name among `props`, or 0. Any other tile stays as it is.
static uint32_t counterpart(const Document *document, const MapTileset *props, uint32_t gid)
{
    const MapTileset *own = scenery_tileset(document);
    MapTile tile;
    if (!map_tile(document->map, gid, &tile) || &document->map->tilesets[tile.tileset] != own) {
        return gid;
    }
    for (int i = 0; i < props->tile_count; i++) {
        if (strcmp(prop_text(&props->tiles[i], "name"), prop_text(&tile, "name")) == 0) {
            return (gid & ~GID_TILE) | (own->first_gid + props->tiles[i].id);
        }
    }
    return 0;
}

static void exchange_props(Document *document, const MapTileset *props)
{
    const Map *map = document->map;
    for (int layer = 0; layer < map->layer_count; layer++) {
        Rect extent = map->layers[layer].extent;
        for (int i = 0; map->layers[layer].cells && i < extent.w * extent.h; i++) {
            uint32_t gid = map->layers[layer].cells[i];
            cells_set(document, layer, extent.x + i % extent.w, extent.y + i / extent.w,
                      counterpart(document, props, gid));
        }
    }
    for (int i = 0; i < document->item_count; i++) {
        uint32_t old = document->items[i].source->gid;
        uint32_t gid = counterpart(document, props, old);
        if (gid != old && gid == 0) {
            tree_remove(document, document->item_slots[i]);
        } else if (gid != old) {
            tree_set_number(document, document->item_slots[i].node, "gid", gid);
        }
    }
}

static void set_source(Document *document, const MapTileset *tileset, const char *path)
{
    for (cJSON *node = json_first(document->tree, "tilesets"); node; node = node->next) {
        if (tileset && json_number(node, "firstgid") == tileset->first_gid) {
            tree_set(document, node, "source", cJSON_CreateString(path));
        }
    }
}

// The islands' terrain tiles have the same ids, so only props need changing.
static bool change_island(Document *document, const char *name, Error *error)
{
    char file[CHOICE_NAME_SIZE * 2];
    char path[FILE_PATH_SIZE];
    snprintf(file, sizeof file, "tilesets/%s_props.tsj", name);
    path_join(path, document->assets, file);
    Map *props = load_props(path, document->base, error);
    if (!props) {
        return false;
    }
    exchange_props(document, &props->tilesets[0]);
    map_destroy(props);
    set_source(document, scenery_tileset(document), path);

    snprintf(file, sizeof file, "tilesets/%s.tsj", name);
    path_join(path, document->assets, file);
    set_source(document, &document->map->tilesets[document->terrain_tileset], path);
    return document_refresh(document, error) &&
           dressing_follow(document, document->map->extent, NULL, 0, error);
}

bool scenery_change_theme(Document *document, Theme theme, Error *error)
{
    char name[CHOICE_NAME_SIZE];
    property_choice(theme_property(), (int)theme, name);
    Theme island = scenery_theme(document);
    bool keeps_tiles = island == THEME_NONE || theme == THEME_NONE || theme == island;

    document_begin(document, "Change theme");
    bool ok = (keeps_tiles || change_island(document, name, error)) &&
              item_set(document, THE_LEVEL, "theme", name, error);
    return history_finish(document, ok, error);
}
