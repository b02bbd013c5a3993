// Pasting a clipping, which may have come from anywhere and so is checked as it is read.
#include <string.h>

#include "cells.h"
#include "clipping.h"
#include "document_state.h"
#include "dressing.h"
#include "mirror.h"
#include "objects.h"
#include "patch.h"
#include "squall/edit/clipboard.h"
#include "squall/edit/layers.h"
#include "squall/edit/links.h"
#include "squall/edit/properties.h"
#include "tilesets.h"
#include "tree.h"

typedef struct {
    Document *document;
    cJSON *clipping;
    Rect area;
    PasteResult *result;
    Error *error;
    bool flips;
} Paster;

static cJSON *parse(const char *text, Rect *area, Error *error)
{
    Error not_json;
    cJSON *clipping = json_parse(text, strlen(text), "clipboard", &not_json);
    bool ok = json_number(clipping, CLIPPING_FORMAT_KEY) == CLIPPING_FORMAT &&
              json_get_int(clipping, "width", 1, MAP_SIDE_LIMIT, &area->w, error) &&
              json_get_int(clipping, "height", 1, MAP_SIDE_LIMIT, &area->h, error) && area->w > 0 &&
              area->h > 0 && json_number(clipping, "tilewidth") >= 1;
    if (!ok) {
        error_set(error, "The clipboard holds no part of a level");
        cJSON_Delete(clipping);
        return NULL;
    }
    return clipping;
}

bool clipboard_measure(const char *text, int *columns, int *rows, Error *error)
{
    Rect area = {0};
    cJSON *clipping = parse(text, &area, error);
    bool is_clipping = clipping != NULL;
    *columns = area.w;
    *rows = area.h;
    cJSON_Delete(clipping);
    return is_clipping;
}

// Where a tileset of the clipping starts in the map, which takes it in if it has none like it.
// The answer is kept in the clipping. Returns 0 on failure.
static uint32_t adopt_tileset(const Paster *paster, cJSON *tileset)
{
    Document *document = paster->document;
    uint32_t first = (uint32_t)json_number(tileset, "adopted");
    for (int i = 0; first == 0 && i < document->map->tileset_count; i++) {
        const MapTileset *own = &document->map->tilesets[i];
        if (!own->from_template && strcmp(clipping_mark_tileset(document, i).text,
                                          json_text(tileset, CLIPPING_MARK)) == 0) {
            first = own->first_gid;
        }
    }
    if (first == 0) {
        cJSON *copy = cJSON_Duplicate(tileset, true);
        cJSON_DeleteItemFromObjectCaseSensitive(copy, CLIPPING_MARK);
        cJSON_DeleteItemFromObjectCaseSensitive(copy, CLIPPING_IDS);
        cJSON_DeleteItemFromObjectCaseSensitive(copy, CLIPPING_TERRAIN);
        first = tilesets_add(document, copy, paster->error);
    }
    json_put(tileset, "adopted", cJSON_CreateNumber(first));
    return first;
}

// Themes may number their tiles differently. Gives the id of one in the map's own that is the same
// terrain, or -1. A tile that is no terrain keeps its id.
static int id_in_theme(TerrainSet own, const cJSON *tileset, int id)
{
    const cJSON *pair = cJSON_GetArrayItem(json_member(tileset, CLIPPING_TERRAIN), id);
    const char *name = cJSON_GetStringValue(cJSON_GetArrayItem(pair, 0));
    double slope = cJSON_GetNumberValue(cJSON_GetArrayItem(pair, 1));
    if (!name || !(slope >= 0 && slope < SLOPE_COUNT)) {
        return id;
    }
    Terrain wanted = {material_find(name), (Slope)slope};
    Terrain found = terrain_of_gid(own, own.first_gid + (uint32_t)id);
    if (found.material == wanted.material && found.slope == wanted.slope) {
        return id;
    }
    return wanted.material == MATERIAL_NONE ? -1 : autotiler_sample(own.autotiler, wanted);
}

// Turns a gid of the clipping into the map's, in place.
static bool adopt_gid(const Paster *paster, cJSON *number)
{
    double value = cJSON_IsNumber(number) ? number->valuedouble : -1;
    if (value == 0) {
        return true;
    }
    uint32_t gid = value > 0 && value <= UINT32_MAX ? (uint32_t)value : 0;
    for (cJSON *tileset = json_first(paster->clipping, "tilesets"); tileset;
         tileset = tileset->next) {
        double id = (gid & GID_TILE) - json_number(tileset, "firstgid");
        if (gid == 0 || id < 0 || id > GID_TILE || id >= json_number(tileset, CLIPPING_IDS)) {
            continue;
        }
        uint32_t first = adopt_tileset(paster, tileset);
        if (first == 0) {
            return false;
        }
        TerrainSet own = document_terrain(paster->document);
        if (own.autotiler && first == own.first_gid) {
            id = id_in_theme(own, tileset, (int)id);
        }
        if (id < 0) {
            break;
        }
        MapTile tile;
        gid = (gid & ~GID_TILE) | (first + (uint32_t)id);
        cJSON_SetNumberHelper(number, gid);
        if (map_tile(paster->document->map, gid, &tile)) {
            return true;
        }
        break;
    }
    return error_set(paster->error, "The clipboard holds a tile that this level cannot take");
}

