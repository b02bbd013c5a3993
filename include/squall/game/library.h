// The player's own levels and packs, as My levels shows them.
#pragma once

#include "squall/app/profile.h"
#include "squall/catalog/folders.h"

// Like folder_list, but packs go by their titles.
FolderList library_list(const Paths *paths, const char *folder);

// Whether the path is among the player's levels, or the packs that have been added.
bool library_holds(const Paths *paths, const char *path);

// Gives the folder of what packs_is_pack accepts, unpacking it if need be. `warnings` may be NULL.
bool library_open_pack(const Paths *paths, const char *path, char folder[FILE_PATH_SIZE],
                       Warnings *warnings, Error *error);

// Whether the path is in a pack that is being played from its file, and has not been kept.
bool library_can_keep(const Paths *paths, const char *path);

// Gives a pack a new title, and anything else a new name, which no other file may have. A level
// keeps its proof, its records and its ghost. `path` is where the entry then is. A failure gives
// the cause alone.
bool library_rename(const Paths *paths, Profile *profile, const FolderEntry *entry,
                    const char *name, char path[FILE_PATH_SIZE], Error *error);
