// Names for the files that the game makes by itself, such as replays and screenshots.
#pragma once

#include "squall/base/files.h"
#include "squall/platform/paths.h"

// How each begins, as text_matches takes it.
#define DATED_START "####-##-##-######-"

// A path for a new file, "<user folder>/<folder>/<date and time>-<name>". Makes the folder.
bool dated_path(const Paths *paths, const char *folder, const char *name, char path[FILE_PATH_SIZE],
                Error *error);

// Of the things beside `path` whose names are a date and then `pattern`, as text_matches takes it,
// removes all but the newest. So renaming one keeps it for good.
void dated_prune(const char *path, const char *pattern, int kept);
