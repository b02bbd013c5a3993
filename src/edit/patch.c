#include "patch.h"

#include <stdlib.h>

#include "cells.h"
#include "document_state.h"

static uint32_t *cell_in(const Patch *patch, int column, int row)
{
    return &patch->tiles.gids[(row - patch->extent.y) * patch->extent.w + column - patch->extent.x];
}

Patch patch_view(const Document *document, int layer)
{
    const MapLayer *source = &document->map->layers[layer];
    TerrainSet terrain = document_terrain(document);
    return (Patch){
        .layer = layer,
        .autotiler = terrain.autotiler,
        .tiles = {source->cells, source->extent.w, source->extent.h, terrain.first_gid},
        .extent = source->extent,
    };
}

Patch patch_open(Document *document, int layer, Rect area)
{
    const int margin = AUTOTILE_REACH + 1;
    Patch patch = patch_view(document, layer);
    patch.document = document;
    patch.area = rect_intersection(rect_grown(area, margin), patch.extent);
    area = patch.area;
    patch.before = memory_allocate((size_t)(area.w * area.h) + 1, sizeof(uint32_t));
    for (int i = 0; i < area.w * area.h; i++) {
        patch.before[i] = *cell_in(&patch, area.x + i % area.w, area.y + i / area.w);
    }
    return patch;
}

void patch_close(Patch *patch)
{
    Rect area = patch->area;
    for (int i = 0; i < area.w * area.h; i++) {
        int column = area.x + i % area.w;
        int row = area.y + i / area.w;
        uint32_t *cell = cell_in(patch, column, row);
        uint32_t after = *cell;
        if (after != patch->before[i]) {
            *cell = patch->before[i];
            cells_set(patch->document, patch->layer, column, row, after);
        }
    }
    free(patch->before);
}

Terrain patch_read(const Patch *patch, int column, int row)
{
    if (!patch->autotiler) {
        return (Terrain){0};
    }
    return autotile_read(patch->autotiler, patch->tiles, column - patch->extent.x,
                         row - patch->extent.y);
}

void patch_put(Patch *patch, int column, int row, Terrain terrain)
{
    if (patch->autotiler && rect_contains(patch->area, column, row)) {
        autotile_put(patch->autotiler, patch->tiles, column - patch->extent.x,
                     row - patch->extent.y, terrain);
    }
}

void patch_put_gid(Patch *patch, int column, int row, uint32_t gid)
{
    if (rect_contains(patch->area, column, row)) {
        *cell_in(patch, column, row) = gid;
    }
}

void patch_retile(Patch *patch, Rect area)
{
    if (patch->autotiler && area.w > 0) {
        autotile_refresh(patch->autotiler, patch->tiles,
                         rect_moved(area, -patch->extent.x, -patch->extent.y));
    }
}

void patch_retile_all(Document *document, Rect area)
{
    for (int layer = 0; layer < document->map->layer_count; layer++) {
        if (document->map->layers[layer].filled_count > 0) {
            Patch patch = patch_open(document, layer, area);
            patch_retile(&patch, area);
            patch_close(&patch);
        }
    }
}

Terrain terrain_of_gid(TerrainSet terrain, uint32_t gid)
{
    AutotileLayer alone = {&gid, 1, 1, terrain.first_gid};
    return terrain.autotiler ? autotile_read(terrain.autotiler, alone, 0, 0) : (Terrain){0};
}
