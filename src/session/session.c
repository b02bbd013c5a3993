#include "squall/session/session.h"

#include <stdlib.h>

#include "crew_input.h"
#include "session_upkeep.h"
#include "squall/catalog/level_wording.h"
#include "squall/catalog/replay_level.h"
#include "squall/catalog/saved_runs.h"
#include "squall/formats/map_level.h"
#include "squall/view/crew_look.h"

void session_keep_run(Session *session)
{
    Replay *replay = &session->run.replay;
    if (!session->keeps_runs || session->is_saved || replay->inputs.ticks == 0) {
        return;
    }
    session->is_saved = true;
    Error error;
    if (!saved_runs_add(session->paths, replay, session->map->path, &error)) {
        messages_report(session->messages, &error);
    }
}

bool session_save_run(Session *session, const char *path, Error *error)
{
    if (!(session->files.map || session->keeps_runs) || session->run.mode != RUN_PLAYED) {
        return error_set(error, "only the playing of a level's file is recorded");
    }
    return replay_save_linked(&session->run.replay, session->paths, session->map->path, path,
                              error);
}

static void show_level(Session *session, const Map *map, const Level *level, Warnings *warnings)
{
    session->map = map;
    session->level = level;
    levels_name(map->path, session->name);
    presenter_show_level(&session->presenter, map, level, warnings);
    level_view_take_wording(session->presenter.view,
                            level_wording(session->paths, map_home(map), warnings));
}

// On failure the session keeps the level that it had.
static bool read_files(Session *session, const char *path, int rules, Error *error)
{
    Warnings warnings = {0};
    LevelFiles files;
    if (!level_files_load(&files, path, rules, session->map, &warnings, error)) {
        return false;
    }
    session_keep_run(session);
    show_level(session, files.map, files.level, &warnings);
    level_files_free(&session->files);
    session->files = files;
    session->rules = rules;

    toasts_clear_errors(&session->messages->toasts);
    messages_warn(session->messages, &warnings);
    return true;
}

static Session *allocate(SessionHost host)
{
    Session *session = memory_allocate(1, sizeof(Session));
    session->paths = host.paths;
    session->options = host.options;
    session->controls = host.controls;
    session->messages = host.messages;
    session->presenter = host.presenter;
    session->asked_rules = host.options->variables.values[VARIABLE_RULES];
    session->time.speed = NORMAL_SPEED;
    session->start_id = FROM_START;
    run_init(&session->run);
    session->world = session->run.world;
    return session;
}

Session *session_load(SessionHost host, const char *path, Error *error)
{
    Session *session = allocate(host);
    if (!read_files(session, path, session->asked_rules, error)) {
        session_destroy(session);
        return NULL;
    }
    session_begin(session, FROM_START);
    session->keeps_runs = true;
    return session;
}

Session *session_create(SessionHost host, const Map *map, const Level *level)
{
    Session *session = allocate(host);
    session->rules = session->asked_rules;
    show_level(session, map, level, NULL);
    session_begin(session, FROM_START);
    return session;
}

Phrase session_title(const Session *session)
{
    return wording_title(level_view_wording(session->presenter.view),
                         session->level->settings[LEVEL_TITLE].text);
}

void session_destroy(Session *session)
{
    if (!session) {
        return;
    }
    session_keep_run(session);
    presenter_free(&session->presenter);
    level_files_free(&session->files);
    run_free(&session->run);
    free(session);
}

// For a world that does not follow from the last, so that nothing is drawn sliding between them.
static void cut(Session *session)
{
    world_copy(session->run.previous, session->world);
    presenter_cut(&session->presenter, &session->run);
    session->hit_stop = 0;
}

void session_begin(Session *session, int checkpoint)
{
    session_keep_run(session);
    Variables variables = session->options->variables;
    variables.values[VARIABLE_RULES] = session->rules;
    if (session->storm != 0) {
        variables.values[VARIABLE_STORM] = session->storm;
    }
    run_begin(&session->run, session->level, &variables, checkpoint,
              crew_input_begin(session->controls));
    session->fairness = fairness_begin(checkpoint);
    session->is_saved = false;
    session->wants_restart = false;
    cut(session);
}

// From the level's start, if it has no checkpoint with this id.
static void begin_at(Session *session, int checkpoint_id)
{
    int checkpoint = level_find_checkpoint(session->level, checkpoint_id);
    session_begin(session, checkpoint >= 0 ? checkpoint : FROM_START);
}

void session_start_over(Session *session)
{
    begin_at(session, session->start_id);
}

