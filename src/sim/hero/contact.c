// What the hero runs into: hazards in the terrain, and actors.
#include "control.h"

#include "../doom.h"
#include "squall/physics/sweep.h"
#include "squall/sim/talker.h"

enum {
    SAMPLE_SPACING = PIXELS(8),
    RESCUE_SPEED = PIXELS_PER_SECOND(480), // throws an invincible hero out of a pit
    USE_REACH = PIXELS(8),
    TALK_REACH = PIXELS(12), // beyond that

    STOMP_DEPTH = PIXELS(6), // how far below its top his feet may have been
    STOMP_BOUNCE = PIXELS_PER_SECOND(220),
    STOMP_BOUNCE_HELD = PIXELS_PER_SECOND(350),
};

static void sink(Tick *tick, Hero *hero, DeathCause cause)
{
    if (hero_is_invincible(tick->world)) {
        hero_launch(hero, RESCUE_SPEED);
    } else {
        hero_kill(tick, hero, cause);
    }
}

static void touch_terrain(Tick *tick, Hero *hero, Box box)
{
    const Grid *grid = &tick->level->grid;
    Vec feet = box_feet(box);

    bool is_bare = grid_is_bare(grid, box);
    bool is_wet = !is_bare && grid_overlaps(grid, box, MARK_WATER);
    if (is_wet != hero->wading) {
        hero->wading = is_wet;
        tick_emit(tick, EVENT_SPLASH, hero_id(hero), feet, is_wet ? 1 : -1);
    }

    if (!is_bare && grid_overlaps(grid, spike_box(box), MARK_SPIKES) &&
        !hero_is_invincible(tick->world)) {
        hero_kill(tick, hero, DEATH_SPIKES);
    } else if (is_wet &&
               grid_contains(grid, (Vec){feet.x, feet.y - HERO_NOSE_HEIGHT}, MARK_WATER)) {
        sink(tick, hero, DEATH_WATER);
    } else if (box.y > grid->height) {
        sink(tick, hero, DEATH_PIT);
    }
}

static void touch_actors(Tick *tick, Hero *hero, Box before, Vec move)
{
    int near[MAX_NEAR];
    int count = scene_find(&tick->scene, box_swept(before, move), 0, near);

    for (int i = 0; i < count && hero_is_exposed(hero); i++) {
        const Actor *actor = tick_actor(tick, near[i]);
        const ActorKind *kind = actor_kind(actor->kind);
        Impact impact;
        if (kind->touch && !actor->gone &&
            (box_overlaps(hero->body.box, actor->body.box) ||
             (sweep_box_box(before, move, actor->body.box, &impact) && impact.entry > 0))) {
            kind->touch(tick, near[i], hero);
        }
    }
}

void hero_touch_things(Tick *tick, Hero *hero, Box before)
{
    Vec move = {hero->body.box.x - before.x, hero->body.box.y - before.y};
    touch_actors(tick, hero, before, move);

    // Samples closer than his own width leave no gap for a hazard to hide in.
    int samples = 1 + int_max(int_abs(move.x), int_abs(move.y)) / SAMPLE_SPACING;
    for (int i = 1; i <= samples && hero_is_exposed(hero); i++) {
        touch_terrain(tick, hero, box_moved(before, vec_scale(move, i, samples)));
    }
}

static int nearest_usable(const Scene *scene, const Hero *hero, Box reach, IndexList candidates)
{
    const World *world = scene->world;
    Vec hand = vec_add(box_centre(hero->body.box), (Vec){hero->facing * HERO_WIDTH / 2, 0});
    int nearest = NOBODY;
    int64_t least = INT64_MAX;
    for (int i = 0; i < candidates.count; i++) {
        int index = candidates.items[i];
        Box box = world->actors[index].body.box;
        Vec away = vec_subtract(box_centre(box), hand);
        if (vec_dot(away, away) < least && box_overlaps(box, reach) &&
            actor_describe(world, scene->level, index).usable) {
            least = vec_dot(away, away);
            nearest = index;
        }
    }
    return nearest;
}

int scene_usable(const Scene *scene, const Hero *hero)
{
    Box reach = box_grown(hero->body.box, USE_REACH, FIXED_ONE);
    int near[MAX_NEAR];
    int found =
        nearest_usable(scene, hero, reach, (IndexList){near, scene_find(scene, reach, 0, near)});
    return found != NOBODY ? found
                           : nearest_usable(scene, hero, box_grown(reach, TALK_REACH, 0),
                                            talkers_in(scene->level));
}

void hero_use(Tick *tick, Hero *hero)
{
    int index = hero_presses(tick, hero, BUTTON_USE) ? scene_usable(&tick->scene, hero) : NOBODY;
    if (index != NOBODY) {
        actor_kind(tick_actor(tick, index)->kind)->use(tick, index, hero);
    }
}

void hero_meet_small_enemy(Tick *tick, Hero *hero, int index)
{
    Box enemy = tick_actor(tick, index)->body.box;
    int side = box_centre(hero->body.box).x < box_centre(enemy).x ? -1 : 1;

    bool came_from_above = hero->last_bottom <= enemy.y + STOMP_DEPTH;
    if (!came_from_above) {
        hero_hurt(tick, hero, side);
    } else if (box_bottom(hero->body.box) >= hero->last_bottom) {
        tick_emit(tick, EVENT_STOMP, index, (Vec){box_centre(enemy).x, enemy.y}, 0);
        tick_strike(tick, index, (Blow){BLOW_STOMP, hero_id(hero), .direction = -side});
        hero_launch(hero, hero_holds(tick, hero, BUTTON_JUMP) ? STOMP_BOUNCE_HELD : STOMP_BOUNCE);
    }
}
