#include "squall/platform/texture.h"

#include <stdlib.h>

#include "backend.h"
#include "blending.h"
#include "squall/base/memory.h"

static Texture *wrap(Image image)
{
    Texture *texture = memory_allocate(1, sizeof *texture);
    texture->image = image;
    texture->pixels = (PackedImage){image.width, image.height, image.pixels, NULL};
    texture->words_across = (int)divide_up(image.width, STRIPS_A_WORD * STRIP_WIDTH);
    texture->strips =
        memory_allocate((size_t)texture->words_across * (size_t)image.height, sizeof(StripKinds));
    return texture;
}

Texture *texture_from_image(Image image)
{
    Texture *texture = wrap(image);
    texture_touch(texture, texture_bounds(texture));
    return texture;
}

Texture *texture_create(int width, int height)
{
    return wrap(image_create(width, height));
}

Texture *texture_load(const char *path, Error *error)
{
    Image image;
    if (!image_load(path, &image, error)) {
        return NULL;
    }
    Texture *texture = texture_from_image(image);
    texture->pixels = packed_image_from(image);
    texture->image.pixels = NULL;
    return texture;
}

void texture_destroy(Texture *texture)
{
    if (!texture) {
        return;
    }
    if (texture->uploaded) {
        SDL_DestroyTexture(texture->uploaded);
    }
    packed_image_free(&texture->pixels);
    free(texture->strips);
    free(texture);
}

Rect texture_bounds(const Texture *texture)
{
    return (Rect){0, 0, texture->image.width, texture->image.height};
}

Image *texture_image(Texture *texture)
{
    return &texture->image;
}

// Gives the one strip the lowest bit of its kind.
static inline StripKinds classify(const Color *pixels)
{
    Pixels any = {0};
    Pixels all = ~any;
    Pixels between = any; // adding 1 to an alpha of 0 or 255 leaves its top seven bits clear
    for (int i = 0; i < STRIP_WIDTH; i += PIXELS_AT_ONCE) {
        Pixels alphas = alphas_of(load_pixels(pixels + i));
        any |= alphas;
        all &= alphas;
        between |= alphas + 1;
    }
    Pixels each = any | (all ^ UINT8_MAX) << 8 | (between & 0xfe) << 16;
    uint32_t found = each[0] | each[1] | each[2] | each[3];
    bool is_filled = (found & 0xff) != 0;
    bool has_holes = (found & 0xff00) != 0;
    bool is_translucent = (found & 0xff0000) != 0;
    return (StripKinds){!has_holes, is_filled & has_holes & !is_translucent, is_translucent};
}

// A row's last strip may be cut short. Its last pixel then stands in for the rest.
static inline StripKinds classify_at(const Color *row, int x, int width)
{
    if (x + STRIP_WIDTH <= width) {
        return classify(row + x);
    }
    Color padded[STRIP_WIDTH];
    for (int i = 0; i < STRIP_WIDTH; i++) {
        padded[i] = row[int_min(x + i, width - 1)];
    }
    return classify(padded);
}

void texture_touch(Texture *texture, Rect changed)
{
    changed = rect_intersection(changed, texture_bounds(texture));
    if (rect_is_empty(changed)) {
        return;
    }
    texture->touched = rect_union(texture->touched, changed);
    texture->stale = rect_union(texture->stale, changed);

    int width = texture->image.width;
    int first = changed.x / STRIP_WIDTH;
    int last = (changed.x + changed.w - 1) / STRIP_WIDTH;
    for (int y = changed.y; y < changed.y + changed.h; y++) {
        const Color *row = texture->image.pixels + y * width;
        StripKinds *words = texture->strips + y * texture->words_across;
        for (int strip = first; strip <= last; strip++) {
            StripKinds kind = classify_at(row, strip * STRIP_WIDTH, width);
            StripKinds *word = &words[(unsigned)strip / STRIPS_A_WORD];
            unsigned place = (unsigned)strip % STRIPS_A_WORD;
            uint64_t others = ~(UINT64_C(1) << place);
            word->opaque = (word->opaque & others) | kind.opaque << place;
            word->cut_out = (word->cut_out & others) | kind.cut_out << place;
            word->translucent = (word->translucent & others) | kind.translucent << place;
        }
    }
}
