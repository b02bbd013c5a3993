#include "../enemy.h"
#include "squall/base/language.h"
#include "squall/physics/ray.h"

enum {
    REACH_ACROSS = PIXELS(72),
    REACH_DOWN = PIXELS(104), // within what the camera always shows
    WARNING_TICKS = 28,
    DIVE_TICKS = 26,
    CLIMB_TICKS = 52,
    REST_TICKS = 60,
    DOWN_TICKS = 50,
    KNOCKED_UP = PIXELS_PER_SECOND(110),
    TUMBLE_GRAVITY = PIXELS_PER_SECOND_SQUARED(800),
    PHASE_TICKS = 8,
};

enum {
    FLY,
    HOVER,
    DIVE,
    CLIMB,
    DOWN,
};

enum {
    FACING,
    PATROL,
    SPEED,
    DIVES,
};

enum {
    SWOOP_X, // from where the dive began to its lowest point
    SWOOP_Y,
    RESTING,
    LAST_TURN,
    WOUNDS,
};

static const Property properties[] = {
    [FACING] = CHOICE_PROPERTY("facing", "left", "left|right", "The way that it sets off.",
                               .role = ROLE_FACING),
    [PATROL] = NUMBER_PROPERTY("patrol", 64, 0, 4096, "px", "How far it flies each way.",
                               .role = ROLE_PATROL),
    [SPEED] = NUMBER_PROPERTY("speed", 45, 0, 480, "px/s", "How fast it patrols."),
    [DIVES] = BOOL_PROPERTY("dives", true, "It squawks and swoops at the hero below it."),
    ENEMY_PROPERTIES(1),
};

static void start(World *world, const Level *level, int index)
{
    bool right = world_placement(world, level, index)->values[FACING].number;
    world->actors[index].facing = right ? 1 : -1;
}

static void patrol(Tick *tick, int index)
{
    Actor *gull = tick_actor(tick, index);
    const Value *values = tick_values(tick, index);
    if (values[PATROL].number == 0) {
        return;
    }

    Vec step = {gull->facing * speed_per_tick(values[SPEED].number), 0};
    Box next = box_moved(gull->body.box, step);
    Surroundings surroundings;

    if ((box_feet(next).x - gull->home.x) * gull->facing > values[PATROL].number ||
        space_blocks(scene_space(&tick->scene, next, index, &surroundings), next)) {
        gull->facing *= actor_should_turn(tick, index, &gull->memory[LAST_TURN]) ? -1 : 1;
    } else {
        gull->body.velocity = step;
    }
}

// It dives at where the hero was when it squawked, so moving on is enough to dodge.
static bool choose_swoop(Tick *tick, int index)
{
    Actor *gull = tick_actor(tick, index);
    const Hero *hero = tick_nearest_hero(tick, index);
    Vec from = box_centre(gull->body.box);
    Vec swoop = vec_subtract(box_centre(hero->body.box), from);

    if (int_abs(swoop.x) > REACH_ACROSS || swoop.y < HERO_HEIGHT || swoop.y > REACH_DOWN ||
        !hero_is_exposed(hero)) {
        return false;
    }

    Hit hit;
    Surroundings surroundings;
    Circle body = {from, gull->body.box.h / 2};
    Box path = box_swept(gull->body.box, swoop);
    const Space *space = scene_space(&tick->scene, path, index, &surroundings);
    if (circle_cast(space, body, swoop, CAST_ONEWAYS, &hit)) {
        return false;
    }

    gull->memory[SWOOP_X] = swoop.x;
    gull->memory[SWOOP_Y] = swoop.y;
    gull->facing = swoop.x < 0 ? -1 : 1;
    return true;
}

static void fly(Tick *tick, int index)
{
    Actor *gull = tick_actor(tick, index);

    if (gull->memory[RESTING] > 0) {
        gull->memory[RESTING]--;
    } else if (tick_values(tick, index)[DIVES].number && choose_swoop(tick, index)) {
        actor_enter(tick->world, gull, HOVER);
        tick_emit(tick, EVENT_CALL, index, box_centre(gull->body.box), 0);
        return;
    }
    patrol(tick, index);
}

