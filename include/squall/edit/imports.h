// Copying art and sound to where a level finds it by name: the top of its pack, or else its own
// folder. A copy never takes the place or the name of a different file, and one that is there
// already is used again. Undoing an import leaves its files, which other levels may have come to
// use.
#pragma once

#include "squall/edit/document.h"

// The folder that holds the subfolders.
const char *import_home(const AssetSearch *search);

// Each of these gives the path of the copy, whose name is made from `stem` and may have a number.

// A picture or a recording for a description of this kind to name. `ending` has its dot.
bool import_part(const AssetSearch *search, AssetKind kind, const char *stem, const char *ending,
                 FileData data, char path[FILE_PATH_SIZE], Error *error);
// The same for a file on the disk.
bool import_part_from(const AssetSearch *search, AssetKind kind, const char *source,
                      char path[FILE_PATH_SIZE], Error *error);
// A description, with each "image" and "file" that it names from the file at `owner`, unless that
// is the game's own. It changes those members of `description`.
bool import_description(const AssetSearch *search, AssetKind kind, const char *stem,
                        cJSON *description, const char *owner, char path[FILE_PATH_SIZE],
                        Error *error);
// An OGG file, or a description on the disk.
bool import_asset(const AssetSearch *search, AssetKind kind, const char *source,
                  char path[FILE_PATH_SIZE], Error *error);

// A picture for a pack's story or chart.
bool import_picture(const AssetSearch *search, const char *source, char path[FILE_PATH_SIZE],
                    Error *error);

// Adds the tileset at an absolute path to the level, as a step, unless it has it already. Returns
// its first gid, or 0.
uint32_t import_use_tileset(Document *document, const char *path, Error *error);

// Gives a level that is about to be saved at `path` the art and sound that it finds by name where
// it is now. `notices` says what could not be taken along.
bool import_carry(Document *document, const char *path, Warnings *notices, Error *error);
