// What lists show of levels, replays and packs. Each is read by a worker when it is first asked
// for, so no frame waits for one, and its picture is kept in the user folder until one of its files
// changes.
#pragma once

#include "squall/game/records.h"

// In px.
enum {
    PREVIEW_WIDTH = 320,
    PREVIEW_HEIGHT = 120,
    THUMBNAIL_WIDTH = 64,
    THUMBNAIL_HEIGHT = 36,
};

enum {
    PREVIEWS_KEPT = 64
};

typedef struct {
    bool is_broken; // then only `error` is filled in
    Error error;
    Phrase title, author, description; // each may be ""
    bool is_proved;                    // a pack is if all its levels are
    Texture *picture, *thumbnail;      // NULL if there are none

    // Of a level.
    uint64_t level_hash;
    Prizes prizes;

    // Of a replay, which has its level's title and pictures.
    int ticks, deaths;
    bool is_won;
    bool is_scored; // it is a round of Rain Dance, played to its end
    int score;

    // Of a pack.
    int level_count;
} FilePreview;

typedef enum {
    PREVIEW_FACTS, // no pictures, and no proof is tried
    PREVIEW_ALL,
} PreviewDetail;

typedef struct Previews Previews;

// Borrows `paths`.
Previews *previews_create(const Paths *paths, PreviewDetail detail);

// NULL is allowed.
void previews_destroy(Previews *previews);

// `path` is a level, a replay, a pack's folder or a pack's file. NULL until it has been read; the
// first to be asked for since the last update is read next. The result lasts until that update.
const FilePreview *previews_find(Previews *previews, const char *path);

// Call it once a frame.
void previews_update(Previews *previews);

// For when files may have changed.
void previews_forget(Previews *previews);
