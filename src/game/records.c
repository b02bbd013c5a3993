#include "squall/game/records.h"

#include "squall/base/hash.h"
#include "squall/catalog/level_proof.h"

enum {
    KEYED_NAME_SIZE = 111, // as much of a level's name as its key has always held
    CAPTAIN_MARGIN = 20,   // percent: a person cannot press on the very tick, as the Captain does
};

// A whole number of seconds, and so one that can be remembered.
static int captain_ticks(const Level *level, const char *path)
{
    Replay run = {0};
    int ticks = level_proof_find_captain(level, path, &run) ? run.inputs.ticks : 0;
    replay_free(&run);
    ticks += ticks * CAPTAIN_MARGIN / 100;
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND * TICKS_PER_SECOND;
}

Prizes records_prizes(const Level *level, const char *path)
{
    Prizes prizes = {
        .gems = level->gems.count,
        .coins = level->coins.count,
        .par = (int)((int64_t)level->settings[LEVEL_PAR].number * TICKS_PER_SECOND / FIXED_ONE),
        .captain = captain_ticks(level, path),
    };
    prizes.medals[MEDAL_GEMS] = prizes.gems > 0;
    prizes.medals[MEDAL_TIME] = prizes.par > 0;
    prizes.medals[MEDAL_CAPTAIN] = prizes.captain > 0;
    prizes.medals[MEDAL_UNSEEN] = level_offers_stealth(level);
    return prizes;
}

RecordKeys records_loose_keys(const char *path, uint64_t level_hash)
{
    char name[LEVEL_NAME_SIZE];
    char short_name[KEYED_NAME_SIZE];
    char hash[HASH_TEXT_SIZE];
    text_copy(short_name, sizeof short_name, levels_name(path, name));
    hash_format(level_hash, hash);
    Phrase key = phrase_format("%s-%s", short_name, hash);
    return (RecordKeys){key, key};
}

Phrase records_crew_key(Phrase key, int crew)
{
    return crew > 1 ? phrase_format("%s-crew%d", key.text, crew) : key;
}

static bool is_overmanned(const Level *level, int crew)
{
    return crew > level->settings[LEVEL_CREW].number;
}

RecordKeys records_crew_keys(RecordKeys keys, const Level *level, int crew)
{
    if (is_overmanned(level, crew)) {
        keys.time = records_crew_key(keys.time, crew);
    }
    return keys;
}

Record records_best(const Save *save, const RecordKeys *keys)
{
    Record best = save_find(save, keys->level.text);
    best.ticks = save_find(save, keys->time.text).ticks;
    return best;
}

int records_count_medals(Record record)
{
    int count = 0;
    for (int medal = 0; medal < MEDAL_COUNT; medal++) {
        count += record.medals[medal];
    }
    return count;
}

const char *records_ghost_path(const Paths *paths, const char *time_key, char path[FILE_PATH_SIZE])
{
    path_join(path, paths->user, save_ghost_name(time_key).text);
    return path;
}

static void save_ghost(const RecordKeys *keys, Session *session)
{
    char path[FILE_PATH_SIZE];
    records_ghost_path(session->paths, keys->time.text, path);
    Error error;
    if (!file_make_folders_for(path, &error) || !session_save_run(session, path, &error)) {
        messages_report(session->messages, &error);
    }
}

Record records_judge(const World *world, Prizes prizes)
{
    Record run = {.is_done = true,
                  .ticks = world->tick,
                  .gems = world->progress.gems,
                  .coins = world->progress.coins};
    run.medals[MEDAL_GEMS] = prizes.medals[MEDAL_GEMS] && run.gems >= prizes.gems;
    run.medals[MEDAL_UNSEEN] = prizes.medals[MEDAL_UNSEEN] && !world->progress.seen;
    run.medals[MEDAL_TIME] = prizes.medals[MEDAL_TIME] && run.ticks <= prizes.par;
    run.medals[MEDAL_CAPTAIN] = prizes.medals[MEDAL_CAPTAIN] && run.ticks <= prizes.captain;
    return run;
}

RunResult records_finish(Profile *profile, const RecordKeys *keys, Session *session)
{
    Prizes prizes = records_prizes(session->level, session->map->path);
    if (is_overmanned(session->level, session->world->progress.crew)) {
        prizes.medals[MEDAL_TIME] = prizes.medals[MEDAL_CAPTAIN] = false;
    }
    RunResult result = {
        .prizes = prizes,
        .run = records_judge(session->world, prizes),
        .before = records_best(&profile->save, keys),
        .is_fair = session_is_fair(session),
    };
    Record earned = result.is_fair ? result.run : (Record){.is_done = true};
    if (result.is_fair) {
        save_improve(&profile->save, keys->time.text, (Record){.ticks = earned.ticks});
        earned.ticks = 0;
    }
    profile_record(profile, keys->level.text, earned);

    // Asked after saving, which brings in the times of any other copy of the game.
    bool is_fastest = records_best(&profile->save, keys).ticks == result.run.ticks;
    if (result.is_fair && is_fastest && !profile->is_unsaved) {
        save_ghost(keys, session);
    }
    return result;
}

// A ghost whose record was erased stays away until a new best run takes its place.
bool records_find_ghost(const Save *save, const RecordKeys *keys, const Paths *paths,
                        char path[FILE_PATH_SIZE])
{
    return records_best(save, keys).ticks > 0 &&
           file_exists(records_ghost_path(paths, keys->time.text, path));
}

void records_draw_medal(Canvas *canvas, const Art *art, Medal medal, bool is_earned, int x, int y,
                        float scale)
{
    static const char *const clips[MEDAL_COUNT] = {"ui/medal_gems", "ui/medal_unseen",
                                                   "ui/medal_time", "ui/medal_captain"};
    const Clip *clip = sprites_find(art->sprites, is_earned ? clips[medal] : "ui/medal_empty");
    clip_draw(canvas, clip, 0, point_at(x, y), (SpriteStyle){.scale_x = scale, .scale_y = scale});
}
