#include "hazards.h"

#include <math.h>

#include "squall/view/draw.h"
#include "water.h"

// In px.
enum {
    SHELL_FALL = 9, // a tick
    STRIP = 2,
    CALM_DEPTH = 44, // under the deepest band's lowest wave
    FIN_SPACING = 112,
    FIN_BEAT = 36,
    BUBBLE_SPACING = 14,
    BUBBLE_CLIMB = 90,
    WARNING_RANGE = 192, // below the view
    GLOW_HEIGHT = 18,
    ARROW_SPACING = 96,
};

void paint_shell(const Figure *figure)
{
    const ActorReport *report = &figure->report;
    float zoom = figure->lens.zoom;
    Point ground = figure_feet(figure);
    const Clip *mark = sprites_find_in(figure->art->sprites, figure->kind, "mark");
    if (mark && report->ticks_in_all > 0) {
        figure_draw_part(figure, "mark", figure->age * clip_duration(mark) / report->ticks_in_all,
                         ground);
    }
    Point shell = point_moved(ground, 0, -(float)(report->ticks_left * SHELL_FALL) * zoom);
    if (shell.y >= lens_vec(figure->lens, report->anchor).y) {
        figure_draw_part(figure, figure->clip, figure->age, shell);
    }
}

// How far the waves lift the surface at a place along it. Deeper bands lag by `shift`.
static float swell(const Drawing *drawing, float x, float shift, bool is_rising)
{
    float time = (float)drawing->scene->world->clock + drawing->blend;
    float height = is_rising ? 1.6F : 0.8F;
    return roundf(height * (sinf(x / 11 + time / 9 + shift) + sinf(x / 27 - time / 14 + shift)));
}

static bool is_rock(const Drawing *drawing, float x, float y)
{
    Vec place = vec_from_point((Point){x + STRIP / 2.0F, y});
    return grid_contains(&drawing->scene->level->grid, place, MARK_SOLID);
}

// The parts of an upright strip that are not in rock. It goes a cell at a time, but for cells that
// an edge crosses.
static void add_strip(Batch *batch, const Drawing *drawing, float x, float top, float bottom)
{
    float zoom = drawing->lens.zoom;
    float open_from = top;
    while (top < bottom) {
        float next = fminf((floorf(top / CELL_PIXELS) + 1) * CELL_PIXELS, bottom);
        bool is_hidden = is_rock(drawing, x, top);
        if (next > top + 1 && is_hidden != is_rock(drawing, x, next - 1)) {
            next = top + 1;
        }
        float open_to = is_hidden ? top : next;
        if ((is_hidden || next == bottom) && open_to > open_from) {
            Point corner = lens_point(drawing->lens, (Point){x, open_from});
            batch_quad(batch,
                       (Quad){corner.x, corner.y, STRIP * zoom, (open_to - open_from) * zoom});
        }
        open_from = is_hidden ? next : open_from;
        top = next;
    }
}

// The water between two waves, each of which lies some px under the surface.
typedef struct {
    float top, bottom;
    Color color;
} WaterBand;

static float wave_at(const Drawing *drawing, const ActorReport *report, float x, float depth)
{
    float lag = depth > 4 ? depth / 7 : 0;
    return pixels_from_fixed(report->water.y) + depth +
           (depth < CALM_DEPTH ? swell(drawing, x, lag, report->is_urgent) : 0);
}

static void draw_water_band(const Drawing *drawing, const ActorReport *report, Quad shown,
                            WaterBand band)
{
    Batch batch;
    batch_begin(&batch, drawing->canvas, band.color, BLEND_OVER);
    for (int step = 0; (float)step < shown.w; step += STRIP) {
        float x = shown.x + (float)step;
        add_strip(&batch, drawing, x, fmaxf(wave_at(drawing, report, x, band.top), shown.y),
                  fminf(wave_at(drawing, report, x, band.bottom), shown.y + shown.h));
    }
    batch_end(&batch);
}

// Most of a flood is below its waves, where a cell with no rock in it is filled whole.
static void draw_calm_water(const Drawing *drawing, Box area, Color color)
{
    Batch batch;
    batch_begin(&batch, drawing->canvas, color, BLEND_OVER);
    for (int row = area.y >> CELL_SHIFT; row * CELL_SIZE < box_bottom(area); row++) {
        Fixed y = int_max(row * CELL_SIZE, area.y);
        Fixed next = int_min((row + 1) * CELL_SIZE, box_bottom(area));
        for (Fixed x = area.x; x < box_right(area); x += CELL_SIZE) {
            Box part = {x, y, int_min(CELL_SIZE, box_right(area) - x), next - y};
            if (!grid_overlaps(&drawing->scene->level->grid, part, MARK_SOLID)) {
                batch_quad(&batch, lens_box(drawing->lens, part));
                continue;
            }
            for (Fixed strip = x; strip < box_right(part); strip += PIXELS(STRIP)) {
                add_strip(&batch, drawing, pixels_from_fixed(strip), pixels_from_fixed(y),
                          pixels_from_fixed(next));
            }
        }
    }
    batch_end(&batch);
}

