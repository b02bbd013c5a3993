#include "squall/view/compose.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "layer_reach.h"
#include "overdraw.h"
#include "placed_images.h"
#include "stamps.h"

enum {
    LONGEST_STAMP = 1 << 20, // px; anything longer is sampled
    STAND_IN_SIDE = 64,      // px, for a missing image layer of unknown size
};

static const Color white = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};

struct Composer {
    const Map *map;
    Stamps *stamps;
    MapArea reach;               // holds any tile of the map, from the top left of its cell
    int depths[MAP_LAYER_LIMIT]; // from overdraw_ration
    bool is_overdrawn;
};

// One layer on its way into one target.
typedef struct {
    Composer *composer;
    const MapLayer *layer;
    ComposeOptions options;
    Image *target;
    int x, y;           // the target's top left, in output pixels
    MapArea view;       // the target, in map pixels
    Color tint;         // with the opacity in its alpha
    int64_t *work_left; // in plain pixels; nothing more is drawn once it is spent
} Job;

ComposeOptions compose_in_map_pixels(void)
{
    return (ComposeOptions){.scale = 1, .decorations = true};
}

ComposeOptions compose_in_level_pixels(const Map *map)
{
    return (ComposeOptions){
        .origin = {map->bounds.x, map->bounds.y}, .scale = map->scale, .decorations = true};
}

static MapArea area_united(MapArea a, MapArea b)
{
    double left = fmin(a.x, b.x);
    double top = fmin(a.y, b.y);
    return (MapArea){left, top, fmax(a.x + a.w, b.x + b.w) - left,
                     fmax(a.y + a.h, b.y + b.h) - top};
}

static MapArea reach_of_tile(const Map *map, uint32_t gid)
{
    const MapLayer unmoved = {0};
    return area_united(map_cell_area(map, &unmoved, 0, 0, gid),
                       map_cell_area(map, &unmoved, 0, 0, gid | GID_FLIP_DIAGONAL));
}

// A sheet's tiles are all alike, and a collection describes every one of its own.
static MapArea find_reach(const Map *map)
{
    MapArea reach = {0, 0, map->tile_width, map->tile_height};
    for (int i = 0; i < map->tileset_count; i++) {
        const MapTileset *tileset = &map->tilesets[i];
        reach = area_united(reach, reach_of_tile(map, tileset->first_gid));
        for (int j = 0; tileset->image == MAP_NO_IMAGE && j < tileset->tile_count; j++) {
            reach =
                area_united(reach, reach_of_tile(map, tileset->first_gid + tileset->tiles[j].id));
        }
    }
    return reach;
}

void composer_ration(Composer *composer)
{
    composer->is_overdrawn = !overdraw_ration(composer->map, composer->reach, composer->depths);
}

Composer *composer_create(const Map *map)
{
    Composer *composer = memory_allocate(1, sizeof *composer);
    *composer = (Composer){.map = map, .stamps = stamps_create(map), .reach = find_reach(map)};
    composer_ration(composer);
    return composer;
}

void composer_destroy(Composer *composer)
{
    if (composer) {
        stamps_destroy(composer->stamps);
        free(composer);
    }
}

void composer_set_map(Composer *composer, const Map *map)
{
    stamps_set_map(composer->stamps, map);
    composer->map = map;
    composer->reach = find_reach(map);
}

// `is_wanted` has a flag for each of the map's images, or is NULL for all.
static bool load_images(Composer *composer, const bool *is_wanted, Warnings *warnings)
{
    if (composer->is_overdrawn) {
        warnings_add(warnings,
                     "%s: its pictures are piled past the limit of %d deep, where one that is "
                     "turned or scaled counts as %d; the topmost are not drawn",
                     composer->map->path, OVERDRAW_LIMIT, OVERDRAW_RESAMPLED);
    }
    bool all_decoded = true;
    for (int i = 0; i < composer->map->image_count; i++) {
        Error error;
        if ((!is_wanted || is_wanted[i]) && !stamps_load_image(composer->stamps, i, &error)) {
            warnings_add(warnings, "%s: image %s; a stand-in is drawn", composer->map->path,
                         error.text);
            all_decoded = false;
        }
    }
    return all_decoded;
}

bool composer_load_images(Composer *composer, Warnings *warnings)
{
    return load_images(composer, NULL, warnings);
}

