// The player's progress: named records that only ever improve, so that any two saves can be merged.
// docs/formats.md describes the file, and docs/playing.md what is done about a damaged one.
#pragma once

#include <stdint.h>

#include "squall/base/memory.h"
#include "squall/base/text.h"

// The owner of the campaign's records. That of any other pack's begins with "packs/".
#define CAMPAIGN_OWNER "campaign"

enum {
    SAVE_FORMAT = 2
};

typedef enum {
    MEDAL_GEMS,
    MEDAL_UNSEEN,
    MEDAL_TIME,
    MEDAL_CAPTAIN,
    MEDAL_COUNT,
} Medal;

// The best of every run. A zeroed Record is that of something never played.
typedef struct {
    bool is_done;
    bool medals[MEDAL_COUNT];
    int ticks; // the fewest; 0 for none
    int gems;
    int score;
    int coins;    // the best haul of a level, or what was paid for a door
    bool is_open; // it was reached, which no later change to its pack takes back
} Record;

// What a pack's record is of.
typedef enum {
    TOPIC_LEVEL, // all but the time, whatever the level's version
    TOPIC_STORY, // done once it has been shown
    TOPIC_DOOR,  // done once it has been rebuilt
    TOPIC_RACE,  // the best time over a row of levels
} RecordTopic;

// The best time on one version of a level.
typedef struct {
    uint64_t level_hash;
    int ticks;
} VersionTime;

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

// The keys of a pack's records. A level's name has no number before it.
Phrase save_key(const char *owner, RecordTopic topic, const char *name);
Phrase save_time_key(const char *owner, const char *level, uint64_t level_hash);

// Gives the times on each version of a level, newest version first, and returns how many it gave.
int save_list_times(const Save *save, const char *owner, const char *level, VersionTime *times,
                    int capacity);

// Where the ghost of the time with this key is kept, within the user folder.
Phrase save_ghost_name(const char *key);

// Both merge in the save in `folder`, and add to `notices` whatever the player should be told.
void save_read(Save *save, const char *folder, Warnings *notices);
bool save_write(Save *save, const char *folder, Warnings *notices, Error *error);

// Empties it, and sets the file in `folder` aside under another name. On failure it is kept.
bool save_erase(Save *save, const char *folder, Warnings *notices, Error *error);
