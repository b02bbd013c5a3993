#include "squall/platform/texture.h"

#include <stdlib.h>
#include <string.h>

#include "backend.h"
#include "squall/base/memory.h"

static Texture *wrap(Image image)
{
    Texture *texture = memory_allocate(1, sizeof *texture);
    texture->image = image;
    texture->pixels = (PackedImage){image.width, image.height, image.pixels, NULL};
    texture->words_across = (int)divide_up(image.width, STRIPS_A_WORD * STRIP_WIDTH);
    texture->strips =
        memory_allocate((size_t)texture->words_across * (size_t)image.height, sizeof(Strips));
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

// Gives one strip its bit.
static inline void classify(Strips *strips, uint64_t bit, const Color *pixels, int count)
{
    uint32_t any = 0;
    uint32_t all = UINT8_MAX;
    uint32_t between = 0; // adding 1 to an alpha of 0 or 255 leaves its top seven bits clear
    for (int i = 0; i < count; i++) {
        uint32_t alpha;
        memcpy(&alpha, &pixels[i], sizeof alpha);
        alpha = SDL_SwapLE32(alpha) >> 24;
        any |= alpha;
        all &= alpha;
        between |= (alpha + 1) & 0xfe;
    }
    bool is_cut_out = any != 0 && all == 0 && between == 0;
    strips->opaque = (strips->opaque & ~bit) | (all == UINT8_MAX ? bit : 0);
    strips->cut_out = (strips->cut_out & ~bit) | (is_cut_out ? bit : 0);
    strips->translucent = (strips->translucent & ~bit) | (between != 0 ? bit : 0);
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
        Strips *words = texture->strips + y * texture->words_across;
        for (int strip = first; strip <= last; strip++) {
            int x = strip * STRIP_WIDTH;
            Strips *word = &words[strip / STRIPS_A_WORD];
            uint64_t bit = UINT64_C(1) << strip % STRIPS_A_WORD;
            if (x + STRIP_WIDTH <= width) {
                classify(word, bit, row + x, STRIP_WIDTH); // which is made for this length
            } else {
                classify(word, bit, row + x, width - x);
            }
        }
    }
}
