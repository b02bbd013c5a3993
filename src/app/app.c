#include "squall/app/app.h"

#include "squall/base/text.h"
#include "squall/catalog/dated_path.h"
#include "squall/platform/languages.h"
#include "squall/platform/prompts.h"

static const Nanoseconds wake_time = MILLISECONDS(400);

static const char *name_button(const void *context, const char *name)
{
    const PromptOwner *owner = context;
    return prompt_for_name(owner->controls, owner->seat, name);
}

static ButtonNames buttons_of(App *app, PromptOwner *owner, int seat)
{
    *owner = (PromptOwner){&app->controls, seat};
    return (ButtonNames){name_button, owner};
}

static Display *open_display(const AppOptions *options, const Settings *settings, Error *error)
{
    char icon_path[FILE_PATH_SIZE];
    path_join(icon_path, options->paths.assets, "icons/squall-64.png");
    DisplayOptions display_options = {
        .width = options->width,
        .height = options->height,
        .scale = settings->values[SETTING_WINDOW_SCALE],
        .fullscreen =
            options->fullscreen || (settings->values[SETTING_FULLSCREEN] && options->width == 0),
        .icon_path = icon_path,
    };
    return display_open(display_options, error);
}

bool app_init(App *app, const AppOptions *options, const Screen *const *screens, Error *error)
{
    app->paths = options->paths;
    app->play_options = (PlayOptions){options->variables, NORMAL_SPEED};
    app->view_options.buttons = buttons_of(app, &app->anyone, NO_SEAT);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        app->view_options.crew_buttons[seat] = buttons_of(app, &app->players[seat], seat);
    }
    app->menus = (MenuKit){&app->art, &app->sounds, app->view_options.buttons};
    app->stack.app = app;
    app->stack.screens = screens;

    profile_open(&app->profile, app->paths.user, &app->messages);
    if (!options->has_language && app->profile.settings.language[0]) {
        languages_choose(&app->paths, app->profile.settings.language, &app->profile.notices);
    }
    if (art_load(&app->art, app->paths.assets, error)) {
        app->display = open_display(options, &app->profile.settings, error);
    }
    if (!app->display) {
        profile_close(&app->profile);
        messages_free(&app->messages);
        art_free(&app->art);
        return false;
    }
    controls_open(&app->controls);
    app->audio = audio_open(app->paths.assets);
    app->sounds = (Sounds){.audio = app->audio, .assets = app->paths.assets};
    return true;
}

void app_free(App *app)
{
    stack_close_all(&app->stack);
    profile_close(&app->profile);
    menu_scene_destroy(app->menu_scene);
    messages_free(&app->messages);
    audio_close(app->audio);
    controls_close(&app->controls);
    art_free(&app->art);
    display_close(app->display);
    SDL_Quit();
}

void app_switch(App *app, ScreenId screen, ScreenArguments arguments)
{
    stack_ask(&app->stack, STACK_SWITCH, screen, arguments);
}

void app_push(App *app, ScreenId screen, ScreenArguments arguments)
{
    stack_ask(&app->stack, STACK_PUSH, screen, arguments);
}

void app_pop(App *app)
{
    stack_ask(&app->stack, STACK_POP, SCREEN_TITLE, (ScreenArguments){0});
}

void app_quit(App *app)
{
    stack_ask(&app->stack, STACK_QUIT, SCREEN_TITLE, (ScreenArguments){0});
}

void app_travel(App *app, ScreenId screen, ScreenArguments arguments)
{
    app_go(app, destination_at(screen, arguments));
}

void app_go(App *app, Destination place)
{
    transition_begin(&app->transition, place, app->now);
}

void app_return(App *app, ScreenId screen, ScreenArguments arguments)
{
    app_go(app, screen == SCREEN_TITLE ? app->home : destination_at(screen, arguments));
}

void app_insist(App *app)
{
    stack_insist(&app->stack);
}

