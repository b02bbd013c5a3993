#include "squall/loop/loop.h"

#include <stdlib.h>

#include "screens.h"
#include "squall/app/preferences.h"
#include "squall/editor/editor.h"
#include "squall/platform/host.h"
#include "squall/view/touch_view.h"
#include "touches.h"

// A still picture is drawn this often, which blinks a caret and mends an uncovered window.
static const Nanoseconds still_redraw_period = MILLISECONDS(500);

// How often events are looked for when nothing is being drawn.
static const Nanoseconds resting_period = MILLISECONDS(25);

// A level whose clock has stood for this long is not being played, though it is on the screen.
static const Nanoseconds idle_level_time = SECONDS(2);

Loop *loop_open(const AppOptions *options, Error *error)
{
    Loop *loop = memory_allocate(1, sizeof(Loop));
    if (!app_init(&loop->app, options, screens_all(), error)) {
        free(loop);
        return NULL;
    }
    loop->console.app = &loop->app;
    typing_open(&loop->typing);
    preferences_apply(&loop->app);
    return loop;
}

void loop_close(Loop *loop)
{
    console_free(&loop->console);
    typing_close(&loop->typing);
    app_free(&loop->app);
    free(loop);
}

static void set_time(App *app, Nanoseconds now)
{
    app->now = now;
    app->messages.now = now;
}

bool loop_start(Loop *loop, ScreenId screen, ScreenArguments arguments, Nanoseconds now,
                Error *error)
{
    App *app = &loop->app;
    set_time(app, now);
    pacer_start(&loop->pacer, now);
    app_switch(app, screen, arguments);
    app->is_running = app_change_screens(app, error);
    return app->is_running;
}

static bool has_art_for_changes(const ScreenStack *stack)
{
    for (int i = 0; i < stack->change_count; i++) {
        const StackChange *change = &stack->changes[i];
        if (!host_has_art_for(stack->screens[change->screen]->uses_all_art ? NULL : change->path)) {
            return false;
        }
    }
    return true;
}

// Returns false if they must wait for a later frame.
static bool apply_screen_changes(App *app)
{
    Error error;
    transition_update(&app->transition, &app->stack, app->now);
    if (!has_art_for_changes(&app->stack)) {
        return false;
    }
    if (app->transition.phase != TRANSITION_NONE) {
        app_wake(app);
    }
    if (!app_change_screens(app, &error)) {
        messages_report(&app->messages, &error);
    }
    return true;
}

static void toggle_fullscreen(App *app)
{
    preferences_set(app, SETTING_FULLSCREEN, !display_is_fullscreen(app->display));
}

// The keys that mean the same on every screen.
static bool handle_common_key(App *app, const ScreenEvent *event)
{
    bool alt_enter =
        event_presses(event, SDL_SCANCODE_RETURN) && (event->sdl->key.keysym.mod & KMOD_ALT);
    if (event_presses(event, SDL_SCANCODE_F3)) {
        app->view_options.debug = !app->view_options.debug;
    } else if (event_presses(event, SDL_SCANCODE_F11) || alt_enter) {
        toggle_fullscreen(app);
    } else if (event_presses(event, SDL_SCANCODE_F12)) {
        app_screenshot(app, NULL);
    } else if (event_presses(event, SDL_SCANCODE_F4) && !(event->sdl->key.keysym.mod & KMOD_ALT)) {
        return editor_take_over(app);
    } else {
        return event->gesture.joins && !app->messages.is_log_open &&
               app_join(app, event->gesture.pad);
    }
    return true;
}

static void dispatch(Loop *loop, const SDL_Event *sdl, Gesture gesture)
{
    App *app = &loop->app;
    ScreenEvent event = {
        .sdl = sdl,
        .gesture = gesture,
        .pointer = app_pointer(app),
        .holds_click = controls_is_held(&app->controls, (Binding){BINDING_MOUSE, SDL_BUTTON_LEFT})};
    const OpenScreen *top = app_top_screen(app);
    if (!handle_common_key(app, &event) && !console_handle_event(&loop->console, &event) &&
        top->screen->event) {
        top->screen->event(app, top->state, &event);
    }
    app_wake(app);
}

// A change of screen or a typed command holds up the events after it, so they find its work done.
static bool takes_events(const Loop *loop)
{
    const App *app = &loop->app;
    return app->stack.change_count == 0 && app->transition.phase != TRANSITION_COVERING &&
           !loop->console.has_new_line;
}

