// Packs that come as one file: opening one to play it, and adding it to the user folder. Either way
// it is first unpacked and checked, and one that is refused leaves nothing behind.
#pragma once

#include "squall/formats/pack.h"
#include "squall/platform/paths.h"

// Whether the path names a .squall file, or a zip. It goes by the ending alone.
bool packs_is_archive(const char *path);
// Whether it is that, a folder or a pack.json, and so is to be opened as a pack.
bool packs_is_pack(const char *path);

// Gives the path of a picture or the hub that pack.json names. Returns whether that is among the
// game's assets, which stand in for what the pack lacks.
bool packs_borrows_file(const Pack *pack, const char *assets, const char *name,
                        char path[FILE_PATH_SIZE]);

// Unpacks it into cache/ in the user folder, where the last few are kept so that their replays
// play. NULL on failure, with an error that names the file. `warnings` may be NULL.
Pack *packs_open(const Paths *paths, const char *archive, Warnings *warnings, Error *error);

// Whether the path is in such a pack, where nothing should be saved.
bool packs_is_opened(const Paths *paths, const char *path);

// For a look at it: the same, but into a temporary folder, which packs_discard removes along with
// the pack. NULL may be discarded.
Pack *packs_unpack(const Paths *paths, const char *archive, Warnings *warnings, Error *error);
void packs_discard(Pack *unpacked);

// Whether the pictures and the hub that pack.json names are there, in the pack or among the game's
// assets, and each picture is one.
bool packs_check_own_files(const Paths *paths, const Pack *pack, Error *error);

// Takes a pack's folder off the front of each path in a message.
void packs_shorten_paths(Error *message, const char *folder);

typedef enum {
    ADDED_NEW,
    ADDED_ALREADY,  // the very same was there
    ADDED_REPLACED, // another copy of it, which is in the trash unless it had been edited
    ADDED_BESIDE,   // a different pack has its id, so it has another name
} Addition;

typedef struct {
    Addition how;
    char name[FILE_PATH_SIZE];   // its levels are NAME/LEVEL
    char folder[FILE_PATH_SIZE]; // packs/NAME in the user folder
    char edits[FILE_PATH_SIZE];  // where the old copy went among the user's levels, or ""
} AddedPack;

// `source` is a .squall file, or the folder of a pack that packs_open gave. Replacing is atomic.
// To remove one, give its folder to trash_put.
bool packs_add(const Paths *paths, const char *source, AddedPack *added, Warnings *warnings,
               Error *error);

// Whether adding a pack that packs_open gave would change nothing.
bool packs_is_added(const Paths *paths, const Pack *opened);

// The pack that the level at `path` is in; or NULL, with an empty error if there is none.
Pack *packs_of_level(const char *path, Error *error);

// The folder of the pack that is called `name` in PACK/LEVEL: the campaign, else one that was
// added, else one among the user's levels, by its folder's name or its id.
bool packs_find(const Paths *paths, const char *name, char folder[FILE_PATH_SIZE]);
