#include "gear.h"

#include <math.h>

#include "squall/sim/bottle.h"
#include "squall/sim/grapnel.h"
#include "squall/view/draw.h"

enum {
    ROPE_PIECES = 16,
    HOOK_DIRECTIONS = 16,
    FIST = 12, // px up the rope from where it is tied to him

    // In ticks.
    FLIGHT_TICKS = 3,
    SHIVER_TICKS = 12,
    WHIP_TICKS = 11,
    MISS_TICKS = 14,
    DOT_TICKS = 3, // of the bottle's flight, between the dots of its arc

    // In px.
    GAUGE_WIDTH = 12,
    GAUGE_LIFT = 12,
};

#define WHIP_WIDTH 9.0F // px
#define SHIVER_WIDTH 3.5F
#define MISS_REACH 44.0F

// On the canvas.
typedef struct {
    Point fist, hook;
    float wave;  // px to either side
    float phase; // radians
    float sag;   // px, in the middle
} RopeShape;

static Point along_rope(const RopeShape *rope, float share)
{
    Point line = {rope->hook.x - rope->fist.x, rope->hook.y - rope->fist.y};
    float belly = sinf(share * (float)PI);
    float aside = rope->wave * belly * sinf(share * 3 * (float)PI - rope->phase) /
                  fmaxf(hypotf(line.x, line.y), 1);
    return point_moved(point_between(rope->fist, rope->hook, share), -line.y * aside,
                       line.x * aside + rope->sag * belly);
}

static void draw_strand(Canvas *canvas, const RopeShape *rope, Point shift, int dash, Color color)
{
    int pieces = rope->wave > 0 || rope->sag > 0 ? ROPE_PIECES : 1;
    Batch batch;
    batch_begin(&batch, canvas, color, BLEND_OVER);
    for (int i = 0; i < pieces; i++) {
        Point from = along_rope(rope, (float)i / (float)pieces);
        Point to = along_rope(rope, (float)(i + 1) / (float)pieces);
        batch_line(&batch, point_moved(from, shift.x, shift.y), point_moved(to, shift.x, shift.y),
                   dash);
    }
    batch_end(&batch);
}

// A dark strand beside the pale one keeps it plain against any sky.
static void draw_shape(const Drawing *drawing, const RopeShape *rope)
{
    Vec line = vec_from_point((Point){rope->hook.x - rope->fist.x, rope->hook.y - rope->fist.y});
    Point beside = int_abs(line.x) > int_abs(line.y) ? (Point){0, 1} : (Point){1, 0};
    draw_strand(drawing->canvas, rope, beside, 0, COLOR_TAR);
    draw_strand(drawing->canvas, rope, (Point){0, 0}, 0, COLOR_PINE);
    draw_strand(drawing->canvas, rope, (Point){0, 0}, 2, COLOR_FLAME);

    int direction = (vec_angle(line) * HOOK_DIRECTIONS + 180) / 360 % HOOK_DIRECTIONS;
    clip_draw(drawing->canvas, sprites_find(drawing->art->sprites, "grapnel/hook"), direction,
              rope->hook, (SpriteStyle){0});
}

// Where a rope meets a ring, or a hero.
static Point anchor_of(const Drawing *drawing, int index)
{
    return point_moved(quad_feet(drawing_box(drawing, index)), 0,
                       is_hero_id(index) ? -lens_length(drawing->lens, HERO_HEIGHT / 2) : 0);
}

static RopeShape held_rope(const Drawing *drawing, const Hero *hero, Point grip, float age)
{
    const Scene *scene = drawing->scene;
    Point ring = anchor_of(drawing, hero->ring);
    Vec line =
        vec_subtract(grapnel_anchor(scene->world, scene->level, hero->ring), grapnel_grip(hero));
    float span = fmaxf(pixels_from_fixed(vec_length(line)), FIST);
    float slack = pixels_from_fixed(hero->rope) - span;
    RopeShape rope = {
        .fist = hero->animation == ANIMATION_SWING ? point_between(grip, ring, FIST / span) : grip,
        .hook = point_between(grip, ring, fminf((age + 1) / (FLIGHT_TICKS + 1), 1)),
        .wave = age < FLIGHT_TICKS ? WHIP_WIDTH : SHIVER_WIDTH * fmaxf(1 - age / SHIVER_TICKS, 0),
        .phase = age * 2,
        .sag = slack > 1 ? sqrtf(span * slack) / 2 : 0,
    };
    return rope;
}

