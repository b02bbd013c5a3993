// Adding an actor to a level that is being built.
#include <assert.h>

#include "squall/sim/level.h"

Placement *level_place(Level *level, KindId kind, int id, Box area)
{
    assert(rules_have(level->rules, actor_kind(kind)->name, NULL));
    Placement *placement = &level->placements[level->placement_count++];
    *placement = level->defaults[kind];
    size_t rows = (size_t)actor_kind(kind)->properties.count;
    placement->values = arena_allocate(&level->arena, rows, sizeof(Value));
    for (size_t row = 0; row < rows; row++) {
        placement->values[row] = level->defaults[kind].values[row];
    }
    placement->id = id;

    bool takes_area = kind_has(kind, TRAIT_SIZED) && area.w > 0 && area.h > 0;
    placement->box =
        takes_area ? area : box_on_feet(box_feet(area), placement->box.w, placement->box.h);
    return placement;
}
