#include "squall/platform/texture.h"

#include <stdlib.h>

#include "backend.h"
#include "squall/base/memory.h"

static Texture *wrap(Image image)
{
    Texture *texture = memory_allocate(1, sizeof *texture);
    texture->image = image;
    texture->strips_across = (image.width + STRIP_WIDTH - 1) / STRIP_WIDTH;
    texture->strips = memory_allocate((size_t)texture->strips_across * (size_t)image.height, 1);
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
    return image_load(path, &image, error) ? texture_from_image(image) : NULL;
}

void texture_destroy(Texture *texture)
{
    if (!texture) {
        return;
    }
    if (texture->uploaded) {
        SDL_DestroyTexture(texture->uploaded);
    }
    image_free(&texture->image);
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

static Strip classify(const Color *pixels, int count)
{
    unsigned any = 0;
    unsigned all = UINT8_MAX;
    unsigned translucent = 0;
    for (int i = 0; i < count; i++) {
        any |= pixels[i].alpha;
        all &= pixels[i].alpha;
        translucent |= pixels[i].alpha != 0 && pixels[i].alpha != UINT8_MAX;
    }
    if (any == 0) {
        return STRIP_CLEAR;
    }
    return all == UINT8_MAX ? STRIP_OPAQUE : translucent ? STRIP_TRANSLUCENT : STRIP_CUT_OUT;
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
        uint8_t *strips = texture->strips + y * texture->strips_across;
        for (int strip = first; strip <= last; strip++) {
            int x = strip * STRIP_WIDTH;
            strips[strip] = (uint8_t)classify(row + x, int_min(STRIP_WIDTH, width - x));
        }
    }
}