static void take_file(App *app, const char *path)
{
    const OpenScreen *top = app_top_screen(app);
    if (!top->screen->take_file || !top->screen->take_file(app, top->state, path)) {
        app_switch(app, screen_for_file(path), (ScreenArguments){.path = path});
    }
}

static void tell_news(Messages *messages)
{
    switch (host_take_news()) {
    case NEWS_STORAGE_REFUSED:
        messages_notify(messages, "The browser will not store anything. Your progress and your "
                                  "levels will be lost when this page is closed.");
        break;
    case NEWS_LINK_DAMAGED:
        messages_notify(messages, "This link is damaged. Part of it may have been cut off.");
        break;
    case NEWS_LINK_COPIED:
        messages_notify(messages, "Copied the link");
        break;
    case NEWS_FILE_UNREADABLE:
        messages_notify(messages, "That file is too large, or cannot be read.");
        break;
    case NEWS_HELD_UPRIGHT:
        messages_notify(messages, "Turn the screen on its side for a larger picture.");
        break;
    case NEWS_NONE:
        break;
    }
}

static void handle_events(Loop *loop)
{
    App *app = &loop->app;
    SDL_Event event;
    touches_lay_out(app);
    while (takes_events(loop) && SDL_PollEvent(&event)) {
        if (touches_claim(app, &event)) {
            continue;
        }
        display_handle_event(app->display, &event);
        Gesture gesture = controls_handle(&app->controls, &event);
        if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE) {
            SDL_FlushEvent(SDL_QUIT); // which SDL sends after the last window's closing
            app_quit(app);
        } else if (event.type == SDL_QUIT) {
            // SIGTERM or SIGINT: nobody is there to ask, so the editor leaves a recovery file.
            app->is_running = false;
        } else if (gesture.unknown_pad) {
            messages_notify(&app->messages,
                            "The buttons of %s are a guess. Options, Gamepad can map them.",
                            gesture.unknown_pad);
        } else if (event.type == SDL_DROPFILE) {
            system_adopt_path(event.drop.file);
            take_file(app, event.drop.file);
        } else if (event.type < SDL_JOYAXISMOTION || event.type > SDL_JOYBUTTONUP) {
            dispatch(loop, &event, gesture);
        }
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
            SDL_free(event.drop.file);
        }
    }
    MenuAction repeat = controls_repeat(&app->controls, app->now);
    if (repeat != MENU_NONE && takes_events(loop)) {
        dispatch(loop, &(SDL_Event){0}, (Gesture){.menu = repeat});
    }
}

static int tick_speed(const App *app)
{
    const Session *session = app_top_session(app);
    return session ? session_speed(session) : NORMAL_SPEED;
}

static void advance(Loop *loop)
{
    App *app = &loop->app;
    for (int i = 0; i < app->stack.count; i++) {
        const OpenScreen *open = &app->stack.open[i];
        if (open->screen->update) {
            open->screen->update(app, open->state);
        }
    }
    const OpenScreen *top = app_top_screen(app);
    int ticks = pacer_advance(&loop->pacer, app->now, tick_speed(app));
    if (app->messages.is_log_open || !top->screen->tick) {
        return;
    }
    for (int i = 0; i < ticks && app->stack.change_count == 0; i++) {
        top->screen->tick(app, top->state);
    }
}

static bool needs_drawing(const Loop *loop)
{
    const App *app = &loop->app;
    if (app->screenshot_path[0] || console_is_busy(&loop->console)) {
        return true;
    }
    if (display_is_minimised(app->display)) {
        return false;
    }
    const Session *session = app_top_session(app);
    bool is_still = app->messages.is_log_open || app_top_screen(app)->screen->is_still ||
                    (session && session_is_still(session));
    return !is_still || app->now < app->awake_until ||
           app->now - loop->last_drawn >= still_redraw_period;
}

static void save_screenshot(Loop *loop)
{
    App *app = &loop->app;
    Error error;
    if (!display_screenshot(app->display, app->screenshot_path, &error)) {
        messages_report(&app->messages, &error);
    } else if (console_awaits_screenshot(&loop->console)) {
        // A toast would be in the next one.
        messages_print(&app->messages, "Saved %s", app->screenshot_path);
    } else {
        messages_notify(&app->messages, "Saved %s", app->screenshot_path);
        host_download(app->screenshot_path);
    }
    app->screenshot_path[0] = '\0';
}

