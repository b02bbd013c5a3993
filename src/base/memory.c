#include "squall/base/memory.h"

#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BLOCK_BYTES = 64 * 1024,
    FIRST_CAPACITY = 8,
};

typedef struct ArenaBlock {
    struct ArenaBlock *older;
    size_t used, size;
    _Alignas(max_align_t) unsigned char bytes[];
} ArenaBlock;

static _Noreturn void run_out(void)
{
    fputs("squall: out of memory\n", stderr);
    fflush(stderr);
    abort();
}

static size_t total_bytes(size_t count, size_t item_size)
{
    if (item_size != 0 && count > SIZE_MAX / 2 / item_size) {
        run_out();
    }
    return count * item_size;
}

void *memory_allocate(size_t count, size_t item_size)
{
    size_t bytes = total_bytes(count, item_size);
    void *items = calloc(bytes > 0 ? bytes : 1, 1);
    if (!items) {
        run_out();
    }
    return items;
}

char *memory_copy_text(const char *text)
{
    size_t size = strlen(text) + 1;
    return memcpy(memory_allocate(size, 1), text, size);
}

void *memory_grow(void *items, int *capacity, int needed, size_t item_size)
{
    if (items && needed <= *capacity) {
        return items;
    }

    int wanted = *capacity > FIRST_CAPACITY ? *capacity : FIRST_CAPACITY;
    while (wanted < needed) {
        wanted = wanted <= INT_MAX / 2 ? wanted * 2 : needed;
    }
    unsigned char *grown = realloc(items, total_bytes((size_t)wanted, item_size));
    if (!grown) {
        run_out();
    }
    memset(grown + (size_t)*capacity * item_size, 0, (size_t)(wanted - *capacity) * item_size);
    *capacity = wanted;
    return grown;
}

void *arena_allocate(Arena *arena, size_t count, size_t item_size)
{
    const size_t alignment = _Alignof(max_align_t);
    size_t bytes = (total_bytes(count, item_size) + alignment - 1) / alignment * alignment;

    ArenaBlock *block = arena->newest;
    if (!block || block->size - block->used < bytes) {
        size_t size = bytes > BLOCK_BYTES ? bytes : BLOCK_BYTES;
        block = memory_allocate(1, sizeof(ArenaBlock) + size);
        block->size = size;
        block->older = arena->newest;
        arena->newest = block;
    }

    void *items = block->bytes + block->used;
    block->used += bytes;
    return items;
}

char *arena_copy_text(Arena *arena, const char *text)
{
    size_t size = strlen(text) + 1;
    return memcpy(arena_allocate(arena, size, 1), text, size);
}

void arena_free(Arena *arena)
{
    while (arena->newest) {
        ArenaBlock *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}
