#include "population.h"

#include "squall/sim/wiring.h"

enum {
    // The rest of MAX_SPAWNED is room for what a single tick may add.
    SPAWNED_KEPT = MAX_SPAWNED * 3 / 4,
    STARTING_TURNS = 3,
};

static Actor new_actor(const World *world, KindId kind, Box box)
{
    return (Actor){
        .body.box = box,
        .kind = kind,
        .state_since = world->clock,
        .facing = 1,
        .home = box_feet(box),
    };
}

static void start_actor(World *world, const Level *level, int index)
{
    const ActorKind *kind = actor_kind(world->actors[index].kind);
    if (kind->start) {
        kind->start(world, level, index);
    }
}

// Those that only send power start first, and those that only take it last.
static int starting_turn(const Level *level, int index)
{
    if (!level->rules->switches_start_first ||
        !kind_has(level->placements[index].kind, TRAIT_POWERED)) {
        return 0;
    }
    return wiring_bears_on_play(level, index) || kind_has(level->placements[index].kind, TRAIT_WIRE)
               ? 1
               : 2;
}

void population_reset(World *world, const Level *level, bool is_respawn)
{
    world->actor_count = level->placement_count;
    world->spawn_count = 0;
    for (int index = 0; index < level->placement_count; index++) {
        const Placement *placement = &level->placements[index];
        Actor *actor = &world->actors[index];
        bool stays_taken =
            is_respawn && actor->gone && (actor_kind(placement->kind)->traits & TRAIT_TREASURE);
        bool stays_on = is_respawn && actor->stays_on;
        *actor = new_actor(world, placement->kind, placement->box);
        actor->stays_on = stays_on;
        actor->gone = stays_taken;
    }

    // A second pass, since starting one actor may change another that it is linked to.
    for (int turn = 0; turn < STARTING_TURNS; turn++) {
        for (int index = 0; index < level->placement_count; index++) {
            if (starting_turn(level, index) == turn) {
                start_actor(world, level, index);
            }
        }
    }
}

int population_spawn(World *world, const Level *level, KindId kind, Vec feet)
{
    if (world->actor_count - level->placement_count >= MAX_SPAWNED) {
        return NOBODY;
    }

    int index = world->actor_count++;
    Box size = level->defaults[kind].box;
    world->actors[index] = new_actor(world, kind, box_on_feet(feet, size.w, size.h));
    world->actors[index].serial = ++world->spawn_count;
    start_actor(world, level, index);
    return index;
}

Hero *population_hero_in(World *world, int index)
{
    for (int i = 0; i < world->hero_count; i++) {
        if (hero_hides_in(&world->heroes[i], index)) {
            return &world->heroes[i];
        }
    }
    return NULL;
}

void population_sweep(World *world, const Level *level)
{
    int surplus = -SPAWNED_KEPT;
    for (int index = level->placement_count; index < world->actor_count; index++) {
        surplus += !world->actors[index].gone;
    }

    int kept = level->placement_count;
    for (int index = kept; index < world->actor_count; index++) {
        Hero *hero = population_hero_in(world, index);
        if (hero) {
            hero->hiding_place = kept;
        } else if (world->actors[index].gone || surplus-- > 0) {
            continue;
        }
        world->actors[kept++] = world->actors[index];
    }
    world->actor_count = kept;
}
