#include "squall/sim/grapnel.h"

#include "squall/physics/ray.h"
#include "squall/sim/sight.h"

enum {
    // The best ring is the one nearest this place, ahead of him and above: it gives a full swing.
    IDEAL_AHEAD = PIXELS(72),
    IDEAL_ABOVE = PIXELS(80),
    HEADING_SPEED = PIXELS_PER_SECOND(60), // any slower, and ahead is the way that he faces
    LEAVING_SPEED = PIXELS_PER_SECOND(120),
    LEFT_BEHIND = PIXELS(16),
    FASTEST_RING = PIXELS(64), // a tick: its box may be this far behind its anchor

    MATE_ABOVE = PIXELS(20), // at least, so that one who only runs beside him is not caught
    MATE_DANGLING_SPEED = PIXELS_PER_SECOND(120), // any faster on a rope, and he is only passing
    MATE_LIP_REACH = PIXELS(24),
};

bool grapnel_is_allowed(const Level *level)
{
    return level->rules->grapnel && level->settings[LEVEL_GRAPNEL].number;
}

Vec grapnel_anchor(const World *world, const Level *level, int ring)
{
    return is_hero_id(ring) ? grapnel_grip(&world->heroes[hero_number(ring)])
                            : actor_describe(world, level, ring).anchor;
}

static bool line_is_clear(const Scene *scene, Vec grip, Vec anchor)
{
    Surroundings near;
    Box line = box_swept((Box){grip.x, grip.y, 0, 0}, vec_subtract(anchor, grip));
    scene_space(scene, box_grown(line, 1, 1), NOBODY, &near);

    int kept = 0;
    for (int i = 0; i < near.space.obstacle_count; i++) {
        if (!box_contains(box_grown(near.obstacles[i].box, FIXED_ONE, FIXED_ONE), anchor)) {
            near.obstacles[kept++] = near.obstacles[i];
        }
    }
    near.space.obstacle_count = kept;
    return ray_is_clear(&near.space, grip, anchor);
}

static bool reaches_mate(const Scene *scene, Vec grip, const Hero *mate)
{
    Vec hands = grapnel_grip(mate);
    for (int side = -1; side <= 1 && hero_is_exposed(mate); side++) {
        Vec lip = vec_add(hands, (Vec){side * MATE_LIP_REACH, 0});
        if (sight_is_clear(scene, grip, lip, NOBODY) && sight_is_clear(scene, lip, hands, NOBODY)) {
            return true;
        }
    }
    return false;
}

bool grapnel_reaches(const Scene *scene, Vec grip, int ring)
{
    return is_hero_id(ring)
               ? reaches_mate(scene, grip, &scene->world->heroes[hero_number(ring)])
               : line_is_clear(scene, grip, grapnel_anchor(scene->world, scene->level, ring));
}

// A player who flies away from his last ring means the next one, even if he asks for it early.
static bool is_barred(const Hero *hero, int ring, Vec anchor)
{
    Fixed speed = hero->body.velocity.x;
    bool is_leaving = hero->left_ring && int_abs(speed) >= LEAVING_SPEED &&
                      (grapnel_grip(hero).x - anchor.x) * int_sign(speed) > LEFT_BEHIND;
    return ring == hero->ring && (hero_is_roped(hero) || hero->ring_lock > 0 || is_leaving);
}

// Only one who is held up himself can be caught, or two could climb the sky by turns.
static bool can_bear(const Hero *mate, const Hero *hero)
{
    bool dangles = hero_is_roped(mate) && !is_hero_id(mate->ring) &&
                   vec_length(mate->body.velocity) <= MATE_DANGLING_SPEED;
    return (mate->body.grounded || mate->mode == HERO_CLIMBING || dangles) &&
           !(hero_is_roped(mate) && mate->ring == hero_id(hero)) &&
           grapnel_grip(mate).y <= grapnel_grip(hero).y - MATE_ABOVE;
}

static int best_of(const Scene *scene, const Hero *hero, const int *rings, int count)
{
    Vec grip = grapnel_grip(hero);
    Fixed speed = hero->body.velocity.x;
    int heading = int_abs(speed) >= HEADING_SPEED ? int_sign(speed) : hero->facing;
    Vec ideal = vec_add(grip, (Vec){heading * IDEAL_AHEAD, -IDEAL_ABOVE});

    int best = NOBODY;
    int64_t least = INT64_MAX;
    for (int i = 0; i < count; i++) {
        Vec anchor = grapnel_anchor(scene->world, scene->level, rings[i]);
        Vec miss = vec_subtract(anchor, ideal);
        if (anchor.y < grip.y && vec_dot(miss, miss) < least &&
            !is_barred(hero, rings[i], anchor) &&
            vec_length(vec_subtract(anchor, grip)) <= ROPE_LONGEST &&
            grapnel_reaches(scene, grip, rings[i])) {
            least = vec_dot(miss, miss);
            best = rings[i];
        }
    }
    return best;
}

int grapnel_best_ring(const Scene *scene, const Hero *hero)
{
    if (!grapnel_is_allowed(scene->level) || !hero_is_exposed(hero) || hero->stunned > 0) {
        return NOBODY;
    }

    int near[MAX_NEAR];
    Box area = box_around((Circle){grapnel_grip(hero), ROPE_LONGEST + FASTEST_RING});
    int ring = best_of(scene, hero, near, scene_find(scene, area, TRAIT_RING, near));
    if (ring != NOBODY || scene->world->hero_count == 1) {
        return ring;
    }

    int count = 0;
    for (int i = 0; i < scene->world->hero_count; i++) {
        if (can_bear(&scene->world->heroes[i], hero)) {
            near[count++] = hero_id(&scene->world->heroes[i]);
        }
    }
    return best_of(scene, hero, near, count);
}
