#include "squall/view/senses.h"

#include <math.h>
#include <stdlib.h>

#include "coverage.h"
#include "squall/sim/sight.h"
#include "squall/view/actors.h"
#include "squall/view/widgets.h"

enum {
    FULLY_ALERT = 100,
    LIGHT_MARGIN = 256, // px: no light or circle reaches farther from its actor
    MARK_HEIGHT = 20,   // px above the box, clear of a hat
    HATCH_PITCH = 6,
    BRACKET = 4,
    METER_WIDTH = 14,
    METER_HEIGHT = 4,
    FLOOR_SOAK = 5,     // px of a floor's face that a light warms
    OUTLINE_PULSE = 20, // ticks a radian
};

// Light is laid on in bands, from its whole reach inward.
typedef struct {
    float reach; // as a fraction of the whole
    Color color;
    Blend blend;
} Band;

static const Band calm_cone[] = {
    {1.0F, {200, 130, 0, 255}, BLEND_LIGHT},
    {1.0F, {240, 140, 20, 70}, BLEND_OVER},
    {0.62F, {255, 176, 50, 52}, BLEND_OVER},
    {0.28F, {255, 236, 140, 120}, BLEND_OVER},
};

static const Band alarmed_cone[] = {
    {1.0F, {140, 50, 0, 255}, BLEND_LIGHT},
    {1.0F, {240, 70, 40, 80}, BLEND_OVER},
    {0.62F, {255, 110, 60, 48}, BLEND_OVER},
    {0.28F, {255, 222, 150, 110}, BLEND_OVER},
};

// What all the alert watchers see, as one shape for each band, so that a crowd is no redder than
// one of them.
typedef struct {
    bool is_used;
    Coverage tracking;
    Coverage cones[COUNT_OF(alarmed_cone)];
} AlertSight;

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

// The edge of a lantern's glow, inside which the hero is seen from afar. Scenery's glows have none.
static void draw_rim(const Drawing *drawing, const Outline *outline)
{
    Coverage coverage = {0};
    Point corners[OUTLINE_POINTS + 1];
    coverage_add(&coverage, corners,
                 outline_corners(drawing, outline, (Point){0, 0}, INFINITY, corners));
    coverage_outline(&coverage, drawing->canvas, color_faded(COLOR_GOLD, 0.4F));
}

static void draw_glow(const Drawing *drawing, Circle circle)
{
    Outline outline;
    sight_glow_outline(drawing->scene, circle, &outline);
    draw_bands(drawing, &outline, (Point){0, 0}, circle.radius, glow, COUNT_OF(glow));
    if (drawing->scene->level->rules->lights_scenery) {
        warm_floor(drawing, &outline);
        draw_rim(drawing, &outline);
    }
}

static void cover(Coverage *coverage, const Drawing *drawing, const Outline *outline, Point shift,
                  float reach)
{
    Point corners[OUTLINE_POINTS + 1];
    coverage_add(coverage, corners, outline_corners(drawing, outline, shift, reach, corners));
}

static void draw_alert_sight(const Drawing *drawing, const AlertSight *alert)
{
    coverage_fill(&alert->tracking, drawing->canvas, color_faded(COLOR_RED, 0.07F), BLEND_OVER);
    coverage_outline(&alert->tracking, drawing->canvas, color_faded(COLOR_CORAL, 0.85F));
    for (int i = 0; i < COUNT_OF(alarmed_cone); i++) {
        coverage_fill(&alert->cones[i], drawing->canvas, alarmed_cone[i].color,
                      alarmed_cone[i].blend);
    }
    coverage_outline(&alert->cones[0], drawing->canvas, color_faded(COLOR_FLAME, 0.7F));
}

static void draw_cone(const Drawing *drawing, int index, Cone cone, int alertness,
                      AlertSight *alert)
{
    Outline outline;
    sight_cone_outline(drawing->scene, cone, &outline);
    if (outline.count == 0) {
        return;
    }
    Point shift = drawing_shift(drawing, index);
    if (alertness >= FULLY_ALERT && drawing->scene->level->rules->shows_what_counts) {
        alert->is_used = true;
        for (int i = 0; i < COUNT_OF(alarmed_cone); i++) {
            cover(&alert->cones[i], drawing, &outline, shift,
                  pixels_from_fixed(cone.reach) * alarmed_cone[i].reach);
        }
        return;
    }
    if (drawing->scene->level->rules->lights_scenery) {
        warm_floor(drawing, &outline);
    }
    draw_bands(drawing, &outline, shift, cone.reach,
               alertness >= FULLY_ALERT ? alarmed_cone : calm_cone, COUNT_OF(calm_cone));

    // Bright edges keep it plain against a daylit sky. A line's pixels are named by their corners.
    shift = point_moved(shift, -0.5F, -0.5F);
    Point eye = point_moved(lens_vec(drawing->lens, cone.eye), shift.x, shift.y);
    const Vec ends[] = {outline.points[0], outline.points[outline.count - 1]};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        Point end = point_moved(lens_vec(drawing->lens, ends[i]), shift.x, shift.y);
        draw_line(drawing->canvas, eye, end, color_faded(COLOR_FLAME, 0.55F));
    }
}

