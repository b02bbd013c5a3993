#include "squall/view/hero_look.h"

#include <math.h>
#include <stdio.h>

#include "gear.h"
#include "squall/physics/ray.h"
#include "squall/sim/bottle.h"
#include "squall/sim/crew.h"
#include "squall/sim/grapnel.h"
#include "squall/view/draw.h"

#define JUMP_STRETCH 0.24F
#define SPRING_STRETCH 0.36F
#define DEEPEST_SQUASH 0.3F
#define SQUASH_SPEED 1100.0F // px/s of fall that would flatten him altogether
#define RECOVERY 0.8F        // of the stretch that is left after a tick
#define UNNOTICED 0.03F
#define BLINK_FADE 0.6F
#define GHOST_FADE 0.45F
#define RUSH_CHANGE 0.12F // a tick

enum {
    BLINK_TICKS = 4,
    FLASH_TICKS = 4,
    LEVEL_SHOT = 25, // degrees either side of level
    GHOST_LEAP = PIXELS(96),
    TUCKING_TICKS = 14, // before he lands on a watcher
    FASTER_THAN_A_RUN = PIXELS_PER_SECOND(190),
    DANGLING_SPEED = PIXELS_PER_SECOND(70),

    // The degrees at which his clips are drawn.
    GENTLE = 27,
    STEEP = 45,
    LEAN_STEP = 15,
    MOST_LEAN = 75,
};

// A spring or a stomp happens to what is under his feet.
static bool concerns(const Hero *hero, const Event *event)
{
    if (event->type == EVENT_SPRING || event->type == EVENT_STOMP) {
        return box_contains(box_grown(hero->body.box, CELL_SIZE, CELL_SIZE), event->position);
    }
    return event_is_heros(event) && event->hero == hero->number;
}

static void take_note(HeroLook *look, const Event *event)
{
    Recollection fresh = {true, event->type, event->position, 0};
    switch (event->type) {
    case EVENT_SPRING:
    case EVENT_BOOST:
        look->stretch = SPRING_STRETCH;
        break;
    case EVENT_STOMP:
    case EVENT_JUMP:
        look->stretch = JUMP_STRETCH;
        break;
    case EVENT_LAND:
        look->stretch = -fminf((float)event->value / SQUASH_SPEED, DEEPEST_SQUASH);
        break;
    case EVENT_THROW:
    case EVENT_UNCORK:
        look->with_bottle = fresh;
        break;
    case EVENT_HOOK:
    case EVENT_UNHOOK:
    case EVENT_MISS:
        look->with_grapnel = fresh;
        break;
    case EVENT_RESCUE:
        look->with_gull = fresh;
        break;
    default:
        break;
    }
}

static void grow_older(Recollection *recollection)
{
    recollection->is_recent = recollection->is_recent && ++recollection->age < RECOLLECTION_TICKS;
}

// Degrees by which the ground under his middle falls to the right. He flies the way he is going.
static int slope_under(const Scene *scene, const Hero *hero)
{
    Vec velocity = hero->body.velocity;
    Vec along = {int_abs(velocity.x) + FIXED_ONE, velocity.y * hero->facing / 2};
    if (hero->body.grounded) {
        Vec middle = box_centre(hero->body.box);
        Vec below = {middle.x, box_bottom(hero->body.box) + HERO_WIDTH * 2 / 3};
        Hit hit;
        bool is_over_ground =
            ray_cast(&(Space){.grid = &scene->level->grid}, middle, below, CAST_ONEWAYS, &hit);
        along = is_over_ground ? (Vec){-hit.normal.y, hit.normal.x} : (Vec){FIXED_ONE, 0};
    }
    return (vec_angle(along) + 180) % 360 - 180;
}

static void follow_path(HeroLook *look, const Hero *hero)
{
    Point feet = point_from_vec(box_feet(hero->body.box));
    for (int i = HERO_PATH_TICKS - 1; i > 0; i--) {
        look->path[i] = look->rush > 0 ? look->path[i - 1] : feet;
    }
    look->path[0] = feet;
    float goal = hero_rush(hero);
    look->rush += float_clamp(goal - look->rush, -RUSH_CHANGE, RUSH_CHANGE);
}

float hero_rush(const Hero *hero)
{
    if (!hero_is_exposed(hero) || !(hero->sliding || hero->flung || hero_is_roped(hero))) {
        return 0;
    }
    Vec velocity = hero->body.velocity;
    Fixed speed = hero_is_roped(hero) ? vec_length(velocity) : int_abs(velocity.x);
    return float_clamp((float)(speed - FASTER_THAN_A_RUN) / (HERO_TOP_SPEED - FASTER_THAN_A_RUN), 0,
                       1);
}

