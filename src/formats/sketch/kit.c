#include "kit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../autotile/tile_properties.h"

enum {
    LARGEST_TILE_ID = 1000000 // so that the gids of props and landmarks together stay in range
};

// The index of `name` in `names`, or -1.
static int find_name(const char *const *names, int count, const char *name)
{
    for (int i = 0; i < count; i++) {
        if (strcmp(names[i], name) == 0) {
            return i;
        }
    }
    return -1;
}

// An empty list allows everything. "sky", like any word that names no material, means none.
static unsigned material_set(const char *names)
{
    unsigned set = 0;
    char name[WORD_SIZE];
    while (next_word(&names, name)) {
        set |= 1U << material_find(name);
    }
    return set ? set : ~0U;
}

static bool read_prop(SketchKit *kit, const cJSON *tile, Error *error)
{
    static const char *const places[PLACE_COUNT] = {
        "floor", "ceiling", "eaves", "wall", "brow", "buried", "seabed", "water", "support",
    };
    static const char *const planes[PLANE_COUNT] = {"far", "middle", "near", "front"};

    const char *name = tile_property_text(tile, "name");
    int place = find_name(places, PLACE_COUNT, tile_property_text(tile, "place"));
    int plane = find_name(planes, PLANE_COUNT, tile_property_text(tile, "layer"));
    if (place < 0 || plane < 0) {
        return error_set(error, "prop \"%s\": its \"place\" or \"layer\" is unknown", name);
    }

    PropKind prop = {
        .name = arena_copy_text(&kit->arena, name),
        .tile = tile_field_number(tile, "id", 0),
        .columns = tile_field_number(tile, "imagewidth", 0) / SKETCH_CELL,
        .rows = tile_field_number(tile, "imageheight", 0) / SKETCH_CELL,
        .anchor_column = tile_property_number(tile, "anchor_column", 0),
        .anchor_row = tile_property_number(tile, "anchor_row", 0),
        .footing = tile_property_number(tile, "footing", 0),
        .chance = int_clamp(tile_property_number(tile, "chance", 0), 0, 1000),
        .place = (PropPlace)place,
        .plane = (PropPlane)plane,
        .on = material_set(tile_property_text(tile, "on")),
        .behind = material_set(tile_property_text(tile, "behind")),
    };
    if (prop.tile < 0 || prop.tile > LARGEST_TILE_ID) {
        return error_set(error, "prop \"%s\": its id must be from 0 to %d", name, LARGEST_TILE_ID);
    }
    if (prop.anchor_column < 0 || prop.anchor_column >= prop.columns || prop.anchor_row < 0 ||
        prop.anchor_row >= prop.rows || prop.footing < 0 || prop.footing > prop.columns) {
        return error_set(error, "prop \"%s\": its anchor or footing is outside its picture", name);
    }

    kit->props = memory_grow(kit->props, &kit->prop_capacity, kit->prop_count + 1, sizeof prop);
    kit->props[kit->prop_count++] = prop;
    return true;
}

static bool read_props(SketchKit *kit, const char *path, Error *error)
{
    cJSON *tileset = json_read_file(path, error);
    bool ok = tileset != NULL;
    for (const cJSON *tile = json_first(tileset, "tiles"); ok && tile; tile = tile->next) {
        if (*tile_property_text(tile, "name") && !read_prop(kit, tile, error)) {
            ok = error_locate(error, "%s", path);
        }
    }
    cJSON_Delete(tileset);
    return ok;
}

// Landmarks are props that are only ever placed by name.
static bool read_landmarks(SketchKit *kit, Error *error)
{
    int first = kit->prop_count;
    for (int i = 0; i < first; i++) {
        int roundings = kit->props[i].tile / GID_ROUNDING + 1;
        kit->first_landmark = int_max(kit->first_landmark, roundings * GID_ROUNDING);
    }
    bool ok = read_props(kit, kit->landmarks_path, error);
    for (int i = first; i < kit->prop_count; i++) {
        kit->props[i].tile += kit->first_landmark;
        kit->props[i].chance = 0;
    }
    return ok;
}

// With links followed, so that a relative path to it holds wherever the level is read from.
static const char *tileset_path(SketchKit *kit, ThemePart part)
{
    char path[FILE_PATH_SIZE];
    if (!kit->theme.parts[part][0]) {
        return NULL;
    }
    path_follow_links(path, kit->theme.parts[part]);
    return arena_copy_text(&kit->arena, path);
}

SketchKit *sketch_kit_load(const Theme *theme, Error *error)
{
    if (!theme->parts[THEME_TILES][0]) {
        error_set(error, "the theme \"%s\" has no tiles to draw with", theme->name);
        return NULL;
    }
    SketchKit *kit = memory_allocate(1, sizeof *kit);
    kit->theme = *theme;
    kit->terrain_path = tileset_path(kit, THEME_TILES);
    kit->props_path = tileset_path(kit, THEME_PROPS);
    kit->landmarks_path = tileset_path(kit, THEME_LANDMARKS);
    kit->autotiler = autotiler_load(kit->terrain_path, error);

    if (!kit->autotiler || (kit->props_path && !read_props(kit, kit->props_path, error)) ||
        (kit->landmarks_path && !read_landmarks(kit, error))) {
        sketch_kit_destroy(kit);
        return NULL;
    }
    return kit;
}

SketchKit *sketch_kit_for(const Sketch *sketch, const char *assets, Error *error)
{
    Theme theme;
    AssetSearch search = asset_search(sketch->source, assets);
    SketchKit *kit = theme_load(&theme, &search, sketch->settings[LEVEL_THEME], error)
                         ? sketch_kit_load(&theme, error)
                         : NULL;
    if (!kit && sketch->theme_place) {
        error_locate(error, "%s", sketch->theme_place);
    }
    return kit;
}

bool sketch_kit_has_prop(const SketchKit *kit, const char *name)
{
    return kit_find_prop(kit, name) != NULL;
}

void sketch_kit_destroy(SketchKit *kit)
{
    if (!kit) {
        return;
    }
    autotiler_destroy(kit->autotiler);
    arena_free(&kit->arena);
    free(kit->props);
    free(kit);
}

const PropKind *kit_find_prop(const SketchKit *kit, const char *name)
{
    for (int i = 0; i < kit->prop_count; i++) {
        if (strcmp(kit->props[i].name, name) == 0) {
            return &kit->props[i];
        }
    }
    return NULL;
}
