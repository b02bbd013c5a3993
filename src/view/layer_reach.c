#include "layer_reach.h"

#include <math.h>

#define FARTHEST 1e8 // px: sums of coordinates up to this fit an int

static double bounded(double value)
{
    return fmin(fmax(value, -FARTHEST), FARTHEST);
}

Rect rect_around(MapArea area, double scale)
{
    int left = (int)floor(bounded(area.x * scale));
    int top = (int)floor(bounded(area.y * scale));
    int right = (int)ceil(bounded((area.x + area.w) * scale));
    int bottom = (int)ceil(bounded((area.y + area.h) * scale));
    return (Rect){left, top, right - left, bottom - top};
}

static int tileset_overhang(const Map *map, const MapTileset *tileset)
{
    int width = tileset->tile_width;
    int height = tileset->tile_height;
    for (int i = 0; i < tileset->tile_count; i++) {
        width = int_max(width, tileset->tiles[i].source.w);
        height = int_max(height, tileset->tiles[i].source.h);
    }
    if (tileset->fits_grid) {
        width = map->tile_width;
        height = map->tile_height;
    }
    // A diagonal flip swaps a tile's sides.
    int excess = int_max(width, height) - int_min(map->tile_width, map->tile_height);
    double offset = fmax(fabs(tileset->offset.x), fabs(tileset->offset.y));
    return int_max(excess, 0) + (int)ceil(bounded(offset));
}

int layer_overhang(const Map *map, const MapLayer *layer, Rect cells)
{
    Rect area = rect_intersection(cells, layer->extent);
    uint32_t lowest = GID_TILE;
    uint32_t highest = 0;
    for (int row = area.y; row < area.y + area.h && layer->type == MAP_LAYER_TILES; row++) {
        const uint32_t *gids = layer->cells + (row - layer->extent.y) * layer->extent.w;
        for (int column = area.x; column < area.x + area.w; column++) {
            uint32_t tile = gids[column - layer->extent.x] & GID_TILE;
            lowest = tile != 0 && tile < lowest ? tile : lowest;
            highest = tile > highest ? tile : highest;
        }
    }
    int overhang = 0;
    for (int i = 0; i < map->tileset_count; i++) {
        const MapTileset *tileset = &map->tilesets[i];
        if (tileset->first_gid <= highest && tileset->first_gid + tileset->id_count > lowest) {
            overhang = int_max(overhang, tileset_overhang(map, tileset));
        }
    }
    return overhang;
}

Rect layer_cells_reach(const Map *map, const MapLayer *layer, Rect cells, int overhang)
{
    MapArea area = {(double)cells.x * map->tile_width + layer->offset.x,
                    (double)cells.y * map->tile_height + layer->offset.y,
                    (double)cells.w * map->tile_width, (double)cells.h * map->tile_height};
    return rect_grown(rect_around(area, 1), overhang);
}

Rect layer_cells_near(const Map *map, const MapLayer *layer, MapArea area, int overhang)
{
    MapArea cells = {(area.x - layer->offset.x - overhang) / map->tile_width,
                     (area.y - layer->offset.y - overhang) / map->tile_height,
                     (area.w + 2.0 * overhang) / map->tile_width,
                     (area.h + 2.0 * overhang) / map->tile_height};
    return rect_intersection(rect_around(cells, 1), layer->extent);
}

static Rect decoration_reach(const Map *map, const MapLayer *layer, const MapObject *object)
{
    MapArea area = map_object_bounds(object);
    area.x += layer->offset.x;
    area.y += layer->offset.y;
    MapTile tile;
    if (!map_tile(map, object->gid, &tile)) {
        return (Rect){0};
    }
    // A tileset's offset is stretched and turned with the object.
    MapPoint offset = map->tilesets[tile.tileset].offset;
    double stretch = fmax(area.w, area.h) / int_max(int_min(tile.source.w, tile.source.h), 1);
    return rect_grown(rect_around(area, 1),
                      (int)ceil(bounded(hypot(offset.x, offset.y) * stretch)));
}

static Rect image_reach(const Map *map, const MapLayer *layer, Rect endless)
{
    if (layer->image == MAP_NO_IMAGE) {
        return (Rect){0};
    }
    const MapImage *image = &map->images[layer->image];
    Rect once =
        rect_around((MapArea){layer->offset.x, layer->offset.y, image->width, image->height}, 1);
    Rect across = layer->repeat_x ? endless : once;
    Rect down = layer->repeat_y ? endless : once;
    return (Rect){across.x, down.y, across.w, down.h};
}

Rect layer_reach(const Map *map, const MapLayer *layer, int overhang, Rect endless)
{
    Rect reach = {0};
    if (!layer->visible) {
        return reach;
    }
    if (layer->type == MAP_LAYER_IMAGE) {
        return image_reach(map, layer, endless);
    }
    if (layer->type == MAP_LAYER_TILES && layer->filled_count > 0) {
        return layer_cells_reach(map, layer, layer->extent, overhang);
    }
    for (int i = 0; i < layer->object_count; i++) {
        if (layer->objects[i].is_decoration) {
            reach = rect_union(reach, decoration_reach(map, layer, &layer->objects[i]));
        }
    }
    return reach;
}

static bool meets(Rect a, Rect b)
{
    return !rect_is_empty(rect_intersection(a, b));
}

static int64_t tile_next_change(const Map *map, uint32_t gid, int64_t now)
{
    MapTile tile;
    if (!map_tile(map, gid, &tile) || tile.frame_count < 2) {
        return INT64_MAX;
    }
    int64_t period = 0;
    for (int i = 0; i < tile.frame_count; i++) {
        period += tile.frames[i].milliseconds;
    }
    if (period <= 0) {
        return INT64_MAX;
    }
    int64_t change = now - now % period;
    for (int i = 0; i < tile.frame_count && change <= now; i++) {
        change += tile.frames[i].milliseconds;
    }
    return change;
}

int64_t layer_next_change(const Map *map, const MapLayer *layer, MapArea area, Rect cells,
                          int64_t now)
{
    int64_t next = INT64_MAX;
    Rect pixels = rect_grown(rect_around(area, 1), 1);
    for (int row = cells.y; row < cells.y + cells.h && layer->type == MAP_LAYER_TILES; row++) {
        const uint32_t *gids = layer->cells + (row - layer->extent.y) * layer->extent.w;
        for (int column = cells.x; column < cells.x + cells.w; column++) {
            uint32_t gid = gids[column - layer->extent.x];
            int64_t change = gid == 0 ? INT64_MAX : tile_next_change(map, gid, now);
            // The cells are those that the largest tile could reach from, so most fall short.
            if (change < next &&
                meets(rect_around(map_cell_area(map, layer, column, row, gid), 1), pixels)) {
                next = change;
            }
        }
    }
    for (int i = 0; i < layer->object_count; i++) {
        const MapObject *object = &layer->objects[i];
        int64_t change =
            object->is_decoration ? tile_next_change(map, object->gid, now) : INT64_MAX;
        if (change < next && meets(decoration_reach(map, layer, object), pixels)) {
            next = change;
        }
    }
    return next;
}
