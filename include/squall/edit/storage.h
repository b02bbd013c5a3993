// Saving, and the recovery files that hold unsaved work through a crash.
#pragma once

#include "squall/edit/document.h"

// Where it is saved: at first the file that was opened. Absolute.
const char *storage_path(const Document *document);

// The file that was asked for, under which its recovery files are found; "" for a new level that
// has no name yet.
const char *storage_origin(const Document *document);

// Makes it a copy, to be saved at `path`, of what was opened: a template or a shipped level.
void storage_redirect(Document *document, const char *path, const char *origin);

// Whether another program has written its file since it was opened or saved.
bool storage_has_conflict(const Document *document);

// Whether its file holds it as it is.
bool storage_is_saved(const Document *document);

// Saves atomically at `path`, which becomes its own. The game's tilesets are copied into
// squall-tiles/ beside it, as are the level's other tilesets and images if it has left its folder.
// Unless it `overwrites`, it refuses to write over a conflict, and over another level until it is
// asked a second time. After a failure the old file and the edits are as they were.
bool storage_save(Document *document, const char *path, bool overwrites, Error *error);
// What the last save did that the maker might not expect, such as copying a picture from elsewhere.
const Warnings *storage_notices(const Document *document);

enum {
    RECOVERY_FORMAT = 1,
    RECOVERY_DELAY_MS = 2000, // the longest that a change waits to be written
};

// One editor's recovery file. It is locked, so another editor does not take it for a crash's.
typedef struct Recovery Recovery;

// Writes nothing yet.
Recovery *recovery_create(const char *folder);

// Leaves the file, if there is one. NULL is allowed.
void recovery_destroy(Recovery *recovery);

// Call often, with any steady clock. Writes unsaved work when it is due, and removes the file when
// there is none. A write that fails is tried again later.
bool recovery_update(Recovery *recovery, Document *document, int64_t milliseconds, Error *error);

// The same, without waiting.
bool recovery_flush(Recovery *recovery, Document *document, Error *error);

// For when the maker gives the work up.
void recovery_discard(Recovery *recovery);

// Work that an editor left behind.
typedef struct {
    char file[FILE_PATH_SIZE];
    Nanoseconds written; // calendar time
    char name[128];      // of its level
} UnsavedWork;

// Finds the newest from the level at `origin`, or from any level if that is "". Warns of any
// recovery file that cannot be read. `warnings` may be NULL.
bool unsaved_work_find(const char *folder, const char *origin, UnsavedWork *unsaved,
                       Warnings *warnings);

// Gives the document as it was, unsaved, and hands its file to `recovery`, which must have none.
// NULL on failure, and then the file stays.
Document *unsaved_work_open(const UnsavedWork *unsaved, const char *assets, Recovery *recovery,
                            Error *error);

void unsaved_work_remove(const UnsavedWork *unsaved);
