#include "placed_images.h"

static void mark_image(int image, bool *is_placed)
{
    if (image != MAP_NO_IMAGE) {
        is_placed[image] = true;
    }
}

static void mark_tile_images(const Map *map, uint32_t gid, bool *is_placed)
{
    MapTile tile;
    if (gid == 0 || !map_tile(map, gid, &tile)) {
        return;
    }
    mark_image(tile.image, is_placed);
    const MapTileset *tileset = &map->tilesets[tile.tileset];
    for (int i = 0; tileset->image == MAP_NO_IMAGE && i < tile.frame_count; i++) {
        MapTile frame;
        if (map_tile(map, tileset->first_gid + tile.frames[i].tile, &frame)) {
            mark_image(frame.image, is_placed);
        }
    }
}

static void mark_layer_images(const Map *map, const MapLayer *layer, bool *is_placed)
{
    if (layer->type == MAP_LAYER_IMAGE) {
        mark_image(layer->image, is_placed);
    }
    for (int i = 0; layer->cells && i < layer->extent.w * layer->extent.h; i++) {
        if (i == 0 || layer->cells[i] != layer->cells[i - 1]) {
            mark_tile_images(map, layer->cells[i], is_placed);
        }
    }
    for (int i = 0; i < layer->object_count; i++) {
        mark_tile_images(map, layer->objects[i].gid, is_placed);
    }
}

bool *find_placed_images(const Map *map)
{
    bool *is_placed = memory_allocate((size_t)map->image_count, sizeof *is_placed);
    for (int i = 0; i < map->layer_count; i++) {
        mark_layer_images(map, &map->layers[i], is_placed);
    }
    return is_placed;
}
