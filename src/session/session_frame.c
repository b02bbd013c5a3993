// A session from frame to frame: its events, its ticks and its picture.
#include "crew_input.h"
#include "dialogue_keys.h"
#include "session_upkeep.h"
#include "squall/session/hit_stop.h"
#include "squall/view/crew_look.h"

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
        session_reload_or_report(session);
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
        session_keep_run(session);
    }
}

static void advance(Session *session)
{
    Run *run = &session->run;
    session_follow_rules(session);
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
    presenter->no_peeking = session_is_fair(session) && !session->is_play_test;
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