static void draw_hearing(const Drawing *drawing, int index, Fixed hearing)
{
    Quad box = drawing_box(drawing, index);
    Point centre = {box.x + box.w / 2, box.y + box.h / 2};
    Batch batch;
    batch_begin(&batch, drawing->canvas, color_faded(COLOR_ORCHID, 0.09F), BLEND_OVER);
    batch_disc(&batch, centre, lens_length(drawing->lens, hearing));
    batch_end(&batch);
    batch_begin(&batch, drawing->canvas, color_faded(COLOR_ORCHID, 0.85F), BLEND_OVER);
    batch_circle(&batch, centre, lens_length(drawing->lens, hearing), 3);
    batch_end(&batch);
}

// What a coming blow will cover, bracketed and hatched so that it does not rest on colour.
static void draw_threat(const Drawing *drawing, int index, Box threat)
{
    Point shift = drawing_shift(drawing, index);
    Quad area = lens_box(drawing->lens, threat);
    area = (Quad){roundf(area.x + shift.x), roundf(area.y + shift.y), area.w, area.h};
    draw_quad(drawing->canvas, area, color_faded(COLOR_CRIMSON, 0.3F));
    Batch batch;
    batch_begin(&batch, drawing->canvas, color_faded(COLOR_CORAL, 0.55F), BLEND_OVER);
    for (int step = drawing->scene->world->clock / 2 % HATCH_PITCH;
         step < (int)(area.w + area.h) - 1; step += HATCH_PITCH) {
        float across = fminf((float)step, area.w - 1);
        float down = fminf((float)step, area.h - 1);
        batch_line(&batch, (Point){area.x + across, area.y + (float)step - across},
                   (Point){area.x + (float)step - down, area.y + down}, 0);
    }
    batch_end(&batch);

    batch_begin(&batch, drawing->canvas, COLOR_FLAME, BLEND_OVER);
    for (int corner = 0; corner < 4; corner++) {
        float right = (float)(corner % 2);
        float down = corner < 2 ? 0 : 1;
        batch_quad(&batch, (Quad){area.x + right * (area.w - BRACKET), area.y + down * (area.h - 1),
                                  BRACKET, 1});
        batch_quad(&batch, (Quad){area.x + right * (area.w - 1), area.y + down * (area.h - BRACKET),
                                  1, BRACKET});
    }
    batch_end(&batch);
}

// Describes an actor with one of `traits` who is near and not hidden.
static bool describe_shown(const Drawing *drawing, int index, unsigned traits, ActorReport *report)
{
    const Scene *scene = drawing->scene;
    const Actor *actor = &scene->world->actors[index];
    if (actor->gone || !(actor_kind(actor->kind)->traits & traits) ||
        !drawing_is_near(drawing, actor->body.box, LIGHT_MARGIN) || drawing_hides(drawing, index)) {
        return false;
    }
    *report = actor_describe(scene->world, scene->level, index);
    return true;
}

void senses_draw_light(const Drawing *drawing)
{
    AlertSight alert = {0};
    for (int i = 0; i < drawing->scene->world->actor_count; i++) {
        ActorReport report;
        if (!describe_shown(drawing, i, TRAIT_WATCHER | TRAIT_LIGHT | TRAIT_HAZARD, &report)) {
            continue;
        }
        Circle circle;
        if (sight_glow(drawing->scene, i, &circle) &&
            drawing_is_near(drawing, box_around(circle), 0)) {
            draw_glow(drawing, circle);
        }
        if (sight_tracking(drawing->scene, i, &circle)) {
            Outline outline;
            sight_glow_outline(drawing->scene, circle, &outline);
            cover(&alert.tracking, drawing, &outline, drawing_shift(drawing, i), INFINITY);
            alert.is_used = true;
        }
        Cone cone;
        if (sight_cone(drawing->scene, i, &cone) &&
            drawing_is_near(drawing, box_around((Circle){cone.eye, cone.reach}), 0)) {
            draw_cone(drawing, i, cone, report.alertness, &alert);
        }
        if (report.hearing > 0) {
            draw_hearing(drawing, i, report.hearing);
        }
    }
    if (alert.is_used) {
        draw_alert_sight(drawing, &alert);
    }
    for (int i = 0; i < drawing->scene->world->actor_count; i++) {
        ActorReport report;
        if (describe_shown(drawing, i, TRAIT_WATCHER | TRAIT_LIGHT, &report) &&
            report.threat.w > 0) {
            draw_threat(drawing, i, report.threat);
        }
    }
}

