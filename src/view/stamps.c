#include "stamps.h"

#include <stdlib.h>
#include <string.h>

#include "squall/base/hash.h"
#include "squall/base/image_header.h"
#include "squall/platform/packed_image.h"

enum {
    SLOT_COUNT = 8192,
    KEPT_PIXEL_LIMIT = 8 * 1024 * 1024, // of stamps; past it, all are dropped and made again
    DECODED_PIXEL_LIMIT = 4 * IMAGE_PIXEL_LIMIT,
    // A stamp of more pixels is made only where it shows, each time, and is not kept.
    LARGEST_KEPT = 128 * 128,
    MOST_AVERAGED = 8,   // pixels each way; a wider span is averaged from that many
    STAND_IN_CHECKS = 4, // across a missing picture
};

typedef struct {
    bool tried;
    PackedImage image;
    Error *failure; // or NULL
} Decoded;

// Only 32-bit integers, so that it can be hashed and compared as it is.
typedef struct {
    Cutting cutting;
    int width, height;
} Key;

typedef struct {
    Key key;
    Stamp stamp; // no pixels, in an empty slot
} StampSlot;

struct Stamps {
    const Map *map;
    Decoded *decoded; // one for each of the map's images
    int64_t decoded_pixels;

    StampSlot slots[SLOT_COUNT];
    int used_slots;
    Arena pixels;
    int64_t kept_pixels;
    Color *unkept;
    int unkept_capacity;
};

Stamps *stamps_create(const Map *map)
{
    Stamps *stamps = memory_allocate(1, sizeof *stamps);
    stamps->map = map;
    stamps->decoded = memory_allocate((size_t)map->image_count, sizeof(Decoded));
    return stamps;
}

static void drop_stamps(Stamps *stamps)
{
    if (stamps->used_slots > 0) {
        memset(stamps->slots, 0, sizeof stamps->slots);
    }
    arena_free(&stamps->pixels);
    stamps->used_slots = 0;
    stamps->kept_pixels = 0;
}

static void drop_images(Stamps *stamps)
{
    for (int i = 0; i < stamps->map->image_count; i++) {
        packed_image_free(&stamps->decoded[i].image);
        free(stamps->decoded[i].failure);
    }
    free(stamps->decoded);
}

void stamps_destroy(Stamps *stamps)
{
    drop_stamps(stamps);
    drop_images(stamps);
    free(stamps->unkept);
    free(stamps);
}

static bool is_same_picture(const MapImage *a, const MapImage *b)
{
    return a->stamp == b->stamp && memcmp(&a->key, &b->key, sizeof a->key) == 0 &&
           strcmp(a->path, b->path) == 0;
}

void stamps_set_map(Stamps *stamps, const Map *map)
{
    Decoded *kept = memory_allocate((size_t)map->image_count, sizeof *kept);
    stamps->decoded_pixels = 0;
    for (int before = 0; before < stamps->map->image_count; before++) {
        Decoded *decoded = &stamps->decoded[before];
        for (int after = 0; decoded->image.colors && after < map->image_count; after++) {
            if (is_same_picture(&stamps->map->images[before], &map->images[after])) {
                stamps->decoded_pixels += decoded->image.width * decoded->image.height;
                kept[after] = *decoded;
                *decoded = (Decoded){0};
            }
        }
    }
    drop_stamps(stamps);
    drop_images(stamps);
    stamps->map = map;
    stamps->decoded = kept;
}

static void clear_color(Image *image, Color key)
{
    for (int i = 0; i < image->width * image->height; i++) {
        Color *pixel = &image->pixels[i];
        if (pixel->red == key.red && pixel->green == key.green && pixel->blue == key.blue) {
            *pixel = (Color){0};
        }
    }
}

static bool decode(Stamps *stamps, const MapImage *file, PackedImage *packed, Error *error)
{
    if (stamps->decoded_pixels + file->width * file->height > DECODED_PIXEL_LIMIT) {
        return error_set(error, "%s: past the limit of 256 million pixels over all images",
                         file->path);
    }
    Image image;
    if (!image_load(file->path, &image, error)) {
        return false;
    }
    stamps->decoded_pixels += image.width * image.height;
    if (file->key.alpha != 0) {
        clear_color(&image, file->key);
    }
    *packed = packed_image_from(image);
    return true;
}

