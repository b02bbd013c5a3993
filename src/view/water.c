#include "water.h"

#include <math.h>

#include "squall/physics/ray.h"
#include "squall/sim/rain.h"
#include "squall/view/draw.h"

enum {
    STRIP = PIXELS(4), // ground and water are sampled this far apart
    BEAT_CELLS = 10,   // the longest stretch that one fin patrols
    SHORTEST_BEAT = 2, // cells
    FIN_MARGIN = 10,   // px from each end of that
    FRINGE_CORNERS = 512,
    SEEP_DEPTH = 14, // px
    SHIMMER_TICKS = 10,
    SPARKLE_TICKS = 28,
};

#define DEEP_TINT ((Color){4, 12, 54, 104}) // laid on once for each band of depth
#define FIN_SPEED 0.45F                     // px a tick, at its fastest

// The same every time for one place.
static int scatter(int place, int choices)
{
    return (int)(((uint32_t)place * 2654435761U >> 16) % (uint32_t)choices);
}

typedef struct {
    Batch veil, soak, stain, sheen, gleam;
} WetGround;

// One strip, in steps of 2 px so as to follow a slope.
static void add_wet_strip(WetGround *wet, const Drawing *drawing, const Hit *hit)
{
    int place = hit->point.x / STRIP;
    float zoom = drawing->lens.zoom;
    float slope = -(float)hit->normal.x / (float)hit->normal.y;
    Point middle = lens_vec(drawing->lens, hit->point);
    for (int side = -1; side <= 1; side += 2) {
        Quad part = {middle.x + (float)(side - 1) * zoom,
                     middle.y + roundf((float)side * slope) * zoom, 2 * zoom, zoom};
        batch_quad(&wet->sheen, part);
        if (scatter(place + drawing->scene->world->clock / SHIMMER_TICKS * 7, 3) == 0) {
            batch_quad(&wet->gleam, part);
        }
        part.h *= (float)(hit->mark == MARK_SOLID ? 5 + scatter(place / 2, 3) : 3);
        batch_quad(&wet->stain, part);
    }
}

// Water seeps into the face of the ground in a ragged bowl. `inset` is from the shower's edge.
static void add_seepage(WetGround *wet, const Drawing *drawing, const Hit *hit, Fixed inset)
{
    int depth = int_min(SEEP_DEPTH, SEEP_DEPTH / 2 + fixed_floor(inset) / 2) +
                scatter(hit->point.x / STRIP / 2, 3) * 2;
    while (depth > 0 &&
           !grid_contains(&drawing->scene->level->grid,
                          (Vec){hit->point.x, hit->point.y + PIXELS(depth)}, MARK_SOLID)) {
        depth -= 2;
    }
    if (depth > 0) {
        batch_quad(&wet->soak,
                   lens_box(drawing->lens, (Box){hit->point.x - STRIP / 2, hit->point.y + FIXED_ONE,
                                                 STRIP, PIXELS(depth)}));
    }
}

// The outline of where a shower's rain gets to.
typedef struct {
    Point corners[FRINGE_CORNERS];
    int count;
} Fringe;

// Level ground needs only its two ends. One corner is kept spare, to close it with.
static void extend_fringe(Fringe *fringe, Point corner)
{
    const Point *last = &fringe->corners[fringe->count - 1];
    bool runs_on = fringe->count > 2 && last->y == corner.y && last[-1].y == corner.y;
    fringe->count += !runs_on && fringe->count < FRINGE_CORNERS - 1;
    fringe->corners[fringe->count - 1] = corner;
}

// Follows drops from all along the shower's top, as the simulation does to see who is wet.
static void add_wet_ground(WetGround *wet, const Drawing *drawing, const Shower *shower, Box view)
{
    Fixed depth = box_bottom(view) - shower->box.y;
    if (depth <= 0) {
        return;
    }
    float widest = (float)drawing->scene->level->grid.width;
    Fixed drift = (Fixed)float_clamp(
        (float)depth * (float)shower->velocity.x / (float)shower->velocity.y, -widest, widest);
    Vec fall = {drift, drift != 0
                           ? (Fixed)((int64_t)drift * shower->velocity.y / shower->velocity.x)
                           : depth};
    Fixed left = int_max(shower->box.x, (view.x - int_max(drift, 0)) / STRIP * STRIP);
    Fixed right = int_min(box_right(shower->box), box_right(view) - int_min(drift, 0));
    if (left >= right) {
        return;
    }
    Surroundings surroundings;
    Box reach = box_swept((Box){left, shower->box.y, right - left, 1}, fall);
    const Space *space = scene_space(drawing->scene, reach, NOBODY, &surroundings);
    Fringe fringe = {.count = 1};
    for (Fixed x = left; x < right; x += STRIP) {
        Vec source = {int_min(x + STRIP / 2, right - 1), shower->box.y};
        Hit hit;
        bool lands =
            ray_cast(space, source, vec_add(source, fall), CAST_ONEWAYS | CAST_WATER, &hit);
        if (lands && hit.mark != MARK_WATER && hit.time > 0 && hit.normal.y < -FIXED_ONE / 2) {
            add_wet_strip(wet, drawing, &hit);
            add_seepage(wet, drawing, &hit,
                        int_min(x - shower->box.x, box_right(shower->box) - x - STRIP));
        }
        Vec end = lands ? hit.point : vec_add(source, fall);
        extend_fringe(&fringe, lens_vec(drawing->lens, (Vec){end.x - STRIP / 2, end.y}));
        extend_fringe(&fringe, lens_vec(drawing->lens, (Vec){end.x + STRIP / 2, end.y}));
    }
    fringe.corners[0] = lens_vec(drawing->lens, (Vec){left, shower->box.y});
    fringe.corners[fringe.count++] = lens_vec(drawing->lens, (Vec){right, shower->box.y});
    batch_polygon(&wet->veil, fringe.corners, fringe.count);
}

