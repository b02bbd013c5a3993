// Makes the fields that a search asks for, and keeps them for the next time.
#pragma once

#include "field.h"

typedef struct {
    const TravelMap *map;
    const Roster *roster;
    TravelMap barrel_map;
    uint8_t *machines; // MACHINE_ bits for each placement, as guide_read_machines last saw them
    int walled_actor;  // or NO_ACTOR; the fields to it lead to `nearest` instead
    Vec nearest;
    struct KnownField *fields;
    int field_count, field_capacity;
} Guide;

void guide_init(Guide *guide, const TravelMap *map);
void guide_free(Guide *guide);
size_t guide_bytes(const Guide *guide);

// Notes which machines stand in the way, for the fields that are asked for next.
void guide_read_machines(Guide *guide, const World *world);

// From now on, makes do with the ground nearest to an actor that the hero is walled off from.
void guide_settle_for_nearest(Guide *guide, const World *world, int index);

// These fields last as long as the guide.
Field *guide_to_actor(Guide *guide, const World *world, int index);
Field *guide_to_vantage(Guide *guide, const World *world, int index); // from which to lob onto it
Field *guide_to_rain(Guide *guide);
Field *guide_barrel_to(Guide *guide, Vec feet);

// Worlds in which the box gives the same hash can share a field that leads to it.
uint64_t hash_place(uint64_t hash, Box box);

// A barrier that is still closing is not shut, since it may yet be raced.
bool barrier_is_shut(const World *world, const Level *level, int index);
