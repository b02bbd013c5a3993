#include "squall/view/scenery.h"

#include <stdlib.h>
#include <string.h>

#include "bake.h"
#include "glows.h"
#include "layer_reach.h"
#include "tile_atlas.h"

enum {
    // Each stack holds pages of its own, so past this many, layers give up their own parallax.
    MAX_STACKS = 32,
    NO_STACK = -1,
    SKY_ROOM = 512,          // level px above the map, where a tall tree may still show
    ENDLESS_REACH = 1 << 18, // level px
    RENDER_ROWS = 128,       // that are lit together
    FINEST_DETAIL = 2,       // texels to a level pixel
};

#define COARSEST_DETAIL (1.0 / 256)

// Neighbouring layers that move together.
typedef struct {
    Scenery *scenery;
    int first_layer;
    Rect reach;     // in the map's pixels
    Bake *bake;     // made when it is first drawn
    bool is_ready;  // its bake is prepared, and has yet to be drawn
    bool has_tiles; // and not only image layers
} Stack;

struct Scenery {
    const Map *map;
    Composer *composer;
    TileAtlas *atlas; // only for drawing tile by tile
    double detail;    // texels to a level pixel
    long baked_pixels;
    bool is_lit;
    Light light;
    Glows glows;
    Stack stacks[MAP_LAYER_LIMIT];
    int stack_count;
    int stack_of[MAP_LAYER_LIMIT];
    int overhangs[MAP_LAYER_LIMIT];
};

static bool has_parallax(const MapLayer *layer)
{
    return layer->parallax.x != 1 || layer->parallax.y != 1;
}

// All that the camera can ever show of the layer, in the map's pixels.
static Rect visible_range(const Map *map, const MapLayer *layer)
{
    Rect bounds = map->bounds;
    double room = (has_parallax(layer) ? ENDLESS_REACH : SKY_ROOM) / map->scale;
    MapArea area = {bounds.x, bounds.y - room, bounds.w, bounds.h + room};
    if (has_parallax(layer)) {
        area = (MapArea){area.x - room, area.y, area.w + 2 * room, area.h + room};
    }
    return rect_around(area, 1);
}

static bool can_join(const Scenery *scenery, const Stack *stack, const MapLayer *layer)
{
    const MapLayer *first = &scenery->map->layers[stack->first_layer];
    if (first->in_front != layer->in_front) {
        return false;
    }
    if (scenery->atlas && (first->type == MAP_LAYER_TILES || layer->type == MAP_LAYER_TILES)) {
        return false;
    }
    return scenery->stack_count >= MAX_STACKS ||
           (first->parallax.x == layer->parallax.x && first->parallax.y == layer->parallax.y);
}

static void stack_layer(Scenery *scenery, int index)
{
    const Map *map = scenery->map;
    const MapLayer *layer = &map->layers[index];
    Rect range = visible_range(map, layer);
    Rect reach =
        rect_intersection(layer_reach(map, layer, scenery->overhangs[index], range), range);
    if (rect_is_empty(reach)) {
        return;
    }
    if (scenery->stack_count == 0 ||
        !can_join(scenery, &scenery->stacks[scenery->stack_count - 1], layer)) {
        scenery->stacks[scenery->stack_count++] = (Stack){scenery, index, .reach = reach};
    }
    Stack *stack = &scenery->stacks[scenery->stack_count - 1];
    stack->reach = rect_union(stack->reach, reach);
    stack->has_tiles |= layer->type == MAP_LAYER_TILES;
    scenery->stack_of[index] = scenery->stack_count - 1;
}

static void drop_bakes(Scenery *scenery)
{
    for (int i = 0; i < scenery->stack_count; i++) {
        bake_destroy(scenery->stacks[i].bake);
        scenery->stacks[i].bake = NULL;
    }
}