void gear_draw_rope(const Drawing *drawing, const Hero *hero, Recollection latest)
{
    Point grip = anchor_of(drawing, hero_id(hero));
    float age = latest.is_recent ? (float)latest.age + drawing->blend : SHIVER_TICKS + MISS_TICKS;
    RopeShape rope = {.fist = grip, .phase = -age};
    if (hero_is_roped(hero)) {
        rope = held_rope(drawing, hero, grip, age);
    } else if (latest.type == EVENT_UNHOOK && age < WHIP_TICKS) {
        float share = age / WHIP_TICKS;
        rope.hook = point_between(lens_vec(drawing->lens, latest.position), grip, share * share);
        rope.wave = WHIP_WIDTH * sinf(share * (float)PI);
    } else if (latest.type == EVENT_MISS && age < MISS_TICKS) {
        float reach = MISS_REACH * sinf(age / MISS_TICKS * (float)PI);
        rope.hook = point_moved(grip, (float)hero->facing * reach * 0.7F, age - reach);
        rope.wave = SHIVER_WIDTH;
    } else {
        return;
    }
    draw_shape(drawing, &rope);
}

static void draw_glint(const Drawing *drawing, const Hero *hero)
{
    int ring = grapnel_best_ring(drawing->scene, hero);
    if (ring != NOBODY && !(hero_is_roped(hero) && ring == hero->ring)) {
        const World *world = drawing->scene->world;
        const char *kind = is_hero_id(ring) ? "ring" : actor_kind(world->actors[ring].kind)->name;
        clip_draw(drawing->canvas, sprites_find_in(drawing->art->sprites, kind, "glint"),
                  world->clock, anchor_of(drawing, ring), (SpriteStyle){0});
    }
}

static void draw_dots(const Drawing *drawing, const BottleArc *arc, Point shift, float side,
                      Color color)
{
    Batch batch;
    batch_begin(&batch, drawing->canvas, color, BLEND_OVER);
    int first = DOT_TICKS + drawing->scene->world->clock / DOT_TICKS % DOT_TICKS;
    for (int i = first; i < arc->count - 1; i += DOT_TICKS) {
        Point at = lens_vec(drawing->lens, arc->points[i]);
        batch_quad(&batch, (Quad){roundf(at.x + shift.x) - side / 2,
                                  roundf(at.y + shift.y) - side / 2, side, side});
    }
    batch_end(&batch);
}

// The cloud's outline shows what its rain will cover.
static void draw_arc(const Drawing *drawing, const Hero *hero)
{
    BottleArc arc;
    bottle_arc(drawing->scene, hero, hero->throw_angle, &arc);
    Point shift = drawing_shift(drawing, hero_id(hero));
    draw_dots(drawing, &arc, shift, 4, COLOR_INK);
    draw_dots(drawing, &arc, shift, 2, COLOR_FOAM);
    if (!arc.bursts) {
        return;
    }
    const Sprites *sprites = drawing->art->sprites;
    Vec end = arc.points[arc.count - 1];
    Point cloud = lens_vec(drawing->lens, cloud_place_over(drawing->scene, end));
    clip_draw(drawing->canvas, sprites_find(sprites, "cloud/raining"), 0,
              point_moved(cloud, shift.x, 0),
              (SpriteStyle){{.tint = COLOR_FOAM, .fade = 0.2F}, .look = SPRITE_OUTLINE});
    clip_draw(drawing->canvas, sprites_find(sprites, "bottle/mark"), drawing->scene->world->clock,
              point_moved(lens_vec(drawing->lens, end), shift.x, 0), (SpriteStyle){0});
}

static void draw_gauge(const Drawing *drawing, const Hero *hero)
{
    Quad box = drawing_box(drawing, hero_id(hero));
    Quad gauge = {box.x + (box.w - GAUGE_WIDTH) / 2, box.y - GAUGE_LIFT, GAUGE_WIDTH, 2};
    draw_quad(drawing->canvas, (Quad){gauge.x - 1, gauge.y - 1, gauge.w + 2, gauge.h + 2},
              COLOR_INK);
    gauge.w = ceilf(gauge.w * (float)hero->bottle / BOTTLE_FULL);
    draw_quad(drawing->canvas, gauge, COLOR_HAZE);
}

void gear_draw_hints(const Drawing *drawing, const Hero *hero)
{
    if (!hero_is_exposed(hero)) {
        return;
    }
    draw_glint(drawing, hero);
    if (bottle_is_aimed(hero)) {
        draw_arc(drawing, hero);
    } else if (hero->wet > 0 && hero->bottle > 0 && !bottle_is_full(hero)) {
        draw_gauge(drawing, hero);
    }
}

void gear_draw_bottle(Canvas *canvas, const Art *art, const Hero *hero, Point at)
{
    const Clip *clip =
        sprites_find(art->sprites, bottle_is_full(hero) ? "ui/bottle" : "ui/bottle_filling");
    int steps = clip ? clip->frame_count - 1 : 0;
    // Never quite empty with a drop in it.
    clip_draw(canvas, clip, (hero->bottle * steps + BOTTLE_FULL - 1) / BOTTLE_FULL, at,
              (SpriteStyle){0});
}