void hero_look_tick(HeroLook *look, const Scene *scene, const Hero *hero, const Events *events)
{
    look->stretch = fabsf(look->stretch) > UNNOTICED ? look->stretch * RECOVERY : 0;
    look->slope = hero_is_low(hero) ? slope_under(scene, hero) : 0;
    grow_older(&look->with_bottle);
    grow_older(&look->with_grapnel);
    grow_older(&look->with_gull);
    follow_path(look, hero);
    for (int i = 0; events && i < events->count; i++) {
        if (concerns(hero, &events->items[i])) {
            take_note(look, &events->items[i]);
        } else if (events->items[i].type == EVENT_BOOST && events->items[i].value == hero->number) {
            look->stretch = -DEEPEST_SQUASH;
        }
    }
}

static const Clip *find_clip(const Drawing *drawing, const char *name)
{
    return sprites_find_in(drawing->art->sprites, "player", name);
}

// "<name>@<degrees>" is the same clip, turned clockwise.
static const Clip *find_leaning(const Drawing *drawing, const char *name, int degrees)
{
    char leaning[CLIP_NAME_SIZE];
    snprintf(leaning, sizeof leaning, "%s@%d", name, degrees);
    return find_clip(drawing, degrees != 0 ? leaning : name);
}

static const Clip *prone_clip(const Drawing *drawing, const Hero *hero, int slope)
{
    int steepness = int_abs(slope) > (STEEP + GENTLE) / 2 ? STEEP
                    : int_abs(slope) > GENTLE / 2         ? GENTLE
                                                          : 0;
    return find_leaning(drawing, hero_animation_name(hero->animation),
                        steepness * int_sign(slope) * hero->facing);
}

// His legs trail as he gathers speed, and are flung ahead as he rises.
static const Clip *swinging_clip(const Drawing *drawing, const Hero *hero)
{
    const Scene *scene = drawing->scene;
    Vec rope =
        vec_subtract(grapnel_anchor(scene->world, scene->level, hero->ring), grapnel_grip(hero));
    int lean = (vec_angle((Vec){-rope.y, rope.x * hero->facing}) + 180) % 360 - 180;
    lean = (int)divide_nearest(int_clamp(lean, -MOST_LEAN, MOST_LEAN), LEAN_STEP) * LEAN_STEP;
    bool is_going = hero->body.velocity.x * hero->facing > DANGLING_SPEED;
    return find_leaning(drawing, !is_going ? "swing" : lean >= 0 ? "swing_down" : "swing_up", lean);
}

// What his arms do with the bottle goes on whatever his legs are doing. NULL if they are too busy.
static const Clip *bottle_clip(const Drawing *drawing, const Hero *hero, const char *arms)
{
    static const char *const legs[ANIMATION_COUNT] = {[ANIMATION_IDLE] = "",
                                                      [ANIMATION_LAND] = "",
                                                      [ANIMATION_RUN] = "_run",
                                                      [ANIMATION_JUMP] = "_air",
                                                      [ANIMATION_FALL] = "_air"};
    if (!legs[hero->animation]) {
        return NULL;
    }
    char name[CLIP_NAME_SIZE];
    snprintf(name, sizeof name, "%s%s", arms, legs[hero->animation]);
    return find_clip(drawing, name);
}

static bool is_dropping_on_someone(const Scene *scene, const Hero *hero)
{
    if (!scene->level->rules->drop_takedowns) {
        return false;
    }
    int found[MAX_NEAR];
    Box path = box_swept(hero->body.box, (Vec){hero->body.velocity.x * TUCKING_TICKS,
                                               hero->body.velocity.y * TUCKING_TICKS});
    int count = scene_find(scene, path, TRAIT_WATCHER, found);
    for (int i = 0; i < count; i++) {
        const Actor *watcher = &scene->world->actors[found[i]];
        Fixed fall = hero->fallen + watcher->body.box.y - box_bottom(hero->body.box);
        if (fall >= HERO_TAKEDOWN_FALL && !actor_is_down(watcher) &&
            actor_describe(scene->world, scene->level, found[i]).emote != EMOTE_ALERT) {
            return true;
        }
    }
    return false;
}

static const Clip *body_clip(const Drawing *drawing, const Hero *hero, const HeroLook *look)
{
    switch (hero->animation) {
    case ANIMATION_SLIDE:
    case ANIMATION_CRAWL:
        return prone_clip(drawing, hero, look->slope);
    case ANIMATION_SWING:
        return swinging_clip(drawing, hero);
    case ANIMATION_FALL:
        return find_clip(drawing, hero->cushioned || is_dropping_on_someone(drawing->scene, hero)
                                      ? "drop"
                                      : "fall");
    case ANIMATION_SHOOT:
        if (int_abs(int_sine(hero->aim)) > int_sine(LEVEL_SHOT)) {
            return find_clip(drawing, int_sine(hero->aim) < 0 ? "shoot_up" : "shoot_down");
        }
        return find_clip(drawing, "shoot");
    default:
        return find_clip(drawing, hero_animation_name(hero->animation));
    }
}

