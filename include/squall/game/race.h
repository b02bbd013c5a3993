// A race: the levels of a pack's way, or of one of its islands, played in a row against one clock.
// A *split* is the time on that clock as a level is won.
#pragma once

#include "squall/game/campaign.h"

typedef struct {
    int levels[PACK_LEVEL_LIMIT]; // the pack's, in order
    int count;
    Phrase key; // of one hero's record
    int crew;   // the most heroes that have been aboard together

    // In ticks.
    int best[PACK_LEVEL_LIMIT];   // the splits of the fastest race so far; all 0 if there is none
    int splits[PACK_LEVEL_LIMIT]; // of this one
    int banked;                   // spent before the present try at the present level
    int try_ticks;

    int won; // how many levels
    bool is_fair;
} Race;

// Lays out the race over an island, or over the whole way for PACK_NONE. It may have no levels.
void race_plan(Race *race, const Campaign *campaign, int island);

// Whether the player has reached all of its levels.
bool race_is_open(const Race *race, const Campaign *campaign);

// Sets the clock to zero, and finds the best splits. Those belong to one version of the levels, so
// it takes the hash of each.
void race_begin(Race *race, const Campaign *campaign, const uint64_t *level_hashes);

// A crew has splits of its own for each size. Once it has been this large, the race is against
// those.
void race_note_crew(Race *race, const Save *save, int crew);

// Call it after each tick of the present level. Starting that level over does not stop the clock,
// unless it is the first.
void race_follow(Race *race, int level_tick);

int race_clock(const Race *race);

// Takes the split of the present level. After the last, saves a fair race if it is the fastest.
void race_win_level(Race *race, Profile *profile, bool is_fair);

bool race_is_over(const Race *race);

// Whether both this race and the best have a split for that level. If so, gives the ticks by which
// this one was later, which are negative if it was sooner.
bool race_gap(const Race *race, int index, int *gap);