static void sort_into_stacks(Scenery *scenery)
{
    const Map *map = scenery->map;
    drop_bakes(scenery);
    scenery->stack_count = 0;
    for (int i = 0; i < map->layer_count; i++) {
        scenery->stack_of[i] = NO_STACK;
        scenery->overhangs[i] = layer_overhang(map, &map->layers[i], map->layers[i].extent);
    }
    for (int pass = SCENERY_BEHIND; pass <= SCENERY_IN_FRONT; pass++) {
        for (int i = 0; i < map->layer_count; i++) {
            if (map->layers[i].in_front == (pass == SCENERY_IN_FRONT)) {
                stack_layer(scenery, i);
            }
        }
    }
}

Scenery *scenery_create(const Map *map, Warnings *warnings)
{
    Scenery *scenery = memory_allocate(1, sizeof *scenery);
    scenery->map = map;
    scenery->composer = composer_create(map);
    composer_load_placed_images(scenery->composer, warnings);
    sort_into_stacks(scenery);
    return scenery;
}

void scenery_destroy(Scenery *scenery)
{
    if (scenery) {
        drop_bakes(scenery);
        glows_free(&scenery->glows);
        tile_atlas_destroy(scenery->atlas);
        composer_destroy(scenery->composer);
        free(scenery);
    }
}

static void restart(Scenery *scenery, bool tile_by_tile)
{
    tile_atlas_destroy(scenery->atlas);
    scenery->atlas = tile_by_tile ? tile_atlas_create(scenery->map, scenery->composer) : NULL;
    sort_into_stacks(scenery);
}

static Rect to_texels(const Scenery *scenery, Rect area)
{
    const Map *map = scenery->map;
    MapArea moved = {area.x - map->bounds.x, area.y - map->bounds.y, area.w, area.h};
    return rect_around(moved, map->scale * scenery->detail);
}

// `area` is in the map's pixels.
static void bake_again(const Stack *stack, Rect area)
{
    if (stack->bake && !rect_is_empty(area)) {
        bake_invalidate(stack->bake, to_texels(stack->scenery, area));
    }
}

void scenery_swap_map(Scenery *scenery, const Map *map)
{
    composer_set_map(scenery->composer, map);
    scenery->map = map;
}

void scenery_set_light(Scenery *scenery, const Light *light)
{
    if (light ? scenery->is_lit && memcmp(light, &scenery->light, sizeof *light) == 0
              : !scenery->is_lit) {
        return;
    }
    if (light && !scenery->is_lit) {
        glows_find(&scenery->glows, scenery->map);
    }
    scenery->is_lit = light != NULL;
    scenery->light = light ? *light : scenery->light;
    for (int i = 0; i < scenery->stack_count; i++) {
        bake_again(&scenery->stacks[i], scenery->stacks[i].reach);
    }
}

static bool has_halos(const Stack *stack)
{
    return !stack->scenery->map->layers[stack->first_layer].in_front;
}

void scenery_shift_light(Scenery *scenery, const Light *light)
{
    bool do_halos_grow = light->glow > scenery->light.glow;
    scenery->light = *light;
    for (int i = 0; i < scenery->stack_count; i++) {
        const Stack *stack = &scenery->stacks[i];
        if (stack->bake) {
            bake_outdate(stack->bake, do_halos_grow && has_halos(stack));
        }
    }
}

void scenery_set_map(Scenery *scenery, const Map *map)
{
    scenery_swap_map(scenery, map);
    composer_ration(scenery->composer);
    if (scenery->is_lit) {
        glows_find(&scenery->glows, map);
    }
    restart(scenery, scenery->atlas != NULL);
}

void scenery_set_tile_by_tile(Scenery *scenery, bool tile_by_tile)
{
    if (tile_by_tile != (scenery->atlas != NULL)) {
        restart(scenery, tile_by_tile);
    }
}

void scenery_touch(Scenery *scenery, int layer, Rect cells)
{
    const Map *map = scenery->map;
    const MapLayer *tiles = &map->layers[layer];
    if (!tiles->visible) {
        return;
    }
    Rect relit = scenery->is_lit ? glows_update(&scenery->glows, map, layer, cells) : (Rect){0};
    for (int i = 0; i < scenery->stack_count; i++) {
        bake_again(&scenery->stacks[i], relit);
    }
    if (scenery->stack_of[layer] == NO_STACK ||
        layer_overhang(map, tiles, cells) > scenery->overhangs[layer]) {
        sort_into_stacks(scenery);
        return;
    }
    bake_again(&scenery->stacks[scenery->stack_of[layer]],
               layer_cells_reach(map, tiles, cells, scenery->overhangs[layer]));
}

