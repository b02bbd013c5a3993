#include "squall/app/app.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "squall/base/text.h"

static const Nanoseconds wake_time = MILLISECONDS(400);

// "=Left" is the key of that name, as against whatever is bound to going left.
static const char *name_button(const void *context, const char *action_name)
{
    static const struct {
        const char *action;
        const char *names[DEVICE_COUNT];
    } fixed[] = {
        {"accept", {"Enter", "pad_a"}}, {"back", {"Esc", "pad_b"}}, {"pause", {"Esc", "Start"}}};

    if (action_name[0] == '=' && action_name[1] != '\0') {
        return action_name + 1;
    }
    const Controls *controls = context;
    for (int i = 0; i < COUNT_OF(fixed); i++) {
        if (text_equal_any_case(fixed[i].action, action_name)) {
            return fixed[i].names[controls->device];
        }
    }
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (text_equal_any_case(button_name(action), action_name)) {
            return binding_prompt_name(controls->bindings.slots[action][controls->device][0]);
        }
    }
    return NULL;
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

App *app_open(const AppOptions *options, Error *error)
{
    App *app = memory_allocate(1, sizeof(App));
    app->paths = options->paths;
    app->variables = options->variables;
    app->game_speed = NORMAL_SPEED;
    app->view_options.buttons = (ButtonNames){name_button, &app->controls};

    profile_load(app);
    if (art_load(&app->art, app->paths.assets, error)) {
        app->display = open_display(options, &app->profile.settings, error);
    }
    if (!app->display) {
        profile_close(app);
        console_free(&app->console);
        art_free(&app->art);
        free(app);
        return NULL;
    }
    controls_open(&app->controls);
    app->audio = audio_open(app->paths.assets);
    app->sounds = (Sounds){.audio = app->audio};
    profile_apply(app);
    return app;
}

void app_close(App *app)
{
    if (!app) {
        return;
    }
    stack_close_all(app);
    profile_close(app);
    vista_destroy(app->vista);
    console_free(&app->console);
    audio_close(app->audio);
    controls_close(&app->controls);
    art_free(&app->art);
    display_close(app->display);
    SDL_Quit();
    free(app);
}

bool app_start(App *app, ScreenId screen, ScreenArguments arguments, Nanoseconds now, Error *error)
{
    app->now = now;
    pacer_start(&app->pacer, now);
    app_switch(app, screen, arguments);
    app->is_running = stack_apply_changes(app, error);
    return app->is_running;
}

void app_wake(App *app)
{
    app->awake_until = app->now + wake_time;
}

static void show_toast(App *app, const char *text, bool is_error)
{
    if (!app->console.is_open) {
        toasts_add(&app->toasts, text, is_error, app->now);
    }
    app_wake(app);
}

void app_notify(App *app, const char *format, ...)
{
    char text[ERROR_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    console_print(app, "%s", text);
    show_toast(app, text, false);
}

void app_report(App *app, const Error *error)
{
    console_print_problem(app, LINE_ERROR, error->text);
    show_toast(app, error->text, true);
}

void app_warn(App *app, const Warnings *warnings)
{
    for (int i = 0; i < warnings->count; i++) {
        console_print_problem(app, LINE_WARNING, warnings->items[i].text);
    }
    int total = warnings->count + warnings->omitted;
    if (total > 0) {
        Phrase count = phrase_format("%d warning%s: press F2 to read", total, text_plural(total));
        show_toast(app, count.text, false);
    }
}

bool app_dated_path(const App *app, const char *folder, const char *name, char path[FILE_PATH_SIZE],
                    Error *error)
{
    char place[FILE_PATH_SIZE];
    path_join(place, app->paths.user, folder);
    if (!file_make_folders(place, error)) {
        return false;
    }
    // If the name is taken, it gets the next second's.
    time_t moment = time(NULL);
    do {
        struct tm date;
        char file_name[FILE_PATH_SIZE];
        localtime_r(&moment, &date);
        size_t length = strftime(file_name, sizeof file_name, "%Y-%m-%d-%H%M%S-", &date);
        text_copy(file_name + length, sizeof file_name - length, name);
        path_join(path, place, file_name);
        moment++;
    } while (file_exists(path));
    return true;
}

void app_screenshot(App *app, const char *path)
{
    Error error;
    if (path) {
        text_copy(app->screenshot_path, sizeof app->screenshot_path, path);
    } else if (!app_dated_path(app, "screenshots", "squall.png", app->screenshot_path, &error)) {
        app_report(app, &error);
    }
}

Point app_pointer(const App *app)
{
    return display_to_view(app->display, app->controls.pointer_x, app->controls.pointer_y);
}
