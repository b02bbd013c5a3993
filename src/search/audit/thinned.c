#include "thinned.h"

#include <stdlib.h>
#include <string.h>

#include "squall/sim/waypoint.h"

static bool has_traits(const Level *level, int index, unsigned traits)
{
    if (index < 0) {
        return false;
    }
    const Placement *placement = &level->placements[index];
    IndexList brood = placement->brood;
    return kind_has(placement->kind, traits) ||
           (brood.count > 0 && kind_has(level->placements[brood.items[0]].kind, traits));
}

// Such as a waypoint that waits for a guard to turn.
static bool names_one_with(const Level *level, int index, unsigned traits)
{
    const Placement *placement = &level->placements[index];
    int row = property_find_role(actor_kind(placement->kind)->properties, ROLE_OBJECT_ID);
    long id = row < 0 ? 0 : strtol(placement->values[row].text, NULL, 10);
    return id > 0 && id <= INT32_MAX && has_traits(level, level_find(level, (int)id), traits);
}

static Value thin_list(Level *thinned, const Level *level, Value list, const bool *is_left_out)
{
    int32_t *ids = arena_allocate(&thinned->arena, (size_t)list.id_count + 1, sizeof *ids);
    int count = 0;
    for (int i = 0; i < list.id_count; i++) {
        if (!is_left_out[level_find(level, list.ids[i])]) {
            ids[count++] = list.ids[i];
        }
    }
    return (Value){.number = ids[0], .text = "", .ids = ids, .id_count = count};
}

static void copy_placement(Level *thinned, const Level *level, int index, const bool *is_left_out)
{
    const Placement *original = &level->placements[index];
    Placement *copy = level_place(thinned, original->kind, original->id, original->box);
    copy->box = original->box;
    PropertyTable table = actor_kind(original->kind)->properties;
    for (int row = 0; row < table.count; row++) {
        Value value = original->values[row];
        if (value.ids) {
            copy->values[row] = thin_list(thinned, level, value, is_left_out);
        } else if (table.rows[row].type != PROPERTY_LINK || value.link < 0 ||
                   !is_left_out[value.link]) {
            copy->values[row] = value;
        }
    }
}

Level *thinned_create(const Level *level, unsigned traits, bool keeps_hints)
{
    bool *is_left_out = memory_allocate((size_t)level->placement_count + 1, sizeof(bool));
    for (int index = 0; index < level->placement_count; index++) {
        is_left_out[index] =
            has_traits(level, index, traits) || names_one_with(level, index, traits);
    }
    IndexList hints = waypoints_in(level);
    for (int i = 0; i < hints.count && !keeps_hints; i++) {
        is_left_out[hints.items[i]] = true;
    }

    Level *thinned = level_create(level->rules, level->placement_count);
    thinned->grid = level->grid;
    thinned->start = level->start;
    memcpy(thinned->settings, level->settings, sizeof level->settings);
    for (int index = 0; index < level->placement_count; index++) {
        if (!is_left_out[index] && level->placements[index].maker == NOBODY) {
            copy_placement(thinned, level, index, is_left_out);
        }
    }
    free(is_left_out);

    Error error;
    if (!level_finish(thinned, NULL, &error)) {
        thinned_destroy(thinned);
        return NULL;
    }
    return thinned;
}

void thinned_destroy(Level *thinned)
{
    if (thinned) {
        thinned->grid = (Grid){0};
        level_destroy(thinned);
    }
}
