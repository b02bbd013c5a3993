#include "sheet.h"

#include <stdlib.h>
#include <string.h>

#include "squall/base/memory.h"

SpriteSheet sheet_copy(const SpriteSheet *sheet)
{
    SpriteSheet copy = {.source = sheet->source, .borrows_source = true};
    sheet_set_swaps(&copy, sheet->dye.swaps, sheet->dye.swap_count);
    for (int i = 0; i < sheet->dye.frame_count; i++) {
        sheet_dye_frame(&copy, sheet->dye.frames[i]);
    }
    return copy;
}

void sheet_free(SpriteSheet *sheet)
{
    for (int look = 0; look < LOOK_COUNT; look++) {
        texture_destroy(sheet->looks[look].texture);
        free(sheet->looks[look].has_row);
    }
    free(sheet->dye.frames);
    if (!sheet->borrows_source) {
        packed_image_free(&sheet->source);
    }
}

Rect sheet_bounds(const SpriteSheet *sheet)
{
    return (Rect){0, 0, sheet->source.width, sheet->source.height};
}

static Color dyed(const Dye *dye, Color color)
{
    for (int i = 0; i < dye->swap_count; i++) {
        if (memcmp(&color, &dye->swaps[i].from, sizeof color) == 0) {
            return dye->swaps[i].to;
        }
    }
    return color;
}

static void make_plain_row(const SpriteSheet *sheet, int y, Color *row)
{
    packed_image_read(&sheet->source, (Rect){0, y, sheet->source.width, 1}, row);
    for (int i = 0; i < sheet->dye.frame_count; i++) {
        Rect frame = sheet->dye.frames[i];
        for (int x = frame.x; rect_contains(frame, x, y); x++) {
            row[x] = dyed(&sheet->dye, packed_image_pixel(&sheet->source, x, y));
        }
    }
}

static bool is_filled(const SpriteSheet *sheet, int x, int y)
{
    return rect_contains(sheet_bounds(sheet), x, y) &&
           packed_image_pixel(&sheet->source, x, y).alpha != 0;
}

static bool is_inside(const SpriteSheet *sheet, int x, int y)
{
    return is_filled(sheet, x - 1, y) && is_filled(sheet, x + 1, y) && is_filled(sheet, x, y - 1) &&
           is_filled(sheet, x, y + 1);
}

static void make_white_row(const SpriteSheet *sheet, SpriteLook look, int y, Color *row)
{
    for (int x = 0; x < sheet->source.width; x++) {
        if (is_filled(sheet, x, y) && (look == SPRITE_SILHOUETTE || !is_inside(sheet, x, y))) {
            row[x] = (Color){255, 255, 255, 255};
        }
    }
}

Texture *sheet_look(SpriteSheet *sheet, SpriteLook look, Rect area)
{
    SheetLook *made = &sheet->looks[look];
    int width = sheet->source.width;
    if (!made->texture) {
        made->texture = texture_create(width, sheet->source.height);
        made->has_row = memory_allocate((size_t)sheet->source.height, sizeof(bool));
    }
    for (int y = area.y; y < area.y + area.h; y++) {
        if (made->has_row[y]) {
            continue;
        }
        Color *row = &texture_image(made->texture)->pixels[y * width];
        if (look == SPRITE_PLAIN) {
            make_plain_row(sheet, y, row);
        } else {
            make_white_row(sheet, look, y, row);
        }
        texture_touch(made->texture, (Rect){0, y, width, 1});
        made->has_row[y] = true;
    }
    return made->texture;
}

Texture *sheet_whole(SpriteSheet *sheet)
{
    return sheet_look(sheet, SPRITE_PLAIN, sheet_bounds(sheet));
}

static void outdate_frame(SpriteSheet *sheet, Rect frame)
{
    bool *has_row = sheet->looks[SPRITE_PLAIN].has_row;
    if (has_row) {
        memset(&has_row[frame.y], 0, (size_t)frame.h * sizeof *has_row);
    }
}

void sheet_set_swaps(SpriteSheet *sheet, const ColorSwap *swaps, int count)
{
    Dye *dye = &sheet->dye;
    while (dye->frame_count > 0) {
        outdate_frame(sheet, dye->frames[--dye->frame_count]);
    }
    dye->swap_count = int_min(count, MOST_COLOR_SWAPS);
    memcpy(dye->swaps, swaps, (size_t)dye->swap_count * sizeof *swaps);
}

void sheet_dye_frame(SpriteSheet *sheet, Rect frame)
{
    Dye *dye = &sheet->dye;
    dye->frames =
        memory_grow(dye->frames, &dye->frame_capacity, dye->frame_count + 1, sizeof frame);
    dye->frames[dye->frame_count++] = frame;
    outdate_frame(sheet, frame);
}
