#include "squall/edit/tileset_draft.h"

#include <stdlib.h>
#include <string.h>

#include "document_state.h"
#include "squall/base/image_header.h"
#include "squall/edit/imports.h"
#include "squall/formats/references.h"
#include "squall/formats/tiled_file.h"
#include "tile_uses.h"
#include "tilesets.h"
#include "tree.h"

enum {
    BLOCK_SIDE = 3 // tiles, of the block that a terrain is made from
};

static bool check_map(const Map *map, const char *path, Error *error)
{
    for (int i = 0; i < map->image_count; i++) {
        if (map->images[i].missing) {
            return error_set(error, "%s: its picture %s is missing, or cannot be read", path,
                             map->images[i].path);
        }
    }
    uint32_t count = map->tilesets[0].id_count;
    if (count == 0) {
        return error_set(error, "%s: there is not one whole tile in it", path);
    }
    return count <= DRAFT_TILE_LIMIT ||
           error_set(error, "%s: %u tiles is past the limit of %d", path, count, DRAFT_TILE_LIMIT);
}

static void guess_uses(TilesetDraft *draft)
{
    const MapTileset *tileset = draft->tileset;
    bool has_marks = false;
    bool has_shapes = false;
    for (const MapTile *tile = tileset->tiles; tile < tileset->tiles + tileset->tile_count;
         tile++) {
        has_marks = has_marks || tile->marks != 0;
        has_shapes = has_shapes || tile->shape_count > 0;
    }
    bool guesses = !has_marks && draft->replaces == 0;
    Arena arena = {0};
    WangSets sets = wang_sets_read(draft->tree, &arena);
    for (uint32_t id = 0; id < tileset->id_count; id++) {
        MapTile tile = {0};
        WangId points;
        bool is_ground = map_tile(draft->map, id + 1, &tile) && tile.shape_count > 0;
        for (int i = 0; i < sets.count; i++) {
            is_ground = is_ground || wang_set_find(&sets.items[i], id, &points);
        }
        draft->uses[id] = guesses && is_ground ? TILE_SOLID : tile_use_of(&tile);
    }
    draft->terrain_count = 0;
    for (int i = 0; i < sets.count; i++) {
        draft->terrain_count += sets.items[i].terrain_count;
    }
    draft->says_nothing = guesses && !has_shapes && sets.count == 0;
    arena_free(&arena);
}

// Takes over the tree, even if it fails.
static bool take_tree(TilesetDraft *draft, cJSON *tree, Error *error)
{
    // A map may not be its own picture.
    char owner[FILE_PATH_SIZE] = "";
    text_append(owner, sizeof owner, "%s%s", draft->source, draft->is_bare ? " as tiles" : "");
    Map *map = map_of_tileset(cJSON_Duplicate(tree, true), owner, error);
    if (!map || !check_map(map, draft->source, error)) {
        map_destroy(map);
        cJSON_Delete(tree);
        return false;
    }
    map_destroy(draft->map);
    cJSON_Delete(draft->tree);
    free(draft->uses);
    draft->map = map;
    draft->tree = tree;
    draft->tileset = &map->tilesets[0];
    draft->uses = memory_allocate(draft->tileset->id_count, sizeof(TileUse));
    guess_uses(draft);
    return true;
}

bool tileset_draft_cut(TilesetDraft *draft, TileGrid grid, Error *error)
{
    char name[ASSET_NAME_SIZE];
    cJSON *tree = cJSON_CreateObject();
    cJSON_AddStringToObject(tree, "type", "tileset");
    cJSON_AddStringToObject(tree, "name", asset_name(draft->source, name));
    cJSON_AddStringToObject(tree, "image", draft->source);
    cJSON_AddNumberToObject(tree, "tilewidth", grid.width);
    cJSON_AddNumberToObject(tree, "tileheight", grid.height);
    cJSON_AddNumberToObject(tree, "margin", grid.margin);
    cJSON_AddNumberToObject(tree, "spacing", grid.spacing);
    if (!take_tree(draft, tree, error)) {
        return false;
    }
    cJSON_AddNumberToObject(tree, "imagewidth", draft->map->images[0].width);
    cJSON_AddNumberToObject(tree, "imageheight", draft->map->images[0].height);
    cJSON_AddNumberToObject(tree, "columns", draft->tileset->columns);
    cJSON_AddNumberToObject(tree, "tilecount", draft->tileset->id_count);
    return true;
}