static void draw_mark(const Drawing *drawing, int index, const ActorReport *report)
{
    static const char *const effects[EMOTE_COUNT] = {
        [EMOTE_QUESTION] = "effect/question",   [EMOTE_ALERT] = "effect/alert",
        [EMOTE_LISTENING] = "effect/listening", [EMOTE_DIZZY] = "effect/stars",
        [EMOTE_OUT_COLD] = "effect/stars",      [EMOTE_ASLEEP] = "effect/snore"};
    const World *world = drawing->scene->world;
    Quad box = drawing_box(drawing, index);
    Point at = {box.x + box.w / 2, box.y - MARK_HEIGHT};
    if (report->emote == EMOTE_DIZZY) {
        at.y = box.y;
    } else if (report->emote == EMOTE_OUT_COLD) {
        at.y += box.h;
    }
    if (report->is_open && report->emote != EMOTE_DIZZY) {
        clip_draw(drawing->canvas, sprites_find(drawing->art->sprites, "effect/sweat"),
                  world->clock, (Point){at.x, box.y},
                  (SpriteStyle){.paint.flipped = world->actors[index].facing < 0});
    } else if (report->emote != EMOTE_NONE) {
        clip_draw(drawing->canvas, sprites_find(drawing->art->sprites, effects[report->emote]),
                  world_state_age(world, &world->actors[index]), at, (SpriteStyle){0});
    }
    if (report->alertness > 0 && report->alertness < FULLY_ALERT) {
        Rect meter = {(int)at.x - METER_WIDTH / 2, (int)at.y - MARK_HEIGHT / 2 - METER_HEIGHT,
                      METER_WIDTH, METER_HEIGHT};
        widget_progress(drawing->canvas, meter, (float)report->alertness / FULLY_ALERT, COLOR_GOLD);
    }
}

static void draw_line_of_fire(const Drawing *drawing, int index, const ActorReport *report)
{
    Vec from = drawing->scene->level->rules->shows_what_counts
                   ? report->eye
                   : box_centre(drawing->scene->world->actors[index].body.box);
    Fixed range = vec_length(vec_subtract(report->target, from));
    Vec to = vec_add(from, vec_from_angle(report->angle, range));
    Point start = lens_vec(drawing->lens, from);
    Point end = lens_vec(drawing->lens, to);
    // Two colours by turns, to show both inside a red cone and outside it.
    draw_line(drawing->canvas, start, end, COLOR_CRIMSON);
    draw_dashed_line(drawing->canvas, start, end, 3, COLOR_WHITE);
    clip_draw(drawing->canvas, sprites_find(drawing->art->sprites, "ui/reticle"), 0, end,
              (SpriteStyle){.paint.tint = COLOR_CORAL});
}

// Nothing is drawn while the belief is true, for the hero himself is standing there.
static void draw_belief(const Drawing *drawing, Vec target)
{
    const World *world = drawing->scene->world;
    for (const Hero *hero = world->heroes; hero < world->heroes + world->hero_count; hero++) {
        if (hero_is_exposed(hero) &&
            vec_length(vec_subtract(target, box_feet(hero->body.box))) < HERO_WIDTH) {
            return;
        }
    }
    const Clip *clip = sprites_find(drawing->art->sprites, "player/idle");
    Point feet = lens_vec(drawing->lens, target);
    float pulse = 0.2F + 0.12F * sinf((float)world->clock / OUTLINE_PULSE);
    SpriteStyle style = {{.tint = COLOR_PEARL, .fade = 0.8F},
                         SPRITE_SILHOUETTE,
                         drawing->lens.zoom,
                         drawing->lens.zoom};
    clip_draw(drawing->canvas, clip, 0, feet, style);
    style.look = SPRITE_OUTLINE;
    style.paint.fade = pulse;
    clip_draw(drawing->canvas, clip, 0, feet, style);
}

void senses_draw_marks(const Drawing *drawing)
{
    const World *world = drawing->scene->world;
    for (int i = 0; i < world->actor_count; i++) {
        ActorReport report;
        if (!describe_shown(drawing, i, TRAIT_WATCHER, &report)) {
            continue;
        }
        if (report.is_aiming) {
            draw_line_of_fire(drawing, i, &report);
        } else if (report.has_target) {
            draw_belief(drawing, report.target);
        }
        draw_mark(drawing, i, &report);
    }
}
