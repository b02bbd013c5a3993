// Any bytes as a replay. What is accepted must print, read back the same, and play in a level.
#include <stdlib.h>
#include <string.h>

#include "exercise.h"
#include "squall/formats/replay.h"

enum {
    LONGEST_PRINTED = 20000, // ticks
    LONGEST_PLAYED = 60,
};

static void require_round_trip(const Replay *replay)
{
    char *text = replay_print(replay);
    Replay again = {0};
    Error error;
    if (!replay_parse(&again, text, strlen(text), "again", &error)) {
        abort();
    }
    char *text_again = replay_print(&again);
    if (strcmp(text, text_again) != 0) {
        abort();
    }
    free(text_again);
    replay_free(&again);
    free(text);
}

static void play(const Replay *replay)
{
    Level *level = level_create(rules_find(RULES_OLDEST), 1);
    Error error;
    GridBuilder *builder = grid_builder_create(PIXELS(320), PIXELS(192));
    Box floor = {0, PIXELS(160), PIXELS(320), PIXELS(32)};
    grid_builder_add_box(builder, floor, MARK_SOLID, SURFACE_STONE);
    level->start = (Vec){PIXELS(40), floor.y};
    level_place(level, KIND_CHECKPOINT, 7, (Box){PIXELS(200), floor.y, 0, 0});
    if (!grid_builder_finish(builder, &level->grid, &error) || !level_finish(level, NULL, &error)) {
        abort();
    }

    World *world = world_create();
    replay_verify(replay, level, world, &error);
    free(world);
    level_destroy(level);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    exercise_write("fuzzed.replay", data, size);
    Replay replay = {0};
    Error error;
    if (replay_load(&replay, "fuzzed.replay", &error) && replay.paths[0].count < LONGEST_PRINTED) {
        require_round_trip(&replay);
        script_truncate(&replay.inputs, LONGEST_PLAYED);
        play(&replay);
    }
    replay_free(&replay);
    return 0;
}