static void tell_session_its_place(const App *app)
{
    Session *session = app_session(app);
    if (session) {
        session->is_covered = session != app_top_session(app);
        session->shows_reticle =
            app_top_screen(app)->screen->hides_pointer && !app->messages.is_log_open;
    }
}

static void draw(Loop *loop)
{
    App *app = &loop->app;
    Canvas *canvas = display_begin(app->display);
    tell_session_its_place(app);
    stack_draw(&app->stack, canvas, app->messages.is_log_open ? 1 : pacer_blend(&loop->pacer));
    touch_view_draw(&app->controls.touch, canvas, &app->art);
    if (app->view_options.debug) {
        frame_graph_draw(&loop->frame_graph, canvas, &app->art);
    }
    transition_draw(&app->transition, canvas, app->now);
    toasts_draw(&app->messages.toasts, canvas, &app->art, app->now);
    console_draw(&loop->console, canvas);
    if (app->screenshot_path[0]) {
        save_screenshot(loop);
    }
    SDL_ShowCursor(app->messages.is_log_open || !app_top_screen(app)->screen->hides_pointer);
}

static float milliseconds_between(Nanoseconds from, Nanoseconds to)
{
    return (float)(to - from) / (float)MILLISECONDS(1);
}

static FieldState field_state(const App *app)
{
    const OpenScreen *top = app_top_screen(app);
    if (app->messages.is_log_open) {
        return FIELDS_FOCUSED;
    }
    if (!top->screen->is_typing) {
        return FIELDS_NONE;
    }
    return top->screen->is_typing(top->state) ? FIELDS_FOCUSED : FIELDS_IDLE;
}

static void hold_off_screensaver(Loop *loop)
{
    const App *app = &loop->app;
    const Session *session = app_top_session(app);
    if (session && session->world->tick != loop->last_tick) {
        loop->last_tick = session->world->tick;
        loop->playing_until = app->now + idle_level_time;
    }
    display_block_screensaver(session && app->now < loop->playing_until);
}

void loop_frame(Loop *loop, Nanoseconds now)
{
    App *app = &loop->app;
    set_time(app, now);
    Nanoseconds began = system_now(); // only for the graph
    if (!apply_screen_changes(app)) {
        return;
    }
    console_run_queued(&loop->console);
    if (app->stack.is_asking) {
        app->stack.is_asking = false;
        console_close(&loop->console);
    }
    if (!app->is_running) {
        return;
    }
    handle_events(loop);

    Nanoseconds events_done = system_now();
    advance(loop);
    // A page that is hidden may be closed with no more frames, so nothing is left until later.
    profile_update(&app->profile, display_is_minimised(app->display) ? INT64_MAX : now);
    tell_news(&app->messages);
    if (toasts_update(&app->messages.toasts, now)) {
        app_wake(app);
    }

    Nanoseconds ticks_done = system_now();
    if (needs_drawing(loop)) {
        draw(loop);
        FrameTimes times = {.input = milliseconds_between(began, events_done),
                            .simulation = milliseconds_between(events_done, ticks_done),
                            .drawing = milliseconds_between(ticks_done, system_now())};
        frame_graph_add(&loop->frame_graph, times);
        display_present(app->display);
        app->frame++;
        loop->last_drawn = now;
    }
    typing_update(&loop->typing, field_state(app));
    hold_off_screensaver(loop);
    audio_set_paused(app->audio, display_is_minimised(app->display));
    sounds_update(&app->sounds);
    audio_update(app->audio);
}

// With a GPU, presenting should wait for the screen, but some drivers only say that they do. Our
// own limit is a little above the screen's rate, so that the two never fight.
static Nanoseconds frame_period(const Loop *loop)
{
    const App *app = &loop->app;
    if (loop->last_drawn != app->now) {
        return resting_period;
    }
    if (!display_uses_gpu(app->display)) {
        return SECONDS(1) / TICKS_PER_SECOND;
    }
    return SECONDS(1) / (display_refresh_rate(app->display) + 2);
}

static Nanoseconds run_frame(void *context)
{
    Loop *loop = context;
    loop_frame(loop, system_now());
    if (loop->app.is_running) {
        return pacer_rest(&loop->pacer, system_now(), frame_period(loop));
    }
    loop_close(loop);
    return -1;
}

void loop_run(Loop *loop)
{
    pacer_start(&loop->pacer, system_now());
    host_run(run_frame, loop);
}
