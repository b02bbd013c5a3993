// A run, kept as how it began and what was pressed, so that anyone can play it again and compare
// hashes. It also keeps the hero's path, which still shows as a ghost when the level or the rules
// have changed. docs/formats.md describes the file.
#pragma once

#include "squall/base/files.h"
#include "squall/formats/script.h"
#include "squall/sim/world.h"

enum {
    REPLAY_FORMAT = 2,
    REPLAY_SOLO_FORMAT = 1, // in which one hero's run is still written
    REPLAY_MAX_TICKS = 4 * 60 * 60 * TICKS_PER_SECOND,
    REPLAY_MAX_CHANGES = 10000,
    POSE_UNIT = FIXED_ONE / 4,
};

// What is needed to draw the hero.
typedef struct {
    Vec feet; // a whole number of POSE_UNITs
    int facing;
    int animation; // a HeroAnimation
    int animation_ticks;
} Pose;

// A hero's way through a run.
typedef struct {
    Pose *poses; // one for each tick from 0; a file need not have any
    int count, capacity;
} PosePath;

typedef struct {
    int tick; // made when the world had reached this tick, before the next step
    Change change;
} TimedChange;

// A zeroed Replay is empty. Release it with replay_free.
typedef struct {
    char level[FILE_PATH_SIZE]; // a level's name, or its path from the replay's folder
    uint64_t level_hash;
    int rules;           // the number of the set that it was played under, or RULES_OF_LEVEL
    Variables variables; // at tick 0
    int checkpoint_id;   // the object id of the one it starts from, or FROM_START
    int game_speed;      // percent: the slowest that the assist made it; 0 if it never did

    unsigned aboard; // a crew at tick 0, as for world_set_crew; 0 in a run with only one hero

    Script inputs;           // the first hero's; `inputs.ticks` is the replay's length
    Script mates[MAX_MATES]; // the others', which may be shorter
    TimedChange *changes;
    int change_count, change_capacity;
    PosePath paths[MAX_HEROES];

    // How it ended.
    uint64_t hash;
    bool won;
    int deaths;
    int crew;          // the most heroes that were aboard together; 0 stands for 1
    bool omits_result; // a file written by hand may give only the hash
} Replay;

// Leaves it empty.
void replay_free(Replay *replay);

// Replaces all of `to` but its `level`.
void replay_copy(Replay *to, const Replay *from);

// Recording. The replay is complete after every call. It ends at the win, or at one of the limits
// above, and ignores whatever comes later. `world` is always as it is after the event.

// Replaces the replay with one that starts at `world`, which must be at tick 0.
// The caller fills in `level`, which is kept.
void replay_begin(Replay *replay, const Level *level, const World *world);
void replay_record_tick(Replay *replay, const Level *level, const Input inputs[MAX_HEROES],
                        const World *world);
void replay_record_change(Replay *replay, const Level *level, Change change, const World *world);

// After rewinding: drops all that is later than `world`, which is as replay_seek leaves it, with
// the changes of that tick made.
void replay_truncate(Replay *replay, const Level *level, const World *world);

// Records a whole script, as `squall sim` would play it. `variables` may be NULL.
void replay_from_script(Replay *replay, const Level *level, const Variables *variables,
                        int checkpoint, const Script *script);

// The same from a world at tick 0, which it leaves where the replay ends.
void replay_record_script(Replay *replay, const Level *level, World *world, const Script *script);

// The heroes' paths are most of a file, and playing it on its own level gives them back.
void replay_drop_paths(Replay *replay);
void replay_restore_paths(Replay *replay, const Level *level);

// Files. Reading needs no level, and replaces the replay. On failure that is left empty.
bool replay_load(Replay *replay, const char *path, Error *error);
bool replay_parse(Replay *replay, const char *text, size_t size, const char *name, Error *error);
bool replay_save(const Replay *replay, const char *path, Error *error); // atomic
char *replay_print(const Replay *replay);                               // release with free()

// Gives the ghost's pose; past the end, its last. Returns false if the replay has no path. In a
// crew's, that is the first hero who is aboard.
bool replay_pose_at(const Replay *replay, int tick, Pose *pose);

// The same for the hero with this number. Returns false while he is ashore.
bool replay_hero_pose_at(const Replay *replay, int number, int tick, Pose *pose);

Pose hero_pose(const Hero *hero);

// Playing. The world is the only cursor, so any snapshot of it can be played on from. Changes and
// a checkpoint that the level no longer allows are passed over.
void replay_start(const Replay *replay, const Level *level, World *world);

// The index of the checkpoint that it starts from, or FROM_START.
int replay_checkpoint(const Replay *replay, const Level *level);

// Returns false, doing nothing, at the replay's end. `events` may be NULL.
bool replay_step(const Replay *replay, const Level *level, World *world, Events *events);

// Goes to a tick, or as near as the replay allows. Going back plays again from the start.
void replay_seek(const Replay *replay, const Level *level, World *world, int tick);

typedef enum {
    REPLAY_MATCHES,
    REPLAY_LEVEL_CHANGED,
    REPLAY_RULES_CHANGED,
    REPLAY_DIFFERS, // though the level and the rules are the same
} Verdict;

// Plays all of it, leaving `world` at its end. Unless it matches, `why` says what changed, and
// where the run first strays; the caller adds the file.
Verdict replay_verify(const Replay *replay, const Level *level, World *world, Error *why);
