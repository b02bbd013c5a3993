#include "squall/platform/packed_image.h"

#include <stdlib.h>
#include <string.h>

#include "squall/base/memory.h"

enum {
    MOST_COLORS = UINT8_MAX + 1,
    SLOT_BITS = 12,
    SLOT_COUNT = 1 << SLOT_BITS,
};

typedef struct {
    uint32_t colors[MOST_COLORS];
    int count;
    uint16_t slots[SLOT_COUNT]; // a colour's index plus one, or 0 if free
} ColorTable;

// Adds the colour if it is new. Returns -1 if there is no room for it.
static int index_of_color(ColorTable *table, uint32_t color)
{
    uint32_t slot = color * 0x9e3779b1U >> (32 - SLOT_BITS);
    for (; table->slots[slot] != 0; slot = (slot + 1) % SLOT_COUNT) {
        if (table->colors[table->slots[slot] - 1] == color) {
            return table->slots[slot] - 1;
        }
    }
    if (table->count == MOST_COLORS) {
        return -1;
    }
    table->colors[table->count++] = color;
    table->slots[slot] = (uint16_t)table->count;
    return table->count - 1;
}

PackedImage packed_image_from(Image image)
{
    size_t count = (size_t)image.width * (size_t)image.height;
    uint8_t *indices = memory_allocate(count, 1);
    ColorTable table = {0};
    for (size_t i = 0; i < count; i++) {
        uint32_t color;
        memcpy(&color, &image.pixels[i], sizeof color);
        int index = index_of_color(&table, color);
        if (index < 0) {
            free(indices);
            return (PackedImage){image.width, image.height, image.pixels, NULL};
        }
        indices[i] = (uint8_t)index;
    }
    Color *palette = memory_allocate((size_t)table.count, sizeof *palette);
    memcpy(palette, table.colors, (size_t)table.count * sizeof *palette);
    free(image.pixels);
    return (PackedImage){image.width, image.height, palette, indices};
}

void packed_image_free(PackedImage *image)
{
    free(image->colors);
    free(image->indices);
    *image = (PackedImage){0};
}

void packed_image_read(const PackedImage *image, Rect part, Color *pixels)
{
    const Color *colors = image->colors;
    for (int y = part.y; y < part.y + part.h; y++, pixels += part.w) {
        int first = y * image->width + part.x;
        if (!image->indices) {
            memcpy(pixels, &colors[first], (size_t)part.w * sizeof *pixels);
            continue;
        }
        const uint8_t *indices = &image->indices[first];
        for (int x = 0; x < part.w; x++) {
            pixels[x] = colors[indices[x]];
        }
    }
}
