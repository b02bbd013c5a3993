#include "store.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_SLOTS = 1024,
    WORD_BITS = 32,
    WORLD_WORDS = sizeof(World) / sizeof(uint32_t),
};

typedef struct CountSlot {
    uint32_t check; // the key's high half, and never 0 in a slot that is used
    uint32_t low;
    int32_t value;
} CountSlot;

static CountSlot *find_slot(const CountMap *counts, uint32_t check, uint32_t low)
{
    uint32_t mask = (uint32_t)counts->capacity - 1;
    for (uint32_t index = low & mask;; index = (index + 1) & mask) {
        CountSlot *slot = &counts->slots[index];
        if (slot->check == 0 || (slot->check == check && slot->low == low)) {
            return slot;
        }
    }
}

static void grow(CountMap *counts)
{
    CountMap old = *counts;
    counts->capacity = int_max(2 * old.capacity, FIRST_SLOTS);
    counts->slots = memory_allocate((size_t)counts->capacity, sizeof(CountSlot));
    for (int i = 0; i < old.capacity; i++) {
        if (old.slots[i].check != 0) {
            *find_slot(counts, old.slots[i].check, old.slots[i].low) = old.slots[i];
        }
    }
    free(old.slots);
}

int32_t *count_map_at(CountMap *counts, uint64_t key)
{
    if (counts->count >= counts->capacity / 2) {
        grow(counts);
    }
    CountSlot wanted = {(uint32_t)(key >> WORD_BITS) | 1, (uint32_t)key, 0};
    CountSlot *slot = find_slot(counts, wanted.check, wanted.low);
    if (slot->check == 0) {
        *slot = wanted;
        counts->count++;
    }
    return &slot->value;
}

int32_t count_map_get(const CountMap *counts, uint64_t key)
{
    return counts->slots ? find_slot(counts, (uint32_t)(key >> WORD_BITS) | 1, (uint32_t)key)->value
                         : 0;
}

void count_map_free(CountMap *counts)
{
    free(counts->slots);
    *counts = (CountMap){0};
}

size_t count_map_bytes(const CountMap *counts)
{
    return (size_t)counts->capacity * sizeof(CountSlot);
}

static bool goes_first(QueueItem a, QueueItem b)
{
    return a.priority != b.priority ? a.priority < b.priority : a.node > b.node;
}

void queue_push(Queue *queue, QueueItem item)
{
    queue->items = memory_grow(queue->items, &queue->capacity, queue->count + 1, sizeof(QueueItem));
    int hole = queue->count++;
    while (hole > 0 && goes_first(item, queue->items[(hole - 1) / 2])) {
        queue->items[hole] = queue->items[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    queue->items[hole] = item;
}

QueueItem queue_pop(Queue *queue)
{
    QueueItem *items = queue->items;
    QueueItem first = items[0];
    QueueItem last = items[--queue->count];
    int hole = 0;
    for (int child = 1; child < queue->count; child = 2 * hole + 1) {
        child += child + 1 < queue->count && goes_first(items[child + 1], items[child]);
        if (!goes_first(items[child], last)) {
            break;
        }
        items[hole] = items[child];
        hole = child;
    }
    items[hole] = last;
    return first;
}

void packed_world_set(PackedWorld *packed, const World *world)
{
    int words = (int)(world_packed_size(world) / sizeof(uint32_t));
    if (words > packed->capacity) {
        free(packed->words);
        packed->capacity = words + words / 8;
        packed->words = memory_allocate((size_t)packed->capacity, sizeof(uint32_t));
    }
    world_pack(world, packed->words);
}

void world_store_init(WorldStore *store, const World *first)
{
    *store = (WorldStore){0};
    store->base = arena_allocate(&store->arena, WORLD_WORDS, sizeof(uint32_t));
    store->words = arena_allocate(&store->arena, WORLD_WORDS, sizeof(uint32_t));
    store->changes = arena_allocate(&store->arena, 2 * (size_t)WORLD_WORDS, sizeof(uint32_t));
    world_pack(first, store->base);
}

void world_store_free(WorldStore *store)
{
    arena_free(&store->arena);
}

void *world_store_keep(WorldStore *store, const void *data, size_t size)
{
    store->bytes += size + sizeof(max_align_t);
    return size > 0 ? memcpy(arena_allocate(&store->arena, size, 1), data, size) : NULL;
}

// The form is a count of words, and then for each 32 of them a mask and those that differ.
const uint32_t *world_store_put(WorldStore *store, const World *world)
{
    uint32_t count = (uint32_t)(world_packed_size(world) / sizeof(uint32_t));
    world_pack(world, store->words);

    uint32_t *next = store->changes;
    *next++ = count;
    for (uint32_t first = 0; first < count; first += WORD_BITS) {
        uint32_t *mask = next++;
        *mask = 0;
        uint32_t end = count - first < WORD_BITS ? count : first + WORD_BITS;
        if (memcmp(&store->words[first], &store->base[first], (end - first) * sizeof(uint32_t)) ==
            0) {
            continue;
        }
        for (uint32_t i = first; i < end; i++) {
            if (store->words[i] != store->base[i]) {
                *mask |= 1U << (i - first);
                *next++ = store->words[i];
            }
        }
    }

    return world_store_keep(store, store->changes,
                            (size_t)(next - store->changes) * sizeof(uint32_t));
}

void world_store_get(WorldStore *store, const uint32_t *kept, World *world)
{
    uint32_t count = *kept++;
    memcpy(store->words, store->base, count * sizeof(uint32_t));
    for (uint32_t first = 0; first < count; first += WORD_BITS) {
        for (uint32_t mask = *kept++; mask != 0; mask &= mask - 1) {
            store->words[first + (uint32_t)__builtin_ctz(mask)] = *kept++;
        }
    }
    world_unpack(world, store->words);
}
