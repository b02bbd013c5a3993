// What voyages keep in the user folder.
#pragma once

#include "squall/base/files.h"
#include "squall/game/voyage.h"
#include "squall/platform/paths.h"

#define VOYAGE_ISLAND_PREFIX "voyage-"

enum {
    ISLANDS_KEPT = 50
};

// Each returns `path`.
const char *voyage_files_folder(const Paths *paths, char path[FILE_PATH_SIZE]);
// The run on the island in hand.
const char *voyage_files_run(const Paths *paths, char path[FILE_PATH_SIZE]);
// The island that the log has come to. Its name has the level's hash in it, so that no island
// replaces one that an earlier replay needs.
const char *voyage_files_island(const Paths *paths, const VoyageLog *log, uint64_t level_hash,
                                char path[FILE_PATH_SIZE]);

// Removes islands and their proofs, all but the one at `in_hand`, the newest `kept`, any that has
// been edited, and any that a replay in the user folder was played on.
void voyage_files_prune(const Paths *paths, const char *in_hand, int kept);

// The names of the islands of release 1.0. They cannot be made again, and are never removed.
Listing voyage_files_list_released(const Paths *paths);
