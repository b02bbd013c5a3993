// Changing the pack that the open level is in. Each change is written at once, and one that fails
// leaves the pack as it was. Nothing here asks questions.
#pragma once

#include "files.h"
#include "squall/formats/pack.h"

// Set the first field.
typedef struct {
    EditorFiles *files;
    Pack *pack;
    cJSON *history; // an array of what pack.json held before each change, or NULL
} PackEdit;

// Fails with an empty error if the level is in no pack.
bool pack_edit_open(PackEdit *edit, Error *error);
// Makes a pack in My levels. If it `takes_open_level`, that is saved into it; otherwise it has a
// new one.
bool pack_edit_create(PackEdit *edit, const char *title, bool takes_open_level, Error *error);
void pack_edit_close(PackEdit *edit);

// Sets a member of pack.json, and takes `value`.
bool pack_edit_set(PackEdit *edit, const char *key, cJSON *value, Error *error);
// A copy of a member that is an object, or a new object, for the caller to change and set.
cJSON *pack_edit_copy(const PackEdit *edit, const char *key);
// The member of `object` that is about a level, by any of its names, or NULL.
cJSON *pack_edit_member_for(const PackEdit *edit, const cJSON *object, int level);
bool pack_edit_can_undo(const PackEdit *edit);
bool pack_edit_undo(PackEdit *edit, Error *error);

// Both go at the end. A new level has the open one's theme and tilesets, and one from elsewhere is
// copied in with all that it uses.
bool pack_edit_new_level(PackEdit *edit, const char *title, Error *error);
bool pack_edit_add_level(PackEdit *edit, const char *path, Error *error);
// Its file stays in the folder.
bool pack_edit_remove_level(PackEdit *edit, int level, Error *error);
bool pack_edit_move_level(PackEdit *edit, int level, int place, Error *error);
// Or its name, if it has none.
Phrase pack_edit_level_title(const PackEdit *edit, int level);

// Sets its title, names its file after that, and saves it, and the hub if that names it. Earlier
// changes cannot then be undone. If only the hub cannot be changed, it fails with the rest done.
bool pack_edit_rename_level(PackEdit *edit, int level, const char *title, Error *error);
// The one that is open in the editor, or PACK_NONE.
int pack_edit_open_level(const PackEdit *edit);
