#include "envelope.h"

#include <stdlib.h>

typedef struct {
    const TravelMap *map;
    uint64_t rising, level, falling; // the phases that make each move
    uint64_t *phases;
    int *pending; // spots that have gained phases
    int pending_count, pending_capacity;
} Tracer;

static void enter(Tracer *tracer, int spot, uint64_t phases)
{
    // Only falling is compulsory, so he may pass at once to any phase up to the next fall. The
    // carry of this addition runs just that far.
    uint64_t optional = tracer->rising | tracer->level;
    phases |= ((phases & optional) + optional) ^ optional;
    if (phases & ~tracer->phases[spot]) {
        tracer->phases[spot] |= phases;
        tracer->pending = memory_grow(tracer->pending, &tracer->pending_capacity,
                                      tracer->pending_count + 1, sizeof(int));
        tracer->pending[tracer->pending_count++] = spot;
    }
}

static void cross(Tracer *tracer, int from, int to, uint64_t phases)
{
    const Arc *arc = &tracer->map->arc;
    uint64_t last = UINT64_C(1) << (arc->count - 1);
    if (phases != 0 && travel_map_can_cross(tracer->map, from, to)) {
        enter(tracer, to, (phases & ~last) << 1 | (uint64_t)((phases & last) != 0) << arc->loop);
    }
}

static void enter_starts(Tracer *tracer, int spot)
{
    const TravelMap *map = tracer->map;
    const LatticeSpot *place = &map->lattice.spots[spot];
    if (place->is_open && (place->footing != FOOTING_AIR || place->carrier != NO_ACTOR)) {
        enter(tracer, spot, 1);
    }
    const Leaps *leaps = &map->leaps;
    for (int i = leaps->count > 0 ? leaps->first[spot] : 0; i != 0; i = leaps->items[i].next) {
        enter(tracer, spot, UINT64_C(1) << leaps->items[i].phase);
    }
}

uint64_t *envelope_trace(const TravelMap *map)
{
    int columns = map->lattice.columns;
    int count = columns * map->lattice.rows;
    Tracer tracer = {.map = map, .phases = memory_allocate((size_t)count + 1, sizeof(uint64_t))};
    for (int phase = 0; phase < map->arc.count; phase++) {
        int rows = map->arc.rows[phase];
        uint64_t *move = rows < 0 ? &tracer.rising : rows > 0 ? &tracer.falling : &tracer.level;
        *move |= UINT64_C(1) << phase;
    }
    for (int spot = 0; spot < count; spot++) {
        enter_starts(&tracer, spot);
    }

    for (int i = 0; i < tracer.pending_count; i++) {
        int spot = tracer.pending[i];
        uint64_t phases = tracer.phases[spot];
        cross(&tracer, spot, spot - columns, phases & tracer.rising);
        cross(&tracer, spot, spot - 1, phases & tracer.level);
        cross(&tracer, spot, spot + 1, phases & tracer.level);
        cross(&tracer, spot, spot + columns, phases & tracer.falling);
    }
    free(tracer.pending);
    return tracer.phases;
}
