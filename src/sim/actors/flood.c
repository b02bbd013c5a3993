// Deadly water that fills its rectangle from the bottom up.
#include "squall/sim/flood.h"

#include "../switches.h"
#include "../tick.h"
#include "squall/base/language.h"

enum {
    STILL,
    RISING,
    FULL,
};

enum {
    DEPTH = POWERED_PROPERTY_COUNT,
    SPEED,
    LEAD,
    HURRY,
    RESUMES,
};

enum {
    SURFACE,
    IS_UNLEASHED, // it needs no power
    WAITS_UNTIL,  // the clock, after a respawn
    RESPAWN_Y,
};

enum {
    MERCY_TICKS = 6 * TICKS_PER_SECOND, // for which a hero who respawns may stand still
    SETTING_OFF = PIXELS(32),           // a climb that ends that wait
    HURRYING_RANGE = PIXELS(96),        // beyond its lead, at which it reaches its full hurry
    RESCUE_SPEED = PIXELS_PER_SECOND(480),
    PHASE_HEIGHT = PIXELS(32),
    ROAR_TICKS = 60,
};

static const Property properties[] = {
    POWERED_PROPERTIES("It rises while this many are on."),
    [DEPTH] = NUMBER_PROPERTY("depth", 0, 0, 65536, "px", "How deep it is before it rises."),
    [SPEED] = NUMBER_PROPERTY("speed", 32, 1, 480, "px/s", "How fast it rises."),
    [LEAD] = NUMBER_PROPERTY("lead", 160, 48, 4096, "px",
                             "How far below a checkpoint it restarts. It hurries only while every "
                             "hero is farther above it than this."),
    [HURRY] = NUMBER_PROPERTY("hurry", 120, 0, 960, "px/s", "The most speed that hurrying adds."),
    [RESUMES] = BOOL_PROPERTY("resumes", true,
                              "A respawn at a checkpoint in its way sets it rising, even without "
                              "power. Turn this off if heroes pass one before they let it loose."),
};

static bool is_over(Box basin, Vec point)
{
    return point.x >= basin.x && point.x < box_right(basin);
}

Box flood_water(const World *world, const Level *level, int index)
{
    Box basin = level->placements[index].box;
    Fixed surface = world->actors[index].memory[SURFACE];
    return (Box){basin.x, surface, basin.w, box_bottom(basin) - surface};
}

Fixed flood_depth_at(const World *world, const Level *level, Vec point)
{
    IndexList floods = level->by_kind[KIND_FLOOD];
    Fixed depth = 0;
    for (int i = 0; i < floods.count; i++) {
        Box water = flood_water(world, level, floods.items[i]);
        depth = box_contains(water, point) ? int_max(depth, point.y - water.y) : depth;
    }
    return depth;
}

static void start(World *world, const Level *level, int index)
{
    Actor *flood = &world->actors[index];
    const Value *values = level->placements[index].values;
    Box basin = flood->body.box;
    int32_t *memory = flood->memory;
    memory[SURFACE] = int_max(box_bottom(basin) - values[DEPTH].number, basin.y);
    memory[IS_UNLEASHED] = !level->placements[index].is_linked;

    int checkpoint = world->progress.checkpoint;
    Vec feet =
        checkpoint == FROM_START ? level->start : box_feet(level->placements[checkpoint].box);
    Fixed restart = int_max(feet.y + values[LEAD].number, basin.y);
    if (checkpoint != FROM_START && is_over(basin, feet) && restart < memory[SURFACE] &&
        (values[RESUMES].number || memory[IS_UNLEASHED] || switch_is_triggered(flood, values))) {
        memory[SURFACE] = restart;
        memory[IS_UNLEASHED] |= values[RESUMES].number;
    }
    memory[RESPAWN_Y] = feet.y;
    memory[WAITS_UNTIL] =
        MERCY_TICKS - (memory[SURFACE] - feet.y) / speed_per_tick(values[SPEED].number);
}

