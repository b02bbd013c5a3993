#include "senses.h"

enum {
    // More than anyone moves in a tick, so that nobody can step over a noise's edge unawares.
    EDGE_WIDTH = PIXELS(4),
    HANDS_REACH = PIXELS(4), // of a hero, to what he pushes or pulls

    FOOTSTEP_RADIUS = PIXELS(26),
    FOG_FOOTSTEP_RADIUS = 2 * FOOTSTEP_RADIUS, // wide enough to show the ground around him
    FOOTSTEP_TICKS = 32,
    OUT_OF_STEP_TICKS = 11, // between neighbours
    FIDGET_TICKS = 3 * FOOTSTEP_TICKS,
    // Farther from the hero than this, footsteps would only crowd out noises that matter.
    FOOTSTEP_RANGE_ACROSS = PIXELS(448),
    FOOTSTEP_RANGE_DOWN = PIXELS(256),
};

const Hero *senses_see_hero(const Scene *scene, Cone cone, bool all_round)
{
    const Hero *nearest = NULL;
    int64_t least = INT64_MAX;
    for (int i = 0; i < scene->world->hero_count; i++) {
        const Hero *hero = &scene->world->heroes[i];
        Vec away = vec_subtract(box_centre(hero->body.box), cone.eye);
        if (vec_dot(away, away) < least &&
            (sight_finds_hero(scene, hero, cone) ||
             (all_round &&
              sight_finds_hero_around(scene, hero, (Circle){cone.eye, TRACKING_RADIUS})))) {
            least = vec_dot(away, away);
            nearest = hero;
        }
    }
    return nearest;
}

int senses_notice_pushing(const Scene *scene, const Hero *hero, Box watcher, Cone cone)
{
    if (hero->pushing == 0 || !hero_is_exposed(hero)) {
        return NOBODY;
    }
    int found[MAX_NEAR];
    Box hands = box_moved(hero->body.box, (Vec){hero->pushing * HANDS_REACH, 0});
    int count = scene_find(scene, hands, TRAIT_SOLID | TRAIT_RIDER, found);
    for (int i = 0; i < count; i++) {
        const Actor *pushed = &scene->world->actors[found[i]];
        if (!actor_is_down(pushed) && (box_overlaps(box_grown(watcher, 1, 0), pushed->body.box) ||
                                       sight_finds_actor(scene, found[i], cone))) {
            return found[i];
        }
    }
    return NOBODY;
}

static Fixed distance_to_ear(Vec origin, Box listener, Fixed hearing)
{
    if (hearing > 0) {
        return int_max(vec_length(vec_subtract(origin, box_centre(listener))) - hearing, 0);
    }
    Vec nearest = {int_clamp(origin.x, listener.x, box_right(listener)),
                   int_clamp(origin.y, listener.y, box_bottom(listener))};
    return vec_length(vec_subtract(origin, nearest));
}

const Noise *senses_hear(const World *world, int index, Fixed hearing)
{
    Box listener = world->actors[index].body.box;
    Box ears = box_grown(listener, hearing + 1, hearing + 1);
    const Noise *heard = NULL;
    for (int i = 0; i < world->noise_count; i++) {
        const Noise *noise = &world->noises[i];
        bool is_shout = noise->type == NOISE_SHOUT;
        if (!noise->alarms || (is_shout && noise->source == index) ||
            (!is_shout && heard && heard->type == NOISE_SHOUT) ||
            !box_overlaps(ears, box_around((Circle){noise->origin, noise->radius}))) {
            continue;
        }
        Fixed distance = distance_to_ear(noise->origin, listener, hearing);
        if (distance <= noise->radius && distance > noise->last_radius - EDGE_WIDTH) {
            heard = noise;
        }
    }
    return heard;
}

Fixed senses_reach_by_lamplight(const Scene *scene, Cone cone)
{
    if (!(scene->level->placed_traits & TRAIT_LIGHT)) {
        return cone.reach;
    }
    Box ahead = {cone.facing > 0 ? cone.eye.x : cone.eye.x - SIGHT_LIMIT, cone.eye.y - GLOW_LIMIT,
                 SIGHT_LIMIT, 2 * GLOW_LIMIT};
    int found[MAX_NEAR];
    int count = scene_find(scene, ahead, TRAIT_LIGHT, found);

    Fixed reach = cone.reach;
    for (int i = 0; i < count; i++) {
        Circle glow;
        if (sight_glow(scene, found[i], &glow) &&
            int_abs(glow.centre.y - cone.eye.y) <= glow.radius &&
            sight_is_clear(scene, cone.eye, glow.centre, NOBODY)) {
            reach = int_max(reach, int_abs(glow.centre.x - cone.eye.x) + glow.radius);
        }
    }
    return int_min(reach, SIGHT_LIMIT);
}

void senses_make_own_noise(Tick *tick, int index)
{
    const Body *body = &tick_actor(tick, index)->body;
    bool is_moving = body->velocity.x != 0 || body->velocity.y != 0;
    bool is_foggy = tick->level->settings[LEVEL_FOG].number;
    int period = is_moving ? FOOTSTEP_TICKS : FIDGET_TICKS;
    if (tick_staggered_clock(tick, index, OUT_OF_STEP_TICKS) % period != 0 ||
        (!is_moving && !is_foggy)) {
        return;
    }
    Box earshot = box_grown(body->box, FOOTSTEP_RANGE_ACROSS, FOOTSTEP_RANGE_DOWN);
    if (box_overlaps(earshot, tick_nearest_hero(tick, index)->body.box)) {
        noise_make(tick, box_feet(body->box), is_foggy ? FOG_FOOTSTEP_RADIUS : FOOTSTEP_RADIUS,
                   index);
    }
}