bool stamps_load_image(Stamps *stamps, int image, Error *error)
{
    const MapImage *file = &stamps->map->images[image];
    Decoded *decoded = &stamps->decoded[image];
    if (!decoded->tried && !file->missing && !decode(stamps, file, &decoded->image, error)) {
        decoded->failure = memory_allocate(1, sizeof(Error));
        *decoded->failure = *error;
    }
    decoded->tried = true;
    if (decoded->failure) {
        *error = *decoded->failure;
    }
    return !decoded->failure;
}

// The image that holds all of the cutting, or NULL if a stand-in must be drawn.
static const PackedImage *find_image(Stamps *stamps, Cutting cutting)
{
    if (cutting.image == MAP_NO_IMAGE) {
        return NULL;
    }
    if (!stamps->decoded[cutting.image].tried) {
        Error ignored;
        stamps_load_image(stamps, cutting.image, &ignored);
    }
    const PackedImage *image = &stamps->decoded[cutting.image].image;
    Rect part = cutting.part;
    return part.x + part.w <= image->width && part.y + part.h <= image->height ? image : NULL;
}

// Magenta checks. The other colour differs from tile to tile, so the level's shape still shows.
static Color stand_in(Cutting cutting, int x, int y)
{
    Rect part = cutting.part;
    if ((x * STAND_IN_CHECKS / part.w + y * STAND_IN_CHECKS / part.h) % 2 == 0) {
        return (Color){255, 0, 255, 255};
    }
    uint64_t bits = hash_add(hash_add(hash_add(HASH_START, cutting.image), part.x), part.y);
    return (Color){bits & 0x7f, bits >> 8 & 0x7f, bits >> 16 & 0x7f, 255};
}

// The cutting's size once it is flipped.
static Rect flipped_part(Cutting cutting)
{
    Rect part = cutting.part;
    return cutting.flips & GID_FLIP_DIAGONAL ? (Rect){0, 0, part.h, part.w} : part;
}

// Undoes the flips in the opposite order to that in which they apply.
static Color flipped_pixel(const PackedImage *image, Cutting cutting, int x, int y)
{
    Rect size = flipped_part(cutting);
    x = cutting.flips & GID_FLIP_X ? size.w - 1 - x : x;
    y = cutting.flips & GID_FLIP_Y ? size.h - 1 - y : y;
    int across = cutting.flips & GID_FLIP_DIAGONAL ? y : x;
    int down = cutting.flips & GID_FLIP_DIAGONAL ? x : y;
    if (!image) {
        return stand_in(cutting, across, down);
    }
    return packed_image_pixel(image, cutting.part.x + across, cutting.part.y + down);
}

Color stamps_sample(Stamps *stamps, Cutting cutting, MapPoint place)
{
    Rect size = flipped_part(cutting);
    return flipped_pixel(find_image(stamps, cutting), cutting,
                         int_clamp((int)(place.x * size.w), 0, size.w - 1),
                         int_clamp((int)(place.y * size.h), 0, size.h - 1));
}

typedef struct {
    int first, count, step;
} Span;

// Which of `source_count` pixels make up one of `count`.
static Span source_span(int index, int count, int source_count)
{
    if (count >= source_count) {
        int nearest = (int)((2 * (int64_t)index + 1) * source_count / (2 * (int64_t)count));
        return (Span){nearest, 1, 1};
    }
    int first = index * source_count / count;
    int length = (index + 1) * source_count / count - first;
    int step = (int)divide_up(length, MOST_AVERAGED);
    return (Span){first, (int)divide_up(length, step), step};
}

