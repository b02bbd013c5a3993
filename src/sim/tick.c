#include "tick.h"

#include <string.h>

#include "population.h"

void tick_begin(Tick *tick, World *world, const Level *level, const Input *inputs, Events *events,
                const Focus *focus)
{
    // Field by field: most of a Tick is room for actors that this level does not have.
    tick->world = world;
    tick->level = level;
    for (int i = 0; i < world->hero_count; i++) {
        tick->inputs[i] = inputs[i];
        tick->inputs[i].buttons &= level->rules->buttons;
        tick->pressed[i] = tick->inputs[i].buttons & ~world->buttons[i];
    }
    tick->events = events;
    if (events) {
        events->count = 0;
    }
    tick->focus = focus;
    scene_init_with(&tick->scene, world, level, focus ? focus->movers : level->movers);
    memset(tick->was_carried, 0, (size_t)world->actor_count * sizeof tick->was_carried[0]);
}

void tick_emit(Tick *tick, EventType type, int index, Vec position, int32_t value)
{
    Events *events = tick->events;
    int room = is_hero_id(index) ? EVENTS_PER_TICK : EVENTS_PER_TICK - EVENTS_KEPT_FOR_HERO;
    if (!events || events->count >= room) {
        return;
    }

    Event event = {.type = type, .kind = KIND_PLAYER, .position = position, .value = value};
    if (index >= 0) {
        event.kind = tick_actor(tick, index)->kind;
        event.id = world_placement(tick->world, tick->level, index)->id;
    } else if (is_hero_id(index)) {
        event.hero = hero_number(index);
    }
    events->items[events->count++] = event;
}

void actor_enter(const World *world, Actor *actor, int state)
{
    if (actor->state != state) {
        actor->state = state;
        actor->state_since = world->clock;
    }
}

int tick_spawn(Tick *tick, KindId kind, Vec feet)
{
    int index = population_spawn(tick->world, tick->level, kind, feet);
    if (index != NOBODY) {
        Box box = tick_actor(tick, index)->body.box;
        actor_grid_add(&tick->scene.movers, index, box, actor_kind(kind)->traits);
        tick->was_carried[index] = false;
    }
    return index;
}

void tick_refile(Tick *tick, int index)
{
    const Actor *actor = tick_actor(tick, index);
    bool is_filed = actor->serial != 0 || (tick->focus ? tick->focus->is_filed[index]
                                                       : !kind_has(actor->kind, TRAIT_FIXTURE));
    if (is_filed) {
        scene_follow_mover(&tick->scene, index);
    }
}

void tick_strike(Tick *tick, int index, Blow blow)
{
    if (is_hero_id(index)) {
        if (blow.type == BLOW_CRUSH) {
            hero_kill(tick, tick_hero(tick, index), DEATH_CRUSH);
        } else if (blow.type != BLOW_WATER) {
            hero_hurt(tick, tick_hero(tick, index), blow.direction);
        }
        return;
    }

    Actor *actor = tick_actor(tick, index);
    const ActorKind *kind = actor_kind(actor->kind);
    if (kind->strike) {
        kind->strike(tick, index, blow);
    } else if (blow.type == BLOW_CRUSH) {
        actor->gone = true;
    }
}
