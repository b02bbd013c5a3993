// What a folder of levels holds, as a player would browse it; and deleting with undo.
#pragma once

#include "squall/base/files.h"
#include "squall/platform/paths.h"

// In the order of a list.
typedef enum {
    ENTRY_PACK,    // a folder with a pack.json
    ENTRY_ARCHIVE, // a .squall file
    ENTRY_FOLDER,  // any other folder with a level or a pack somewhere in it
    ENTRY_LEVEL,
} EntryType;

typedef struct {
    EntryType type;
    const char *name; // a file's is less its ending
    const char *path;
} FolderEntry;

typedef struct {
    Arena arena;
    FolderEntry *items;
    int count, capacity;
} FolderList;

// By type, and then in natural order. No file is opened. The user's folder of levels also lists
// the packs that have been added, unless `paths` is NULL.
FolderList folder_list(const Paths *paths, const char *folder);
void folder_list_free(FolderList *list);

// Like strcmp, but "2" comes before "10", and letter case only breaks a tie.
int folder_compare_names(const char *a, const char *b);

// Something that was deleted, and can be brought back.
typedef struct {
    char home[FILE_PATH_SIZE]; // where it was
    char bin[FILE_PATH_SIZE];  // the folder that holds it
} Trashed;

// Moves a file or a folder, and a level's proof with it, to trash/ in the user folder.
bool trash_put(const Paths *paths, const char *path, Trashed *trashed, Error *error);

// Fails if something else has taken its place.
bool trash_restore(const Trashed *trashed, Error *error);