// How much of `whole` is covered after `age` of `ticks`, starting and ending slowly.
static Vec eased(Vec whole, int64_t age, int64_t ticks)
{
    return vec_scale(whole, age * age * (3 * ticks - 2 * age), ticks * ticks * ticks);
}

// Goes down the swoop, or back up it to exactly where it began. Returns whether it has arrived.
static bool follow_swoop(Actor *gull, int age, int ticks, int direction)
{
    Vec whole = {direction * gull->memory[SWOOP_X], direction * gull->memory[SWOOP_Y]};
    gull->body.velocity = vec_subtract(eased(whole, age, ticks), eased(whole, age - 1, ticks));
    return age == ticks;
}

static void step(Tick *tick, int index)
{
    Actor *gull = tick_actor(tick, index);
    if (tick->level->rules->hazards_hurt_creatures && actor_is_in_hazard(&tick->scene, gull)) {
        tick_strike(tick, index, (Blow){BLOW_CRUSH, NOBODY, .direction = -gull->facing});
    }
    int age = world_state_age(tick->world, gull);

    if (gull->state != DOWN) {
        gull->body.velocity = (Vec){0, 0};
    }

    if (gull->state == FLY) {
        fly(tick, index);
    } else if (gull->state == HOVER && age == WARNING_TICKS) {
        actor_enter(tick->world, gull, DIVE);
    } else if (gull->state == DIVE && follow_swoop(gull, age, DIVE_TICKS, 1)) {
        actor_enter(tick->world, gull, CLIMB);
        gull->facing = -gull->facing;
    } else if (gull->state == CLIMB && follow_swoop(gull, age, CLIMB_TICKS, -1)) {
        actor_enter(tick->world, gull, FLY);
        gull->memory[RESTING] = REST_TICKS;
    } else if (gull->state == DOWN) {
        gull->body.velocity.y += TUMBLE_GRAVITY;
        gull->gone = age >= DOWN_TICKS;
    }
    gull->body.box = box_moved(gull->body.box, gull->body.velocity);
}

static void touch(Tick *tick, int index, Hero *hero)
{
    if (tick_actor(tick, index)->state != DOWN) {
        hero_meet_small_enemy(tick, hero, index);
    }
}

static void strike(Tick *tick, int index, Blow blow)
{
    Actor *gull = tick_actor(tick, index);
    if (gull->state == DOWN || blow.type == BLOW_WATER ||
        !enemy_take_blow(tick, index, blow, &gull->memory[WOUNDS])) {
        return;
    }

    actor_enter(tick->world, gull, DOWN);
    gull->body.velocity = (Vec){blow.direction * KNOCKED_UP / 2, -KNOCKED_UP};
    tick_emit(tick, EVENT_DEFEAT, index, box_centre(gull->body.box), 0);
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    const Actor *gull = &world->actors[index];

    if (gull->state == HOVER || gull->state == CLIMB) {
        report->clip = "fly";
    }
    if (gull->state == FLY) {
        report->phase = (uint32_t)(gull->body.box.x / CELL_SIZE * 2 + (gull->facing > 0));
    } else if (gull->state != DOWN) {
        report->phase = (uint32_t)(world_state_age(world, gull) / PHASE_TICKS);
    }
    if (gull->state != DOWN) {
        enemy_report_health(world_placement(world, level, index), gull->memory[WOUNDS], report);
    }
}

static const Reaction reactions[] = {
    {EVENT_CALL, .sound = "gull"},
    {EVENT_DEFEAT, "gull", .burst = {"feather", 5, SCATTER_UP, 84, .gravity = 108, .life = 60}},
};

const ActorKind gull_kind = {
    .name = "gull",
    .help = TR_NOOP("Flies to and fro, and swoops. Any blow or a stomp downs it."),
    .width = 16,
    .height = 10,
    .traits = TRAIT_TARGET | TRAIT_ENEMY,
    .hints = HINT_AIRBORNE,
    .properties = PROPERTIES(properties),
    .states = STATES("fly", "hover", "dive", "climb", "down"),
    .down_state = DOWN,
    .look = {.reactions = REACTIONS(reactions)},
    .start = start,
    .step = step,
    .signal = enemy_is_down,
    .touch = touch,
    .strike = strike,
    .describe = describe,
};
