// Stamps: clippings that are kept under a name, to be pasted into any level in any run. Each is a
// file in one folder, which also holds copies of the tilesets that they use.
#pragma once

#include "squall/edit/clipboard.h"

enum {
    STAMP_FORMAT = 1
};

typedef struct {
    const char *name;
    const char *path;
} KeptStamp;

// In order of name. A zeroed StampList is empty.
typedef struct {
    Arena arena;
    KeptStamp *items;
    int count;
} StampList;

// Warns of any stamp that cannot be read, and leaves it alone. `warnings` may be NULL.
StampList stamp_list_read(const char *folder, Warnings *warnings);
// The one with this name in any letter case, or NULL.
const KeptStamp *stamp_list_find(const StampList *list, const char *name);
void stamp_list_free(StampList *list);

// Keeps a selection, and gives the new file's path. Fails if the name is blank or taken.
bool stamp_save(const char *folder, const char *name, Document *document, Selection selection,
                char path[FILE_PATH_SIZE], Error *error);
// Its clipping, to be released with free(); or NULL.
char *stamp_load(const char *path, Error *error);
bool stamp_rename(const char *path, const char *name, Error *error);
// Its picture goes too.
bool stamp_delete(const char *path, Error *error);
// Where a picture of it may be kept.
void stamp_picture_path(char picture[FILE_PATH_SIZE], const char *path);
