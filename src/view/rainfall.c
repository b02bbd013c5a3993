#include "squall/view/rainfall.h"

#include <math.h>
#include <stdlib.h>

#include "particles.h"
#include "squall/physics/ray.h"
#include "squall/sim/rain.h"
#include "squall/view/draw.h"

enum {
    MAX_STREAKS = 3072,
    STREAK_TICKS = 16, // short lives, begun all over the view, leave no gap as it moves
    HURRIED_TICKS = 4, // shorter still under a cloud that follows a hero, or they would lag
    SPLASH_TICKS = 12,
    SPLASH_CHANCE = 30, // per cent
    VIEW_MARGIN = PIXELS(64),
    LEAK_WIDTH = PIXELS(24),     // a still shower as narrow as this drips from a spout
    STORM_HEIGHT = PIXELS(1024), // over the view: no higher roof is looked for
    PUFF_HEIGHT = 26,
    PUFF_WIDTH = 76,
    CLOUD_OVERHANG = 12,
    CLOUD_SPACING = 40,
    STRIKE_EVERY = 13 * TICKS_PER_SECOND, // at most, and at least half that
    THUNDER_DELAY = 20,
};

// Streaks in the air, for each 1000 square px.
#define STORM_DENSITY 2.6F
#define SHOWER_DENSITY 9.0F
#define WIDE_SHOWER_DENSITY 2.4F
#define NARROW_SHOWER 144.0F // px; wider ones are thinner, or they would hide the level
#define LONGEST_TAIL 13.0F   // px
#define TAIL_TICKS 2.2F

typedef enum {
    SHADE_FAR,
    SHADE_NEAR,
    SHADE_SHOWER_FAR,
    SHADE_SHOWER_NEAR,
    SHADE_COUNT,
} Shade;

// Rain that muffles noise is bluer and brighter than a storm's.
static const Color shades[SHADE_COUNT] = {
    {108, 135, 171, 130}, {154, 180, 205, 170}, {108, 184, 234, 130}, {190, 230, 248, 200}};

typedef struct {
    Point position, velocity; // level px, and px a tick
    float ceiling;            // it shows only below this
    Point landing;
    int ticks_left; // in the air; it then counts on down through its splash
    bool splashes;
    Shade shade;
} Streak;

struct Rainfall {
    Streak streaks[MAX_STREAKS];
    int count;
    bool has_storm, has_lightning;
    Rng rng;
    int since_strike, until_strike; // ticks
};

// Where one lot of rain comes from.
typedef struct {
    float left, right, top; // level px
    Point velocity;
    float density;
    Shade shade; // the farther of its two
    int ticks;   // that each streak lasts
} RainSource;

Rainfall *rainfall_create(void)
{
    Rainfall *rainfall = memory_allocate(1, sizeof *rainfall);
    rainfall->since_strike = STRIKE_EVERY;
    rainfall->until_strike = STRIKE_EVERY / 4;
    return rainfall;
}

void rainfall_destroy(Rainfall *rainfall)
{
    free(rainfall);
}

// Follows a drop from its source, and keeps the part of its fall that begins at `start`.
static void add_streak(Rainfall *rainfall, const Space *space, const RainSource *source,
                       Point start)
{
    bool is_near = rng_chance(&rainfall->rng, 35);
    float pace = is_near ? 1.25F : 1;
    Point velocity = {source->velocity.x * pace, source->velocity.y * pace};
    float slant = velocity.x / velocity.y;
    Point origin = {start.x - (start.y - source->top) * slant, source->top};
    Point end =
        point_moved(start, velocity.x * (float)source->ticks, velocity.y * (float)source->ticks);
    if (origin.x < source->left || origin.x > source->right || end.y <= origin.y) {
        return;
    }
    // A storm blows in over the level's side walls.
    float inside = float_clamp(origin.x, 1, pixels_from_fixed(space->grid->width) - 1);
    origin = (Point){inside, origin.y + (slant != 0 ? (inside - origin.x) / slant : 0)};

    if (origin.y >= end.y || grid_contains(space->grid, vec_from_point(origin), MARK_SOLID)) {
        return;
    }

    Streak streak = {start, velocity, origin.y, end, source->ticks, false, source->shade + is_near};
    Hit hit;
    if (ray_cast(space, vec_from_point(origin), vec_from_point(end), CAST_ONEWAYS | CAST_WATER,
                 &hit)) {
        streak.landing = point_from_vec(hit.point);
        streak.ticks_left = (int)ceilf((streak.landing.y - start.y) / velocity.y);
        streak.splashes = hit.normal.y < 0 && rng_chance(&rainfall->rng, SPLASH_CHANCE);
    }
    if (streak.ticks_left > 0) {
        rainfall->streaks[rainfall->count++] = streak;
    }
}

