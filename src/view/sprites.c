#include "squall/view/sprites.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "asset.h"
#include "sheet.h"
#include "squall/base/memory.h"
#include "squall/base/text.h"

enum {
    LONGEST_FRAME = 3600, // ticks
};

struct Sprites {
    Arena arena;
    SpriteSheet *sheets;
    int sheet_count;
    Clip *clips; // in order of name
    int clip_count, clip_capacity;
};

static void add_clip(Sprites *sprites, Clip clip)
{
    sprites->clips =
        memory_grow(sprites->clips, &sprites->clip_capacity, sprites->clip_count + 1, sizeof clip);
    sprites->clips[sprites->clip_count++] = clip;
}

static bool read_clip(Sprites *sprites, SpriteSheet *sheet, const cJSON *item, Error *error)
{
    Clip clip = {
        .name = arena_copy_text(&sprites->arena, item->string), .sheet = sheet, .ticks = 1};
    const cJSON *list = NULL;
    if (!json_get_int(item, "ticks", 1, LONGEST_FRAME, &clip.ticks, error) ||
        !json_get_bool(item, "loop", &clip.loops, error) ||
        !json_get_array(item, "frames", &list, error)) {
        return false;
    }
    if (cJSON_GetArraySize(list) == 0) {
        return error_set(error, "it has no frames");
    }
    SpriteFrame *frames =
        arena_allocate(&sprites->arena, (size_t)cJSON_GetArraySize(list), sizeof *frames);
    for (const cJSON *frame = list->child; frame; frame = frame->next) {
        int numbers[6];
        if (!asset_get_frame(frame, sheet_bounds(sheet), numbers, COUNT_OF(numbers), error)) {
            return false;
        }
        frames[clip.frame_count++] =
            (SpriteFrame){{numbers[0], numbers[1], numbers[2], numbers[3]}, numbers[4], numbers[5]};
    }
    clip.frames = frames;
    add_clip(sprites, clip);
    return true;
}

static bool add_sheet(Sprites *sprites, const char *image_path, const cJSON *description,
                      Error *error)
{
    Image image;
    if (!image_load(image_path, &image, error)) {
        return false;
    }
    SpriteSheet *sheet = &sprites->sheets[sprites->sheet_count++];
    sheet->source = packed_image_from(image);
    const cJSON *clips = NULL;
    if (!json_require(description, "clips", error) ||
        !json_get_object(description, "clips", &clips, error)) {
        return false;
    }
    for (const cJSON *item = clips->child; item; item = item->next) {
        if (!read_clip(sprites, sheet, item, error)) {
            return error_locate(error, "clip \"%s\"", item->string);
        }
    }
    return true;
}

static bool read_sheet(void *target, const cJSON *description, const char *folder, Error *error)
{
    char path[FILE_PATH_SIZE];
    return asset_get_image_path(description, folder, path, error) &&
           add_sheet(target, path, description, error);
}

static Sprites *create_sprites(int most_sheets)
{
    Sprites *sprites = memory_allocate(1, sizeof *sprites);
    sprites->sheets = arena_allocate(&sprites->arena, (size_t)most_sheets + 1, sizeof(SpriteSheet));
    sprites->clips = memory_grow(NULL, &sprites->clip_capacity, 1, sizeof(Clip));
    return sprites;
}

static int compare_clips(const void *a, const void *b)
{
    return strcmp(((const Clip *)a)->name, ((const Clip *)b)->name);
}

Sprites *sprites_load(const char *folder, Error *error)
{
    Listing files = listing_read(folder);
    Sprites *sprites = create_sprites(files.count);
    bool is_sound = files.count > 0 || error_set(error, "%s: there are no sprites here", folder);
    for (int i = 0; is_sound && i < files.count; i++) {
        char name[ASSET_NAME_SIZE];
        is_sound = strcmp(path_ending(files.names[i]), ".json") != 0 ||
                   asset_read(folder, asset_name(files.names[i], name), read_sheet, sprites, error);
    }
    listing_free(&files);
    if (!is_sound) {
        sprites_destroy(sprites);
        return NULL;
    }
    qsort(sprites->clips, (size_t)sprites->clip_count, sizeof(Clip), compare_clips);
    return sprites;
}

