// Where packs are kept in the user folder.
#pragma once

#include "squall/catalog/packs.h"

#define CACHE_FOLDER "cache"

// A pack waits in packs/ under this prefix and its name while the old copy is moved away.
#define WAITING_PREFIX ".new-"

// Moves in any pack that is waiting for a name that is free, as after a crash.
void places_finish_adding(const Paths *paths);

// The folders of the packs that were added, and then of those among the user's levels.
Listing places_list(const Paths *paths);

// The same, and then those that were opened, and those in the trash, the newest first.
Listing places_list_all(const Paths *paths);

// The PACK/LEVEL of a level in a pack that was added or opened, or else false.
bool places_name_level(const Paths *paths, const char *path, char name[FILE_PATH_SIZE]);
