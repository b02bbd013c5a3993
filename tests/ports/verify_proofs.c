// verify_proofs FILE...
//
// Plays each replay among the files, on the level before it that has its hash, and prints the line
// that `squall replay --verify` would. It needs no SDL and loads each level once, so it suits a
// system that is emulated.
#include <stdlib.h>
#include <string.h>

#include "squall/base/terminal.h"
#include "squall/formats/map_level.h"
#include "squall/formats/replay.h"
#include "squall/formats/trace.h"

typedef struct {
    Level **items;
    int count;
} LoadedLevels;

static bool is_replay(const char *path)
{
    return strcmp(path_ending(path), ".replay") == 0;
}

static bool add_level(LoadedLevels *levels, const char *path, Error *error)
{
    Level *level = map_load_level(path, NULL, error);
    if (level) {
        levels->items[levels->count++] = level;
    }
    return level != NULL;
}

static bool play(const Replay *replay, const LoadedLevels *levels, Error *error)
{
    for (int i = 0; i < levels->count; i++) {
        const Level *level = levels->items[i];
        if (level->hash == replay->level_hash) {
            World *world = world_create();
            Verdict verdict = replay_verify(replay, level, world, error);
            trace_write_summary(stdout, world, level);
            free(world);
            return verdict == REPLAY_MATCHES;
        }
    }
    return error_set(error, "no level has its hash");
}

static bool verify(const char *path, const LoadedLevels *levels, Error *error)
{
    Replay replay = {0};
    bool matches = replay_load(&replay, path, error) &&
                   (play(&replay, levels, error) || error_locate(error, "%s", path));
    replay_free(&replay);
    return matches;
}

static int run(int count, char **arguments)
{
    LoadedLevels levels = {.items = memory_allocate((size_t)count, sizeof(Level *))};
    int status = EXIT_SUCCESS;
    for (int i = 1; i < count; i++) {
        Error error;
        if (!(is_replay(arguments[i]) ? verify(arguments[i], &levels, &error)
                                      : add_level(&levels, arguments[i], &error))) {
            terminal_print(stderr, "error: %s", error.text);
            status = EXIT_FAILURE;
        }
    }
    for (int i = 0; i < levels.count; i++) {
        level_destroy(levels.items[i]);
    }
    free(levels.items);
    return status;
}

int main(int argc, char **argv)
{
    return system_run(argc, argv, run);
}
