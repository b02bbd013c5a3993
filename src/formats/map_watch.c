#include "squall/formats/map_watch.h"

#include <stdlib.h>

#include "squall/base/hash.h"

enum {
    MILLISECONDS_BETWEEN_LOOKS = 200
};

// Each state of the files is one hash of all their stamps.
struct MapWatch {
    Arena arena;
    const char **paths;
    int path_count;
    uint64_t reported; // the state that was loaded, or last reported
    uint64_t seen;     // the state at the last look
    int64_t next_look;
};

MapWatch *map_watch_create(const Map *map)
{
    MapWatch *watch = memory_allocate(1, sizeof *watch);
    watch->paths = arena_allocate(&watch->arena, (size_t)map->file_count, sizeof(const char *));
    watch->path_count = map->file_count;
    watch->reported = HASH_START;
    for (int i = 0; i < map->file_count; i++) {
        watch->paths[i] = arena_copy_text(&watch->arena, map->files[i].path);
        watch->reported = hash_add(watch->reported, (int64_t)map->files[i].stamp);
    }
    watch->seen = watch->reported;
    return watch;
}

void map_watch_destroy(MapWatch *watch)
{
    if (watch) {
        arena_free(&watch->arena);
        free(watch);
    }
}

bool map_watch_poll(MapWatch *watch, int64_t milliseconds)
{
    if (milliseconds < watch->next_look) {
        return false;
    }
    watch->next_look = milliseconds + MILLISECONDS_BETWEEN_LOOKS;

    uint64_t state = HASH_START;
    for (int i = 0; i < watch->path_count; i++) {
        state = hash_add(state, (int64_t)file_stamp(watch->paths[i]));
    }

    // A save that is still going on gives a new state at each look.
    bool has_settled = state == watch->seen;
    watch->seen = state;
    if (!has_settled || state == watch->reported) {
        return false;
    }
    watch->reported = state;
    return true;
}