static void pour(Rainfall *rainfall, const Space *space, const RainSource *source, Box view)
{
    Quad area = lens_box((Lens){.zoom = 1}, view);
    float top = fmaxf(area.y, source->top) - source->velocity.y * (float)source->ticks;
    float bottom = area.y + area.h;
    float slant = source->velocity.x / source->velocity.y;
    float first_drift = (top - source->top) * slant;
    float last_drift = (bottom - source->top) * slant;
    float left = fmaxf(area.x, source->left + fminf(first_drift, last_drift));
    float right = fminf(area.x + area.w, source->right + fmaxf(first_drift, last_drift));
    if (right <= left || bottom <= top) {
        return;
    }
    float due = (right - left) * (bottom - top) / 1000 * source->density / (float)source->ticks;
    int count = (int)fminf(due + random_between(&rainfall->rng, 0, 1), MAX_STREAKS);
    for (int i = 0; i < count && rainfall->count < MAX_STREAKS; i++) {
        float x = random_between(&rainfall->rng, left, right);
        float y = random_between(&rainfall->rng, top, bottom);
        add_streak(rainfall, space, source, (Point){x, y});
    }
}

void rainfall_set_storm(Rainfall *rainfall, bool has_storm, bool has_lightning)
{
    rainfall->has_storm = has_storm;
    rainfall->has_lightning = has_lightning;
}

bool rainfall_is_stormy(const Rainfall *rainfall, const World *world, const Level *level)
{
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        IndexList placed = level->by_kind[kind];
        for (int i = 0; actor_kind(kind)->look.holds_storm && i < placed.count; i++) {
            if (actor_describe(world, level, placed.items[i]).health == 0) {
                return false;
            }
        }
    }
    return rainfall->has_storm;
}

static void pour_all(Rainfall *rainfall, const Scene *scene, Box view)
{
    const Level *level = scene->level;
    view = box_grown(view, VIEW_MARGIN, VIEW_MARGIN / 2);
    Surroundings surroundings;
    const Space *space =
        scene_space(scene, box_swept(view, (Vec){0, -view.h}), NOBODY, &surroundings);

    for (int i = 0; i < scene->world->actor_count; i++) {
        Shower shower;
        if (rain_shower(scene->world, level, i, &shower)) {
            Quad box = lens_box((Lens){.zoom = 1}, shower.box);
            float density =
                fmaxf(SHOWER_DENSITY * fminf(NARROW_SHOWER / box.w, 1), WIDE_SHOWER_DENSITY);
            RainSource source = {box.x,
                                 box.x + box.w,
                                 box.y,
                                 point_from_vec(shower.velocity),
                                 density,
                                 SHADE_SHOWER_FAR,
                                 shower.is_bottled && shower.moves ? HURRIED_TICKS : STREAK_TICKS};
            pour(rainfall, space, &source, view);
        }
    }
    if (rainfall_is_stormy(rainfall, scene->world, level) && !level->rules->shows_what_counts) {
        float sky = pixels_from_fixed(int_max(int_min(view.y, 0), view.y - STORM_HEIGHT)) - 1;
        RainSource storm = {-INFINITY,     INFINITY,  sky,         {-1.7F, 5.6F},
                            STORM_DENSITY, SHADE_FAR, STREAK_TICKS};
        pour(rainfall, space, &storm, view);
    }
}

