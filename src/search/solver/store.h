// The search's containers. A zeroed one of each is empty.
#pragma once

#include "squall/sim/world.h"

// A map from 64-bit hashes to numbers.
typedef struct {
    struct CountSlot *slots;
    int count, capacity;
} CountMap;

// The number kept for `key`, which starts at 0. The pointer lasts until the next call.
int32_t *count_map_at(CountMap *counts, uint64_t key);
int32_t count_map_get(const CountMap *counts, uint64_t key);
void count_map_free(CountMap *counts);
size_t count_map_bytes(const CountMap *counts);

typedef struct {
    int32_t priority; // the lowest leaves first, and of equals the newest node
    int32_t node;
} QueueItem;

typedef struct {
    QueueItem *items;
    int count, capacity;
} Queue;

void queue_push(Queue *queue, QueueItem item);
QueueItem queue_pop(Queue *queue);

// One world, in no more room than it needs.
typedef struct {
    uint32_t *words; // release with free()
    int capacity;
} PackedWorld;

void packed_world_set(PackedWorld *packed, const World *world);

// Worlds, each kept as the words in which it differs from the first.
typedef struct {
    Arena arena;
    size_t bytes;
    uint32_t *base, *words, *changes;
} WorldStore;

void world_store_init(WorldStore *store, const World *first);
void world_store_free(WorldStore *store);

// A copy of anything else, that lasts as long as the store.
void *world_store_keep(WorldStore *store, const void *data, size_t size);

// The result lasts as long as the store, and any store with the same first world can read it.
const uint32_t *world_store_put(WorldStore *store, const World *world);
void world_store_get(WorldStore *store, const uint32_t *kept, World *world);
