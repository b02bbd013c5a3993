// The ghost that the player races in a level, and how far ahead of it he is at each checkpoint.
#pragma once

#include "squall/formats/replay.h"

enum {
    MOST_CHECKPOINT_TIMES = 64
};

// The ticks at which one run first reached each checkpoint, in order.
typedef struct {
    struct {
        int checkpoint_id, tick;
    } items[MOST_CHECKPOINT_TIMES];
    int count;
} CheckpointTimes;

// A zeroed Rival is nobody. Release it with rival_free.
typedef struct {
    Replay ghost;
    CheckpointTimes theirs, ours; // the ghost has none if it ran another version of the level
} Rival;

// Replaces the rival with the run in a file. On failure it is nobody. The player's own times
// outlast any rival.
bool rival_load(Rival *rival, const char *path, const Level *level, Error *error);
void rival_free(Rival *rival);

// Call it with the player's world after each tick, however that has moved in time.
void rival_follow(Rival *rival, const Level *level, const World *world);

// Whether the player has reached a checkpoint in the last few seconds, and the ghost did too. If
// so, gives the ticks by which he was later, which are negative if he was sooner.
bool rival_gap(const Rival *rival, const World *world, int *gap);