static void fall(Rainfall *rainfall)
{
    int kept = 0;
    for (int i = 0; i < rainfall->count; i++) {
        Streak streak = rainfall->streaks[i];
        streak.position = point_moved(streak.position, streak.velocity.x, streak.velocity.y);
        streak.ticks_left--;
        if (streak.ticks_left >= (streak.splashes ? 1 - SPLASH_TICKS : 0)) {
            rainfall->streaks[kept++] = streak;
        }
    }
    rainfall->count = kept;
}

void rainfall_tick(Rainfall *rainfall, const Scene *scene, Box view)
{
    fall(rainfall);
    pour_all(rainfall, scene, view);
    rainfall->since_strike = int_min(rainfall->since_strike + 1, STRIKE_EVERY);
    if (rainfall->has_lightning && rainfall_is_stormy(rainfall, scene->world, scene->level) &&
        --rainfall->until_strike <= 0) {
        rainfall->since_strike = 0;
        rainfall->until_strike = rng_range(&rainfall->rng, STRIKE_EVERY / 2, STRIKE_EVERY);
    }
}

void rainfall_reset(Rainfall *rainfall, const Scene *scene, Box view)
{
    rainfall->count = 0;
    for (int i = 0; i < STREAK_TICKS; i++) {
        fall(rainfall);
        pour_all(rainfall, scene, view);
    }
}

float rainfall_lightning(const Rainfall *rainfall)
{
    // A stroke, a lull and a return stroke that dies away, each entry lasting three ticks.
    static const float flicker[] = {1,    1,     0.45F, 0.45F, 1,    1,
                                    0.9F, 0.75F, 0.6F,  0.45F, 0.3F, 0.15F};
    int step = rainfall->since_strike / 3;
    return step < COUNT_OF(flicker) ? flicker[step] : 0;
}

bool rainfall_thunders(const Rainfall *rainfall)
{
    return rainfall->since_strike == THUNDER_DELAY;
}

// The part of a falling drop's tail that lies between two heights.
static void add_tail(Batch *batch, const Drawing *drawing, Point position, Point velocity,
                     float ceiling, float floor)
{
    Point lag = drawing_lag(drawing, velocity);
    Point head = point_moved(position, lag.x, lag.y);
    float slant = velocity.x / velocity.y;
    float bottom = fminf(head.y, floor);
    float top = fmaxf(head.y - fminf(velocity.y * TAIL_TICKS, LONGEST_TAIL), ceiling);
    if (top < bottom) {
        batch_line(
            batch, lens_point(drawing->lens, (Point){head.x + (top - head.y) * slant, top}),
            lens_point(drawing->lens, (Point){head.x + (bottom - head.y) * slant, bottom - 1}), 0);
    }
}

// A crown of two specks that part and fall.
static void add_splash(Batch *batch, const Drawing *drawing, const Streak *streak)
{
    float age = (float)-streak->ticks_left / SPLASH_TICKS;
    Point at = lens_point(drawing->lens, streak->landing);
    float spread = 1 + 4 * age;
    float height = 2 + 12 * age * (1 - age);
    batch_quad(batch, (Quad){at.x - spread, at.y - height, 1, age < 0.5F ? 2 : 1});
    batch_quad(batch, (Quad){at.x + spread, at.y - height, 1, age < 0.5F ? 2 : 1});
    if (age < 0.4F) {
        batch_quad(batch, (Quad){at.x - 1, at.y - 1, 3, 1});
    }
}

