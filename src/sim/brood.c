#include "brood.h"

#include "squall/sim/spawning.h"

#include <string.h>

bool brood_may_be(KindId kind)
{
    return kind_has(kind, TRAIT_RIDER | TRAIT_ENEMY | TRAIT_PICKUP) &&
           !kind_has(kind, TRAIT_SPAWNED | TRAIT_PLACED | TRAIT_BOSS);
}

static bool find_kind(const char *name, KindId *kind, Error *error)
{
    *kind = actor_kind_find(name);
    if (*kind != NO_KIND && brood_may_be(*kind)) {
        return true;
    }
    const char *meant = *kind == NO_KIND ? actor_kind_suggest(name) : NULL;
    if (meant) {
        return error_set(error, "\"kind\" is \"%.60s\"; did you mean \"%s\"?", name, meant);
    }
    return error_set(error, "\"kind\" must be an enemy, a barrel or a pickup, not \"%.60s\"", name);
}

static bool inherit(Placement *child, const Placement *maker, Error *error)
{
    PropertyTable from = actor_kind(maker->kind)->properties;
    PropertyTable to = actor_kind(child->kind)->properties;
    for (int row = 0; row < from.count; row++) {
        const Property *property = &from.rows[row];
        Value value = maker->values[row];
        int own = property_find(to, property->name);
        if (own < 0 || property->role == ROLE_POWER) {
            continue;
        }
        if (property->type == PROPERTY_TEXT) {
            child->values[own].text = value.text[0] ? value.text : child->values[own].text;
            continue;
        }

        char text[NUMBER_TEXT_SIZE + CHOICE_NAME_SIZE];
        property_format(property, value, text, sizeof text);
        if (value.number != property_default(property).number &&
            !property_parse(&to.rows[own], text, &child->values[own], error)) {
            return false;
        }
    }
    return true;
}

static int brood_size(const Placement *placement)
{
    return placement_role(placement, ROLE_COUNT).number;
}

static bool place_for(Level *level, int maker, Error *error)
{
    Placement *parent = &level->placements[maker];
    KindId kind = NO_KIND;
    if (!find_kind(placement_role(parent, ROLE_KIND).text, &kind, error)) {
        return false;
    }

    int count = brood_size(parent);
    parent->brood.items = arena_allocate(&level->arena, (size_t)count, sizeof(int));
    for (int i = 0; i < count; i++) {
        parent->brood.items[parent->brood.count++] = level->placement_count;
        Placement *child = level_place(level, kind, 0, box_on_feet(box_feet(parent->box), 0, 0));
        child->maker = maker;
        if (!inherit(child, parent, error)) {
            return false;
        }
    }
    return true;
}

bool brood_place(Level *level, Error *error)
{
    int placed = level->placement_count;
    int total = placed;
    for (int index = 0; index < placed; index++) {
        total += brood_size(&level->placements[index]);
    }
    if (total == placed) {
        return true;
    }
    if (total > MAX_PLACED) {
        return error_set(
            error,
            "with all that its spawners let out, it has %d actors, which is past the limit of %d",
            total, MAX_PLACED);
    }

    // Staging stays last.
    const Placement *before = level->placements;
    int played = level->played_count;
    Placement *roomier = arena_allocate(&level->arena, (size_t)total, sizeof *roomier);
    level->placements = memcpy(roomier, before, (size_t)played * sizeof *roomier);
    level->placement_count = played;
    for (int index = 0; index < played; index++) {
        if (brood_size(&level->placements[index]) > 0 && !place_for(level, index, error)) {
            return error_locate(error, "%s", level_name_of(level, index).text);
        }
    }
    level->played_count = level->placement_count;
    for (int index = played; index < placed; index++) {
        level->placements[level->placement_count++] = before[index];
    }
    return true;
}