static bool paste_layer(const Paster *paster, const cJSON *source)
{
    Document *document = paster->document;
    for (cJSON *number = json_first(source, "data"); number; number = number->next) {
        if (!adopt_gid(paster, number)) {
            return false;
        }
    }
    int layer = cJSON_IsTrue(json_member(source, "solid")) ? layer_topmost_solid(document) : -1;
    if (layer < 0) {
        layer = layer_require(document, json_text(source, "name"), MAP_LAYER_TILES, paster->error);
    }
    Rect area = paster->area;
    if (layer < 0 || !cells_reserve(document, layer, area, paster->error)) {
        return false;
    }
    int i = 0;
    for (const cJSON *number = json_first(source, "data"); number; number = number->next, i++) {
        Cell cell = {area.x + i % area.w, area.y + i / area.w};
        uint32_t gid = (uint32_t)number->valuedouble;
        if (gid != 0 && i < area.w * area.h) {
            cell.column = paster->flips ? area.x + area.w - 1 - i % area.w : cell.column;
            cells_set(document, layer, cell.column, cell.row,
                      paster->flips ? mirror_gid(document, gid) : gid);
            paster->result->lost_cells +=
                !rect_contains(document->map->layers[layer].extent, cell.column, cell.row);
        }
    }
    return true;
}

static void scale_member(cJSON *node, const char *key, double scale, double offset)
{
    cJSON *member = json_member(node, key);
    if (cJSON_IsNumber(member)) {
        cJSON_SetNumberHelper(member, member->valuedouble * scale + offset);
    }
}

static void fit_object(const Paster *paster, cJSON *node, int layer)
{
    const Map *map = paster->document->map;
    double scale = map->tile_width / json_number(paster->clipping, "tilewidth");
    MapPoint offset = map->layers[layer].offset;
    scale_member(node, "x", scale, (double)paster->area.x * map->tile_width - offset.x);
    scale_member(node, "y", scale, (double)paster->area.y * map->tile_height - offset.y);
    scale_member(node, "width", scale, 0);
    scale_member(node, "height", scale, 0);
    cJSON *point = json_first(node, json_member(node, "polygon") ? "polygon" : "polyline");
    for (; point; point = point->next) {
        scale_member(point, "x", scale, 0);
        scale_member(point, "y", scale, 0);
    }
}

// Objects take new ids in order, so the copy of one is found by counting. Returns 0 if the clipping
// has none with this id.
static int id_of_copy(const Paster *paster, double id)
{
    int copy = paster->result->first_id;
    const cJSON *node = json_first(paster->clipping, "objects");
    for (; node && json_number(node, "id") != id; copy++) {
        node = node->next;
    }
    return node ? copy : 0;
}

static bool is_from_this_level(const Paster *paster)
{
    return strcmp(json_text(paster->clipping, CLIPPING_LEVEL),
                  clipping_mark_level(paster->document).text) == 0;
}

// What a copy's link leads to: another copy, or in the same level what it always did, or nothing.
static int new_target(const Paster *paster, int target)
{
    int copy = id_of_copy(paster, target);
    if (copy != 0) {
        return copy;
    }
    if (is_from_this_level(paster) && target < paster->result->first_id &&
        document_item(paster->document, target)) {
        return target;
    }
    paster->result->lost_links++;
    return 0;
}

static void relink(const Paster *paster, const Item *item)
{
    Document *document = paster->document;
    PropertyTable table = item_properties(document, item->id);
    cJSON *node = document_slot_of(document, item).node;

    // The list that is being read stays as it is, as setting a property replaces it.
    for (const cJSON *other = json_first(node, "properties"); other; other = other->next) {
        const char *name = json_text(other, "name");
        const cJSON *value = json_member(other, "value");
        if (strcmp(json_text(other, "type"), "object") == 0 && property_find(table, name) < 0 &&
            value && value->valueint != 0) {
            tree_set_property(document, node, name, "object",
                              cJSON_CreateNumber(new_target(paster, value->valueint)));
        }
    }
    for (int row = 0; row < table.count; row++) {
        LinkTargets targets;
        link_targets(item, row, &targets);
        int count = targets.count;
        targets.count = 0;
        for (int i = 0; i < count; i++) {
            targets.ids[targets.count] = new_target(paster, targets.ids[i]);
            targets.count += targets.ids[targets.count] != 0;
        }
        if (count > 0) {
            link_set_all(document, item, row, &targets);
        }
    }
}

static void restore_link(Document *document, const Item *item, int row, int cut, int copy)
{
    LinkTargets targets;
    link_targets(item, row, &targets);
    int place = 0;
    while (place < targets.count && targets.ids[place] != cut) {
        place++;
    }
    bool is_list = link_takes_list(document, &item_properties(document, item->id).rows[row]);
    if (place < (is_list ? COUNT_OF(targets.ids) : 1)) {
        targets.ids[place] = copy;
        targets.count = int_max(targets.count, place + 1);
        link_set_all(document, item, row, &targets);
    }
}

