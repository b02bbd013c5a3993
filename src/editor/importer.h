// Bringing the maker's own files into the level: asking for one, and putting it to use.
#pragma once

#include "workspace.h"

// Asks what is to be imported, and then for its file.
void importer_open(Workspace *work);
// Whether a file can be imported as this kind; and asking for one. The actor or level `id` is given
// it, if it has a property for it.
bool importer_handles(AssetKind kind);
void importer_choose_file(Workspace *work, AssetKind kind, int id);
// For a file that was dropped on the window. Returns false if it is none that can be imported.
bool importer_take_dropped(Workspace *work, const char *path);

// Asks nothing, and takes what would have been suggested. `what` is a word of importer_word.
bool importer_run(Workspace *work, const char *what, const char *path, Error *error);
// "tileset", "tune" and so on; NULL past the last.
const char *importer_word(int index);
