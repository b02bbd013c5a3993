// The link from a replay file to its level.
#pragma once

#include "squall/formats/replay.h"
#include "squall/platform/paths.h"

// Going by its name alone.
bool replay_is_path(const char *path);

// Saves it, with `replay->level` filled in to suit: the name of a shipped level, PACK/LEVEL in a
// pack that came as a file, and the way from the replay to any other.
bool replay_save_linked(Replay *replay, const Paths *paths, const char *level_path,
                        const char *replay_path, Error *error);

// The rules to play it under: its own, unless they are those of a later release.
int replay_rules(const Replay *replay);

// Loads the level of a replay that was read from `replay_path`, under those rules, and gives its
// path. If the level that it names is missing, broken or changed, one with the recorded hash, from
// a pack or a release, takes its place. NULL on failure. `warnings` may be NULL.
Level *replay_load_level(const Replay *replay, const Paths *paths, const char *replay_path,
                         char level_path[FILE_PATH_SIZE], Warnings *warnings, Error *error);
