#include "squall/sim/world.h"

#include <string.h>

#include "crew/crew.h"
#include "hero/control.h"
#include "identity/identity.h"
#include "population.h"
#include "rainfall.h"
#include "squall/sim/moves.h"
#include "squall/sim/stakes.h"
#include "switches.h"
#include "tick.h"

// Builds the world as it is when starting from the current checkpoint.
static void rebuild(World *world, const Level *level, bool is_respawn)
{
    world->clock = 0;
    world->last_seen = 0;
    world->noise_count = 0;
    world->drop_count = 0;
    world->fastest_drop = (Vec){0, 0};

    Vec feet = crew_starting_place(world, level);
    crew_renew(world, level, feet, is_respawn);
    population_reset(world, level, is_respawn);
    for (int i = 0; i < world->hero_count; i++) {
        if (hero_is_aboard(&world->heroes[i])) {
            hero_place(world, level, &world->heroes[i], feet);
        }
    }
    if (world_has_crew(world)) {
        crew_move_frame(world, level, true);
    }
}

void world_start(World *world, const Level *level, const Variables *variables, int checkpoint)
{
    Variables chosen = variables ? *variables : variables_default();
    memset(world, 0, offsetof(World, actors));
    world->variables = chosen;
    world->progress.checkpoint = checkpoint;
    world->progress.crew = 1;
    world->hero_count = 1;
    rebuild(world, level, false);
}

uint64_t world_hash(const World *world, const Level *level)
{
    return level->rules->identity->hash_world(world, level);
}

const Hero *world_nearest_hero(const World *world, Vec point)
{
    const Hero *nearest = crew_first(world);
    int64_t least = INT64_MAX;
    for (int i = 0; i < world->hero_count; i++) {
        const Hero *hero = &world->heroes[i];
        Vec away = vec_subtract(box_centre(hero->body.box), point);
        if (hero_is_exposed(hero) && vec_dot(away, away) < least) {
            least = vec_dot(away, away);
            nearest = hero;
        } else if (hero_is_in_play(hero) && !hero_is_in_play(nearest)) {
            nearest = hero;
        }
    }
    return nearest;
}

static inline void step_actor(Tick *tick, int index)
{
    const Actor *actor = tick_actor(tick, index);
    const ActorKind *kind = actor_kind(actor->kind);
    if (actor->gone || !kind->step) {
        return;
    }
    kind->step(tick, index);
    if (!(kind->traits & TRAIT_FIXTURE) || actor->serial != 0) {
        scene_follow_mover(&tick->scene, index);
    }
}

static void step_listed(Tick *tick, IndexList list)
{
    for (int i = 0; i < list.count; i++) {
        step_actor(tick, list.items[i]);
    }
}

static void step_everything(Tick *tick)
{
    World *world = tick->world;
    const Level *level = tick->level;

    // What is spawned in this tick is seen where it begins, and first moves in the next.
    int actor_count = world->actor_count;

    world->clock++;
    for (int i = 0; i < world->hero_count; i++) {
        world->heroes[i].carried = (Vec){0, 0};
    }
    step_listed(tick, tick_solids(tick));
    for (int i = 0; i < world->hero_count; i++) {
        hero_step(tick, &world->heroes[i]);
    }
    if (world_has_crew(world)) {
        crew_spring(tick);
        crew_rescue(tick);
    }
    step_listed(tick, tick->focus ? tick->focus->others : level->others);
    for (int index = level->placement_count; index < actor_count; index++) {
        step_actor(tick, index);
    }
    for (int i = 0; i < level->signallers.count; i++) {
        switch_follow_signal(world, level, level->signallers.items[i]);
    }
    rainfall_step(tick);
    noise_step(world);
    population_sweep(world, level);
}

static bool should_respawn(const Tick *tick)
{
    const World *world = tick->world;
    bool is_anyone_dying = false;
    bool is_asked = false;
    for (int i = 0; i < world->hero_count; i++) {
        const Hero *hero = &world->heroes[i];
        is_anyone_dying |= hero->dying > 0;
        is_asked |= hero_is_aboard(hero) && hero_presses(tick, hero, BUTTON_RESTART);
    }
    return (is_asked && !world->won) || (!is_anyone_dying && crew_is_down(world));
}

static bool changes_crew(const Input *inputs)
{
    int32_t buttons = 0;
    for (int i = 0; i < MAX_HEROES; i++) {
        buttons |= inputs[i].buttons;
    }
    return (buttons & (BUTTON_JOIN | BUTTON_LEAVE)) != 0;
}

static void step_world(World *world, const Level *level, const Input *inputs, Events *events,
                       const Focus *focus)
{
    Tick tick;
    tick_begin(&tick, world, level, inputs, events, focus);
    world->tick++;
    if (level->rules->crew && changes_crew(inputs)) {
        crew_board(&tick, inputs);
    }
    for (int i = 0; i < world->hero_count; i++) {
        world->buttons[i] = tick.inputs[i].buttons;
        world->progress.moves |= tick.pressed[i] ? (int32_t)moves_of_buttons(tick.pressed[i]) : 0;
    }

    if (!should_respawn(&tick)) {
        step_everything(&tick);
        return;
    }
    bool starts_over = stakes_are_lost(world, level);
    stakes_charge_for_going_back(world, level);
    if (starts_over) {
        world->progress.checkpoint = FROM_START;
        world->progress.coins = 0;
        world->progress.gems = 0;
    }
    rebuild(world, level, !starts_over);
    for (int i = 0; i < world->hero_count; i++) {
        const Hero *hero = &world->heroes[i];
        if (hero_is_aboard(hero)) {
            tick_emit(&tick, EVENT_RESPAWN, hero_id(hero), box_feet(hero->body.box), 0);
        }
    }
}

void world_step_crew(World *world, const Level *level, const Input *inputs, Events *events)
{
    step_world(world, level, inputs, events, NULL);
}

void world_step_in_focus(World *world, const Level *level, Input input, const Focus *focus)
{
    const Input inputs[MAX_HEROES] = {input};
    step_world(world, level, inputs, NULL, focus);
}

void world_step(World *world, const Level *level, Input input, Events *events)
{
    const Input inputs[MAX_HEROES] = {input};
    world_step_crew(world, level, inputs, events);
}
