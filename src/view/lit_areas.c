#include "lit_areas.h"

#include <math.h>
#include <stdlib.h>

#include "coverage.h"

enum {
    FLOOR_SOAK = 5, // px of a floor's face that a light warms
    CONE_BANDS = 4,
};

// Deep enough in colour to show on a white wall, as the light itself does not.
#define CALM_RIM ((Color){244, 150, 34, 255})
#define CALM_DEPTH ((Color){214, 96, 16, 44})
#define GLOW_RIM ((Color){224, 133, 38, 150})

// Light is laid on in bands, from its whole reach inward.
typedef struct {
    float reach; // as a fraction of the whole
    Color color;
    Blend blend;
} Band;

static const Band calm_cone[CONE_BANDS] = {
    {1.0F, {200, 130, 0, 255}, BLEND_LIGHT},
    {1.0F, {240, 140, 20, 70}, BLEND_OVER},
    {0.62F, {255, 176, 50, 52}, BLEND_OVER},
    {0.28F, {255, 236, 140, 120}, BLEND_OVER},
};

static const Band alarmed_cone[CONE_BANDS] = {
    {1.0F, {140, 50, 0, 255}, BLEND_LIGHT},
    {1.0F, {240, 70, 40, 80}, BLEND_OVER},
    {0.62F, {255, 110, 60, 48}, BLEND_OVER},
    {0.28F, {255, 222, 150, 110}, BLEND_OVER},
};

// Mostly by brightening, since orange laid over the caves' teal turns to mud.
static const Band glow[] = {
    {1.0F, {130, 84, 10, 255}, BLEND_LIGHT},
    {1.0F, {255, 140, 40, 42}, BLEND_OVER},
    {0.66F, {84, 44, 0, 255}, BLEND_LIGHT},
    {0.3F, {255, 226, 140, 84}, BLEND_OVER},
};

// The outline as a polygon on the canvas, moved by `shift` and cut to `reach` px from its centre.
static int outline_corners(const Drawing *drawing, const Outline *outline, Point shift, float reach,
                           Point *corners)
{
    Point centre = point_moved(lens_vec(drawing->lens, outline->centre), shift.x, shift.y);
    corners[0] = centre;
    for (int i = 0; i < outline->count; i++) {
        Point ray = point_from_vec(vec_subtract(outline->points[i], outline->centre));
        float length = sqrtf(ray.x * ray.x + ray.y * ray.y);
        float scale = drawing->lens.zoom * (length > reach ? reach / length : 1);
        corners[i + 1] = point_moved(centre, ray.x * scale, ray.y * scale);
    }
    return outline->count + 1;
}

static void draw_bands(const Drawing *drawing, const Outline *outline, Point shift, Fixed reach,
                       const Band *bands, int count)
{
    Point corners[OUTLINE_POINTS + 1];
    for (int i = 0; i < count; i++) {
        float cut = pixels_from_fixed(reach) * bands[i].reach;
        Batch batch;
        batch_begin(&batch, drawing->canvas, bands[i].color, bands[i].blend);
        batch_polygon(&batch, corners, outline_corners(drawing, outline, shift, cut, corners));
        batch_end(&batch);
    }
}

// The face of the floor that a light falls on, which is solid and so hides nobody.
static void warm_floor(const Drawing *drawing, const Outline *outline)
{
    static const Band warmth[] = {{1, {150, 90, 0, 255}, BLEND_LIGHT},
                                  {1, {255, 170, 60, 105}, BLEND_OVER}};
    const Grid *grid = &drawing->scene->level->grid;
    Batch batches[COUNT_OF(warmth)];
    for (int band = 0; band < COUNT_OF(warmth); band++) {
        batch_begin(&batches[band], drawing->canvas, warmth[band].color, warmth[band].blend);
    }
    for (int i = 1; i < outline->count; i++) {
        Vec from = outline->points[i - 1];
        Vec to = outline->points[i];
        Vec under = {(from.x + to.x) / 2, from.y + FIXED_ONE};
        if (abs(from.y - to.y) > FIXED_ONE / 4 || from.y <= outline->centre.y ||
            !grid_contains(grid, under, MARK_SOLID)) {
            continue;
        }
        Point left = lens_vec(drawing->lens, (Vec){int_min(from.x, to.x), from.y});
        Point right = lens_vec(drawing->lens, (Vec){int_max(from.x, to.x), from.y});
        for (int band = 0; band < COUNT_OF(warmth); band++) {
            batch_quad(&batches[band],
                       (Quad){left.x, left.y, right.x - left.x, FLOOR_SOAK * drawing->lens.zoom});
        }
    }
    for (int band = 0; band < COUNT_OF(warmth); band++) {
        batch_end(&batches[band]);
    }
}

