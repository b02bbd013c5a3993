#include "guide.h"

#include <stdlib.h>

#include "squall/base/hash.h"
#include "squall/sim/moves.h"
#include "squall/sim/rain.h"
#include "squall/sim/wiring.h"
#include "water.h"

enum {
    ROAMING = PIXELS(96) // an actor that has moved this far needs a new field
};

typedef struct KnownField {
    uint64_t key;
    Field *field;
} KnownField;

void guide_init(Guide *guide, const TravelMap *map)
{
    *guide = (Guide){
        .map = map,
        .roster = map->roster,
        .walled_actor = NO_ACTOR,
        .barrel_map = travel_map_for_barrels(map),
        .machines = memory_allocate((size_t)map->level->placement_count, 1),
    };
}

void guide_free(Guide *guide)
{
    for (int i = 0; i < guide->field_count; i++) {
        field_destroy(guide->fields[i].field);
    }
    free(guide->fields);
    free(guide->machines);
}

size_t guide_bytes(const Guide *guide)
{
    size_t bytes = 0;
    for (int i = 0; i < guide->field_count; i++) {
        bytes += field_bytes(guide->fields[i].field);
    }
    return bytes;
}

uint64_t hash_place(uint64_t hash, Box box)
{
    return hash_add(hash_add(hash, box.x / ROAMING), box_bottom(box) / ROAMING);
}

bool barrier_is_shut(const World *world, const Level *level, int index)
{
    Box box = world->actors[index].body.box;
    Box whole = level->placements[index].box;
    return box.w == whole.w && box.h == whole.h;
}

void guide_read_machines(Guide *guide, const World *world)
{
    const Level *level = guide->map->level;
    for (int index = 0; index < level->placement_count; index++) {
        const RosterEntry *entry = &guide->roster->entries[index];
        bool is_triggered =
            !(entry->traits & TRAIT_POWERED) || wiring_is_triggered(world, level, index);
        uint8_t bits = roster_is_linked(guide->roster, index) ? MACHINE_IS_WIRED : 0;
        if (entry->traits & TRAIT_BARRIER) {
            bits |= is_triggered ? MACHINE_IS_IDLE : 0;
            bits |= !is_triggered && barrier_is_shut(world, level, index) ? MACHINE_BLOCKS : 0;
        } else if (entry->traits & TRAIT_SHOWER) {
            Shower shower;
            bool matters = guide->map->moves & (MOVE_SLIDE | MOVE_THROW);
            bits |= matters && !rain_shower(world, level, index, &shower) ? MACHINE_IS_IDLE : 0;
        } else if (entry->facts.corner_count > 0 && !is_triggered) {
            bits |= MACHINE_IS_IDLE;
        }
        guide->machines[index] = bits;
    }
}

static bool is_barred(const Guide *guide, int from, int to)
{
    int gate = guide->map->lattice.spots[to].gate;
    return !travel_map_can_cross(guide->map, from, to) ||
           (gate != NO_ACTOR &&
            (guide->machines[gate] & (MACHINE_BLOCKS | MACHINE_IS_WIRED)) == MACHINE_BLOCKS);
}

// It floods all the room that the hero is in.
void guide_settle_for_nearest(Guide *guide, const World *world, int index)
{
    const Lattice *lattice = &guide->map->lattice;
    const int steps[] = {-1, 1, -lattice->columns, lattice->columns};
    size_t spots = (size_t)lattice->columns * (size_t)lattice->rows;
    bool *is_flooded = memory_allocate(spots, sizeof(bool));
    int *flooded = memory_allocate(spots, sizeof(int));
    Vec goal = box_feet(world->actors[index].body.box);
    guide->walled_actor = index;
    guide->nearest = played_feet(world);
    flooded[0] = lattice_spot_at(lattice, guide->nearest);
    is_flooded[flooded[0]] = true;
    for (int done = 0, count = 1; done < count; done++) {
        int spot = flooded[done];
        Vec feet = lattice_feet(lattice, spot);
        if (lattice->spots[spot].footing == FOOTING_GROUND &&
            vec_length(vec_subtract(goal, feet)) < vec_length(vec_subtract(goal, guide->nearest))) {
            guide->nearest = feet;
        }
        for (int i = 0; i < COUNT_OF(steps); i++) {
            int next = spot + steps[i];
            if (!is_flooded[next] && !is_barred(guide, spot, next)) {
                is_flooded[next] = true;
                flooded[count++] = next;
            }
        }
    }
    free(flooded);
    free(is_flooded);
}

