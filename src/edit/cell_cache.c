#include "cell_cache.h"

#include <stdlib.h>
#include <string.h>

#include "squall/base/memory.h"
#include "squall/formats/layer_data.h"

Rect chunk_area(const cJSON *chunk)
{
    return (Rect){(int)json_number(chunk, "x"), (int)json_number(chunk, "y"),
                  (int)json_number(chunk, "width"), (int)json_number(chunk, "height")};
}

bool tile_layer_is_chunked(TileLayerNode layer)
{
    return json_member(layer.node, "chunks") ||
           (layer.is_infinite && !json_member(layer.node, "data"));
}

cJSON *tile_layer_find_holder(TileLayerNode layer, int column, int row, Rect *area)
{
    if (!tile_layer_is_chunked(layer)) {
        *area = chunk_area(json_member(layer.node, "width") ? layer.node : layer.map);
        area->x = 0;
        area->y = 0;
        return rect_contains(*area, column, row) ? layer.node : NULL;
    }
    for (cJSON *chunk = json_first(layer.node, "chunks"); chunk; chunk = chunk->next) {
        *area = chunk_area(chunk);
        if (rect_contains(*area, column, row)) {
            return chunk;
        }
    }
    return NULL;
}

static uint32_t *decode(const cJSON *layer, const cJSON *holder, Rect area)
{
    uint32_t *cells = memory_allocate((size_t)area.w * (size_t)area.h, sizeof(uint32_t));
    Error checked_by_the_loader;
    layer_data_decode(layer, holder, cells, area.w * area.h, &checked_by_the_loader);
    return cells;
}

uint32_t *cell_cache_find(CellCache *cache, TileLayerNode layer, int column, int row)
{
    int index = cache->block_count - 1;
    while (index >= 0 && !(cache->blocks[index].layer == layer.node &&
                           rect_contains(cache->blocks[index].area, column, row))) {
        index--;
    }
    if (index < 0) {
        DecodedCells block = {.layer = layer.node};
        block.holder = tile_layer_find_holder(layer, column, row, &block.area);
        if (!block.holder) {
            return NULL;
        }
        block.cells = decode(layer.node, block.holder, block.area);
        index = cache->block_count++;
        cache->blocks = memory_grow(cache->blocks, &cache->block_capacity, index + 1, sizeof block);
        cache->blocks[index] = block;
    }
    const DecodedCells *block = &cache->blocks[index];
    return &block->cells[(row - block->area.y) * block->area.w + column - block->area.x];
}

static char *first_encoding(CellCache *cache, const cJSON *data)
{
    for (int i = 0; i < cache->encoding_count; i++) {
        if (cache->encodings[i].data == data) {
            return cache->encodings[i].text;
        }
    }
    char *text = memory_copy_text(data->valuestring);
    cache->encodings = memory_grow(cache->encodings, &cache->encoding_capacity,
                                   cache->encoding_count + 1, sizeof(OriginalEncoding));
    cache->encodings[cache->encoding_count++] = (OriginalEncoding){data, text};
    return text;
}

static void flush_text(CellCache *cache, const DecodedCells *block, cJSON *data)
{
    const cJSON *layer = block->layer;
    int count = block->area.w * block->area.h;
    cJSON_SetValuestring(data, first_encoding(cache, data));

    uint32_t *first = memory_allocate((size_t)count, sizeof(uint32_t));
    Error differs;
    if (!layer_data_decode(layer, block->holder, first, count, &differs) ||
        memcmp(first, block->cells, (size_t)count * sizeof(uint32_t)) != 0) {
        cJSON *encoded = layer_data_encode(layer, block->cells, count);
        cJSON_SetValuestring(data, encoded->valuestring);
        cJSON_Delete(encoded);
    }
    free(first);
}

// In place, as records may point at the data's node.
static void flush_block(CellCache *cache, const DecodedCells *block)
{
    cJSON *data = json_member(block->holder, "data");
    if (cJSON_IsString(data)) {
        flush_text(cache, block, data);
        return;
    }
    const uint32_t *cell = block->cells;
    for (cJSON *number = data ? data->child : NULL; number; number = number->next, cell++) {
        cJSON_SetNumberHelper(number, *cell);
    }
}

void cell_cache_flush(CellCache *cache)
{
    for (int i = 0; i < cache->block_count; i++) {
        flush_block(cache, &cache->blocks[i]);
        free(cache->blocks[i].cells);
    }
    cache->block_count = 0;
}

void cell_cache_free(CellCache *cache)
{
    for (int i = 0; i < cache->block_count; i++) {
        free(cache->blocks[i].cells);
    }
    for (int i = 0; i < cache->encoding_count; i++) {
        free(cache->encodings[i].text);
    }
    free(cache->blocks);
    free(cache->encodings);
}
