// Plays the proof of each level in a folder, for the compiler to count what a tick does.
//
//     rehearse FOLDER
//
// A level or a proof that is broken must not stop the build. The tests are what find those.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "squall/base/files.h"
#include "squall/formats/map_level.h"
#include "squall/formats/replay.h"

static void rehearse(const char *path, World *world)
{
    char proof_path[FILE_PATH_SIZE];
    snprintf(proof_path, sizeof proof_path, "%.*s.replay", (int)(path_ending(path) - path), path);
    Error ignored;
    Replay proof = {0};
    Level *level = map_load_level(path, NULL, &ignored);
    if (level && replay_load(&proof, proof_path, &ignored)) {
        replay_start(&proof, level, world);
        replay_seek(&proof, level, world, proof.inputs.ticks);
    }
    replay_free(&proof);
    level_destroy(level);
}

int main(int count, char **arguments)
{
    if (count != 2) {
        fputs("usage: rehearse FOLDER\n", stderr);
        return 2;
    }
    World *world = world_create();
    Listing files = listing_read(arguments[1]);
    for (int i = 0; i < files.count; i++) {
        char path[FILE_PATH_SIZE];
        path_join(path, arguments[1], files.names[i]);
        if (strcmp(path_ending(path), ".tmj") == 0) {
            rehearse(path, world);
        }
    }
    listing_free(&files);
    free(world);
    return 0;
}