// Cutting an object cleared the links to it, or left them leading nowhere.
static bool restore_links_into(const Paster *paster)
{
    bool ok = true;
    Document *document = paster->document;
    const cJSON *link =
        is_from_this_level(paster) ? json_first(paster->clipping, CLIPPING_LINKS) : NULL;
    for (; ok && link; link = link->next) {
        int from = 0;
        int to = 0;
        Error is_passed_over;
        json_get_int(link, "from", 1, INT32_MAX, &from, &is_passed_over);
        json_get_int(link, "to", 1, INT32_MAX, &to, &is_passed_over);
        const Item *item = document_item(document, from);
        int row =
            item ? property_find(item_properties(document, from), json_text(link, "property")) : -1;
        if (row >= 0 && id_of_copy(paster, to) != 0 && !document_item(document, to)) {
            restore_link(document, item, row, to, id_of_copy(paster, to));
            ok = document_refresh(document, paster->error); // the next may be of the same list
        }
    }
    return ok;
}

static bool paste_object(const Paster *paster, const cJSON *source)
{
    Document *document = paster->document;
    cJSON *gid = json_member(source, "gid");
    if (!json_expect_object(source, paster->error) || (gid && !adopt_gid(paster, gid))) {
        return false;
    }
    int layer = json_member(source, CLIPPING_LAYER)
                    ? layer_require(document, json_text(source, CLIPPING_LAYER), MAP_LAYER_OBJECTS,
                                    paster->error)
                    : layer_for_actors(document, paster->error);
    if (layer < 0) {
        return false;
    }
    cJSON *node = cJSON_Duplicate(source, true);
    cJSON_DeleteItemFromObjectCaseSensitive(node, CLIPPING_LAYER);
    fit_object(paster, node, layer);
    int id = object_add(document, layer, node);
    if (paster->result->object_count++ == 0) {
        paster->result->first_id = id;
    }
    return true;
}

// A level has one player, so a copy of him is left out where there is one already.
static void drop_player(const Paster *paster)
{
    cJSON *objects = json_member(paster->clipping, "objects");
    for (cJSON *node = json_first(paster->clipping, "objects"); node; node = node->next) {
        int kind = actor_kind_find(json_text(node, json_member(node, "class") ? "class" : "type"));
        if (kind != NO_KIND && (actor_kind(kind)->hints & HINT_START) &&
            paster->document->map->start_rule == START_PLAYER) {
            cJSON_Delete(cJSON_DetachItemViaPointer(objects, node));
            paster->result->lost_start = true;
            return;
        }
    }
}

static bool paste(const Paster *paster)
{
    Document *document = paster->document;
    bool ok = document_refresh(document, paster->error);
    const cJSON *first_layer = json_first(paster->clipping, "layers");
    for (const cJSON *layer = first_layer; ok && layer; layer = layer->next) {
        ok = paste_layer(paster, layer);
    }
    ok = ok && document_refresh(document, paster->error);
    Rect inside = rect_intersection(paster->area, document->map->extent);
    if (ok && first_layer && inside.w > 0) {
        patch_retile_all(document, inside);
        ok = dressing_follow(document, inside, NULL, 0, paster->error);
    }
    drop_player(paster);
    for (const cJSON *node = json_first(paster->clipping, "objects"); ok && node;
         node = node->next) {
        ok = paste_object(paster, node);
    }
    if (!ok || !document_refresh(document, paster->error)) {
        return false;
    }
    for (int i = 0; i < paster->result->object_count; i++) {
        const Item *item = document_item(document, paster->result->first_id + i);
        int kind = actor_kind_find(item->source->class_name);
        paster->result->idle_objects += kind != NO_KIND && !level_allows_kind(document, kind);
        relink(paster, item);
    }
    return restore_links_into(paster) &&
           (!paster->flips ||
            mirror_items(document, paster->result->first_id, paster->result->object_count,
                         cells_box(document->map, NO_LAYER, paster->area), paster->error));
}

static bool paste_text(Paster paster, const char *text, Cell corner)
{
    paster.area = (Rect){corner.column, corner.row, 0, 0};
    paster.clipping = parse(text, &paster.area, paster.error);
    *paster.result = (PasteResult){0};
    if (!paster.clipping) {
        return false;
    }
    document_begin(paster.document, "Paste");
    bool ok = paste(&paster);
    cJSON_Delete(paster.clipping);
    return document_finish(paster.document, ok, paster.error);
}

bool clipboard_paste(Document *document, const char *text, Cell corner, PasteResult *result,
                     Error *error)
{
    return paste_text((Paster){document, .result = result, .error = error}, text, corner);
}

bool clipboard_paste_flipped(Document *document, const char *text, Cell corner, PasteResult *result,
                             Error *error)
{
    return paste_text((Paster){document, .result = result, .error = error, .flips = true}, text,
                      corner);
}