void composer_load_placed_images(Composer *composer, Warnings *warnings)
{
    bool *is_placed = find_placed_images(composer->map);
    load_images(composer, is_placed, warnings);
    free(is_placed);
}

static bool was_saved_since(const Map *before, const MapImage *image)
{
    for (int i = 0; i < before->image_count; i++) {
        if (strcmp(before->images[i].path, image->path) == 0) {
            return image->stamp != before->images[i].stamp && file_exists(image->path);
        }
    }
    return false;
}

bool compose_check_saved_images(const Map *before, const Map *after, Error *error)
{
    for (int i = 0; i < after->image_count; i++) {
        Image image = {0};
        if (was_saved_since(before, &after->images[i]) &&
            !image_load(after->images[i].path, &image, error)) {
            return false;
        }
        image_free(&image);
    }
    return true;
}

// Tiled multiplies a tint into the picture as it would look on white, which pales soft edges.
static Color tinted(Color pixel, Color tint)
{
    if (pixel.alpha != UINT8_MAX && (tint.red & tint.green & tint.blue) != UINT8_MAX) {
        Color paled = pixel_over(pixel, white);
        pixel = (Color){paled.red, paled.green, paled.blue, pixel.alpha};
    }
    return color_multiply(pixel, tint);
}

static Color tint_of(const MapLayer *layer, double opacity)
{
    Color tint = layer->tint;
    tint.alpha = (uint8_t)lround(tint.alpha * layer->opacity * opacity);
    return tint;
}

static bool changes_nothing(Color tint)
{
    return (tint.red & tint.green & tint.blue & tint.alpha) == UINT8_MAX;
}

static void blend_row(Color *to, const Color *from, int count, Color tint, bool is_plain)
{
    for (int i = 0; i < count; i++) {
        Color pixel = is_plain ? from[i] : tinted(from[i], tint);
        if (pixel.alpha == UINT8_MAX) {
            to[i] = pixel;
        } else if (pixel.alpha != 0) {
            to[i] = pixel_over(pixel, to[i]);
        }
    }
}

static void copy_stamp(Image *target, Stamp stamp, int left, int top, Color tint)
{
    bool is_plain = changes_nothing(tint);
    int count = stamp.width;
    for (int y = 0; y < stamp.height; y++) {
        const Color *from = &stamp.pixels[y * stamp.stride];
        Color *to = &target->pixels[(size_t)(top + y) * (size_t)target->width + (size_t)left];
        if (is_plain && stamp.is_opaque) {
            memcpy(to, from, (size_t)count * sizeof *to);
        } else {
            blend_row(to, from, count, tint, is_plain);
        }
    }
}

// Each edge is rounded by itself, so neighbours meet at any scale.
static MapArea in_target(const Job *job, MapArea area)
{
    ComposeOptions options = job->options;
    double left = floor((area.x - options.origin.x) * options.scale + 0.5);
    double top = floor((area.y - options.origin.y) * options.scale + 0.5);
    double right = floor((area.x + area.w - options.origin.x) * options.scale + 0.5);
    double bottom = floor((area.y + area.h - options.origin.y) * options.scale + 0.5);
    return (MapArea){left - job->x, top - job->y, right - left, bottom - top};
}

static int clamp_to_int(double value, int low, int high)
{
    return (int)fmax(low, fmin(value, high));
}

// The part of the target that an area in its own pixels covers.
static Rect clip(const Image *target, MapArea area)
{
    int left = clamp_to_int(area.x, 0, target->width);
    int top = clamp_to_int(area.y, 0, target->height);
    return (Rect){left, top, clamp_to_int(area.x + area.w, 0, target->width) - left,
                  clamp_to_int(area.y + area.h, 0, target->height) - top};
}

static bool has_work_left(const Job *job)
{
    return *job->work_left > 0;
}

// Returns whether there was enough left.
static bool spend_work(const Job *job, Rect covered, bool is_resampled)
{
    int64_t pixels = (int64_t)covered.w * covered.h;
    int weight = is_resampled ? OVERDRAW_RESAMPLED : 1;
    *job->work_left -= pixels > 0 ? pixels * weight + OVERDRAW_EACH_PIECE : 0;
    return *job->work_left >= 0;
}

