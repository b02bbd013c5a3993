#include "store.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_SLOTS = 1024,
    WORD_BITS = 32,
    WORLD_WORDS = sizeof(World) / sizeof(uint32_t),
};

typedef struct TallySlot {
    uint32_t check; // the key's high half, and never 0 in a slot that is used
    uint32_t low;
    int32_t value;
} TallySlot;

static TallySlot *find_slot(const Tally *tally, uint32_t check, uint32_t low)
{
    uint32_t mask = (uint32_t)tally->capacity - 1;
    for (uint32_t index = low & mask;; index = (index + 1) & mask) {
        TallySlot *slot = &tally->slots[index];
        if (slot->check == 0 || (slot->check == check && slot->low == low)) {
            return slot;
        }
    }
}

static void grow(Tally *tally)
{
    Tally old = *tally;
    tally->capacity = int_max(2 * old.capacity, FIRST_SLOTS);
    tally->slots = memory_allocate((size_t)tally->capacity, sizeof(TallySlot));
    for (int i = 0; i < old.capacity; i++) {
        if (old.slots[i].check != 0) {
            *find_slot(tally, old.slots[i].check, old.slots[i].low) = old.slots[i];
        }
    }
    free(old.slots);
}

int32_t *tally_at(Tally *tally, uint64_t key)
{
    if (tally->count >= tally->capacity / 2) {
        grow(tally);
    }
    TallySlot wanted = {(uint32_t)(key >> WORD_BITS) | 1, (uint32_t)key, 0};
    TallySlot *slot = find_slot(tally, wanted.check, wanted.low);
    if (slot->check == 0) {
        *slot = wanted;
        tally->count++;
    }
    return &slot->value;
}

void tally_free(Tally *tally)
{
    free(tally->slots);
    *tally = (Tally){0};
}

size_t tally_bytes(const Tally *tally)
{
    return (size_t)tally->capacity * sizeof(TallySlot);
}

static bool goes_first(Ticket a, Ticket b)
{
    return a.priority != b.priority ? a.priority < b.priority : a.node > b.node;
}

void queue_push(Queue *queue, Ticket ticket)
{
    queue->tickets =
        memory_grow(queue->tickets, &queue->capacity, queue->count + 1, sizeof(Ticket));
    int hole = queue->count++;
    while (hole > 0 && goes_first(ticket, queue->tickets[(hole - 1) / 2])) {
        queue->tickets[hole] = queue->tickets[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    queue->tickets[hole] = ticket;
}

Ticket queue_pop(Queue *queue)
{
    Ticket *tickets = queue->tickets;
    Ticket first = tickets[0];
    Ticket last = tickets[--queue->count];
    int hole = 0;
    for (int child = 1; child < queue->count; child = 2 * hole + 1) {
        child += child + 1 < queue->count && goes_first(tickets[child + 1], tickets[child]);
        if (!goes_first(tickets[child], last)) {
            break;
        }
        tickets[hole] = tickets[child];
        hole = child;
    }
    tickets[hole] = last;
    return first;
}

void vault_init(Vault *vault, const World *first)
{
    *vault = (Vault){0};
    vault->base = arena_allocate(&vault->arena, WORLD_WORDS, sizeof(uint32_t));
    vault->words = arena_allocate(&vault->arena, WORLD_WORDS, sizeof(uint32_t));
    vault->changes = arena_allocate(&vault->arena, 2 * (size_t)WORLD_WORDS, sizeof(uint32_t));
    world_pack(first, vault->base);
}

void vault_free(Vault *vault)
{
    arena_free(&vault->arena);
}

// The form is a count of words, and then for each 32 of them a mask and those that differ.
const uint32_t *vault_put(Vault *vault, const World *world)
{
    uint32_t count = (uint32_t)(world_packed_size(world) / sizeof(uint32_t));
    world_pack(world, vault->words);

    uint32_t *next = vault->changes;
    *next++ = count;
    for (uint32_t first = 0; first < count; first += WORD_BITS) {
        uint32_t *mask = next++;
        *mask = 0;
        for (uint32_t i = first; i < count && i < first + WORD_BITS; i++) {
            if (vault->words[i] != vault->base[i]) {
                *mask |= 1U << (i - first);
                *next++ = vault->words[i];
            }
        }
    }

    size_t size = (size_t)(next - vault->changes) * sizeof(uint32_t);
    vault->bytes += size + sizeof(max_align_t);
    return memcpy(arena_allocate(&vault->arena, size, 1), vault->changes, size);
}

void vault_get(Vault *vault, const uint32_t *kept, World *world)
{
    uint32_t count = *kept++;
    memcpy(vault->words, vault->base, count * sizeof(uint32_t));
    for (uint32_t first = 0; first < count; first += WORD_BITS) {
        for (uint32_t mask = *kept++; mask != 0; mask &= mask - 1) {
            vault->words[first + (uint32_t)__builtin_ctz(mask)] = *kept++;
        }
    }
    world_unpack(world, vault->words);
}