static void draw_bubbles(const Drawing *drawing, Box water, Quad shown)
{
    float zoom = drawing->lens.zoom;
    Batch batch;
    batch_begin(&batch, drawing->canvas, color_faded(COLOR_SHALLOWS, 0.6F), BLEND_OVER);
    for (int place = (int)shown.x / BUBBLE_SPACING + 1;
         (float)((place + 1) * BUBBLE_SPACING) < shown.x + shown.w; place++) {
        int seed = (int)((uint32_t)place * 2654435761U >> 20);
        int climbed = (drawing->scene->world->clock * (2 + seed % 3) / 4 + seed) % BUBBLE_CLIMB;
        Vec at = {PIXELS(place * BUBBLE_SPACING + climbed / 8 % 2),
                  water.y + PIXELS(BUBBLE_CLIMB + 4 - climbed)};
        if (at.y < box_bottom(water) &&
            !grid_contains(&drawing->scene->level->grid, at, MARK_SOLID)) {
            Point point = lens_vec(drawing->lens, at);
            float size = (float)(1 + seed % 2) * zoom;
            batch_quad(&batch, (Quad){point.x, point.y, size, size});
        }
    }
    batch_end(&batch);
}

static void draw_fins(const Drawing *drawing, Box water, Quad shown)
{
    const World *world = drawing->scene->world;
    for (int place = (int)shown.x / FIN_SPACING - 1;
         (float)((place - 1) * FIN_SPACING) < shown.x + shown.w; place++) {
        float turn = ((float)world->clock + drawing->blend) / 50 + (float)place * 2;
        Point at = {(float)(place * FIN_SPACING) + FIN_BEAT * sinf(turn),
                    pixels_from_fixed(water.y)};
        Box fin = box_around((Circle){vec_from_point(at), CELL_SIZE / 2});
        if (fin.x > water.x && box_right(fin) < box_right(water) &&
            !grid_overlaps(&drawing->scene->level->grid, fin, MARK_SOLID)) {
            water_draw_fin(drawing, at, cosf(turn) < 0);
        }
    }
}

static void draw_flood(const Drawing *drawing, const ActorReport *report)
{
    // Each darkens the one above it further.
    const WaterBand depths[] = {
        {0, 7, color_faded(COLOR_SEA, 0.62F)},
        {7, 18, color_faded(COLOR_DEEP_SEA, 0.5F)},
        {18, 40, color_faded(COLOR_ABYSS, 0.36F)},
        {40, CALM_DEPTH, color_faded(COLOR_ABYSS, 0.4F)},
    };
    const WaterBand surf[] = {{2, 4, COLOR_LAGOON}, {0, 2, COLOR_FOAM}, {-1, 0, COLOR_WHITE}};
    Box water = report->water;
    Box view = box_grown(lens_visible(drawing->lens, canvas_bounds(drawing->canvas)), CELL_SIZE,
                         CELL_SIZE);
    Fixed left = int_max(water.x, view.x / CELL_SIZE * CELL_SIZE);
    Fixed right = int_min(box_right(water), box_right(view));
    Fixed bottom = int_min(box_bottom(water), box_bottom(view));
    if (left >= right || water.y >= bottom || view.y >= bottom) {
        return;
    }
    Quad shown = lens_box((Lens){.zoom = 1}, (Box){left, view.y, right - left, bottom - view.y});
    if (water.h >= HERO_NOSE_HEIGHT) {
        draw_fins(drawing, water, shown);
    }
    Color color = {0};
    for (int i = 0; i < COUNT_OF(depths); i++) {
        color = pixel_over(depths[i].color, color);
        draw_water_band(drawing, report, shown,
                        (WaterBand){depths[i].top, depths[i].bottom, color});
    }
    Fixed calm = int_max(water.y + PIXELS(CALM_DEPTH), view.y);
    if (calm < bottom) {
        draw_calm_water(drawing, (Box){left, calm, right - left, bottom - calm}, color);
    }
    for (int i = 0; i < COUNT_OF(surf); i++) {
        draw_water_band(drawing, report, shown, surf[i]);
    }
    draw_bubbles(drawing, water, shown);
}

static void draw_warning(const Drawing *drawing, const ActorReport *report)
{
    Quad all = quad_from_rect(canvas_bounds(drawing->canvas));
    Quad water = lens_box(drawing->lens, report->water);
    float nearness = 1 - (water.y - all.h) / WARNING_RANGE;
    float left = fmaxf(water.x, 0);
    float width = fminf(water.x + water.w, all.w) - left;
    if (!report->is_urgent || nearness > 1 || width <= 0) {
        return;
    }
    nearness = fmaxf(nearness, 0.25F);
    for (int band = 1; band <= 3; band++) {
        float height = roundf(GLOW_HEIGHT * nearness * (float)band / 3);
        draw_quad(drawing->canvas, (Quad){left, all.h - height, width, height},
                  color_faded(COLOR_LAGOON, 0.26F));
    }
    const Clip *arrow = sprites_find(drawing->art->sprites, "effect/rising");
    int count = int_max((int)width / ARROW_SPACING, 1);
    for (int i = 0; i < count; i++) {
        Point at = {roundf(left + width * ((float)i + 0.5F) / (float)count),
                    all.h - roundf(GLOW_HEIGHT * nearness / 2)};
        clip_draw(drawing->canvas, arrow, drawing->scene->world->clock, at, (SpriteStyle){0});
    }
}

static void draw_each_flood(const Drawing *drawing,
                            void (*draw)(const Drawing *drawing, const ActorReport *report))
{
    const Level *level = drawing->scene->level;
    for (int i = 0; (level->placed_traits & TRAIT_HAZARD) && i < level->placement_count; i++) {
        if (kind_has(level->placements[i].kind, TRAIT_HAZARD)) {
            ActorReport report = actor_describe(drawing->scene->world, level, i);
            draw(drawing, &report);
        }
    }
}

void hazards_draw_floods(const Drawing *drawing)
{
    draw_each_flood(drawing, draw_flood);
}

void hazards_draw_warnings(const Drawing *drawing)
{
    draw_each_flood(drawing, draw_warning);
}
