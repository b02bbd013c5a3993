// A lobbed bottle of rain, which leaves a cloud where it bursts.
#include "squall/sim/bottle.h"

#include "../bottled_rain.h"
#include "../population.h"
#include "squall/base/language.h"
#include "squall/physics/ray.h"

enum {
    RADIUS = PIXELS(3),
    LOB_SPEED = PIXELS_PER_SECOND(320),
    GRAVITY = PIXELS_PER_SECOND_SQUARED(640),
    FASTEST_FALL = PIXELS_PER_SECOND(480),
    BURST_NOISE = PIXELS(112),
    PHASE_TICKS = 8,
};

enum {
    THROWER // a hero's id
};

typedef struct {
    Vec centre, velocity;
} Lob;

static Lob lob_from(const Hero *hero, int angle)
{
    return (Lob){box_centre(hero->body.box), vec_from_angle(angle, LOB_SPEED)};
}

// When it first meets something that a blade could strike, if that is sooner than `time`.
static bool meets_target(const Scene *scene, Circle circle, Vec move, int32_t *time)
{
    int near[MAX_NEAR];
    int count = scene_find(scene, box_swept(box_around(circle), move), TRAIT_TARGET, near);
    bool meets = false;
    for (int i = 0; i < count; i++) {
        const Actor *actor = &scene->world->actors[near[i]];
        Impact impact;
        if (!kind_has(actor->kind, TRAIT_SOLID) &&
            sweep_circle_box(circle, move, actor->body.box, &impact) && impact.entry > 0 &&
            impact.entry <= *time) {
            *time = impact.entry;
            meets = true;
        }
    }
    return meets;
}

// One tick of flight. Returns whether it burst.
static bool fly(const Scene *scene, Lob *lob)
{
    lob->velocity.y = int_min(lob->velocity.y + GRAVITY, FASTEST_FALL);
    Circle circle = {lob->centre, RADIUS};
    Surroundings surroundings;
    Box path = box_swept(box_around(circle), lob->velocity);
    const Space *space = scene_space(scene, box_grown(path, 1, 1), NOBODY, &surroundings);

    // Thrown from the shallows, it must be let out of them first.
    Hit hit;
    unsigned stoppers = lob->velocity.y > 0 ? CAST_ONEWAYS | CAST_WATER : CAST_SOLIDS;
    bool bursts = circle_cast(space, circle, lob->velocity, stoppers, &hit);
    int32_t time = bursts ? hit.time : TIME_ONE;
    bursts |= meets_target(scene, circle, lob->velocity, &time);
    lob->centre = sweep_position(lob->centre, lob->velocity, time);
    return bursts;
}

static bool is_lost(const Lob *lob, const Grid *grid)
{
    return lob->centre.y > grid->height + CELL_SIZE;
}

void bottle_arc(const Scene *scene, const Hero *hero, int angle, BottleArc *arc)
{
    Lob lob = lob_from(hero, angle);
    arc->points[0] = lob.centre;
    arc->count = 1;
    arc->bursts = false;
    while (!arc->bursts && arc->count < BOTTLE_ARC_POINTS && !is_lost(&lob, &scene->level->grid)) {
        arc->bursts = fly(scene, &lob);
        arc->points[arc->count++] = lob.centre;
    }
}

bool bottle_is_flying(const World *world, const Level *level)
{
    return population_find_spawned(world, level, KIND_BOTTLE) != NULL;
}

static void put(Actor *bottle, Lob lob)
{
    bottle->body.box = box_around((Circle){lob.centre, RADIUS});
    bottle->body.velocity = lob.velocity;
}

void bottle_lob(Tick *tick, const Hero *hero, int angle)
{
    Lob lob = lob_from(hero, angle);
    int index = tick_spawn(tick, KIND_BOTTLE, lob.centre);
    if (index != NOBODY) {
        Actor *bottle = tick_actor(tick, index);
        put(bottle, lob);
        bottle->facing = lob.velocity.x < 0 ? -1 : 1;
        bottle->memory[THROWER] = hero_id(hero);
        tick_refile(tick, index);
    }
}

static void step(Tick *tick, int index)
{
    Actor *bottle = tick_actor(tick, index);
    Lob lob = {box_centre(bottle->body.box), bottle->body.velocity};
    bool bursts = fly(&tick->scene, &lob);
    put(bottle, lob);
    bottle->gone = bursts || is_lost(&lob, &tick->level->grid);
    if (bursts) {
        tick_emit(tick, EVENT_SHATTER, index, lob.centre, 0);
        noise_make(tick, lob.centre, BURST_NOISE, bottle->memory[THROWER]);
        cloud_leave_over(tick, lob.centre);
    }
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    (void)level;
    report->radius = RADIUS;
    report->phase = (uint32_t)(world_state_age(world, &world->actors[index]) / PHASE_TICKS);
}

const ActorKind bottle_kind = {
    .name = "bottle",
    .help =
        TR_NOOP("A lobbed bottle of rain. Where it bursts, it makes a noise and leaves a cloud."),
    .width = 2 * RADIUS / FIXED_ONE,
    .height = 2 * RADIUS / FIXED_ONE,
    .traits = TRAIT_SPAWNED,
    .states = STATES("fly"),
    .look = {.depth = DEPTH_MISSILES, .style = STYLE_MISSILE},
    .step = step,
    .describe = describe,
};