Sprites *sprites_load_atlas(const AssetSearch *search, const char *path, Error *error)
{
    cJSON *description = asset_read_description(path, error);
    if (!description) {
        return NULL;
    }
    Sprites *sprites = create_sprites(1);
    char image_path[FILE_PATH_SIZE];
    if (asset_find_image_path(description, &(AssetFile){search, ASSET_SPRITE, path}, image_path,
                              error) &&
        add_sheet(sprites, image_path, description, error)) {
        qsort(sprites->clips, (size_t)sprites->clip_count, sizeof(Clip), compare_clips);
    } else {
        error_locate(error, "%s", path);
        sprites_destroy(sprites);
        sprites = NULL;
    }
    cJSON_Delete(description);
    return sprites;
}

Sprites *sprites_copy_kind(const Sprites *sprites, const char *kind)
{
    Sprites *copy = create_sprites(sprites->sheet_count);
    SpriteSheet **copies =
        arena_allocate(&copy->arena, (size_t)sprites->sheet_count, sizeof(SpriteSheet *));
    for (int i = 0; i < sprites->clip_count; i++) {
        Clip clip = sprites->clips[i];
        SpriteSheet **sheet = &copies[clip.sheet - sprites->sheets];
        if (!clip_suits(&clip, kind)) {
            continue;
        }
        if (!*sheet) {
            *sheet = &copy->sheets[copy->sheet_count++];
            **sheet = sheet_copy(clip.sheet);
        }
        clip.sheet = *sheet;
        add_clip(copy, clip);
    }
    return copy;
}

void sprites_destroy(Sprites *sprites)
{
    if (!sprites) {
        return;
    }
    for (int i = 0; i < sprites->sheet_count; i++) {
        sheet_free(&sprites->sheets[i]);
    }
    arena_free(&sprites->arena);
    free(sprites->clips);
    free(sprites);
}

const Clip *sprites_find(const Sprites *sprites, const char *name)
{
    Clip key = {.name = name};
    return bsearch(&key, sprites->clips, (size_t)sprites->clip_count, sizeof key, compare_clips);
}

const Clip *sprites_find_in(const Sprites *sprites, const char *group, const char *name)
{
    char full_name[CLIP_NAME_SIZE];
    snprintf(full_name, sizeof full_name, "%s/%s", group, name);
    return sprites_find(sprites, full_name);
}

const Clip *sprites_clips(const Sprites *sprites, int *count)
{
    *count = sprites->clip_count;
    return sprites->clips;
}

Texture *sprites_sheet(const Sprites *sprites, int index)
{
    return index < sprites->sheet_count ? sheet_whole(&sprites->sheets[index]) : NULL;
}

int64_t sprites_pixels(const Sprites *sprites)
{
    int64_t pixels = 0;
    for (int i = 0; i < sprites->sheet_count; i++) {
        Rect bounds = sheet_bounds(&sprites->sheets[i]);
        pixels += (int64_t)bounds.w * bounds.h;
    }
    return pixels;
}

bool clip_suits(const Clip *clip, const char *kind)
{
    const char *rest = text_after(clip->name, kind);
    return (rest && rest[0] == '/') || !strchr(clip->name, '/');
}

Texture *clip_texture(const Clip *clip)
{
    return sheet_whole(clip->sheet);
}

void sprites_swap_colors(Sprites *sprites, const char *prefix, const ColorSwap *swaps, int count)
{
    for (int i = 0; i < sprites->sheet_count; i++) {
        SpriteSheet *sheet = &sprites->sheets[i];
        sheet_set_swaps(sheet, swaps, count);
        for (int j = 0; j < sprites->clip_count; j++) {
            const Clip *clip = &sprites->clips[j];
            bool is_dyed = clip->sheet == sheet && text_starts_with(clip->name, prefix);
            for (int frame = 0; is_dyed && frame < clip->frame_count; frame++) {
                sheet_dye_frame(sheet, clip->frames[frame].source);
            }
        }
    }
}

const SpriteFrame *clip_frame(const Clip *clip, int age)
{
    int frame = int_max(age, 0) / clip->ticks;
    return &clip->frames[clip->loops ? frame % clip->frame_count
                                     : int_min(frame, clip->frame_count - 1)];
}

int clip_duration(const Clip *clip)
{
    int64_t ticks = (int64_t)clip->frame_count * clip->ticks;
    return ticks < INT32_MAX ? (int)ticks : INT32_MAX;
}

