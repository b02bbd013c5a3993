// The replays that the game keeps by itself, in the user folder.
#pragma once

#include "squall/base/files.h"
#include "squall/catalog/levels.h"
#include "squall/formats/replay.h"
#include "squall/platform/paths.h"

// Saves a run of the level at `level_path` under today's date, and removes the oldest runs beyond
// those that are kept.
bool saved_runs_add(const Paths *paths, Replay *run, const char *level_path, Error *error);

// Those, and any others that have been put beside them, by name: the oldest come first.
LevelList saved_runs_list(const Paths *paths);
// The names of the levels that they were played on, with repeats.
Listing saved_runs_list_levels(const Paths *paths);
