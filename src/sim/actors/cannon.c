#include "squall/sim/cannon.h"

#include "../projectile.h"
#include "../switches.h"
#include "squall/base/language.h"
#include "squall/physics/ray.h"

enum {
    MUZZLE_HEIGHT = PIXELS(8),
    RECOIL_TICKS = 18,
    PHASE_TICKS = 8,
};

enum {
    IDLE,
    FIRE,
};

enum {
    ANGLE = POWERED_PROPERTY_COUNT,
    SPEED,
    PERIOD,
    GRAVITY,
    OFFSET,
};

static const Property properties[] = {
    POWERED_PROPERTIES("It holds its fire while this many are on."),
    [ANGLE] = NUMBER_PROPERTY("angle", 180, -360, 360, "degrees", "Its aim, clockwise from right.",
                              .role = ROLE_AIM),
    [SPEED] = NUMBER_PROPERTY("speed", 180, 0, 3840, "px/s", "How fast a ball leaves."),
    [PERIOD] = INT_PROPERTY("period", 120, 1, 1000000, "ticks", "The time between shots."),
    [GRAVITY] = NUMBER_PROPERTY("gravity", 0, 0, 100000, "px/s²", "The pull on its balls."),
    [OFFSET] = INT_PROPERTY("offset", 0, 0, 1000000, "ticks", "The wait before its first shot."),
};

static Launch cannon_launch(Box box, const Value *values)
{
    Vec muzzle = vec_add(box_feet(box), (Vec){0, -MUZZLE_HEIGHT});
    int32_t angle = (values[ANGLE].number + DEGREES(360)) % DEGREES(360);
    return (Launch){muzzle, angle, values[SPEED].number, values[GRAVITY].number};
}

// Ticks since its first shot was due; negative before that.
static int32_t cannon_time(const World *world, const Value *values)
{
    return world->clock - 1 - values[OFFSET].number;
}

static void start(World *world, const Level *level, int index)
{
    Actor *cannon = &world->actors[index];
    const Value *values = world_placement(world, level, index)->values;
    cannon->facing = launch_facing(cannon_launch(cannon->body.box, values));
}

static void step(Tick *tick, int index)
{
    Actor *cannon = tick_actor(tick, index);
    const Value *values = tick_values(tick, index);
    int32_t time = cannon_time(tick->world, values);

    if (time >= 0 && time % values[PERIOD].number == 0 && !switch_is_triggered(cannon, values)) {
        actor_enter(tick->world, cannon, FIRE);
        projectile_fire(tick, KIND_CANNONBALL, cannon_launch(cannon->body.box, values), index);
    } else if (cannon->state == FIRE && world_state_age(tick->world, cannon) >= RECOIL_TICKS) {
        actor_enter(tick->world, cannon, IDLE);
    }
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    const Value *values = world_placement(world, level, index)->values;
    int32_t time = cannon_time(world, values);

    report->angle = fixed_floor(cannon_launch(world->actors[index].body.box, values).angle);
    report->phase = (uint32_t)divide_down(time % values[PERIOD].number, PHASE_TICKS);
}

int cannon_arc(const Level *level, int index, Vec *points, int capacity)
{
    const Placement *placement = &level->placements[index];
    Launch launch = cannon_launch(placement->box, placement->values);
    Space walls = {.grid = &level->grid};

    for (int age = 0; age < capacity; age++) {
        Vec from = launch_position(launch, int_max(age - 1, 0));
        points[age] = launch_position(launch, age);

        Hit hit;
        Circle ball = {from, CANNONBALL_RADIUS};
        if (circle_cast(&walls, ball, vec_subtract(points[age], from), CAST_SOLIDS, &hit)) {
            points[age] = hit.point;
            return age + 1;
        }
        if (launch_is_lost(launch, age, &level->grid)) {
            return age + 1;
        }
    }
    return capacity;
}

static const Reaction reactions[] = {
    {EVENT_FIRE, "cannon", {"smoke", 4, SCATTER_ALONG_VALUE, .speed = 144}, .shake = 12},
};

const ActorKind cannon_kind = {
    .name = "cannon",
    .help = TR_NOOP("Fires cannonballs to a steady beat, from 8 px above its feet."),
    .width = 20,
    .height = 14,
    .traits = TRAIT_FIXTURE | TRAIT_POWERED,
    .properties = PROPERTIES(properties),
    .states = STATES("idle", "fire"),
    .look = {.depth = DEPTH_THINGS, .style = STYLE_CANNON, .reactions = REACTIONS(reactions)},
    .start = start,
    .step = step,
    .describe = describe,
    .line_of_fire = cannon_arc,
};