void water_draw_showers(const Drawing *drawing)
{
    const Scene *scene = drawing->scene;
    Box view = box_grown(lens_visible(drawing->lens, canvas_bounds(drawing->canvas)), STRIP, STRIP);
    WetGround wet;
    batch_begin(&wet.veil, drawing->canvas, color_faded(COLOR_COBALT, 0.2F), BLEND_OVER);
    batch_begin(&wet.soak, drawing->canvas, color_faded(COLOR_COBALT, 0.36F), BLEND_OVER);
    batch_begin(&wet.stain, drawing->canvas, color_faded(COLOR_DEEP_SEA, 0.5F), BLEND_OVER);
    batch_begin(&wet.sheen, drawing->canvas, COLOR_SKY, BLEND_OVER);
    batch_begin(&wet.gleam, drawing->canvas, COLOR_WHITE, BLEND_OVER);
    for (int i = 0; i < scene->world->actor_count; i++) {
        Shower shower;
        if (rain_shower(scene->world, scene->level, i, &shower)) {
            add_wet_ground(&wet, drawing, &shower, view);
        }
    }
    batch_end(&wet.veil);
    batch_end(&wet.soak);
    batch_end(&wet.stain);
    batch_end(&wet.sheen);
    batch_end(&wet.gleam);
}

// Of one line down through some water.
typedef struct {
    Fixed surface, bed;
    bool drowns;
} Sounding;

static bool is_open_water(const Grid *grid, Fixed x, Fixed y)
{
    return grid_contains(grid, (Vec){x, y}, MARK_WATER) &&
           !grid_contains(grid, (Vec){x, y}, MARK_SOLID);
}

// The last place in the water from `y` on, going up (-1) or down (1), and no farther than `most`.
static Fixed water_end(const Grid *grid, Fixed x, Fixed y, int way, Fixed most)
{
    Fixed gone = 0;
    for (Fixed step = 2 * STRIP; step >= FIXED_ONE; step /= 2) {
        while (gone < most && is_open_water(grid, x, y + way * (gone + step))) {
            gone += step;
        }
    }
    return y + way * gone;
}

// `inside` is in the water. It is not sounded far past `view`.
static Sounding take_sounding(const Grid *grid, Vec inside, Box view)
{
    Fixed most = view.h + 4 * CELL_SIZE;
    Sounding sounding = {water_end(grid, inside.x, inside.y, -1, most),
                         water_end(grid, inside.x, inside.y, 1, most) + FIXED_ONE, false};
    sounding.drowns =
        sounding.bed - sounding.surface >= HERO_NOSE_HEIGHT || sounding.bed >= grid->height;
    return sounding;
}

static void darken_strip(Batch *batch, const Drawing *drawing, Fixed x, Sounding sounding)
{
    static const int band_tops[] = {3, 9, 17}; // px under the surface
    for (int i = 0; i < COUNT_OF(band_tops); i++) {
        int swell = int_sine(x / STRIP * 25 + drawing->scene->world->clock * 2 + i * 110);
        Fixed top = sounding.surface + PIXELS(band_tops[i] + (swell > 0));
        if (top < sounding.bed) {
            batch_quad(batch, lens_box(drawing->lens, (Box){x, top, STRIP, sounding.bed - top}));
        }
    }
}

// The shallows are clear and pale in any light, and sparkle.
typedef struct {
    Batch deeps, shallows, sparkles;
} WaterTints;

static void lighten_strip(WaterTints *tints, const Drawing *drawing, Fixed x, Sounding sounding)
{
    Fixed depth = sounding.bed - sounding.surface;
    batch_quad(&tints->shallows, lens_box(drawing->lens, (Box){x, sounding.surface, STRIP, depth}));
    int place = x / STRIP + (drawing->scene->world->clock + scatter(x / STRIP, SPARKLE_TICKS)) /
                                SPARKLE_TICKS * 7;
    if (scatter(place, 4) == 0) {
        Fixed y = sounding.surface + PIXELS(scatter(place * 3, int_max(fixed_floor(depth), 1)));
        batch_quad(&tints->sparkles,
                   lens_box(drawing->lens, (Box){x, y, STRIP - FIXED_ONE, FIXED_ONE}));
    }
}