static bool holds(const Stack *stack, int layer)
{
    return stack->scenery->stack_of[layer] == stack - stack->scenery->stacks;
}

static void compose_stack(void *context, int x, int y, int64_t now, Image *image)
{
    const Stack *stack = context;
    const Scenery *scenery = stack->scenery;
    ComposeOptions options = compose_in_level_pixels(scenery->map);
    options.scale *= scenery->detail;
    options.milliseconds = now;
    for (int layer = stack->first_layer; layer < scenery->map->layer_count; layer++) {
        if (holds(stack, layer)) {
            options.overhang = &scenery->overhangs[layer];
            compose_layer(scenery->composer, layer, options, x, y, image);
        }
    }
    if (scenery->is_lit) {
        const MapLayer *first = &scenery->map->layers[stack->first_layer];
        const Glows none = {0};
        GlowSheet sheet = {
            {options.origin.x + x / options.scale, options.origin.y + y / options.scale},
            options.scale,
            .has_halos = has_halos(stack)};
        glows_light(has_parallax(first) ? &none : &scenery->glows, &scenery->light, scenery->map,
                    sheet, image);
    }
}

static int64_t stack_next_change(void *context, Rect texels, int64_t now)
{
    const Stack *stack = context;
    const Scenery *scenery = stack->scenery;
    const Map *map = scenery->map;
    double scale = map->scale * scenery->detail;
    MapArea area = {map->bounds.x + texels.x / scale, map->bounds.y + texels.y / scale,
                    texels.w / scale, texels.h / scale};
    int64_t next = INT64_MAX;
    for (int index = stack->first_layer; index < map->layer_count; index++) {
        const MapLayer *layer = &map->layers[index];
        if (holds(stack, index) && layer->has_animation) {
            Rect cells =
                rect_intersection(composer_cells_in(scenery->composer, layer, area),
                                  layer_cells_near(map, layer, area, scenery->overhangs[index]));
            int64_t change = layer_next_change(map, layer, area, cells, now);
            next = change < next ? change : next;
        }
    }
    return next;
}

// A power of two, so that zooming smoothly seldom bakes again. It passes 1 only where both the
// screen and the map's art have the pixels for it.
static double choose_detail(const Map *map, double real_pixels)
{
    double detail = 1;
    while (detail / 2 >= real_pixels && detail > COARSEST_DETAIL) {
        detail /= 2;
    }
    return real_pixels >= FINEST_DETAIL && map->scale < 1 ? FINEST_DETAIL : detail;
}

// Where the level's top left lies on the canvas, for a layer with this parallax.
static Point corner_on_canvas(const Map *map, const Canvas *canvas, Lens lens, MapPoint parallax)
{
    Rect view = canvas_bounds(canvas);
    Point centre = lens_to_level(lens, (Point){(float)view.w / 2, (float)view.h / 2});
    double across = centre.x - (map->parallax_origin.x - map->bounds.x) * map->scale;
    double down = centre.y - (map->parallax_origin.y - map->bounds.y) * map->scale;
    Point corner = lens_point(
        lens, (Point){(float)(across * (1 - parallax.x)), (float)(down * (1 - parallax.y))});
    return (Point){canvas_snap(canvas, corner.x), canvas_snap(canvas, corner.y)};
}

static bool is_tile_by_tile(const Stack *stack)
{
    return stack->scenery->atlas &&
           stack->scenery->map->layers[stack->first_layer].type == MAP_LAYER_TILES;
}

static Point stack_corner(const Stack *stack, const Canvas *canvas, Lens lens)
{
    const Map *map = stack->scenery->map;
    return corner_on_canvas(map, canvas, lens, map->layers[stack->first_layer].parallax);
}

