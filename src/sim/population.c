#include "population.h"

#include "squall/sim/stakes.h"
#include "switches.h"

enum {
    // The rest of MAX_SPAWNED is room for what a single tick may add.
    SPAWNED_KEPT = MAX_SPAWNED * 3 / 4,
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

void population_reset(World *world, const Level *level, bool is_respawn)
{
    world->actor_count = level->placement_count;
    world->spawn_count = 0;
    Trait kept = level_has_stakes(level) ? TRAIT_PICKUP : TRAIT_TREASURE;
    for (int index = 0; index < level->placement_count; index++) {
        const Placement *placement = &level->placements[index];
        Actor *actor = &world->actors[index];
        bool stays_taken =
            is_respawn && actor->gone && actor->gone != UNBORN && kind_has(placement->kind, kept);
        bool stays_on = is_respawn && actor->stays_on;
        *actor = new_actor(world, placement->kind, placement->box);
        actor->stays_on = stays_on;
        actor->gone = !stays_taken && placement->maker != NOBODY ? UNBORN : stays_taken;
    }

    // A second pass, since starting one actor may change another that it is linked to.
    IndexList signallers = level->signallers;
    for (int i = 0, next = 0; i < level->starting_order.count; i++) {
        int index = level->starting_order.items[i];
        if (world->actors[index].gone != UNBORN) {
            start_actor(world, level, index);
        }
        if (next < signallers.count && signallers.items[next] == index) {
            switch_follow_signal(world, level, signallers.items[next++]);
        }
    }
}

void population_let_out(World *world, const Level *level, int index)
{
    const Placement *placement = &level->placements[index];
    world->actors[index] = new_actor(world, placement->kind, placement->box);
    start_actor(world, level, index);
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

const Actor *population_find_spawned(const World *world, const Level *level, KindId kind)
{
    for (int index = level->placement_count; index < world->actor_count; index++) {
        if (world->actors[index].kind == kind && !world->actors[index].gone) {
            return &world->actors[index];
        }
    }
    return NULL;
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
