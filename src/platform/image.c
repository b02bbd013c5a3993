#include "squall/platform/image.h"

#include <stdlib.h>

#include "squall/base/memory.h"

enum {
    OPAQUE = 255
};

Image image_create(int width, int height)
{
    return (Image){width, height, memory_allocate((size_t)width * (size_t)height, sizeof(Color))};
}

void image_free(Image *image)
{
    free(image->pixels);
    *image = (Image){0};
}

void parcel_put_image(Parcel *parcel, const Image *image)
{
    PARCEL_PUT(parcel, *image);
    parcel_put_items(parcel, image->pixels, image->width * image->height, sizeof(Color));
}

Image parcel_take_image(Parcel *parcel)
{
    Image image;
    PARCEL_TAKE(parcel, image);
    image.pixels = parcel_take_items(parcel, image.width * image.height, sizeof(Color));
    return image;
}

Color pixel_over(Color top, Color bottom)
{
    if (top.alpha == 0) {
        return bottom;
    }

    // Each one's share of the result, in 1/(255 * 255).
    unsigned above = top.alpha * (unsigned)OPAQUE;
    unsigned below = bottom.alpha * (unsigned)(OPAQUE - top.alpha);
    unsigned total = above + below;
    return (Color){
        (uint8_t)((top.red * above + bottom.red * below + total / 2) / total),
        (uint8_t)((top.green * above + bottom.green * below + total / 2) / total),
        (uint8_t)((top.blue * above + bottom.blue * below + total / 2) / total),
        (uint8_t)((total + OPAQUE / 2) / OPAQUE),
    };
}

Color image_average(const Image *image, Rect area)
{
    area = rect_intersection(area, (Rect){0, 0, image->width, image->height});
    int64_t red = 0;
    int64_t green = 0;
    int64_t blue = 0;
    int64_t alpha = 0;
    for (int i = 0; i < area.w * area.h; i++) {
        Color pixel = image->pixels[(area.y + i / area.w) * image->width + area.x + i % area.w];
        red += (int64_t)pixel.red * pixel.alpha;
        green += (int64_t)pixel.green * pixel.alpha;
        blue += (int64_t)pixel.blue * pixel.alpha;
        alpha += pixel.alpha;
    }
    if (alpha == 0) {
        return (Color){0};
    }
    return (Color){(uint8_t)(red / alpha), (uint8_t)(green / alpha), (uint8_t)(blue / alpha),
                   (uint8_t)(alpha / ((int64_t)area.w * area.h))};
}