static void draw_streaks(const Rainfall *rainfall, const Drawing *drawing)
{
    Batch batch;
    for (Shade shade = 0; shade < SHADE_COUNT; shade++) {
        batch_begin(&batch, drawing->canvas, shades[shade], BLEND_OVER);
        for (int i = 0; i < rainfall->count; i++) {
            const Streak *streak = &rainfall->streaks[i];
            if (streak->shade == shade && streak->ticks_left >= 0) {
                add_tail(&batch, drawing, streak->position, streak->velocity, streak->ceiling,
                         streak->landing.y);
            }
        }
        batch_end(&batch);
    }
    batch_begin(&batch, drawing->canvas, color_faded(COLOR_PEARL, 0.85F), BLEND_OVER);
    for (int i = 0; i < rainfall->count; i++) {
        if (rainfall->streaks[i].splashes && rainfall->streaks[i].ticks_left <= 0) {
            add_splash(&batch, drawing, &rainfall->streaks[i]);
        }
    }
    batch_end(&batch);
}

static void draw_drops(const Drawing *drawing)
{
    const World *world = drawing->scene->world;
    Batch batch;
    batch_begin(&batch, drawing->canvas, COLOR_FOAM, BLEND_OVER);
    for (int i = 0; i < world->drop_count; i++) {
        Point velocity = point_from_vec(world->drops[i].velocity);
        Point lag = drawing_lag(drawing, velocity);
        Point head = point_moved(lens_vec(drawing->lens, world->drops[i].position), lag.x, lag.y);
        float share = fminf(1, LONGEST_TAIL / 2 / (fabsf(velocity.x) + fabsf(velocity.y) + 1));
        batch_line(&batch, point_moved(head, -velocity.x * share, -velocity.y * share - 1), head,
                   0);
        batch_quad(&batch, (Quad){head.x - 1, head.y - 2, 2, 3});
    }
    batch_end(&batch);
}

// Overlapping puffs, so that a cloud of any width has round ends.
static void draw_cloud(const Drawing *drawing, Quad box)
{
    float zoom = drawing->lens.zoom;
    float room = fmaxf(box.w - (PUFF_WIDTH - 2 * CLOUD_OVERHANG) * zoom, 0);
    int gaps = (int)ceilf(room / (CLOUD_SPACING * zoom));
    float left = box.x + (box.w - room - PUFF_WIDTH * zoom) / 2;
    const Clip *clip = sprites_find(drawing->art->sprites, "rain/cloud");
    for (int i = 0; i <= gaps; i++) {
        Point at = {left + roundf(room * (float)i / (float)int_max(gaps, 1)),
                    box.y - (float)(PUFF_HEIGHT - 6 + i % 2 * 3) * zoom};
        clip_draw(drawing->canvas, clip, 0, at, (SpriteStyle){.scale_x = zoom, .scale_y = zoom});
    }
}

static void draw_sources(const Drawing *drawing)
{
    const Scene *scene = drawing->scene;
    const IndexList *showers = &scene->level->showers;
    for (int i = 0; i < showers->count; i++) {
        Shower shower;
        if (!rain_shower(scene->world, scene->level, showers->items[i], &shower) ||
            shower.is_cloudless || !drawing_is_near(drawing, shower.box, PUFF_WIDTH)) {
            continue;
        }
        Quad box = drawing_box(drawing, showers->items[i]);
        Vec above = {box_centre(shower.box).x, shower.box.y - CELL_SIZE / 4};
        bool roofed = grid_contains(&scene->level->grid, above, MARK_SOLID);
        if (!shower.moves && shower.box.w <= LEAK_WIDTH) {
            clip_draw(drawing->canvas, sprites_find(drawing->art->sprites, "rain/leak"),
                      scene->world->clock, (Point){box.x + box.w / 2, box.y},
                      (SpriteStyle){.scale_x = drawing->lens.zoom, .scale_y = drawing->lens.zoom});
        } else if (shower.moves || !roofed) {
            draw_cloud(drawing, box);
        }
    }
}

void rainfall_draw(const Rainfall *rainfall, const Drawing *drawing)
{
    draw_streaks(rainfall, drawing);
    draw_drops(drawing);
    draw_sources(drawing);
}
