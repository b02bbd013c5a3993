#include "links.h"

#include <stdlib.h>

static bool follow(Level *level, const Property *property, int id, int *index, Error *error)
{
    *index = id == 0 ? -1 : level_find(level, id);
    if (id != 0 && *index < 0) {
        return error_set(error, "\"%s\" links to object %d, but no actor has that id",
                         property->name, id);
    }
    if (id != 0 && property->role == ROLE_POWER &&
        !kind_has(level->placements[*index].kind, TRAIT_POWERED)) {
        return error_set(error, "\"%s\" links to %s, which no switch can work", property->name,
                         level_name_of(level, *index).text);
    }
    return true;
}

static bool resolve(Level *level, Placement *placement, Error *error)
{
    PropertyTable table = actor_kind(placement->kind)->properties;
    size_t most_targets = 0;
    for (int row = 0; row < table.count; row++) {
        const Property *property = &table.rows[row];
        Value *value = &placement->values[row];
        if (property->type == PROPERTY_LINK &&
            !follow(level, property, value->number, &value->link, error)) {
            return false;
        }
        // A talker only borrows the actors that it links to, and must not change what they do.
        if (property->type == PROPERTY_LINK && value->link >= 0 &&
            !kind_has(placement->kind, TRAIT_STAGING)) {
            level->placements[value->link].is_linked = true;
        }
        most_targets += property->role == ROLE_POWER ? (size_t)link_count(*value) : 0;
    }

    IndexList *targets = &placement->targets;
    *targets = (IndexList){arena_allocate(&level->arena, most_targets, sizeof(int)), 0};
    for (int row = 0; row < table.count; row++) {
        Value value = placement->values[row];
        for (int i = 0; table.rows[row].role == ROLE_POWER && i < link_count(value); i++) {
            int *target = &targets->items[targets->count++];
            if (!follow(level, &table.rows[row], link_id(value, i), target, error)) {
                return false;
            }
            if (*target >= 0) {
                level->placements[*target].is_linked = true;
            }
        }
    }
    return true;
}

static bool takes_power(const Level *level, int index)
{
    return level->rules->switches_start_first &&
           kind_has(level->placements[index].kind, TRAIT_POWERED);
}

// Those that take no power come first, and then each as soon as all its switches have. A loop has
// no first, and is entered where the map begins it.
static void order_by_power(Level *level)
{
    int count = level->placement_count;
    int *awaited = memory_allocate((size_t)count + 1, sizeof(int)); // -1 once it is in the order
    IndexList *order = &level->starting_order;
    *order = (IndexList){arena_allocate(&level->arena, (size_t)count, sizeof(int)), 0};
    for (int index = 0; index < count; index++) {
        IndexList targets = level->placements[index].targets;
        for (int i = 0; i < targets.count; i++) {
            awaited[targets.items[i]]++;
        }
    }
    for (int powered = 0; powered <= 1; powered++) {
        for (int index = 0; index < count; index++) {
            if (powered ? awaited[index] == 0 : !takes_power(level, index)) {
                awaited[index] = -1;
                order->items[order->count++] = index;
            }
        }
    }

    int in_loop = 0;
    for (int next = 0; next < count; next++) {
        for (; next == order->count; in_loop++) {
            int index = in_loop % count;
            bool is_switch = level->placements[index].targets.count > 0;
            if (awaited[index] > 0 && (is_switch || in_loop >= count)) {
                awaited[index] = -1;
                order->items[order->count++] = index;
            }
        }
        IndexList targets = level->placements[order->items[next]].targets;
        for (int i = 0; i < targets.count; i++) {
            int target = targets.items[i];
            if (awaited[target] > 0 && --awaited[target] == 0) {
                awaited[target] = -1;
                order->items[order->count++] = target;
            }
        }
    }
    free(awaited);
}

static void list_signallers(Level *level)
{
    IndexList *list = &level->signallers;
    *list =
        (IndexList){arena_allocate(&level->arena, (size_t)level->placement_count, sizeof(int)), 0};
    for (int i = 0; i < level->starting_order.count; i++) {
        int index = level->starting_order.items[i];
        const Placement *placement = &level->placements[index];
        bool matters = placement->targets.count > 0 || placement->maker != NOBODY ||
                       kind_has(placement->kind, TRAIT_WIRE | TRAIT_POWERED);
        if (actor_kind(placement->kind)->signal && matters) {
            list->items[list->count++] = index;
        }
    }
}

bool links_resolve(Level *level, Error *error)
{
    for (int index = 0; index < level->placement_count; index++) {
        if (!resolve(level, &level->placements[index], error)) {
            return error_locate(error, "%s", level_name_of(level, index).text);
        }
    }
    order_by_power(level);
    list_signallers(level);
    return true;
}
