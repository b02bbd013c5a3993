// The level editor, as the console and the main loop see it. Its screen takes a `path`: a level, a
// file that does not exist yet, or none for a new level.
#pragma once

#include "squall/app/app.h"
#include "squall/edit/cell_geometry.h"
#include "squall/edit/document.h"

typedef struct Editor Editor;

// The open editor, made ready for an operation: any drag or play-test is ended. NULL, with the
// reason, if there is none. Call it only between frames, as console commands are.
Editor *editor_find(App *app, Error *error);

Document *editor_document(const Editor *editor);

// The layer that is painted on: an index into Map.layers, or -1.
int editor_layer(const Editor *editor);

// Saves at `path`, or where the level belongs if that is NULL, and says so.
bool editor_save(Editor *editor, const char *path, Error *error);

// Takes up the newest work that a crash left: of the open level, or of any if that is new.
bool editor_recover(Editor *editor, Error *error);

// Sets a property of an actor, or with an `id` of 0 of the level.
bool editor_set(Editor *editor, int id, const char *name, const char *text, Error *error);
// `what` is a word of editor_importable, which is NULL past the last.
bool editor_import(Editor *editor, const char *what, const char *path, Error *error);
const char *editor_importable(int index);
bool editor_keep_stamp(Editor *editor, const char *name, Rect cells, Error *error);
bool editor_put_stamp(Editor *editor, const char *name, Cell corner, Error *error);
// Does what three words say, of which any from some point on may be NULL, and lists the pack.
bool editor_change_pack(Editor *editor, const char *const *words, Error *error);
// Saves, and writes the level's pack, or else the level, at `path`; NULL for the usual place.
// Call it again in each frame for as long as it sets `is_working`.
bool editor_share(Editor *editor, const char *path, bool *is_working, Error *error);

// Puts what the editor knows into the console's status line.
void editor_describe(Editor *editor, cJSON *status);

// Opens the level in play in the editor. Returns false if there is none that has a file.
bool editor_take_over(App *app);
