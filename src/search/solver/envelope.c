#include "envelope.h"

#include <stdlib.h>

typedef struct {
    const TravelMap *map;
    Phases *phases;
    int *pending; // spots that have gained phases
    int pending_count, pending_capacity;
} Tracer;

static void enter(Tracer *tracer, int spot, Phases phases)
{
    // Only falling is compulsory, so he may pass at once to any phase up to the next fall. The
    // carry of this addition runs just that far.
    Phases optional = tracer->map->arc.rising | tracer->map->arc.level;
    phases |= ((phases & optional) + optional) ^ optional;
    if (phases & ~tracer->phases[spot]) {
        tracer->phases[spot] |= phases;
        tracer->pending = memory_grow(tracer->pending, &tracer->pending_capacity,
                                      tracer->pending_count + 1, sizeof(int));
        tracer->pending[tracer->pending_count++] = spot;
    }
}

static void cross(Tracer *tracer, int from, int to, Phases phases)
{
    const Arc *arc = &tracer->map->arc;
    Phases last = phase_bit(arc->count - 1);
    if (phases != 0 && travel_map_can_cross(tracer->map, from, to)) {
        enter(tracer, to, (phases & ~last) << 1 | (phases & last ? phase_bit(arc->loop) : 0));
    }
}

static void enter_starts(Tracer *tracer, int spot)
{
    const TravelMap *map = tracer->map;
    const LatticeSpot *place = &map->lattice.spots[spot];
    if (place->is_open && (place->footing != FOOTING_AIR || place->carrier != NO_ACTOR)) {
        enter(tracer, spot, phase_bit(0));
    }
    const Leaps *leaps = &map->leaps;
    for (int i = leaps->count > 0 ? leaps->first[spot] : 0; i != 0; i = leaps->items[i].next) {
        enter(tracer, spot, phase_bit(leaps->items[i].phase));
    }
}

Phases *envelope_trace(const TravelMap *map)
{
    int columns = map->lattice.columns;
    int count = columns * map->lattice.rows;
    Tracer tracer = {.map = map, .phases = memory_allocate((size_t)count + 1, sizeof(Phases))};
    for (int spot = 0; spot < count; spot++) {
        enter_starts(&tracer, spot);
    }

    for (int i = 0; i < tracer.pending_count; i++) {
        int spot = tracer.pending[i];
        Phases phases = tracer.phases[spot];
        cross(&tracer, spot, spot - columns, phases & map->arc.rising);
        cross(&tracer, spot, spot - 1, phases & map->arc.level);
        cross(&tracer, spot, spot + 1, phases & map->arc.level);
        cross(&tracer, spot, spot + columns, phases & map->arc.falling);
    }
    free(tracer.pending);
    return tracer.phases;
}