static void draw_tile_by_tile(const Stack *stack, Canvas *canvas, Lens lens, int64_t milliseconds)
{
    const Scenery *scenery = stack->scenery;
    const Map *map = scenery->map;
    double scale = map->scale * lens.zoom;
    Point corner = point_moved(stack_corner(stack, canvas, lens), (float)(-map->bounds.x * scale),
                               (float)(-map->bounds.y * scale));
    tile_atlas_draw_layer(scenery->atlas, canvas, stack->first_layer,
                          scenery->overhangs[stack->first_layer], corner, scale, milliseconds);
}

static void prepare_stack(Stack *stack, const Canvas *canvas, Lens lens, int64_t milliseconds)
{
    Scenery *scenery = stack->scenery;
    double detail = choose_detail(scenery->map, lens.zoom * canvas_density(canvas));
    if (detail != scenery->detail) {
        drop_bakes(scenery);
        scenery->detail = detail;
    }
    if (!stack->bake) {
        stack->bake = bake_create((BakeSource){compose_stack, stack_next_change, stack},
                                  to_texels(scenery, stack->reach), canvas_texture_limit(canvas));
    }
    scenery->baked_pixels += bake_prepare(stack->bake, canvas, stack_corner(stack, canvas, lens),
                                          lens.zoom / (float)detail, milliseconds);
}

void scenery_cover(Scenery *scenery, Canvas *canvas, Lens lens, int64_t milliseconds)
{
    for (int i = 0; i < scenery->stack_count; i++) {
        Stack *stack = &scenery->stacks[i];
        if (!is_tile_by_tile(stack)) {
            prepare_stack(stack, canvas, lens, milliseconds);
            stack->is_ready = true;
            bake_cover(stack->bake, canvas);
        }
    }
}

void scenery_draw(Scenery *scenery, Canvas *canvas, Lens lens, SceneryPass pass,
                  int64_t milliseconds)
{
    for (int i = 0; i < scenery->stack_count; i++) {
        Stack *stack = &scenery->stacks[i];
        if (scenery->map->layers[stack->first_layer].in_front != (pass == SCENERY_IN_FRONT)) {
            continue;
        }
        if (is_tile_by_tile(stack)) {
            draw_tile_by_tile(stack, canvas, lens, milliseconds);
            continue;
        }
        if (!stack->is_ready) {
            prepare_stack(stack, canvas, lens, milliseconds);
        }
        stack->is_ready = false;
        bake_draw(stack->bake, canvas);
    }
}

static void compose_pass(Scenery *scenery, SceneryPass pass, int x, int y, Image *image)
{
    for (int i = 0; i < scenery->map->layer_count; i++) {
        const MapLayer *layer = &scenery->map->layers[i];
        if (layer->visible && layer->in_front == (pass == SCENERY_IN_FRONT)) {
            compose_layer(scenery->composer, i, compose_in_map_pixels(), x, y, image);
        }
    }
}

void scenery_render(Scenery *scenery, SceneryPass pass, int x, int y, Image *image)
{
    if (!scenery->is_lit) {
        compose_pass(scenery, pass, x, y, image);
        return;
    }
    for (int top = 0; top < image->height; top += RENDER_ROWS) {
        Image strip = image_create(image->width, int_min(RENDER_ROWS, image->height - top));
        compose_pass(scenery, pass, x, y + top, &strip);
        GlowSheet sheet = {{x, (double)y + top}, 1, .has_halos = pass == SCENERY_BEHIND};
        glows_light(&scenery->glows, &scenery->light, scenery->map, sheet, &strip);
        Color *below = &image->pixels[(size_t)top * (size_t)image->width];
        for (int i = 0; i < strip.width * strip.height; i++) {
            below[i] = pixel_over(strip.pixels[i], below[i]);
        }
        image_free(&strip);
    }
}

Composer *scenery_composer(Scenery *scenery)
{
    return scenery->composer;
}

SceneryStats scenery_stats(const Scenery *scenery)
{
    SceneryStats stats = {.baked_pixels = scenery->baked_pixels};
    for (int i = 0; i < scenery->stack_count; i++) {
        if (scenery->stacks[i].bake) {
            stats.textures +=
                scenery->stacks[i].has_tiles ? bake_texture_count(scenery->stacks[i].bake) : 0;
            stats.bytes += bake_bytes(scenery->stacks[i].bake);
        }
    }
    return stats;
}
