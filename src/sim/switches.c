#include "switches.h"

void switch_send(World *world, const Level *level, int index, bool on)
{
    IndexList targets = world_placement(world, level, index)->targets;
    world->actors[index].signal += on ? 1 : -1;
    for (int i = 0; i < targets.count; i++) {
        world->actors[targets.items[i]].power += on ? 1 : -1;
    }
}

void switch_start(World *world, const Level *level, int index)
{
    Actor *actor = &world->actors[index];
    if (actor->stays_on) {
        actor->state = actor_kind(actor->kind)->on_state;
        switch_send(world, level, index, true);
    }
}

void switch_follow_signal(World *world, const Level *level, int index)
{
    Actor *actor = &world->actors[index];
    const ActorKind *kind = actor_kind(actor->kind);
    bool on = kind->signal(world, level, index);
    if (on != (actor->signal > 0)) {
        switch_send(world, level, index, on);
    }
}
