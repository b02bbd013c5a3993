#include "squall/game/campaign.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "squall/base/hash.h"
#include "squall/catalog/level_wording.h"
#include "squall/catalog/levels.h"
#include "squall/catalog/packs.h"

bool campaign_open(Campaign *campaign, const Paths *paths, const Save *save, const char *path,
                   Error *error)
{
    char top[FILE_PATH_SIZE];
    *campaign = (Campaign){0};
    if (!path[0] || file_is_folder(path)) {
        text_copy(top, sizeof top, path[0] ? path : paths->levels);
    } else if (!pack_find_top(path, top)) {
        return error_set(error, "%s: it is in no pack", path);
    }
    Pack *pack = pack_read(top, NULL, error);
    if (!pack) {
        return false;
    }
    *campaign = (Campaign){pack, paths, save, .is_own = levels_is_campaign(paths, top)};
    char file[FILE_PATH_SIZE];
    campaign->wording = level_wording(paths, pack_path(pack, PACK_FILE, file), NULL);
    if (campaign->is_own) {
        text_copy(campaign->owner, sizeof campaign->owner, CAMPAIGN_OWNER);
    } else {
        // Two makers may well choose the same id.
        uint32_t author = (uint32_t)hash_bytes(HASH_START, pack->author, strlen(pack->author));
        snprintf(campaign->owner, sizeof campaign->owner, "packs/%s-%08" PRIx32, pack->id, author);
    }
    return true;
}

void campaign_close(Campaign *campaign)
{
    pack_destroy(campaign->pack);
    wording_close(&campaign->wording);
    *campaign = (Campaign){0};
}

int campaign_open_at_level(Campaign *campaign, const Paths *paths, const Save *save,
                           const char *path, Warnings *warnings)
{
    char top[FILE_PATH_SIZE];
    Error error;
    *campaign = (Campaign){0};
    if (!pack_find_top(path, top)) {
        return PACK_NONE;
    }
    if (!campaign_open(campaign, paths, save, top, &error)) {
        warnings_add(warnings, "%s", error.text);
        return PACK_NONE;
    }
    int level = pack_level_at(campaign->pack, path);
    if (level == PACK_NONE) {
        campaign_close(campaign);
    }
    return level;
}

const char *campaign_find_file(const Campaign *campaign, const char *name,
                               char path[FILE_PATH_SIZE])
{
    packs_borrows_file(campaign->pack, campaign->paths->assets, name, path);
    return path;
}

const char *campaign_level_path(const Campaign *campaign, int level, char path[FILE_PATH_SIZE])
{
    const Pack *pack = campaign->pack;
    return level == PACK_NONE ? campaign_find_file(campaign, pack->hub, path)
                              : pack_path(pack, pack->levels[level].file, path);
}

RecordKeys campaign_keys(const Campaign *campaign, int level, uint64_t level_hash)
{
    const char *name = campaign->pack->levels[level].key;
    return (RecordKeys){save_key(campaign->owner, TOPIC_LEVEL, name),
                        save_time_key(campaign->owner, name, level_hash)};
}

Record campaign_find(const Campaign *campaign, RecordTopic topic, const char *name)
{
    return save_find(campaign->save, save_key(campaign->owner, topic, name).text);
}

void campaign_note(const Campaign *campaign, Profile *profile, RecordTopic topic, const char *name,
                   Record record)
{
    profile_record(profile, save_key(campaign->owner, topic, name).text, record);
}

Record campaign_record(const Campaign *campaign, int level)
{
    return campaign_find(campaign, TOPIC_LEVEL, campaign->pack->levels[level].key);
}

CampaignTally campaign_tally(const Campaign *campaign, int island)
{
    CampaignTally tally = {0};
    for (int i = 0; i < campaign->pack->level_count; i++) {
        if ((island == PACK_NONE || campaign->pack->levels[i].island == island) &&
            !campaign_is_hub(campaign, i)) {
            Record record = campaign_record(campaign, i);
            tally.levels++;
            tally.levels_done += record.is_done;
            tally.gems += record.gems;
            tally.medals += records_count_medals(record);
            tally.coins += int_min(record.coins, SHRT_MAX);
        }
    }
    return tally;
}

bool campaign_is_hub(const Campaign *campaign, int level)
{
    return strcmp(campaign->pack->levels[level].file, campaign->pack->hub) == 0;
}

bool campaign_is_on_way(const Campaign *campaign, int level)
{
    return !campaign->pack->levels[level].is_bonus && !campaign_is_hub(campaign, level);
}

int campaign_next(const Campaign *campaign, int level)
{
    for (int i = level + 1; i < campaign->pack->level_count; i++) {
        if (campaign_is_on_way(campaign, i)) {
            return i;
        }
    }
    return PACK_NONE;
}

int campaign_count_way(const Campaign *campaign, int end)
{
    int count = 0;
    for (int i = 0; i < end; i++) {
        count += campaign_is_on_way(campaign, i);
    }
    return count;
}

int campaign_frontier(const Campaign *campaign)
{
    int frontier = campaign_next(campaign, PACK_NONE);
    for (int level = frontier; level != PACK_NONE;) {
        int next = campaign_next(campaign, level);
        Record record = campaign_record(campaign, level);
        if (record.is_done || record.is_open) {
            frontier = record.is_done && next != PACK_NONE ? next : level;
        }
        level = next;
    }
    return frontier;
}

int campaign_current(const Campaign *campaign)
{
    int frontier = campaign_frontier(campaign);
    int level = campaign_next(campaign, PACK_NONE);
    while (level != frontier && campaign_record(campaign, level).is_done) {
        level = campaign_next(campaign, level);
    }
    return level;
}

// PACK_NONE if the island has no level on the way.
static int end_of_island(const Campaign *campaign, int island, bool wants_last)
{
    int found = PACK_NONE;
    for (int i = 0; i < campaign->pack->level_count; i++) {
        if (campaign->pack->levels[i].island == island && campaign_is_on_way(campaign, i) &&
            (wants_last || found == PACK_NONE)) {
            found = i;
        }
    }
    return found;
}

bool campaign_has_reached(const Campaign *campaign, int island)
{
    return end_of_island(campaign, island, false) <= campaign_frontier(campaign);
}

bool campaign_has_won(const Campaign *campaign, int island)
{
    int last = end_of_island(campaign, island, true);
    return last != PACK_NONE && campaign_record(campaign, last).is_done;
}

void campaign_find_open(const Campaign *campaign, bool *is_open)
{
    int frontier = campaign_frontier(campaign);
    for (int i = 0; i < campaign->pack->level_count; i++) {
        const PackLevel *level = &campaign->pack->levels[i];
        if (level->is_bonus) {
            is_open[i] = campaign_record(campaign, i).is_done ||
                         (end_of_island(campaign, level->island, false) <= frontier &&
                          campaign_tally(campaign, level->island).gems >= level->gems_needed);
        } else {
            is_open[i] = i <= frontier && campaign_is_on_way(campaign, i);
        }
    }
}

bool campaign_hub_is_open(const Campaign *campaign)
{
    return campaign->pack->hub[0] && campaign_tally(campaign, PACK_NONE).levels_done > 0;
}
