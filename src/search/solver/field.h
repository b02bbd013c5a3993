// Estimates the ticks from anywhere to a goal, by a shortest-path search over the lattice in which
// the hero must jump and fall. What seems impossible is only dear, so that the estimate still
// points the way when the real hero knows a trick that the lattice does not.
#pragma once

#include "travel_map.h"

enum {
    COLUMN_TICKS = 3,    // to run across a spot
    SWITCH_TICKS = 1500, // the price of each machine that must be switched
    UNREACHABLE = -1,
};

// What a gate, platform or shower is doing, and whether a switch could change that.
enum {
    MACHINE_BLOCKS = 1 << 0,
    MACHINE_IS_IDLE = 1 << 1, // it carries nobody, or wets nothing
    MACHINE_IS_WIRED = 1 << 2,
};

typedef struct Field Field;

typedef struct {
    int ticks;   // or UNREACHABLE
    int blocker; // the first machine on the way that must be switched, a bottle's need, or NO_ACTOR
} Distance;

// Leads the hero's feet into one of the boxes, of which there may be none. `machines` holds
// MACHINE_ bits for each placement, and is copied; NULL lets every machine help.
Field *field_create(const TravelMap *map, const Box *feet, int count, const uint8_t *machines);

// The same, for any place where he touches the box.
Field *field_create_touching(const TravelMap *map, Box goal, const uint8_t *machines);
void field_destroy(Field *field);

// Grows the field until it covers this place and its surroundings.
Distance field_reach(Field *field, Vec feet);

// The same with no growing, so it is UNREACHABLE beyond what the field covers.
Distance field_distance(Field *field, Vec feet);

// For a hero in mid-move, who is sure to be wet for `wet_ticks`. Beyond what the field has grown
// to, it is only a large number.
int field_estimate(Field *field, const Hero *hero, int wet_ticks);

// The same for feet at rest.
int field_ticks_at(Field *field, Vec feet);

size_t field_bytes(const Field *field);
