// One attempt at a level: its world, and the replay that leads there. It is either being played
// and recorded, or being watched. It knows nothing of files, windows or sound.
#pragma once

#include "squall/session/timeline.h"

typedef enum {
    RUN_PLAYED,     // and recorded
    RUN_WATCHED,    // its replay plays it
    RUN_GHOST_ONLY, // the replay does not fit the level, so only the hero's path is shown
} RunMode;

// Others may read it. Start one with run_init, and release it with run_free.
typedef struct {
    RunMode mode;
    const Level *level;
    Replay replay; // so far, or all that is being watched
    World *world;
    World *previous; // a tick earlier, to draw between
    Events events;   // of the last tick
    int victory_age; // ticks since the level was won

    Timeline *timeline;
} Run;

void run_init(Run *run);
void run_free(Run *run);

// Goes to tick 0 of a new recording. Borrows `level`. `checkpoint` is an actor's index or
// FROM_START, and `aboard` is as for world_set_crew.
void run_begin(Run *run, const Level *level, const Variables *variables, int checkpoint,
               unsigned aboard);

// Goes to the start of a replay of the same level, and takes it over, leaving `replay` empty. If
// it does not play as it was recorded, returns false and says why; its ghost can still be watched.
bool run_watch(Run *run, Replay *replay, Error *why);

// Goes to the end of a replay of the same level, to play on from there, and takes it over as
// run_watch does. If it does not play as it was recorded, nothing changes.
bool run_resume(Run *run, Replay *replay, Error *why);

// Where the first hero is, or the ghost when only that is shown.
Box run_hero_box(const Run *run);

// Applies and records a change from outside.
bool run_change(Run *run, Change change, Error *error);

// Makes whatever changes give a played world these variables, all but its storm.
void run_set_variables(Run *run, const Variables *variables);

// One step: of a run that is played, and of one that is watched. `game_speed` is the assist's, in
// percent, for the record.
void run_play_tick(Run *run, const Input inputs[MAX_HEROES], int game_speed);
void run_watch_tick(Run *run);

// Goes to a tick, or the nearest. In play, all that came after it is then forgotten.
void run_seek(Run *run, int tick);
