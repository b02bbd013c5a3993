#include "squall/session/session.h"

#include <stdlib.h>

#include "crew_input.h"
#include "dialogue_keys.h"
#include "squall/catalog/replay_level.h"
#include "squall/catalog/saved_runs.h"
#include "squall/formats/map_level.h"
#include "squall/session/hit_stop.h"
#include "squall/view/crew_look.h"

// Saves the run, if there is anything in it that is not yet saved.
static void keep_run(Session *session)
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
}

// On failure the session keeps the level that it had.
static bool read_files(Session *session, const char *path, int rules, Error *error)
{
    Warnings warnings = {0};
    LevelFiles files;
    if (!level_files_load(&files, path, rules, session->map, &warnings, error)) {
        return false;
    }
    keep_run(session);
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

const char *session_title(const Session *session)
{
    return level_view_text(session->presenter.view, session->level->settings[LEVEL_TITLE].text);
}

void session_destroy(Session *session)
{
    if (!session) {
        return;
    }
    keep_run(session);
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
    keep_run(session);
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

static void reload_or_report(Session *session)
{
    Error error;
    if (!session_reload(session, &error)) {
        messages_report(session->messages, &error);
    }
}

// Rules act as a level is loaded, so a change of them is a reload.
static void follow_rules(Session *session)
{
    int rules = session->options->variables.values[VARIABLE_RULES];
    if (rules == session->asked_rules || session->run.mode != RUN_PLAYED) {
        return;
    }
    session->asked_rules = rules;
    if (session->files.map) {
        reload_or_report(session);
    } else {
        messages_notify(session->messages, "The rules will change when the level is next opened");
    }
}

void session_update(Session *session, Nanoseconds now)
{
    follow_rules(session);
    if (level_files_have_changed(&session->files, now / MILLISECONDS(1))) {
        reload_or_report(session);
    }
}

// The keys work while F3 is on, and for as long as time is not running normally. The viewer has
// controls of its own.
static bool offers_time_keys(const Session *session)
{
    return session->run.mode == RUN_PLAYED &&
           (session->presenter.options->debug || time_tools_are_in_use(&session->time));
}

static Dialogue *dialogue_of(const Session *session)
{
    return level_view_dialogue(session->presenter.view);
}

bool session_handle_event(Session *session, const ScreenEvent *event)
{
    if (!session->time.is_paused &&
        dialogue_keys_handle(dialogue_of(session), session->world, session->controls, event)) {
        return true;
    }
    if (event_presses(event, SDL_SCANCODE_F5)) {
        reload_or_report(session);
        return true;
    }
    TimeKey key =
        offers_time_keys(session) ? time_tools_handle_event(&session->time, event) : TIME_KEY_NONE;
    if (key == TIME_KEY_STEP_BACK) {
        session_seek(session, session->world->tick - 1);
    } else if (key == TIME_KEY_STEP_FORWARD) {
        session_step(session, 1);
    }
    return key != TIME_KEY_NONE;
}

// In a scene, Start skips.
bool session_takes_crew(const Session *session)
{
    return session->run.mode == RUN_PLAYED && session->level->rules->crew && !session->world->won &&
           !dialogue_holds_play(dialogue_of(session));
}

bool session_is_fair(const Session *session)
{
    return session->run.mode == RUN_PLAYED && session->fairness.is_fair;
}

int session_speed(const Session *session)
{
    int assist = session->run.mode == RUN_PLAYED ? session->options->game_speed : NORMAL_SPEED;
    return session->time.speed * assist / NORMAL_SPEED;
}

bool session_is_still(const Session *session)
{
    return session->time.is_paused && session->time.rewind_held == 0;
}

Vec session_pointer(const Session *session)
{
    return presenter_pointer(&session->presenter, session->controls);
}

static void take_inputs(Session *session, Input inputs[MAX_HEROES])
{
    const World *world = session->world;
    crew_input_take(session->controls, world, session->level, session_pointer(session),
                    session->wants_restart || world->tick == 0, inputs);
    if (session->pilot) {
        inputs[0] = script_input_at(session->pilot, world->tick);
    }
    for (int i = 0; i < world->hero_count && session->wants_restart; i++) {
        inputs[i].buttons |= BUTTON_RESTART;
    }
    session->wants_restart = false;
}

static void play_tick(Session *session)
{
    run_set_variables(&session->run, &session->options->variables);
    if (!session->world->won) {
        fairness_note_tick(&session->fairness, &session->world->variables);
        if (time_tools_are_in_use(&session->time)) {
            fairness_note_time_tools(&session->fairness);
        }
    }
    Input inputs[MAX_HEROES];
    take_inputs(session, inputs);
    crew_notice_tick(&session->crew_notice, session->controls);
    run_play_tick(&session->run, inputs, session->options->game_speed);
    if (session->world->won) {
        keep_run(session);
    }
}

static void advance(Session *session)
{
    Run *run = &session->run;
    follow_rules(session);
    if (run->mode == RUN_PLAYED) {
        play_tick(session);
    } else {
        run_watch_tick(run);
    }
    session->hit_stop =
        hit_stop_ticks(&run->events, box_centre(crew_stand_in(run->world).body.box));
    session->presenter.never_waits =
        run->mode != RUN_PLAYED || session->pilot || session->time.is_paused || session->is_in_race;
    presenter_tick(&session->presenter, run);
}

static void follow_restart_key(Session *session)
{
    RestartRequest request = restart_key_tick(&session->restart_key, session->controls);
    if (request == RESTART_CHECKPOINT) {
        session_restart(session);
    } else if (request == RESTART_LEVEL) {
        session_start_over(session);
    }
    if (session->is_only_attempt) {
        session->restart_key = (RestartKey){0};
    }
}

// The world stands still, so that neither its clock nor its replay knows of the scene.
static void hold_for_scene(Session *session)
{
    session->is_frozen = true;
    session->run.events.count = 0;
    session->restart_key = (RestartKey){0};
    presenter_hold(&session->presenter, &session->run);
    if (!dialogue_holds_play(dialogue_of(session))) {
        controls_forget_presses(session->controls);
    }
}

void session_tick(Session *session)
{
    if (dialogue_holds_play(dialogue_of(session)) && !session->time.is_paused) {
        hold_for_scene(session);
        return;
    }
    if (session->run.mode == RUN_PLAYED && !session->pilot && !session->ignores_restart_key &&
        !session->world->won) {
        follow_restart_key(session);
    } else {
        session->restart_key = (RestartKey){0};
    }
    TimeTools *time = &session->time;
    int back = time_tools_tick(time, offers_time_keys(session) ? session->controls : NULL);
    if (back > 0) {
        session_seek(session, session->world->tick - back);
    }
    session->is_frozen = time->is_paused || time->rewind_held > 0 || session->hit_stop > 0;
    if (session->is_frozen) {
        session->run.events.count = 0;
        session->hit_stop = int_max(session->hit_stop - 1, 0);
    } else {
        advance(session);
    }
}

void session_step(Session *session, int ticks)
{
    session->time.is_paused = true;
    session->is_frozen = true;
    for (int i = 0; i < ticks; i++) {
        advance(session);
    }
}

void session_draw(Session *session, Canvas *canvas, float blend)
{
    Presenter *presenter = &session->presenter;
    presenter_draw(presenter, &session->run, canvas, session->is_frozen ? 1 : blend,
                   session->shows_reticle && !session->pilot ? session->controls : NULL);
    if (!session->is_covered && session->run.mode == RUN_PLAYED && session->world->tick > 0 &&
        !dialogue_holds_play(dialogue_of(session))) {
        crew_notice_draw(&session->crew_notice, session->controls, session->level, canvas,
                         presenter->art, presenter->options);
    }
    if (!session->is_covered) {
        restart_key_draw(&session->restart_key, canvas, presenter->art,
                         presenter->options->buttons);
    }
    if (offers_time_keys(session) && !session->is_covered) {
        time_tools_draw(&session->time, canvas, presenter->art, session->world->tick,
                        session->messages->is_log_open);
    }
}
