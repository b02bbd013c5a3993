// The search's containers. A zeroed one of each is empty.
#pragma once

#include "squall/sim/world.h"

// A map from 64-bit hashes to numbers.
typedef struct {
    struct TallySlot *slots;
    int count, capacity;
} Tally;

// The number kept for `key`, which starts at 0. The pointer lasts until the next call.
int32_t *tally_at(Tally *tally, uint64_t key);
void tally_free(Tally *tally);
size_t tally_bytes(const Tally *tally);

typedef struct {
    int32_t priority; // the lowest leaves first, and of equals the newest node
    int32_t node;
} Ticket;

typedef struct {
    Ticket *tickets;
    int count, capacity;
} Queue;

void queue_push(Queue *queue, Ticket ticket);
Ticket queue_pop(Queue *queue);

// Worlds, each kept as the words in which it differs from the first.
typedef struct {
    Arena arena;
    size_t bytes;
    uint32_t *base, *words, *changes;
} Vault;

void vault_init(Vault *vault, const World *first);
void vault_free(Vault *vault);

// The result lasts as long as the vault.
const uint32_t *vault_put(Vault *vault, const World *world);
void vault_get(Vault *vault, const uint32_t *kept, World *world);