static void watch(Session *session, Replay *replay, const char *path)
{
    Error why;
    session_begin(session, FROM_START);
    if (!run_watch(&session->run, replay, &why)) {
        error_locate(&why, "%s", path);
        messages_print_as(session->messages, LINE_WARNING, why.text);
    }
    if (session->run.mode == RUN_GHOST_ONLY) {
        messages_notify(session->messages,
                        "This replay no longer fits, so only its ghost is shown");
    }
    cut(session);
}

Session *session_load_replay(SessionHost host, const char *path, Error *error)
{
    Replay replay = {0};
    char level_path[FILE_PATH_SIZE];
    Level *found = replay_load(&replay, path, error)
                       ? replay_load_level(&replay, host.paths, path, level_path, NULL, error)
                       : NULL;
    Session *session = allocate(host);
    if (found && read_files(session, level_path, replay_rules(&replay), error)) {
        watch(session, &replay, path);
    } else {
        session_destroy(session);
        session = NULL;
    }
    level_destroy(found);
    replay_free(&replay);
    return session;
}

bool session_resume(Session *session, const char *path, Error *error)
{
    Replay replay = {0};
    bool resumed = replay_load(&replay, path, error) &&
                   (run_resume(&session->run, &replay, error) || error_locate(error, "%s", path));
    replay_free(&replay);
    cut(session);
    return resumed;
}

void session_restart(Session *session)
{
    session->wants_restart = true;
}

bool session_change(Session *session, Change change, Error *error)
{
    if (!run_change(&session->run, change, error)) {
        return false;
    }
    fairness_note_change(&session->fairness, change);
    if (change.type == CHANGE_WARP) {
        cut(session);
    }
    return true;
}

void session_seek(Session *session, int tick)
{
    Run *run = &session->run;
    int from = run->world->tick;
    Vec feet = box_feet(run_hero_box(run));
    run_seek(run, tick);
    session->is_saved = false;
    fairness_note_time_tools(&session->fairness);

    // Over a short way the camera can glide, unless a respawn lies between.
    Vec leap = vec_subtract(box_feet(run_hero_box(run)), feet);
    if (abs(run->world->tick - from) > REWIND_PACE || vec_length(leap) > 2 * HERO_HEIGHT) {
        cut(session);
        return;
    }
    world_copy(run->previous, run->world);
    presenter_glide(&session->presenter, run);
}

bool session_reload(Session *session, Error *error)
{
    if (!session->files.map || session->run.mode != RUN_PLAYED) {
        return error_set(error, "only a level that is played from its file can be reloaded");
    }
    if (session->is_only_attempt) {
        return error_set(error, "an island of a voyage cannot be reloaded");
    }
    const Hero hero = *crew_leader(session->world);
    int checkpoint = session->world->progress.checkpoint;
    int checkpoint_id = checkpoint == FROM_START ? -1 : session->level->placements[checkpoint].id;

    // An infinite map's corner moves as it grows, so his place is kept in the map's own pixels.
    MapPoint feet = map_from_level(session->map, box_feet(hero.body.box));
    if (!read_files(session, session->map->path, session->asked_rules, error)) {
        return false;
    }

    begin_at(session, checkpoint_id);

    // If his place has gone from the level, he stays where the run begins.
    Error no_room;
    if (hero.mode != HERO_DEAD && hero.mode != HERO_WON) {
        Change warp = {.type = CHANGE_WARP, .place = map_to_level(session->map, feet)};
        session_change(session, warp, &no_room);
    }
    messages_notify(session->messages, "Reloaded %s", session->name);
    return true;
}

void session_reload_or_report(Session *session)
{
    Error error;
    if (!session_reload(session, &error)) {
        messages_report(session->messages, &error);
    }
}

void session_follow_rules(Session *session)
{
    int rules = session->options->variables.values[VARIABLE_RULES];
    if (rules == session->asked_rules || session->run.mode != RUN_PLAYED) {
        return;
    }
    session->asked_rules = rules;
    if (session->files.map) {
        session_reload_or_report(session);
    } else {
        messages_notify(session->messages, "The rules will change when the level is next opened");
    }
}

void session_update(Session *session, Nanoseconds now)
{
    session_follow_rules(session);
    if (level_files_have_changed(&session->files, now / MILLISECONDS(1))) {
        session_reload_or_report(session);
    }
}

bool session_is_fair(const Session *session)
{
    return session->run.mode == RUN_PLAYED && session->fairness.is_fair;
}
