// The level's file: opening it, saving it, keeping unsaved work safe, and noticing other programs'
// changes. Nothing here asks questions; dialogs.h does.
#pragma once

#include "squall/edit/reload.h"
#include "squall/edit/storage.h"
#include "workspace.h"

typedef struct {
    Workspace *work;
    Recovery *recovery;
    bool recovery_failed; // and that has been said
    DiskWatch watch;
} EditorFiles;

// `path` is a level, a file that does not exist yet, or "" for a level with no name. A new level
// starts from the template of `theme`, or of the first theme if that is NULL. After a failure the
// workspace is as it was.
bool files_open(EditorFiles *files, const char *path, const char *theme, Error *error);

// Unsaved work is kept for the next time, unless the maker `gives_it_up`.
void files_close(EditorFiles *files, bool gives_it_up);

// A new level in the theme of that name, to be saved at `path`. NULL on failure.
Document *files_open_template(const Paths *paths, const char *name, const char *path, Error *error);

// A level's path in the folder, at which there is no file yet.
void files_choose_free_path(const char *folder, const char *name, const char *suffix,
                            char path[FILE_PATH_SIZE]);
// "Skull Rock" is skull-rock.tmj in My levels. Anything with a slash in it is a path.
void files_path_for_name(const Paths *paths, const char *name, char path[FILE_PATH_SIZE]);

// Saves, and says so. It writes over another program's changes only if `overwrites` is set.
bool files_save(EditorFiles *files, const char *path, bool overwrites, Error *error);

// Tells what the last save of a document did that the maker might not expect.
void files_tell_notices(EditorFiles *files, const Document *document);
// Writes the recovery file when that is due, or at once.
void files_keep_safe(EditorFiles *files, bool at_once);

// The newest work that a crash left: of the open level, or of any if that is new.
bool files_find_unsaved_work(const EditorFiles *files, UnsavedWork *unsaved);

// Opens that work. Any unsaved work that it replaces is kept to be recovered in its turn.
bool files_recover(EditorFiles *files, const UnsavedWork *unsaved, Error *error);

// Follows what other programs save. Returns true, having changed nothing, if the level's own file
// has changed while there are edits here.
bool files_follow_disk(EditorFiles *files);

// Takes the level from the disk, as a step that can be undone.
void files_reload(EditorFiles *files);