// The likeliest grid that fits the picture exactly.
static TileGrid guess_grid(ImageHeader picture)
{
    static const TileGrid usual[] = {{16, 16, 0, 0}, {16, 16, 0, 1}, {32, 32, 1, 1}, {32, 32, 1, 2},
                                     {16, 16, 1, 2}, {18, 18, 0, 0}, {24, 24, 0, 0}, {18, 18, 0, 1},
                                     {70, 70, 0, 0}, {8, 8, 0, 0}};
    for (const TileGrid *grid = usual; grid < usual + COUNT_OF(usual); grid++) {
        int pitch = grid->width + grid->spacing;
        int spare = grid->spacing - 2 * grid->margin;
        bool holds_one = picture.width + spare >= pitch && picture.height + spare >= pitch;
        if (holds_one && (picture.width + spare) % pitch == 0 &&
            (picture.height + spare) % pitch == 0) {
            return *grid;
        }
    }
    int side = (int)(picture.width < picture.height ? picture.width : picture.height);
    return (TileGrid){.width = int_min(side, CELL_PIXELS), .height = int_min(side, CELL_PIXELS)};
}

static bool read_file(TilesetDraft *draft, Error *error)
{
    ImageHeader picture;
    Error is_no_picture;
    if (image_header_read(draft->source, &picture, &is_no_picture)) {
        draft->is_bare = true;
        return (image_header_check(&picture, error) || error_locate(error, "%s", draft->source)) &&
               tileset_draft_cut(draft, guess_grid(picture), error);
    }
    cJSON *tree = tiled_file_read(draft->source, error);
    if (tree &&
        (!cJSON_IsObject(tree) || json_member(tree, "layers") || json_member(tree, "source") ||
         !(json_member(tree, "image") || json_member(tree, "tiles")))) {
        cJSON_Delete(tree);
        return error_set(error, "%s: it is neither a picture nor one of Tiled's tilesets",
                         draft->source);
    }
    if (tree) {
        references_make_absolute(tree, draft->source);
    }
    return tree && take_tree(draft, tree, error);
}

static TilesetDraft *kept_if(TilesetDraft *draft, bool succeeded)
{
    if (!succeeded) {
        tileset_draft_destroy(draft);
    }
    return succeeded ? draft : NULL;
}

TilesetDraft *tileset_draft_open(const char *path, Error *error)
{
    TilesetDraft *draft = memory_allocate(1, sizeof *draft);
    path_absolute(draft->source, path);
    return kept_if(draft, read_file(draft, error));
}

TilesetDraft *tileset_draft_of(Document *document, int tileset, Error *error)
{
    const MapTileset *own = &document->map->tilesets[tileset];
    TilesetDraft *draft = memory_allocate(1, sizeof *draft);
    draft->replaces = own->first_gid;
    path_absolute(draft->source, own->path[0] ? own->path : document->base);
    if (own->path[0]) {
        return kept_if(draft, read_file(draft, error));
    }
    cJSON *tree = cJSON_Duplicate(tilesets_slot_of(document, own).node, true);
    references_make_absolute(tree, document->base);
    return kept_if(draft, take_tree(draft, tree, error));
}

void tileset_draft_destroy(TilesetDraft *draft)
{
    if (draft) {
        map_destroy(draft->map);
        cJSON_Delete(draft->tree);
        free(draft->uses);
        free(draft);
    }
}

static cJSON *create_wang_tile(uint32_t id, int column, int row)
{
    int points[WANG_POINTS];
    for (int point = 0; point < WANG_POINTS; point++) {
        points[point] = rect_contains((Rect){0, 0, BLOCK_SIDE, BLOCK_SIDE},
                                      column + wang_across(point), row + wang_down(point));
    }
    cJSON *tile = cJSON_CreateObject();
    cJSON_AddNumberToObject(tile, "tileid", id);
    cJSON_AddItemToObject(tile, "wangid", cJSON_CreateIntArray(points, WANG_POINTS));
    return tile;
}