void *app_screen_state(const App *app, ScreenId screen)
{
    for (int i = app->stack.count - 1; i >= 0; i--) {
        if (app->stack.open[i].id == screen) {
            return app->stack.open[i].state;
        }
    }
    return NULL;
}

Session *app_session(const App *app)
{
    for (int i = app->stack.count - 1; i >= 0; i--) {
        const OpenScreen *open = &app->stack.open[i];
        if (open->screen->session) {
            return open->screen->session(open->state);
        }
    }
    return NULL;
}

Session *app_top_session(const App *app)
{
    const OpenScreen *top = app_top_screen(app);
    return top->screen->session ? top->screen->session(top->state) : NULL;
}

const OpenScreen *app_top_screen(const App *app)
{
    return stack_top(&app->stack);
}

bool app_is_on_top(const App *app, const void *state)
{
    return app_top_screen(app)->state == state;
}

bool app_change_screens(App *app, Error *error)
{
    if (app->stack.change_count == 0) {
        return true;
    }
    bool changed = stack_apply_changes(&app->stack, error);
    app->is_running &= !app->stack.has_quit;
    controls_forget_presses(&app->controls);
    app_wake(app);
    return changed;
}

void app_drop_out(App *app, int seat)
{
    if (seats_count(&app->controls.seats) > 1) {
        seats_leave(&app->controls.seats, seat);
        messages_notify(&app->messages, "Player %d has left the crew", seat + 1);
    }
}

bool app_join(App *app, SDL_JoystickID pad)
{
    const Session *session = app_top_session(app);
    const Screen *top = app_top_screen(app)->screen;
    if (!(session ? session_takes_crew(session) : top->takes_crew)) {
        return false;
    }
    Seats *seats = &app->controls.seats;
    int sharer = pad == NO_PAD ? seats_find(seats, SEAT_RIGHT_KEYS) : NO_SEAT;
    int seat = seats_join(seats, pad);
    if (seat != NO_SEAT) {
        messages_notify(&app->messages, "Player %d has joined the crew", seat + 1);
    } else if (sharer != NO_SEAT) {
        app_drop_out(app, sharer);
    } else {
        messages_notify(&app->messages, "The crew is full");
    }
    app_wake(app);
    return true;
}

SessionHost app_session_host(App *app)
{
    return (SessionHost){
        .paths = &app->paths,
        .options = &app->play_options,
        .controls = &app->controls,
        .messages = &app->messages,
        .presenter = {&app->art, &app->view_options, app->display, .sounds = &app->sounds},
    };
}

int app_ticks(const App *app)
{
    return (int)(app->now / (SECONDS(1) / TICKS_PER_SECOND) % (INT32_MAX / 2));
}

void app_wake(App *app)
{
    app->awake_until = app->now + wake_time;
}

void app_screenshot(App *app, const char *path)
{
    Error error;
    if (path) {
        text_copy(app->screenshot_path, sizeof app->screenshot_path, path);
    } else if (!dated_path(&app->paths, "screenshots", "squall.png", app->screenshot_path,
                           &error)) {
        messages_report(&app->messages, &error);
    }
}

Point app_pointer(const App *app)
{
    return display_to_view(app->display, app->controls.pointer_x, app->controls.pointer_y);
}

void app_draw_menu_scene(App *app, Canvas *canvas)
{
    if (!app->has_tried_menu_scene) {
        Error error;
        app->has_tried_menu_scene = true;
        app->menu_scene = menu_scene_load(&app->art, app->paths.assets, app->now, &error);
        if (!app->menu_scene) {
            messages_report(&app->messages, &error);
        }
    }
    if (app->menu_scene) {
        menu_scene_draw(app->menu_scene, canvas, app->now);
    } else {
        draw_clear(canvas, COLOR_NIGHT);
    }
}

void app_draw_menu_backdrop(App *app, Canvas *canvas)
{
    Session *session = app_session(app);
    if (session) {
        session_draw(session, canvas, 1);
        menu_draw_shade(canvas);
    } else {
        app_draw_menu_scene(app, canvas);
    }
}
