// A pack, and how far the player has come through it. The game's own is the pack in levels/.
// A level is an index into the pack's. The *way* is those that are neither a bonus nor the hub.
#pragma once

#include "squall/formats/pack.h"
#include "squall/formats/wording.h"
#include "squall/game/records.h"

// A zeroed Campaign has no pack, and may only be closed.
typedef struct {
    Pack *pack;
    const Paths *paths;
    const Save *save;
    bool is_own;                  // the game's
    char owner[2 * PACK_ID_SIZE]; // of its records
    Wording wording;              // of its titles and its story
} Campaign;

typedef struct {
    int levels_done, levels;
    int gems, medals, coins;
} CampaignTally;

// `path` is a pack's folder, a file in one, or "" for the game's own. Borrows the rest.
bool campaign_open(Campaign *campaign, const Paths *paths, const Save *save, const char *path,
                   Error *error);
void campaign_close(Campaign *campaign);

// Opens the pack that lists the level at `path`, and returns that level; or else leaves the
// campaign zeroed, and returns PACK_NONE. A pack that cannot be read adds to `warnings`.
int campaign_open_at_level(Campaign *campaign, const Paths *paths, const Save *save,
                           const char *path, Warnings *warnings);

// Finds an image or the hub that the pack names: in the pack, or else in the game's assets.
// Returns `path`.
const char *campaign_find_file(const Campaign *campaign, const char *name,
                               char path[FILE_PATH_SIZE]);

// Where a level is, or the hub for PACK_NONE. Returns `path`.
const char *campaign_level_path(const Campaign *campaign, int level, char path[FILE_PATH_SIZE]);

// Records.

RecordKeys campaign_keys(const Campaign *campaign, int level, uint64_t level_hash);
Record campaign_find(const Campaign *campaign, RecordTopic topic, const char *name);
void campaign_note(const Campaign *campaign, Profile *profile, RecordTopic topic, const char *name,
                   Record record);

// All but its time.
Record campaign_record(const Campaign *campaign, int level);

// Over one island, or over the whole pack for PACK_NONE.
CampaignTally campaign_tally(const Campaign *campaign, int island);

// The way.

bool campaign_is_hub(const Campaign *campaign, int level);
bool campaign_is_on_way(const Campaign *campaign, int level);

// The next level on the way, or PACK_NONE. The first comes after PACK_NONE.
int campaign_next(const Campaign *campaign, int level);

// How many of the levels before `end` are on the way.
int campaign_count_way(const Campaign *campaign, int end);

// The last level on the way that may be played, as may all before it; PACK_NONE if it has none.
int campaign_frontier(const Campaign *campaign);

// The first open level on the way that is not done, or else the frontier.
int campaign_current(const Campaign *campaign);

// Sets `is_open`, which has room for each of the pack's levels. A bonus level is open once its
// island has been reached, and enough of the island's gems have been found.
void campaign_find_open(const Campaign *campaign, bool *is_open);

bool campaign_has_reached(const Campaign *campaign, int island);

// Whether the island's last level on the way is done.
bool campaign_has_won(const Campaign *campaign, int island);

// The hub opens with the first level that is done.
bool campaign_hub_is_open(const Campaign *campaign);