static const Clip *choose_clip(const Drawing *drawing, const Hero *hero, const HeroLook *look,
                               int *age)
{
    Recollection latest = look->with_bottle;
    const Clip *clip =
        latest.is_recent ? bottle_clip(drawing, hero, latest.type == EVENT_THROW ? "lob" : "uncork")
                         : NULL;
    if (clip && latest.age < clip_duration(clip)) {
        *age = latest.age;
        return clip;
    }
    *age = hero->animation_ticks;
    clip =
        bottle_is_full(hero) && hero->throw_held > 0 ? bottle_clip(drawing, hero, "throw") : NULL;
    return clip ? clip : body_clip(drawing, hero, look);
}

// Lines of air along the way that he has come, at several heights, each paler toward its end.
static void draw_streaks(const Drawing *drawing, const Hero *hero, const HeroLook *look)
{
    static const struct {
        float height;    // as a share of his box
        int first, last; // ticks ago
    } streaks[] = {{0.2F, 2, 7}, {0.55F, 3, 9}, {0.95F, 2, 6}};
    Point shift = drawing_shift(drawing, hero_id(hero));
    for (int ago = 0; ago + 1 < HERO_PATH_TICKS; ago++) {
        float opacity = sqrtf(look->rush) * (1.15F - (float)ago / HERO_PATH_TICKS);
        Batch batch;
        batch_begin(&batch, drawing->canvas,
                    color_faded(hero->wet > 0 ? COLOR_FOAM : COLOR_WHITE, opacity), BLEND_OVER);
        for (int i = 0; i < COUNT_OF(streaks); i++) {
            float down = shift.y - lens_length(drawing->lens, hero->body.box.h) * streaks[i].height;
            if (ago >= streaks[i].first && ago < streaks[i].last) {
                batch_line(
                    &batch, point_moved(lens_point(drawing->lens, look->path[ago]), shift.x, down),
                    point_moved(lens_point(drawing->lens, look->path[ago + 1]), shift.x, down), 0);
            }
        }
        batch_end(&batch);
    }
}

void hero_draw(const Drawing *drawing, const Hero *hero, const HeroLook *look, bool steady)
{
    if (hero->mode == HERO_HIDING || !hero_is_aboard(hero)) {
        return;
    }
    if (look->rush > 0) {
        draw_streaks(drawing, hero, look);
    }
    gear_draw_rope(drawing, hero, look->with_grapnel);

    bool on_wall = hero->animation == ANIMATION_WALL_SLIDE;
    float stretch = hero_is_low(hero) || hero_is_roped(hero) ? 0 : look->stretch;
    SpriteStyle style = {
        .paint.flipped = (on_wall ? hero->wall_side : hero->facing) < 0,
        .scale_x = drawing->lens.zoom * (1 - stretch),
        .scale_y = drawing->lens.zoom * (1 + stretch),
    };
    bool is_struck = hero->animation == ANIMATION_HURT || hero->animation == ANIMATION_DIE;
    if (is_struck && hero->animation_ticks < FLASH_TICKS && !steady) {
        style.look = SPRITE_SILHOUETTE;
    } else if (hero->invulnerable > 0 && !is_struck) {
        float blink = (float)(hero->invulnerable / BLINK_TICKS % 2);
        style.paint.fade = BLINK_FADE * (steady ? 0.5F : blink);
    }
    int age = 0;
    const Clip *clip = choose_clip(drawing, hero, look, &age);
    if (clip && world_has_crew(drawing->scene->world)) {
        clip = sprites_find(drawing->art->crew[hero->number], clip->name);
    }
    clip_draw(drawing->canvas, clip, age, quad_feet(drawing_box(drawing, hero_id(hero))), style);
}

void hero_draw_ghost(const Drawing *drawing, const Pose *ghost, const Pose *previous)
{
    if (ghost->animation < 0 || ghost->animation >= ANIMATION_COUNT) {
        return;
    }
    Point feet = point_from_vec(ghost->feet);
    if (previous && vec_length(vec_subtract(ghost->feet, previous->feet)) < GHOST_LEAP) {
        feet = point_between(point_from_vec(previous->feet), feet, drawing->blend);
    }
    const Clip *clip = find_clip(drawing, hero_animation_name(ghost->animation));
    SpriteStyle style = {{ghost->facing < 0, COLOR_HAZE, GHOST_FADE},
                         SPRITE_PLAIN,
                         drawing->lens.zoom,
                         drawing->lens.zoom};
    clip_draw(drawing->canvas, clip, ghost->animation_ticks, lens_point(drawing->lens, feet),
              style);
    style.look = SPRITE_OUTLINE;
    style.paint.tint = COLOR_WHITE;
    style.paint.fade = 0;
    clip_draw(drawing->canvas, clip, ghost->animation_ticks, lens_point(drawing->lens, feet),
              style);
}
