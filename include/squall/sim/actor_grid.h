// Finds actors by place. The level is cut into upright strips, which wrap round. While actors are
// few, a strip has a bit for each that is in it. In a crowd, each is filed under the square that
// holds its centre, in a hash table sized to the crowd, and a strip only tells what traits it has.
// Either way, the cost follows the number of actors and not the size of the map.
#pragma once

#include "squall/base/geometry.h"

enum {
    MAX_PLACED = 4096,
    MAX_SPAWNED = 256,
    MAX_ACTORS = MAX_PLACED + MAX_SPAWNED,
    ACTOR_GRID_BUCKETS = 4096,
    ACTOR_GRID_STRIPS = 64,
    FEW_ACTORS = 64,
};

// A bucket chains all that are in it, and again only the solids, which are what most searches want.
enum {
    CHAIN_OF_ALL,
    CHAIN_OF_SOLIDS,
    CHAIN_COUNT,
};

typedef struct {
    Box box;
    unsigned traits;
    int16_t next[CHAIN_COUNT]; // in its bucket
    int16_t place;             // its bucket; or, among few, its bit
} FiledActor;

typedef struct {
    unsigned traits; // all that anything filed here has had, so that most searches pass it by
    int16_t first[CHAIN_COUNT]; // indices, which count only if there are any traits
} ActorBucket;

typedef struct {
    uint64_t strips[ACTOR_GRID_STRIPS];
    unsigned all_traits;

    int count;                             // of the few
    int16_t few[FEW_ACTORS + MAX_SPAWNED]; // their indices; those 64 apart share a bit

    int bucket_count; // a power of two, or 0 among few; one more bucket holds outsize boxes
    Vec largest;      // the greatest width and height of the other boxes
    ActorBucket buckets[ACTOR_GRID_BUCKETS + 1];
    FiledActor actors[MAX_ACTORS];
} ActorGrid;

// Empties the grid and sizes it for `expected` actors, and up to MAX_SPAWNED more.
void actor_grid_reset(ActorGrid *grid, int expected);

void actor_grid_add(ActorGrid *grid, int index, Box box, unsigned traits);

// Refiles an actor that was added before.
void actor_grid_move(ActorGrid *grid, int index, Box box);

// Writes the actors that overlap `area` and have all of `traits`, and returns how many it wrote.
int actor_grid_find(const ActorGrid *grid, Box area, unsigned traits, int *found, int capacity);

// False if there is surely no actor in `area` with any of `traits`.
bool actor_grid_may_have(const ActorGrid *grid, Box area, unsigned traits);