// The place for the field with this key, which holds NULL until it has been made.
static Field **field_slot(Guide *guide, uint64_t key)
{
    for (int i = 0; i < guide->field_count; i++) {
        if (guide->fields[i].key == key) {
            return &guide->fields[i].field;
        }
    }
    guide->fields = memory_grow(guide->fields, &guide->field_capacity, guide->field_count + 1,
                                sizeof(KnownField));
    guide->fields[guide->field_count].key = key;
    return &guide->fields[guide->field_count++].field;
}

typedef enum {
    TO_ACTOR,
    TO_NEAREST,
    TO_VANTAGE,
    TO_RAIN,
} FieldPurpose;

// For a field that the machines bear on.
static Field **hero_field_slot(Guide *guide, FieldPurpose purpose, int index, Box place)
{
    uint64_t key = hash_place(hash_add(hash_add(HASH_START, purpose), index), place);
    return field_slot(guide,
                      hash_bytes(key, guide->machines, (size_t)guide->map->level->played_count));
}

static Field *field_to_nearest(Guide *guide)
{
    Box feet = {guide->nearest.x, guide->nearest.y, 1, 1};
    Field **slot = hero_field_slot(guide, TO_NEAREST, NO_ACTOR, feet);
    if (!*slot) {
        *slot = field_create(guide->map, &feet, 1, guide->machines);
    }
    return *slot;
}

Field *guide_to_actor(Guide *guide, const World *world, int index)
{
    if (index == guide->walled_actor) {
        return field_to_nearest(guide);
    }
    Field **slot = hero_field_slot(guide, TO_ACTOR, index, world->actors[index].body.box);
    if (*slot) {
        return *slot;
    }

    // Any exit will do as well as another.
    const RosterEntry *entry = &guide->roster->entries[index];
    IndexList ends = entry->is_exit ? guide->roster->exits : (IndexList){&index, 1};
    Box *goals = memory_allocate((size_t)ends.count, sizeof(Box));
    for (int i = 0; i < ends.count; i++) {
        Box box = world->actors[ends.items[i]].body.box;
        goals[i] = feet_touching(entry->is_stood_on ? box_on_feet(box_feet(box), 1, 1) : box);
    }
    *slot = field_create(guide->map, goals, ends.count, guide->machines);
    free(goals);
    return *slot;
}

Field *guide_to_vantage(Guide *guide, const World *world, int index)
{
    Box target = world->actors[index].body.box;
    Field **slot = hero_field_slot(guide, TO_VANTAGE, index, target);
    if (!*slot) {
        int count = 0;
        Box *places = water_list_vantages(guide->map, world, target, &count);
        *slot = field_create(guide->map, places, count, guide->machines);
        free(places);
    }
    return *slot;
}

Field *guide_to_rain(Guide *guide)
{
    Field **slot = hero_field_slot(guide, TO_RAIN, NO_ACTOR, (Box){0});
    if (!*slot) {
        int count = 0;
        Box *places = water_list_sources(guide->map, guide->machines, &count);
        *slot = field_create(guide->map, places, count, guide->machines);
        free(places);
    }
    return *slot;
}

Field *guide_barrel_to(Guide *guide, Vec feet)
{
    Field **slot = field_slot(guide, hash_add(hash_add(HASH_START, feet.x), feet.y));
    if (!*slot) {
        *slot = field_create_touching(&guide->barrel_map, box_on_feet(feet, 1, 1), NULL);
    }
    return *slot;
}
