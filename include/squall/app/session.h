// A level being played: its world, its picture and sound, and the record of the run. The play
// screen, the editor's play-test, the replay viewer and the modes are each built on one.
#pragma once

#include "squall/app/app.h"
#include "squall/app/levels.h"
#include "squall/formats/map_watch.h"
#include "squall/formats/script.h"

// Screens may read any of this, and set the first group.
struct Session {
    bool keeps_runs;     // each run is saved as a replay in the user folder
    bool is_paused;      // by the time tools
    int speed;           // percent, by the time tools
    const Script *pilot; // borrowed; plays in place of the player, unless NULL

    App *app;
    char name[LEVEL_NAME_SIZE];
    const Map *map;
    const Level *level;
    LevelView *view;
    World *world;
    World *previous;
    Events events;   // of the last call to session_tick
    int victory_age; // ticks since the level was won

    // The rest is private.
    Map *own_map;
    Level *own_level;
    MapWatch *watch;
    int hit_stop; // ticks left
    bool is_frozen;
    bool wants_restart;
};

// Loads a level, reports its warnings, and begins a run from its start. NULL on failure.
Session *session_load(App *app, const char *path, Error *error);

// The same for a level in memory, which it borrows. Its runs are not kept and it never reloads.
Session *session_create(App *app, const Map *map, const Level *level);

// NULL is allowed.
void session_destroy(Session *session);

// Ends the run and begins another at tick 0. `checkpoint` is an actor's index or FROM_START.
void session_begin(Session *session, int checkpoint);

// Back to the last checkpoint, as in the pause menu, on the next tick.
void session_restart(Session *session);

// A screen passes on its own `event`, `tick`, `update` and `draw` to these. The first takes F5 and
// the time keys, and returns whether it used the event. The third reloads a level that was saved.
bool session_handle_event(Session *session, const ScreenEvent *event);
void session_tick(Session *session);
void session_update(Session *session);
void session_draw(Session *session, Canvas *canvas, float blend);

// Applies and records a change from outside. Variables follow the App's by themselves.
bool session_change(Session *session, Change change, Error *error);

// Reads the level's files again, keeping the hero's place. On failure nothing changes.
bool session_reload(Session *session, Error *error);

// In percent, the assist included.
int session_speed(const Session *session);

// Where the mouse is, in the level.
Vec session_pointer(const Session *session);
