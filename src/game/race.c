#include "squall/game/race.h"

#include "squall/base/hash.h"

void race_plan(Race *race, const Campaign *campaign, int island)
{
    *race = (Race){0};
    for (int level = campaign_next(campaign, PACK_NONE); level != PACK_NONE;
         level = campaign_next(campaign, level)) {
        if (island == PACK_NONE || campaign->pack->levels[level].island == island) {
            race->levels[race->count++] = level;
        }
    }
}

bool race_is_open(const Race *race, const Campaign *campaign)
{
    return race->count > 0 && race->levels[race->count - 1] <= campaign_frontier(campaign);
}

static Phrase total_key(const Race *race)
{
    return records_crew_key(race->key, race->crew);
}

// Records merge by keeping the least of each time. So that two races never mix their splits, each
// has its own under its total.
static Phrase split_key(const Race *race, int total, int index)
{
    return phrase_format("%s/%d/%d", total_key(race).text, total, index + 1);
}

void race_note_crew(Race *race, const Save *save, int crew)
{
    if (crew <= race->crew) {
        return;
    }
    race->crew = crew;
    int total = save_find(save, total_key(race).text).ticks;
    for (int i = 0; i < race->count; i++) {
        race->best[i] = save_find(save, split_key(race, total, i).text).ticks;
    }
}

void race_begin(Race *race, const Campaign *campaign, const uint64_t *level_hashes)
{
    uint64_t hash = HASH_START;
    for (int i = 0; i < race->count; i++) {
        hash = hash_add(hash, (int64_t)level_hashes[i]);
    }
    char name[HASH_TEXT_SIZE];
    hash_format(hash, name);
    race->key = save_key(campaign->owner, TOPIC_RACE, name);
    race->crew = 0;
    race_note_crew(race, campaign->save, 1);
    race->banked = 0;
    race->try_ticks = 0;
    race->won = 0;
    race->is_fair = true;
}

void race_follow(Race *race, int level_tick)
{
    if (level_tick < race->try_ticks && race->won > 0) {
        race->banked += race->try_ticks;
    }
    race->try_ticks = level_tick;
}

int race_clock(const Race *race)
{
    return race->banked + race->try_ticks;
}

static void save_splits(const Race *race, Profile *profile)
{
    int total = race_clock(race);
    int best = save_find(&profile->save, total_key(race).text).ticks;
    if (best > 0 && best <= total) {
        return;
    }
    for (int i = 0; i < race->count; i++) {
        save_improve(&profile->save, split_key(race, total, i).text,
                     (Record){.ticks = race->splits[i]});
    }
    profile_record(profile, total_key(race).text, (Record){.is_done = true, .ticks = total});
}

void race_win_level(Race *race, Profile *profile, bool is_fair)
{
    race->banked = race_clock(race);
    race->try_ticks = 0;
    race->splits[race->won++] = race->banked;
    race->is_fair &= is_fair;
    if (race_is_over(race) && race->is_fair) {
        save_splits(race, profile);
    }
}

bool race_is_over(const Race *race)
{
    return race->won == race->count;
}

bool race_gap(const Race *race, int index, int *gap)
{
    if (index < 0 || index >= race->won || race->best[index] == 0) {
        return false;
    }
    *gap = race->splits[index] - race->best[index];
    return true;
}