// The slow way, for what is turned or vast: each of the target's pixels looks up its own.
static void draw_sampled(const Job *job, Cutting cutting, const MapObject *object)
{
    const MapObject unturn = {.rotation = -object->rotation};
    MapPoint right = map_object_point(&unturn, (MapPoint){1, 0});
    Rect covered = clip(job->target, in_target(job, map_object_bounds(object)));
    ComposeOptions options = job->options;
    MapArea area = object->area;
    if (!spend_work(job, covered, true)) {
        return;
    }
    bool is_plain = changes_nothing(job->tint);

    for (int y = covered.y; y < covered.y + covered.h; y++) {
        Color *row = &job->target->pixels[(size_t)y * (size_t)job->target->width];
        double down = (y + 0.5 + job->y) / options.scale + options.origin.y - object->position.y;
        for (int x = covered.x; x < covered.x + covered.w; x++) {
            double across =
                (x + 0.5 + job->x) / options.scale + options.origin.x - object->position.x;
            MapPoint place = {(across * right.x - down * right.y - area.x) / area.w,
                              (across * right.y + down * right.x - area.y) / area.h};
            if (place.x >= 0 && place.x < 1 && place.y >= 0 && place.y < 1) {
                Color pixel = stamps_sample(job->composer->stamps, cutting, place);
                blend_row(&row[x], &pixel, 1, job->tint, is_plain);
            }
        }
    }
}

static void draw_upright(const Job *job, Cutting cutting, MapArea area)
{
    MapArea placed = in_target(job, area);
    Rect covered = clip(job->target, placed);
    if (covered.w == 0 || covered.h == 0) {
        return;
    }
    if (fmax(placed.w, placed.h) > LONGEST_STAMP) {
        draw_sampled(job, cutting, &(MapObject){.area = area});
        return;
    }
    if (!spend_work(job, covered, placed.w != cutting.part.w || placed.h != cutting.part.h)) {
        return;
    }
    Stamp stamp = stamps_get(job->composer->stamps, cutting, (int)placed.w, (int)placed.h,
                             rect_moved(covered, -(int)placed.x, -(int)placed.y));
    copy_stamp(job->target, stamp, covered.x, covered.y, job->tint);
}

static Cutting cut_tile(const MapTile *tile, uint32_t gid)
{
    return (Cutting){tile->image, tile->source,
                     gid & (GID_FLIP_X | GID_FLIP_Y | GID_FLIP_DIAGONAL)};
}

// Gives what a gid shows at the job's moment, if it is a tile.
static bool choose_cutting(const Job *job, uint32_t gid, Cutting *cutting)
{
    const Map *map = job->composer->map;
    MapTile tile;
    if (!map_tile(map, gid, &tile) ||
        (tile.frame_count > 0 &&
         !map_tile(map, map_animate(map, gid, job->options.milliseconds), &tile))) {
        return false;
    }
    *cutting = cut_tile(&tile, gid);
    return true;
}

Rect composer_cells_in(const Composer *composer, const MapLayer *layer, MapArea area)
{
    const Map *map = composer->map;
    MapArea reach = composer->reach;
    Rect extent = layer->extent;
    double left = area.x - layer->offset.x - reach.x;
    double top = area.y - layer->offset.y - reach.y;
    int right_end = extent.x + extent.w;
    int bottom_end = extent.y + extent.h;

    Rect cells = {
        .x = clamp_to_int(floor((left - reach.w) / map->tile_width), extent.x, right_end),
        .y = clamp_to_int(floor((top - reach.h) / map->tile_height), extent.y, bottom_end),
    };
    cells.w = clamp_to_int(ceil((left + area.w) / map->tile_width), cells.x, right_end) - cells.x;
    cells.h = clamp_to_int(ceil((top + area.h) / map->tile_height), cells.y, bottom_end) - cells.y;
    return cells;
}

static void draw_tiles(const Job *job)
{
    const Map *map = job->composer->map;
    Rect cells = composer_cells_in(job->composer, job->layer, job->view);
    if (job->options.overhang) {
        // One more, for rounding: a texel may be many of the map's pixels.
        int overhang = *job->options.overhang + (int)ceil(1 / job->options.scale);
        cells = rect_intersection(cells, layer_cells_near(map, job->layer, job->view, overhang));
    }
    for (int j = 0; j < cells.h && has_work_left(job); j++) {
        int row = cells.y + (map->draws_upward ? cells.h - 1 - j : j);
        for (int i = 0; i < cells.w && has_work_left(job); i++) {
            int column = cells.x + (map->draws_leftward ? cells.w - 1 - i : i);
            uint32_t gid = map_cell(job->layer, column, row);
            Cutting cutting;
            if (gid != 0 && choose_cutting(job, gid, &cutting)) {
                draw_upright(job, cutting, map_cell_area(map, job->layer, column, row, gid));
            }
        }
    }
}

