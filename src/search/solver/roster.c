#include "roster.h"

#include "squall/sim/waypoint.h"
#include "squall/sim/wiring.h"

static void list_if(Roster *roster, IndexList *list, int index, bool belongs)
{
    if (!belongs) {
        return;
    }
    if (!list->items) {
        size_t most = (size_t)roster->level->placement_count;
        list->items = arena_allocate(&roster->arena, most, sizeof(int));
    }
    list->items[list->count++] = index;
}

static void enrol(Roster *roster, int index)
{
    const Level *level = roster->level;
    const Placement *placement = &level->placements[index];
    const ActorKind *kind = actor_kind(placement->kind);
    RosterEntry *entry = &roster->entries[index];
    entry->facts = actor_facts(level, index);
    entry->traits = kind->traits;
    entry->territory = actor_territory(level, index);
    entry->has_phase = kind_has_phase(kind);
    entry->is_exit = kind->hints & HINT_GOAL;
    entry->is_stood_on = entry->facts.load_needed > 0;
    entry->has_targets = wiring_bears_on_play(level, index) ||
                         (placement->maker != NOBODY && (kind->traits & TRAIT_ENEMY));

    list_if(roster, &roster->exits, index, entry->is_exit);
    list_if(roster, &roster->switches, index, entry->has_targets);
    list_if(roster, &roster->plates, index, entry->facts.load_needed > 0);
    list_if(roster, &roster->bosses, index, (kind->traits & TRAIT_BOSS) && entry->has_targets);
    list_if(roster, &roster->rings, index, kind->traits & TRAIT_RING);
}

void roster_build(Roster *roster, const Level *level)
{
    *roster = (Roster){.level = level, .vessels = level->vessels};
    roster->entries =
        arena_allocate(&roster->arena, (size_t)level->placement_count + 1, sizeof(RosterEntry));
    for (int index = 0; index < level->played_count; index++) {
        enrol(roster, index);
    }

    IndexList waypoints = waypoints_in(level);
    for (int i = 0; i < waypoints.count; i++) {
        roster->entries[waypoints.items[i]].is_stood_on = true;
    }
}

void roster_free(Roster *roster)
{
    arena_free(&roster->arena);
}

int roster_barrel_load(const Roster *roster, const World *world, int plate)
{
    int load = 0;
    for (int i = 0; i < roster->vessels.count; i++) {
        const Actor *barrel = &world->actors[roster->vessels.items[i]];
        load += box_overlaps(world->actors[plate].body.box, barrel->body.box) ? barrel->weight : 0;
    }
    return load;
}