// Colours are weighted by alpha, so that clear pixels leave no dark fringe.
static Color average(const PackedImage *image, Cutting cutting, Span across, Span down)
{
    uint64_t count = (uint64_t)across.count * (uint64_t)down.count;
    if (count <= 1) {
        return flipped_pixel(image, cutting, across.first, down.first);
    }

    uint64_t red = 0;
    uint64_t green = 0;
    uint64_t blue = 0;
    uint64_t alpha = 0;
    for (int j = 0; j < down.count; j++) {
        for (int i = 0; i < across.count; i++) {
            Color pixel = flipped_pixel(image, cutting, across.first + i * across.step,
                                        down.first + j * down.step);
            red += (uint64_t)pixel.red * pixel.alpha;
            green += (uint64_t)pixel.green * pixel.alpha;
            blue += (uint64_t)pixel.blue * pixel.alpha;
            alpha += pixel.alpha;
        }
    }
    if (alpha == 0) {
        return (Color){0};
    }
    return (Color){(uint8_t)(red / alpha), (uint8_t)(green / alpha), (uint8_t)(blue / alpha),
                   (uint8_t)((alpha + count / 2) / count)};
}

static bool is_opaque(Stamp stamp)
{
    for (int y = 0; y < stamp.height; y++) {
        for (int x = 0; x < stamp.width; x++) {
            if (stamp.pixels[y * stamp.stride + x].alpha != UINT8_MAX) {
                return false;
            }
        }
    }
    return true;
}

static Stamp part_of(Stamp stamp, Rect part)
{
    return (Stamp){&stamp.pixels[part.y * stamp.stride + part.x], stamp.stride, part.w, part.h,
                   stamp.is_opaque};
}

static Stamp fill_stamp(Stamps *stamps, Key key, Rect part, Color *pixels)
{
    const PackedImage *image = find_image(stamps, key.cutting);
    Rect source = flipped_part(key.cutting);
    Stamp stamp = {pixels, part.w, part.w, part.h, false};
    if (image && key.cutting.flips == 0 && key.width == source.w && key.height == source.h) {
        packed_image_read(image, rect_moved(part, source.x, source.y), pixels);
        return stamp;
    }
    for (int y = 0; y < part.h; y++) {
        Span down = source_span(part.y + y, key.height, source.h);
        for (int x = 0; x < part.w; x++) {
            pixels[y * part.w + x] =
                average(image, key.cutting, source_span(part.x + x, key.width, source.w), down);
        }
    }
    return stamp;
}

static Stamp make_stamp(Stamps *stamps, Key key)
{
    Color *pixels =
        arena_allocate(&stamps->pixels, (size_t)key.width * (size_t)key.height, sizeof(Color));
    stamps->kept_pixels += key.width * key.height;
    return fill_stamp(stamps, key, (Rect){0, 0, key.width, key.height}, pixels);
}

static Stamp make_part(Stamps *stamps, Key key, Rect part)
{
    stamps->unkept =
        memory_grow(stamps->unkept, &stamps->unkept_capacity, part.w * part.h, sizeof(Color));
    return fill_stamp(stamps, key, part, stamps->unkept);
}

static StampSlot *find_slot(Stamps *stamps, const Key *key)
{
    uint64_t index = hash_words(HASH_START, key, sizeof *key) % SLOT_COUNT;
    while (stamps->slots[index].stamp.pixels &&
           memcmp(&stamps->slots[index].key, key, sizeof *key) != 0) {
        index = (index + 1) % SLOT_COUNT;
    }
    return &stamps->slots[index];
}

Stamp stamps_get(Stamps *stamps, Cutting cutting, int width, int height, Rect part)
{
    Key key = {cutting, width, height};
    if ((int64_t)width * height > LARGEST_KEPT) {
        return make_part(stamps, key, part);
    }
    StampSlot *slot = find_slot(stamps, &key);
    if (slot->stamp.pixels) {
        return part_of(slot->stamp, part);
    }

    if (stamps->used_slots >= SLOT_COUNT / 2 || stamps->kept_pixels > KEPT_PIXEL_LIMIT) {
        drop_stamps(stamps);
        slot = find_slot(stamps, &key);
    }
    stamps->used_slots++;
    *slot = (StampSlot){key, make_stamp(stamps, key)};
    slot->stamp.is_opaque = is_opaque(slot->stamp);
    return part_of(slot->stamp, part);
}
