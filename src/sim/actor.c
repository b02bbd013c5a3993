#include "squall/sim/actor.h"

#include "squall/base/text.h"
#include "squall/sim/world.h"

#define KIND_ADDRESS(constant, definition) &(definition),
const ActorKind *const actor_kinds[KIND_COUNT] = {ACTOR_KINDS(KIND_ADDRESS)};
#undef KIND_ADDRESS

int actor_kind_find(const char *name)
{
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        if (text_equal_any_case(actor_kind(kind)->name, name)) {
            return kind;
        }
    }
    return NO_KIND;
}

const char *actor_kind_suggest(const char *name)
{
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        if (text_is_near_miss(name, actor_kind(kind)->name)) {
            return actor_kind(kind)->name;
        }
    }
    return NULL;
}

KindId actor_kind_with_hint(Hint hint)
{
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        if (actor_kind(kind)->hints & hint) {
            return kind;
        }
    }
    return NO_KIND;
}

bool actor_kind_is_deck(const ActorKind *kind)
{
    return (kind->traits & TRAIT_SIZED) &&
           ((kind->traits & TRAIT_SOLID) || (kind->hints & HINT_AIRBORNE)) &&
           kind->height < CELL_PIXELS;
}

bool actor_kind_is_zone(const ActorKind *kind)
{
    return (kind->traits & TRAIT_SIZED) && (kind->traits & TRAIT_UNSEEN);
}

Reaction actor_reaction(const Event *event)
{
    Reactions reactions = actor_kind(event->kind)->look.reactions;
    for (int i = 0; i < reactions.count; i++) {
        if (reactions.rows[i].event == event->type) {
            return reactions.rows[i];
        }
    }
    return (Reaction){.event = event->type};
}

const char *actor_state_name(const Actor *actor)
{
    const char *const *states = actor_kind(actor->kind)->states;
    return states ? states[actor->state] : "idle";
}

bool actor_is_down(const Actor *actor)
{
    return actor->state != 0 && actor->state == actor_kind(actor->kind)->down_state;
}

ActorReport actor_describe(const World *world, const Level *level, int index)
{
    ActorReport report = {0};
    const ActorKind *kind = actor_kind(world->actors[index].kind);
    if (kind->describe) {
        kind->describe(world, level, index, &report);
    }
    return report;
}
