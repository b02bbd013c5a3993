#include "squall/view/senses.h"

#include <math.h>

#include "lit_areas.h"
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
    OUTLINE_PULSE = 20, // ticks a radian
};

static void draw_hearing(const Drawing *drawing, int index, Fixed hearing)
{
    Quad box = drawing_box(drawing, index);
    Point centre = {box.x + box.w / 2, box.y + box.h / 2};
    draw_disc(drawing->canvas, centre, lens_length(drawing->lens, hearing),
              color_faded(COLOR_ORCHID, 0.09F));
    Batch batch;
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
    draw_frame(drawing->canvas, area, COLOR_RED);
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
    int count = drawing->scene->world->actor_count;
    LitAreas areas = {.drawing = drawing};
    ActorReport report;
    for (int i = 0; i < count; i++) {
        if (describe_shown(drawing, i, TRAIT_WATCHER | TRAIT_LIGHT, &report)) {
            lit_areas_add(&areas, i, report.alertness >= FULLY_ALERT);
            if (report.hearing > 0) {
                draw_hearing(drawing, i, report.hearing);
            }
        }
    }
    lit_areas_finish(&areas);
    for (int i = 0; i < count; i++) {
        if (describe_shown(drawing, i, TRAIT_WATCHER | TRAIT_HAZARD, &report) &&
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