// The feet of the lowest hero who is over it, or its own surface if there is none.
static Fixed lowest_feet(const World *world, const Actor *flood)
{
    Fixed lowest = INT32_MIN;
    for (int i = 0; i < world->hero_count; i++) {
        const Hero *hero = &world->heroes[i];
        if (hero_is_in_play(hero) && is_over(flood->body.box, box_feet(hero->body.box))) {
            lowest = int_max(lowest, box_bottom(hero->body.box));
        }
    }
    return lowest == INT32_MIN ? flood->memory[SURFACE] : lowest;
}

static void rise(Tick *tick, int index)
{
    Actor *flood = tick_actor(tick, index);
    const Value *values = tick_values(tick, index);
    int32_t *memory = flood->memory;
    Fixed feet = lowest_feet(tick->world, flood);
    if (feet < memory[RESPAWN_Y] - SETTING_OFF) {
        memory[WAITS_UNTIL] = 0;
    }
    if (tick->world->clock < memory[WAITS_UNTIL]) {
        return;
    }

    Fixed lag = int_clamp(memory[SURFACE] - feet - values[LEAD].number, 0, HURRYING_RANGE);
    Fixed speed = speed_per_tick(values[SPEED].number) +
                  speed_per_tick(values[HURRY].number) * lag / HURRYING_RANGE;
    memory[SURFACE] = int_max(memory[SURFACE] - speed, flood->body.box.y);
}

static void drown_heroes(Tick *tick, Box water)
{
    for (int i = 0; i < tick->world->hero_count; i++) {
        Hero *hero = &tick->world->heroes[i];
        Vec feet = box_feet(hero->body.box);
        if (!hero_is_in_play(hero) ||
            !box_contains(water, (Vec){feet.x, feet.y - HERO_NOSE_HEIGHT})) {
            continue;
        }
        if (!hero_is_invincible(tick->world)) {
            hero_kill(tick, hero, DEATH_WATER);
        } else if (hero_is_exposed(hero)) {
            hero_launch(hero, RESCUE_SPEED);
        }
        if (hero->mode == HERO_DEAD) {
            tick_emit(tick, EVENT_SPLASH, hero_id(hero), (Vec){feet.x, water.y}, 1);
        }
    }
}

static void step(Tick *tick, int index)
{
    Actor *flood = tick_actor(tick, index);
    bool has_power =
        flood->memory[IS_UNLEASHED] || switch_is_triggered(flood, tick_values(tick, index));
    int state = flood->memory[SURFACE] == flood->body.box.y ? FULL : has_power ? RISING : STILL;
    if (state == RISING) {
        // It is heard from the part of its surface that is nearest.
        Box basin = flood->body.box;
        Fixed x = box_centre(tick_nearest_hero(tick, index)->body.box).x;
        Vec place = {int_clamp(x, basin.x, box_right(basin)), flood->memory[SURFACE]};
        if (flood->state != RISING) {
            tick_emit(tick, EVENT_BURST, index, place, 0);
        } else if (world_state_age(tick->world, flood) % ROAR_TICKS == 0) {
            tick_emit(tick, EVENT_SURGE, index, place, 0);
        }
        rise(tick, index);
    }
    actor_enter(tick->world, flood, state);
    drown_heroes(tick, flood_water(tick->world, tick->level, index));
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    report->water = flood_water(world, level, index);
    report->is_urgent = world->actors[index].state == RISING;
    report->fill = fixed_floor(report->water.h);
    report->capacity = fixed_floor(level->placements[index].box.h);
    report->phase = (uint32_t)(report->water.h / PHASE_HEIGHT);
}

static const Reaction reactions[] = {
    {EVENT_SURGE, .shake = 8},
};

const ActorKind flood_kind = {
    .name = "flood",
    .help = TR_NOOP(
        "Deadly water that rises to the top of its rectangle. With no switch linked to it, it "
        "rises from the start. It drowns creatures, puts out lanterns and floats barrels."),
    .width = 128,
    .height = 128,
    .traits =
        TRAIT_SIZED | TRAIT_FIXTURE | TRAIT_UNSEEN | TRAIT_POWERED | TRAIT_PLACED | TRAIT_HAZARD,
    .hints = HINT_AIRBORNE,
    .properties = PROPERTIES(properties),
    .states = STATES("still", "rising", "full"),
    .look = {.style = STYLE_ICON, .link = LINK_PIPE, .reactions = REACTIONS(reactions)},
    .start = start,
    .step = step,
    .describe = describe,
};