static void tint_column(WaterTints *tints, const Drawing *drawing, int column, Box view)
{
    const Grid *grid = &drawing->scene->level->grid;
    Fixed left = column * CELL_SIZE;
    if (!grid_overlaps(grid, (Box){left, view.y, CELL_SIZE, view.h}, MARK_WATER)) {
        return;
    }
    for (Fixed x = left; x < left + CELL_SIZE; x += STRIP) {
        for (Fixed y = view.y; y < box_bottom(view); y += CELL_SIZE) {
            Vec inside = {x + STRIP / 2, y + CELL_SIZE - FIXED_ONE};
            if (is_open_water(grid, inside.x, inside.y)) {
                Sounding sounding = take_sounding(grid, inside, view);
                if (sounding.drowns) {
                    darken_strip(&tints->deeps, drawing, x, sounding);
                } else {
                    lighten_strip(tints, drawing, x, sounding);
                }
                y = (sounding.bed - 1) / CELL_SIZE * CELL_SIZE;
            }
        }
    }
}

// Whether deep water meets the air in this cell, and if so how high.
static bool find_deep_surface(const Grid *grid, int column, int row, Fixed *surface)
{
    Vec inside = {column * CELL_SIZE + CELL_SIZE / 2, (row + 1) * CELL_SIZE - FIXED_ONE};
    if (!is_open_water(grid, inside.x, inside.y) ||
        grid_contains(grid, (Vec){inside.x, inside.y - CELL_SIZE}, MARK_WATER)) {
        return false;
    }
    Sounding sounding = take_sounding(grid, inside, (Box){0});
    *surface = sounding.surface;
    return sounding.drowns && !grid_contains(grid, (Vec){inside.x, *surface - 1}, MARK_SOLID);
}

void water_draw_fin(const Drawing *drawing, Point at, bool faces_left)
{
    float zoom = drawing->lens.zoom;
    clip_draw(drawing->canvas, sprites_find(drawing->art->sprites, "effect/fin"),
              drawing->scene->world->clock, lens_point(drawing->lens, at),
              (SpriteStyle){.paint.flipped = faces_left, .scale_x = zoom, .scale_y = zoom});
}

// To and fro over some cells.
static void draw_fin(const Drawing *drawing, int first, int count, Fixed surface)
{
    float reach = (float)(count * CELL_PIXELS) / 2 - FIN_MARGIN;
    int clock = drawing->scene->world->clock;
    float turn = ((float)clock + drawing->blend) * FIN_SPEED / (reach + FIN_MARGIN) + (float)first;
    Point at = {((float)first + (float)count / 2) * CELL_PIXELS + reach * sinf(turn),
                pixels_from_fixed(surface)};
    water_draw_fin(drawing, at, cosf(turn) < 0);
}

// Beats are cut at fixed columns, so that a fin's place does not depend on the view.
static void draw_fins(const Drawing *drawing, Rect cells, int row)
{
    int count = 0;
    Fixed level = 0;
    int end = ((cells.x + cells.w) / BEAT_CELLS + 1) * BEAT_CELLS;
    for (int column = cells.x / BEAT_CELLS * BEAT_CELLS; column <= end; column++) {
        Fixed surface = 0;
        bool is_deep = find_deep_surface(&drawing->scene->level->grid, column, row, &surface);
        if (!is_deep || column % BEAT_CELLS == 0) {
            if (count >= SHORTEST_BEAT) {
                draw_fin(drawing, column - count, count, level);
            }
            count = 0;
        }
        count += is_deep;
        level = surface;
    }
}

void water_draw_deeps(const Drawing *drawing)
{
    Rect cells = drawing_cells(drawing);
    Box view = {cells.x * CELL_SIZE, cells.y * CELL_SIZE, cells.w * CELL_SIZE, cells.h * CELL_SIZE};
    if (!grid_overlaps(&drawing->scene->level->grid, view, MARK_WATER)) {
        return;
    }
    WaterTints tints;
    batch_begin(&tints.deeps, drawing->canvas, DEEP_TINT, BLEND_OVER);
    batch_begin(&tints.shallows, drawing->canvas, color_faded(COLOR_SHALLOWS, 0.42F), BLEND_OVER);
    batch_begin(&tints.sparkles, drawing->canvas, COLOR_FOAM, BLEND_OVER);
    for (int column = cells.x; column < cells.x + cells.w; column++) {
        tint_column(&tints, drawing, column, view);
    }
    batch_end(&tints.deeps);
    batch_end(&tints.shallows);
    batch_end(&tints.sparkles);
    for (int row = cells.y; row < cells.y + cells.h; row++) {
        draw_fins(drawing, cells, row);
    }
}