bool tileset_draft_add_terrain(TilesetDraft *draft, uint32_t id, Error *error)
{
    uint32_t columns = (uint32_t)draft->tileset->columns;
    if (draft->tileset->image == MAP_NO_IMAGE || id % columns + BLOCK_SIDE > columns ||
        id + (BLOCK_SIDE - 1) * (columns + 1) >= draft->tileset->id_count) {
        return error_set(error, "A terrain needs a block of three tiles by three in one picture");
    }
    Phrase name = phrase_format("%.60s %d", draft->tileset->name, ++draft->terrain_count);
    cJSON *terrain = cJSON_CreateObject();
    cJSON_AddStringToObject(terrain, "name", name.text);
    cJSON_AddStringToObject(terrain, "color", "#ff0000");
    cJSON_AddNumberToObject(terrain, "probability", 1);
    cJSON_AddNumberToObject(terrain, "tile", id + 1);
    cJSON *set = cJSON_CreateObject();
    cJSON_AddStringToObject(set, "name", name.text);
    cJSON_AddStringToObject(set, "type", "mixed");
    cJSON_AddNumberToObject(set, "tile", -1);
    cJSON_AddItemToArray(cJSON_AddArrayToObject(set, "colors"), terrain);
    cJSON *tiles = cJSON_AddArrayToObject(set, "wangtiles");
    for (int i = 0; i < BLOCK_SIDE * BLOCK_SIDE; i++) {
        uint32_t tile = id + (uint32_t)(i / BLOCK_SIDE) * columns + (uint32_t)(i % BLOCK_SIDE);
        cJSON_AddItemToArray(tiles, create_wang_tile(tile, i % BLOCK_SIDE, i / BLOCK_SIDE));
        draft->uses[tile] = draft->uses[tile] == TILE_SCENERY ? TILE_SOLID : draft->uses[tile];
    }
    cJSON_AddItemToArray(json_ensure_array(draft->tree, "wangsets"), set);
    return true;
}

// As it is to be in a file of its own, for this level.
static cJSON *create_file(const TilesetDraft *draft, const Map *level)
{
    const MapTileset *tileset = draft->tileset;
    cJSON *tree = cJSON_Duplicate(draft->tree, true);
    cJSON_DeleteItemFromObjectCaseSensitive(tree, "firstgid");
    json_put(tree, "type", cJSON_CreateString("tileset"));
    tile_uses_write(tree, draft->map, draft->uses);
    if (draft->replaces == 0 && tileset->image != MAP_NO_IMAGE &&
        (tileset->tile_width != level->tile_width || tileset->tile_height != level->tile_height)) {
        json_put(tree, "tilerendersize", cJSON_CreateString("grid"));
    }
    return tree;
}

static uint32_t replace_tileset(Document *document, uint32_t first_gid, const char *path,
                                Error *error)
{
    Slot old = tilesets_slot_of(document, &(MapTileset){.first_gid = first_gid});
    cJSON *node = cJSON_CreateObject();
    cJSON_AddNumberToObject(node, "firstgid", first_gid);
    cJSON_AddStringToObject(node, "source", path);
    document_begin(document, "Mark tiles");
    tree_insert(document, old.list, old.node, node);
    tree_remove(document, old);
    return document_end(document, error) ? first_gid : 0;
}

uint32_t tileset_draft_apply(const TilesetDraft *draft, Document *document, Error *error)
{
    AssetSearch search = document_search(document);
    cJSON *tree = create_file(draft, document->map);
    char path[FILE_PATH_SIZE];
    const char *name = draft->tileset->name[0] ? draft->tileset->name : "tiles";
    bool is_stored =
        import_description(&search, ASSET_TILESET, name, tree, draft->source, path, error);
    cJSON_Delete(tree);
    if (!is_stored) {
        return 0;
    }
    return draft->replaces != 0 ? replace_tileset(document, draft->replaces, path, error)
                                : import_use_tileset(document, path, error);
}