static void cover(Coverage *coverage, const Drawing *drawing, const Outline *outline, Point shift,
                  float reach)
{
    Point corners[OUTLINE_POINTS + 1];
    coverage_add(coverage, corners, outline_corners(drawing, outline, shift, reach, corners));
}

// The edge of a light that gives the hero away. Scenery's glows have none. A line's pixels are
// named by their corners.
static void draw_rim(const Drawing *drawing, const Outline *outline, Point shift, bool is_closed,
                     Color color)
{
    Point corners[OUTLINE_POINTS + 1];
    int count =
        outline_corners(drawing, outline, point_moved(shift, -0.5F, -0.5F), INFINITY, corners);
    Batch batch;
    batch_begin(&batch, drawing->canvas, color, BLEND_OVER);
    for (int i = is_closed; i < count - is_closed; i++) {
        batch_line(&batch, corners[i], corners[(i + 1) % count], 0);
    }
    batch_end(&batch);
}

static void draw_glow(const Drawing *drawing, Circle circle)
{
    Outline outline;
    sight_glow_outline(drawing->scene, circle, &outline);
    draw_bands(drawing, &outline, (Point){0, 0}, circle.radius, glow, COUNT_OF(glow));
    if (drawing->scene->level->rules->lights_scenery) {
        warm_floor(drawing, &outline);
        draw_rim(drawing, &outline, (Point){0, 0}, true, GLOW_RIM);
    }
}

// Bright edges keep it plain against a daylit sky.
static void draw_sides(const Drawing *drawing, const Outline *outline, Point shift)
{
    shift = point_moved(shift, -0.5F, -0.5F);
    Point eye = point_moved(lens_vec(drawing->lens, outline->centre), shift.x, shift.y);
    const Vec ends[] = {outline->points[0], outline->points[outline->count - 1]};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        Point end = point_moved(lens_vec(drawing->lens, ends[i]), shift.x, shift.y);
        draw_line(drawing->canvas, eye, end, color_faded(COLOR_FLAME, 0.55F));
    }
}

static void draw_cone(const Drawing *drawing, ShownCone shown)
{
    Outline outline;
    sight_cone_outline(drawing->scene, shown.cone, &outline);
    if (outline.count == 0) {
        return;
    }
    Point shift = drawing_shift(drawing, shown.index);
    draw_bands(drawing, &outline, shift, shown.cone.reach,
               shown.is_alert ? alarmed_cone : calm_cone, CONE_BANDS);
    if (!drawing->scene->level->rules->lights_scenery) {
        draw_sides(drawing, &outline, shift);
        return;
    }
    if (!shown.is_alert) {
        draw_bands(drawing, &outline, shift, shown.cone.reach, &(Band){1, CALM_DEPTH, BLEND_OVER},
                   1);
        warm_floor(drawing, &outline);
    }
    draw_rim(drawing, &outline, shift, false, shown.is_alert ? COLOR_RED : CALM_RIM);
}

