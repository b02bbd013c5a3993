// What the player has achieved in one level: medals, times and ghosts.
#pragma once

#include "squall/app/profile.h"
#include "squall/session/session.h"

// What a level has to be won.
typedef struct {
    bool medals[MEDAL_COUNT]; // on offer
    int gems, coins;
    int par, captain; // the times to beat, in ticks; 0 for none
} Prizes;

// Where a level's achievements are in the save. A time belongs to one version of a level. In a
// pack the rest outlasts edits; any other level starts afresh, since its two keys are the same.
typedef struct {
    Phrase level, time;
} RecordKeys;

// A won run.
typedef struct {
    Prizes prizes;
    Record run;
    Record before; // the best until then
    bool is_fair;  // else it only opens the way on
} RunResult;

// `path` is the level's file, beside which the Captain's run may lie.
Prizes records_prizes(const Level *level, const char *path);

// For the level at `path`, when it is in no pack.
RecordKeys records_loose_keys(const char *path, uint64_t level_hash);

// The key of the same record for a crew of this size. For one hero it is unchanged.
Phrase records_crew_key(Phrase key, int crew);

// A crew that is larger than the level needs has a time and a ghost of its own for each size.
// It is offered no medal for time, but all else that it wins counts as anyone's does.
RecordKeys records_crew_keys(RecordKeys keys, const Level *level, int crew);

// The best so far.
Record records_best(const Save *save, const RecordKeys *keys);

int records_count_medals(Record record);

// What a won world has earned.
Record records_judge(const World *world, Prizes prizes);

// Saves what a won session has earned, and its run as the ghost if it is the fastest.
RunResult records_finish(Profile *profile, const RecordKeys *keys, Session *session);

// Where the run that set the time with this key is kept. Returns `path`.
const char *records_ghost_path(const Paths *paths, const char *time_key, char path[FILE_PATH_SIZE]);

// Gives where the fastest run is kept. Returns false if there is none.
bool records_find_ghost(const Save *save, const RecordKeys *keys, const Paths *paths,
                        char path[FILE_PATH_SIZE]);

// A medal, or the hollow where it would be, with its top left at (x, y).
void records_draw_medal(Canvas *canvas, const Art *art, Medal medal, bool is_earned, int x, int y,
                        float scale);
