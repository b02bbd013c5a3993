// A clipping is much like a small map: tilesets, layers of cells, and objects. Its references are
// absolute, and its objects are placed from its top left, in the pixels of the map they came from.
#include "squall/edit/clipboard.h"

#include <stdlib.h>

#include "cells.h"
#include "clipping.h"
#include "document_state.h"
#include "dressing.h"
#include "patch.h"
#include "squall/edit/items.h"
#include "squall/edit/layers.h"
#include "squall/edit/links.h"
#include "squall/edit/tracks.h"
#include "squall/formats/references.h"
#include "tilesets.h"
#include "tree.h"

Rect selection_bounds(const Document *document, Selection selection)
{
    Rect bounds = selection.cells;
    for (int i = 0; selection.cells.w == 0 && i < selection.id_count; i++) {
        const Item *item = document_item(document, selection.ids[i]);
        if (item) {
            Vec last = {box_right(item->box) - 1, box_bottom(item->box) - 1};
            Cell from = cell_at(document->map, NO_LAYER, (Vec){item->box.x, item->box.y});
            bounds =
                rect_union(bounds, cells_between(from, cell_at(document->map, NO_LAYER, last)));
        }
    }
    return bounds;
}

static bool is_selectable(const MapLayer *layer)
{
    return layer->type == MAP_LAYER_TILES && layer->visible;
}

static void copy_layer(const Document *document, int index, Rect area, cJSON *layers)
{
    const MapLayer *layer = &document->map->layers[index];
    cJSON *data = cJSON_CreateArray();
    bool is_empty = true;
    for (int i = 0; i < area.w * area.h; i++) {
        uint32_t gid = map_cell(layer, area.x + i % area.w, area.y + i / area.w);
        gid = dressing_is_automatic(document, gid) ? 0 : gid;
        is_empty = is_empty && gid == 0;
        cJSON_AddItemToArray(data, cJSON_CreateNumber(gid));
    }
    if (is_empty) {
        cJSON_Delete(data);
        return;
    }
    cJSON *node = cJSON_CreateObject();
    cJSON_AddStringToObject(node, "name", layer->name);
    cJSON_AddBoolToObject(node, "solid", index == layer_topmost_solid(document));
    cJSON_AddItemToObject(node, "data", data);
    cJSON_AddItemToArray(layers, node);
}

static void copy_object(const Document *document, const Item *item, Rect area, cJSON *objects)
{
    const Map *map = document->map;
    const MapLayer *layer = &map->layers[item->layer];
    MapPoint place = item->source->position;
    cJSON *node = cJSON_Duplicate(document_slot_of(document, item).node, true);
    json_put(node, "id", cJSON_CreateNumber(item->id));
    json_put(node, "x", cJSON_CreateNumber(place.x + layer->offset.x - area.x * map->tile_width));
    json_put(node, "y", cJSON_CreateNumber(place.y + layer->offset.y - area.y * map->tile_height));
    if (item->kind == NO_KIND) {
        json_put(node, CLIPPING_LAYER, cJSON_CreateString(layer->name));
    }
    cJSON_AddItemToArray(objects, node);
}

static bool is_path_of_any(const Document *document, Selection selection, const Item *path)
{
    for (int i = 0; path->source->point_count > 0 && i < selection.id_count; i++) {
        if (track_path_of(document, selection.ids[i]) == path) {
            return true;
        }
    }
    return false;
}

static void copy_terrain(TerrainSet own, cJSON *list)
{
    for (uint32_t id = 0; id < (uint32_t)autotiler_tile_count(own.autotiler); id++) {
        Terrain terrain = terrain_of_gid(own, own.first_gid + id);
        cJSON *pair = cJSON_CreateArray();
        cJSON_AddItemToArray(pair, cJSON_CreateString(material_name(terrain.material)));
        cJSON_AddItemToArray(pair, cJSON_CreateNumber(terrain.slope));
        cJSON_AddItemToArray(list, pair);
    }
}

static void copy_tilesets(const Document *document, cJSON *tilesets)
{
    for (int i = 0; i < document->map->tileset_count; i++) {
        const MapTileset *tileset = &document->map->tilesets[i];
        const cJSON *node = tilesets_slot_of(document, tileset).node;
        if (node) {
            cJSON *copy = cJSON_Duplicate(node, true);
            cJSON_AddStringToObject(copy, CLIPPING_MARK, clipping_mark_tileset(document, i).text);
            cJSON_AddNumberToObject(copy, CLIPPING_IDS, tileset->id_count);
            if (i == document->terrain_tileset) {
                copy_terrain(document_terrain(document),
                             cJSON_AddArrayToObject(copy, CLIPPING_TERRAIN));
            }
            cJSON_AddItemToArray(tilesets, copy);
        }
    }
}