static void draw_merged_cones(const Drawing *drawing, const ShownCone *cones, int count)
{
    const Band *bands = cones[0].is_alert ? alarmed_cone : calm_cone;
    Coverage shapes[CONE_BANDS];
    for (int band = 0; band < CONE_BANDS; band++) {
        coverage_clear(&shapes[band]);
    }
    for (int i = 0; i < count; i++) {
        Outline outline;
        sight_cone_outline(drawing->scene, cones[i].cone, &outline);
        for (int band = 0; band < CONE_BANDS; band++) {
            cover(&shapes[band], drawing, &outline, drawing_shift(drawing, cones[i].index),
                  pixels_from_fixed(cones[i].cone.reach) * bands[band].reach);
        }
        if (!cones[i].is_alert) {
            warm_floor(drawing, &outline);
        }
    }
    for (int band = 0; band < CONE_BANDS; band++) {
        coverage_fill(&shapes[band], drawing->canvas, bands[band].color, bands[band].blend);
    }
    if (!cones[0].is_alert) {
        coverage_fill(&shapes[0], drawing->canvas, CALM_DEPTH, BLEND_OVER);
    }
    coverage_outline(&shapes[0], drawing->canvas, cones[0].is_alert ? COLOR_RED : CALM_RIM);
}

// Fainter than the cones, which lie over it.
static void draw_tracking(const Drawing *drawing, const int *trackers, int count)
{
    Coverage shape;
    coverage_clear(&shape);
    for (int i = 0; i < count; i++) {
        Circle circle;
        Outline outline;
        if (sight_tracking(drawing->scene, trackers[i], &circle)) {
            sight_glow_outline(drawing->scene, circle, &outline);
            cover(&shape, drawing, &outline, drawing_shift(drawing, trackers[i]), INFINITY);
        }
    }
    coverage_fill(&shape, drawing->canvas, color_faded(COLOR_RED, 0.07F), BLEND_OVER);
    coverage_outline(&shape, drawing->canvas, color_faded(COLOR_CORAL, 0.85F));
}

void lit_areas_add(LitAreas *areas, int index, bool is_alert)
{
    const Drawing *drawing = areas->drawing;
    Circle circle;
    if (sight_glow(drawing->scene, index, &circle) &&
        drawing_is_near(drawing, box_around(circle), 0)) {
        draw_glow(drawing, circle);
    }
    if (sight_tracking(drawing->scene, index, &circle)) {
        if (areas->tracker_count < MOST_MERGED) {
            areas->trackers[areas->tracker_count++] = index;
        } else {
            draw_tracking(drawing, &index, 1);
        }
    }
    ShownCone shown = {.index = index, .is_alert = is_alert};
    if (!sight_cone(drawing->scene, index, &shown.cone) ||
        !drawing_is_near(drawing, box_around((Circle){shown.cone.eye, shown.cone.reach}), 0)) {
        return;
    }
    if (drawing->scene->level->rules->lights_scenery && areas->cone_count < MOST_MERGED &&
        canvas_bounds(drawing->canvas).h <= COVERAGE_ROWS) {
        areas->cones[areas->cone_count++] = shown;
    } else {
        draw_cone(drawing, shown);
    }
}

// Moves to the front all that are in the same mood as the first and overlap it, or overlap one that
// does. Returns how many that makes.
static int gather_overlapping(ShownCone *cones, int count)
{
    int gathered = 1;
    for (int i = 0; i < gathered; i++) {
        for (int other = gathered; other < count; other++) {
            if (cones[other].is_alert == cones[i].is_alert &&
                box_overlaps(cone_bounds(cones[other].cone), cone_bounds(cones[i].cone))) {
                ShownCone next = cones[gathered];
                cones[gathered++] = cones[other];
                cones[other] = next;
            }
        }
    }
    return gathered;
}

// A cone on its own is drawn as it is, since that glides more finely than a merged shape can.
void lit_areas_finish(LitAreas *areas)
{
    if (areas->tracker_count > 0) {
        draw_tracking(areas->drawing, areas->trackers, areas->tracker_count);
    }
    for (int first = 0; first < areas->cone_count;) {
        int count = gather_overlapping(&areas->cones[first], areas->cone_count - first);
        if (count > 1) {
            draw_merged_cones(areas->drawing, &areas->cones[first], count);
        } else {
            draw_cone(areas->drawing, areas->cones[first]);
        }
        first += count;
    }
}
