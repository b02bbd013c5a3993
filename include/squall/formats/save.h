// The player's progress: named records that only ever improve, so that any two saves can be merged.
// docs/playing.md describes the file, and what is done about a damaged or newer one.
#pragma once

#include "squall/base/error.h"
#include "squall/base/memory.h"

enum {
    SAVE_FORMAT = 1
};

typedef enum {
    MEDAL_GEMS,
    MEDAL_UNSEEN,
    MEDAL_TIME,
    MEDAL_COUNT,
} Medal;

// The best of every run. A zeroed Record is that of something never played.
typedef struct {
    bool is_done;
    bool medals[MEDAL_COUNT];
    int ticks; // the fewest; 0 for none
    int gems;
    int score;
} Record;

typedef struct {
    const char *key;
    Record record;
} SaveEntry;

// A zeroed Save is empty.
typedef struct {
    Arena arena;
    SaveEntry *entries;
    int count;
    int capacity;
} Save;

// Leaves it empty.
void save_free(Save *save);

Record save_find(const Save *save, const char *key);

// Keeps the better of each part.
void save_improve(Save *save, const char *key, Record record);

// Both merge in the save in `folder`, and add to `notices` whatever the player should be told.
void save_read(Save *save, const char *folder, Warnings *notices);
bool save_write(Save *save, const char *folder, Warnings *notices, Error *error);

// Empties it, and sets the file in `folder` aside under another name. On failure it is kept.
bool save_erase(Save *save, const char *folder, Warnings *notices, Error *error);