void clip_draw(Canvas *canvas, const Clip *clip, int age, Point at, SpriteStyle style)
{
    if (!clip) {
        return;
    }
    const SpriteFrame *frame = clip_frame(clip, age);
    float scale_x = style.scale_x != 0 ? style.scale_x : 1;
    float scale_y = style.scale_y != 0 ? style.scale_y : 1;
    int left = style.paint.flipped ? frame->source.w - frame->pivot_x : frame->pivot_x;
    Quad target = {canvas_snap(canvas, at.x) - (float)left * scale_x,
                   canvas_snap(canvas, at.y) - (float)frame->pivot_y * scale_y,
                   (float)frame->source.w * scale_x, (float)frame->source.h * scale_y};
    canvas_copy(canvas, sheet_look(clip->sheet, style.look, frame->source), frame->source, target,
                style.paint);
}

// A picture that is put together from pieces of a clip.
typedef struct {
    Canvas *canvas;
    const Clip *clip;
    Point origin;      // on the canvas
    float scale;       // view pixels to a texel
    int width, height; // in texels
    Paint paint;
} Mosaic;

static Mosaic mosaic_over(Canvas *canvas, const Clip *clip, Quad area, float scale, Paint paint)
{
    return (Mosaic){.canvas = canvas,
                    .clip = clip,
                    .origin = {area.x, area.y},
                    .scale = scale,
                    .width = (int)lroundf(area.w / scale),
                    .height = (int)lroundf(area.h / scale),
                    .paint = paint};
}

// Repeats `source` over as much of `area`, in texels, as is on the canvas, cutting the last copies
// short.
static void tile(const Mosaic *mosaic, Rect source, Rect area)
{
    if (rect_is_empty(source)) {
        return;
    }
    Rect view = canvas_bounds(mosaic->canvas);
    Rect seen = {(int)floorf(-mosaic->origin.x / mosaic->scale),
                 (int)floorf(-mosaic->origin.y / mosaic->scale),
                 (int)((float)view.w / mosaic->scale) + 2,
                 (int)((float)view.h / mosaic->scale) + 2};
    seen = rect_intersection(seen, area);
    if (rect_is_empty(seen)) {
        return;
    }
    Texture *texture = sheet_look(mosaic->clip->sheet, SPRITE_PLAIN, source);
    for (int y = seen.y - (seen.y - area.y) % source.h; y < seen.y + seen.h; y += source.h) {
        for (int x = seen.x - (seen.x - area.x) % source.w; x < seen.x + seen.w; x += source.w) {
            Rect piece = rect_intersection((Rect){x, y, source.w, source.h}, area);
            canvas_copy(mosaic->canvas, texture, (Rect){source.x, source.y, piece.w, piece.h},
                        canvas_place_part(mosaic->canvas, mosaic->origin, piece, mosaic->scale),
                        mosaic->paint);
        }
    }
}

void clip_draw_tiled(Canvas *canvas, const Clip *clip, Quad area, float scale, Paint paint)
{
    if (clip) {
        Mosaic mosaic = mosaic_over(canvas, clip, area, scale, paint);
        tile(&mosaic, clip->frames[0].source, (Rect){0, 0, mosaic.width, mosaic.height});
    }
}

// Where three slices begin along one side and how long they are, in the frame and in the mosaic.
typedef struct {
    int source[3], source_length[3];
    int target[3], target_length[3];
} Slices;

static Slices slice(int source, int source_length, int length, int border)
{
    // An area too small for both borders gets the outer part of each.
    int near = int_min(border, (length + 1) / 2);
    int far = int_min(border, length / 2);
    return (Slices){{source, source + border, source + source_length - far},
                    {near, source_length - 2 * border, far},
                    {0, near, length - far},
                    {near, length - near - far, far}};
}

void clip_draw_nine(Canvas *canvas, const Clip *clip, Quad area, int border, float scale,
                    Paint paint)
{
    if (!clip) {
        return;
    }
    Mosaic mosaic = mosaic_over(canvas, clip, area, scale, paint);
    Rect frame = clip->frames[0].source;
    border = int_min(border, int_min(frame.w, frame.h) / 2);
    Slices across = slice(frame.x, frame.w, mosaic.width, border);
    Slices down = slice(frame.y, frame.h, mosaic.height, border);
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            tile(&mosaic,
                 (Rect){across.source[column], down.source[row], across.source_length[column],
                        down.source_length[row]},
                 (Rect){across.target[column], down.target[row], across.target_length[column],
                        down.target_length[row]});
        }
    }
}