// Where the first copy of a repeating image begins along one axis, and how many are in view.
static int count_copies(double *start, double length, double view_start, double view_length)
{
    *start += floor((view_start - *start) / length) * length;
    return clamp_to_int(ceil((view_start + view_length - *start) / length), 0, INT32_MAX);
}

static void draw_image(const Job *job)
{
    const MapLayer *layer = job->layer;
    if (layer->image == MAP_NO_IMAGE) {
        return;
    }
    const MapImage *image = &job->composer->map->images[layer->image];
    Cutting cutting = {.image = layer->image, .part = {0, 0, image->width, image->height}};
    if (image->width == 0 || image->height == 0) {
        cutting.part = (Rect){0, 0, STAND_IN_SIDE, STAND_IN_SIDE};
    }

    MapArea view = job->view;
    MapArea first = {layer->offset.x, layer->offset.y, cutting.part.w, cutting.part.h};
    int across = layer->repeat_x ? count_copies(&first.x, first.w, view.x, view.w) : 1;
    int down = layer->repeat_y ? count_copies(&first.y, first.h, view.y, view.h) : 1;

    // Copies smaller than an output pixel would be countless, so they are drawn larger.
    int step_x = (int)ceil(1 / (first.w * job->options.scale));
    int step_y = (int)ceil(1 / (first.h * job->options.scale));
    for (int64_t j = 0; j < down && has_work_left(job); j += step_y) {
        for (int64_t i = 0; i < across; i += step_x) {
            draw_upright(job, cutting,
                         (MapArea){first.x + (double)i * first.w, first.y + (double)j * first.h,
                                   first.w * step_x, first.h * step_y});
        }
    }
}

static void draw_decorations(Job job)
{
    const MapLayer *layer = job.layer;
    for (int i = 0; i < layer->object_count && has_work_left(&job); i++) {
        Cutting cutting;
        if (!layer->objects[i].is_decoration ||
            !choose_cutting(&job, layer->objects[i].gid, &cutting)) {
            continue;
        }
        MapObject moved = layer->objects[i];
        moved.position.x += layer->offset.x;
        moved.position.y += layer->offset.y;
        job.tint = tint_of(layer, moved.opacity);
        if (moved.rotation == 0) {
            draw_upright(&job, cutting, map_object_bounds(&moved));
        } else {
            draw_sampled(&job, cutting, &moved);
        }
    }
}

void compose_layer(Composer *composer, int layer, ComposeOptions options, int x, int y,
                   Image *target)
{
    int64_t depth = composer->depths[layer];
    int64_t work_left = depth > 0 ? depth * target->width * target->height : INT64_MAX;
    const Job job = {
        .composer = composer,
        .work_left = &work_left,
        .layer = &composer->map->layers[layer],
        .options = options,
        .target = target,
        .x = x,
        .y = y,
        .view = {x / options.scale + options.origin.x, y / options.scale + options.origin.y,
                 target->width / options.scale, target->height / options.scale},
        .tint = tint_of(&composer->map->layers[layer], 1),
    };
    if (job.layer->type == MAP_LAYER_TILES) {
        draw_tiles(&job);
    } else if (job.layer->type == MAP_LAYER_IMAGE) {
        draw_image(&job);
    } else if (options.decorations) {
        draw_decorations(job);
    }
}

void compose_visible(Composer *composer, ComposeOptions options, int x, int y, Image *target)
{
    for (int i = 0; i < composer->map->layer_count; i++) {
        if (composer->map->layers[i].visible) {
            compose_layer(composer, i, options, x, y, target);
        }
    }
}

Image compose_tile(Composer *composer, uint32_t gid, const MapLayer *layer, int width, int height)
{
    Image image = image_create(width, height);
    int64_t work_left = INT64_MAX;
    const Job job = {
        .composer = composer,
        .work_left = &work_left,
        .options = compose_in_map_pixels(),
        .target = &image,
        .tint = layer ? tint_of(layer, 1) : white,
    };
    MapTile tile;
    if (map_tile(composer->map, gid, &tile)) {
        draw_upright(&job, cut_tile(&tile, gid), (MapArea){0, 0, width, height});
    }
    return image;
}
