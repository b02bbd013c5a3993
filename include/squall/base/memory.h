// Allocation. Readers check sizes against their limits first, so running out of memory is not
// an error that a caller could mend: these print a message and abort rather than return NULL.
#pragma once

#include <stddef.h>

// `count` zeroed items, to be released with free().
__attribute__((returns_nonnull)) void *memory_allocate(size_t count, size_t item_size);

// To be released with free().
__attribute__((returns_nonnull)) char *memory_copy_text(const char *text);

// Makes room for `needed` items in a growing array, which may start as NULL with no capacity.
// New items are zeroed. Returns the array, which may have moved.
__attribute__((returns_nonnull)) void *memory_grow(void *items, int *capacity, int needed,
                                                   size_t item_size);

// Many allocations that end together. A zeroed Arena is ready for use.
typedef struct {
    struct ArenaBlock *newest;
} Arena;

// `count` zeroed items, aligned for any type, that live until arena_free.
__attribute__((returns_nonnull)) void *arena_allocate(Arena *arena, size_t count, size_t item_size);

char *arena_copy_text(Arena *arena, const char *text);

// Releases everything and leaves the arena empty.
void arena_free(Arena *arena);
