#include "squall/game/rival.h"

#include <stdlib.h>

enum {
    GAP_SHOWN_TICKS = 3 * TICKS_PER_SECOND
};

// 0 if it was never reached.
static int tick_at(const CheckpointTimes *times, int checkpoint_id)
{
    for (int i = 0; i < times->count; i++) {
        if (times->items[i].checkpoint_id == checkpoint_id) {
            return times->items[i].tick;
        }
    }
    return 0;
}

// The one that the race begins from is not reached.
static void note_checkpoint(const Rival *rival, CheckpointTimes *times, const Level *level,
                            const World *world)
{
    while (times->count > 0 && times->items[times->count - 1].tick > world->tick) {
        times->count--; // the run was rewound, or begun again
    }
    int checkpoint = world->progress.checkpoint;
    if (checkpoint == FROM_START || world->tick == 0 || times->count == MOST_CHECKPOINT_TIMES) {
        return;
    }
    int id = level->placements[checkpoint].id;
    if (id != rival->ghost.checkpoint_id && tick_at(times, id) == 0) {
        times->items[times->count].checkpoint_id = id;
        times->items[times->count++].tick = world->tick;
    }
}

static void time_ghost(Rival *rival, const Level *level)
{
    World *world = world_create();
    replay_start(&rival->ghost, level, world);
    while (replay_step(&rival->ghost, level, world, NULL)) {
        note_checkpoint(rival, &rival->theirs, level, world);
    }
    free(world);
}

bool rival_load(Rival *rival, const char *path, const Level *level, Error *error)
{
    rival_free(rival);
    if (!replay_load(&rival->ghost, path, error)) {
        return false;
    }
    if (rival->ghost.level_hash == level->hash) {
        replay_restore_paths(&rival->ghost, level);
        time_ghost(rival, level);
    }
    return true;
}

void rival_free(Rival *rival)
{
    replay_free(&rival->ghost);
    rival->theirs.count = 0;
}

void rival_follow(Rival *rival, const Level *level, const World *world)
{
    note_checkpoint(rival, &rival->ours, level, world);
}

bool rival_gap(const Rival *rival, const World *world, int *gap)
{
    const CheckpointTimes *ours = &rival->ours;
    if (ours->count == 0) {
        return false;
    }
    int tick = ours->items[ours->count - 1].tick;
    int their_tick = tick_at(&rival->theirs, ours->items[ours->count - 1].checkpoint_id);
    *gap = tick - their_tick;
    return their_tick > 0 && world->tick - tick < GAP_SHOWN_TICKS;
}
