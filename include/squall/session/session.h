// A level on the screen. It joins the parts of this layer, so that data flows one way: from the
// controls to the run's world, and from its events to the presenter. The play screen, the editor's
// play-test, the replay viewer and Rain Dance are each built on one.
#pragma once

#include "squall/catalog/levels.h"
#include "squall/session/crew_notice.h"
#include "squall/session/fairness.h"
#include "squall/session/level_files.h"
#include "squall/session/presenter.h"
#include "squall/session/restart_key.h"
#include "squall/session/time_tools.h"
#include "squall/ui/messages.h"

// The player's choices that alter play. A session follows them from its next tick.
typedef struct {
    Variables variables;
    int game_speed; // percent: the assist
} PlayOptions;

// What a session borrows from the program around it.
typedef struct {
    const Paths *paths;
    const PlayOptions *options;
    Controls *controls;
    Messages *messages;
    Presenter presenter; // its first group
} SessionHost;

// Screens may read any of this, and set the first group.
typedef struct Session {
    TimeTools time;
    Presenter presenter;
    bool keeps_runs;     // each run is saved as a replay in the user folder
    const Script *pilot; // borrowed; plays in place of the player, unless NULL
    bool is_covered;     // by another screen
    bool shows_reticle;
    bool ignores_restart_key;
    bool is_in_race;      // so that no scene stops it
    bool is_play_test;    // so no record is at stake
    bool is_only_attempt; // so it is not started over, reloaded or opened in the editor
    int storm;            // for the next run, in place of the variable of that name, unless 0
    int start_id;         // of the checkpoint that starting over goes to, or FROM_START

    char name[LEVEL_NAME_SIZE];
    const Map *map;
    const Level *level;
    World *world; // the run's
    Run run;
    const Paths *paths;
    const PlayOptions *options;
    Controls *controls;
    Messages *messages;

    // The rest is private.
    LevelFiles files; // empty if the level is borrowed
    int rules;        // that it was loaded under, or RULES_OF_LEVEL
    int asked_rules;  // by the options, when they were last followed
    Fairness fairness;
    RestartKey restart_key;
    CrewNotice crew_notice;
    int hit_stop; // ticks left
    bool is_saved;
    bool is_frozen; // the last tick took no step
    bool wants_restart;
} Session;

// Loads a level, reports its warnings, and begins a run from its start. NULL on failure. It is
// loaded under the rules that the variable `rules` asks for, and again whenever that changes.
Session *session_load(SessionHost host, const char *path, Error *error);

// The same for the level of a replay file, which it then shows from its start. A replay that does
// not play as it was recorded is still shown, as a ghost, with a warning.
Session *session_load_replay(SessionHost host, const char *path, Error *error);

// Begins a run of a level in memory, which it borrows, and which must be under the rules that the
// options ask for. It never reloads, and its runs are kept only if the caller, knowing that the map
// is just as in its file, sets `keeps_runs`.
Session *session_create(SessionHost host, const Map *map, const Level *level);

// NULL is allowed.
void session_destroy(Session *session);

// The level's title, in the player's language; "" if it has none.
Phrase session_title(const Session *session);

// Ends the run and begins another at tick 0. `checkpoint` is an actor's index or FROM_START.
void session_begin(Session *session, int checkpoint);
void session_start_over(Session *session);

// Plays on from the end of a run that session_save_run wrote. On failure nothing changes.
bool session_resume(Session *session, const char *path, Error *error);

// Back to the last checkpoint, as in the pause menu, on the next tick.
void session_restart(Session *session);

// A screen passes on its own `event`, `tick`, `update` and `draw` to these. The first takes F5, the
// time keys and presses for dialogue, and returns whether it used the event. The third reloads a
// level that was saved.
bool session_handle_event(Session *session, const ScreenEvent *event);
void session_tick(Session *session);
void session_update(Session *session, Nanoseconds now);
void session_draw(Session *session, Canvas *canvas, float blend);

// Applies and records a change from outside. Variables follow the options by themselves.
bool session_change(Session *session, Change change, Error *error);

// Reads the level's files again, keeping the hero's place. On failure nothing changes.
bool session_reload(Session *session, Error *error);

// Goes to a tick of the run, or the nearest. In play, all that came after it is then forgotten.
void session_seek(Session *session, int tick);

// Pauses, and runs this many ticks at once.
void session_step(Session *session, int ticks);

// Whether a player could join at this moment.
bool session_takes_crew(const Session *session);

// Whether the run could count as a record, as fairness.h defines that.
bool session_is_fair(const Session *session);

// Writes the run so far as a replay.
bool session_save_run(Session *session, const char *path, Error *error);

// In percent, the assist included.
int session_speed(const Session *session);

// Whether the picture will stay as it is until the next event.
bool session_is_still(const Session *session);

// Where the mouse is, in the level.
Vec session_pointer(const Session *session);