static void copy_links_into(const Document *document, Selection selection, cJSON *links)
{
    for (int i = 0; i < document->index.count; i++) {
        const Item *item = &document->index.items[i];
        PropertyTable table = item_table(item);
        for (int row = 0; row < table.count; row++) {
            LinkTargets targets;
            link_targets(item, row, &targets);
            for (const int *to = targets.ids; to < targets.ids + targets.count; to++) {
                if (ids_contain(selection.ids, selection.id_count, *to) &&
                    !ids_contain(selection.ids, selection.id_count, item->id)) {
                    cJSON *link = cJSON_CreateObject();
                    cJSON_AddNumberToObject(link, "from", item->id);
                    cJSON_AddStringToObject(link, "property", table.rows[row].name);
                    cJSON_AddNumberToObject(link, "to", *to);
                    cJSON_AddItemToArray(links, link);
                }
            }
        }
    }
}

char *clipboard_copy(Document *document, Selection selection)
{
    Rect area = selection_bounds(document, selection);
    cJSON *clipping = cJSON_CreateObject();
    cJSON_AddNumberToObject(clipping, CLIPPING_FORMAT_KEY, CLIPPING_FORMAT);
    cJSON_AddNumberToObject(clipping, "width", area.w);
    cJSON_AddNumberToObject(clipping, "height", area.h);
    cJSON_AddNumberToObject(clipping, "tilewidth", document->map->tile_width);
    cJSON_AddStringToObject(clipping, CLIPPING_LEVEL, clipping_mark_level(document).text);
    copy_links_into(document, selection, cJSON_AddArrayToObject(clipping, CLIPPING_LINKS));
    copy_tilesets(document, cJSON_AddArrayToObject(clipping, "tilesets"));

    cJSON *layers = cJSON_AddArrayToObject(clipping, "layers");
    for (int i = 0; selection.cells.w > 0 && i < document->map->layer_count; i++) {
        if (is_selectable(&document->map->layers[i])) {
            copy_layer(document, i, area, layers);
        }
    }
    cJSON *objects = cJSON_AddArrayToObject(clipping, "objects");
    for (int i = 0; i < document->index.count; i++) {
        const Item *item = &document->index.items[i];
        if (ids_contain(selection.ids, selection.id_count, item->id) ||
            is_path_of_any(document, selection, item)) {
            copy_object(document, item, area, objects);
        }
    }

    references_make_absolute(clipping, document->base);
    char *text = json_print(clipping);
    cJSON_Delete(clipping);
    return text;
}

static bool clear_cells(Document *document, Rect area, Error *error)
{
    area = rect_intersection(area, document->map->extent);
    if (area.w == 0) {
        return true;
    }
    for (int layer = 0; layer < document->map->layer_count; layer++) {
        for (int i = 0; is_selectable(&document->map->layers[layer]) && i < area.w * area.h; i++) {
            cells_set(document, layer, area.x + i % area.w, area.y + i / area.w, 0);
        }
    }
    patch_retile_all(document, area);
    return dressing_follow(document, area, NULL, 0, error);
}

bool selection_delete(Document *document, Selection selection, Error *error)
{
    document_begin(document, "Delete");
    bool ok = clear_cells(document, selection.cells, error) &&
              items_delete(document, selection.ids, selection.id_count, error);
    return document_finish(document, ok, error);
}

bool selection_move(Document *document, Selection selection, Cell by, Error *error)
{
    Box from = cells_box(document->map, NO_LAYER, (Rect){0});
    Box to = cells_box(document->map, NO_LAYER, (Rect){by.column, by.row, 0, 0});
    Cell corner = {selection.cells.x + by.column, selection.cells.y + by.row};
    char *cells = clipboard_copy(document, (Selection){.cells = selection.cells});
    PasteResult pasted = {0};

    document_begin(document, "Move");
    bool ok = selection.cells.w == 0 || (clear_cells(document, selection.cells, error) &&
                                         clipboard_paste(document, cells, corner, &pasted, error));
    ok = ok && (pasted.lost_cells == 0 ||
                error_set(error, "That would push tiles over the edge of the level"));
    ok = ok && items_move(document, selection.ids, selection.id_count,
                          (Vec){to.x - from.x, to.y - from.y}, error);
    free(cells);
    return document_finish(document, ok, error);
}
