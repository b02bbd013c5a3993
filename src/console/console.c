// The console's keys, and the running of its commands.
#include "squall/console/console.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "completion.h"
#include "panel.h"

enum {
    PAGE_LINES = 10,
    WHEEL_LINES = 3,
};

static const Nanoseconds slide_time = MILLISECONDS(110);
static const Nanoseconds blink_time = MILLISECONDS(500);

void console_free(Console *console)
{
    free(console->scripted.text);
    free(console->typed.text);
}

static void set_open(Console *console, bool is_open)
{
    if (console->app->messages.is_log_open != is_open) {
        if (console->history.count == 0) {
            history_load(&console->history, console->app->paths.user);
        }
        console->app->messages.is_log_open = is_open;
        console->toggled = console->app->now;
        controls_forget_presses(&console->app->controls);
    }
}

void console_close(Console *console)
{
    set_open(console, false);
}

static void submit(Console *console)
{
    const char *line = console->field.text;
    if (line[strspn(line, " ")] != '\0') {
        char echo[TEXT_FIELD_SIZE + 2];
        snprintf(echo, sizeof echo, "> %s", line);
        messages_print_as(&console->app->messages, LINE_TYPED, echo);
        history_add(&console->history, console->app->paths.user, line);
        command_queue_add(&console->typed, line);
        console->has_new_line = true;
    }
    text_field_set(&console->field, "");
    console->history.recalled = 0;
}

static void scroll_by(Messages *log, int lines)
{
    int kept = int_min(log->line_count, LOG_LINES);
    log->scroll = int_clamp(log->scroll + lines, 0, int_max(kept - CONSOLE_ROWS / 2, 0));
}

static void handle_key(Console *console, const SDL_Event *event)
{
    switch (event->key.keysym.sym) {
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
        submit(console);
        break;
    case SDLK_ESCAPE:
        console_close(console);
        break;
    case SDLK_TAB:
        console_complete(console->app, &console->field);
        break;
    case SDLK_UP:
        history_recall(&console->history, &console->field, 1);
        break;
    case SDLK_DOWN:
        history_recall(&console->history, &console->field, -1);
        break;
    case SDLK_PAGEUP:
        scroll_by(&console->app->messages, PAGE_LINES);
        break;
    case SDLK_PAGEDOWN:
        scroll_by(&console->app->messages, -PAGE_LINES);
        break;
    default:
        text_field_handle(&console->field, event);
        break;
    }
}

// Shift with the key left of 1 types its other character, which is often a path's '~'.
static bool is_console_key(const Console *console, SDL_Keysym key)
{
    bool types = console->app->messages.is_log_open && (key.mod & KMOD_SHIFT);
    return key.scancode == SDL_SCANCODE_F2 || (key.scancode == SDL_SCANCODE_GRAVE && !types);
}

static bool handle_toggle(Console *console, const SDL_KeyboardEvent *key)
{
    console->ignores_text = false;
    if (!is_console_key(console, key->keysym)) {
        return false;
    }
    console->ignores_text = key->keysym.scancode == SDL_SCANCODE_GRAVE;
    if (console->ignores_text && key->keysym.sym != SDLK_BACKQUOTE) {
        // On many layouts it is a dead key, whose accent would land on the first letter typed.
        SDL_StopTextInput();
        SDL_StartTextInput();
    }
    if (!key->repeat) {
        set_open(console, !console->app->messages.is_log_open);
    }
    return true;
}

bool console_handle_event(Console *console, const ScreenEvent *event)
{
    const SDL_Event *sdl = event->sdl;
    if (sdl->type == SDL_KEYDOWN && handle_toggle(console, &sdl->key)) {
        return true;
    }
    if (sdl->type == SDL_TEXTINPUT && console->ignores_text) {
        console->ignores_text = false;
        return true;
    }
    if (!console->app->messages.is_log_open) {
        return false;
    }
    if (sdl->type == SDL_KEYDOWN) {
        handle_key(console, sdl);
    } else if (sdl->type == SDL_MOUSEWHEEL) {
        scroll_by(&console->app->messages, sdl->wheel.y * WHEEL_LINES);
    } else if (event->gesture.menu == MENU_BACK) {
        console_close(console);
    } else {
        text_field_handle(&console->field, sdl);
    }
    // A screen in the middle of a drag still needs to hear that it has ended.
    return sdl->type != SDL_KEYUP && sdl->type != SDL_MOUSEBUTTONUP;
}

void console_execute(Console *console, const char *commands)
{
    command_queue_add(&console->scripted, commands);
}

static void run_queue(App *app, CommandQueue *queue)
{
    queue->awaits_screenshot &= app->screenshot_path[0] != '\0';
    while (queue->text && app->is_running && app->frame >= queue->resume_frame &&
           !app->screenshot_path[0]) {
        char *command = command_queue_copy_next(queue);
        Error error;
        queue->repeats = false;
        if (!console_command_run(app, command, queue, &error)) {
            messages_report(&app->messages, &error);
        }
        free(command);
        app_wake(app);
        if (queue->repeats) {
            return;
        }
        command_queue_drop_next(queue);
    }
}

void console_run_queued(Console *console)
{
    if (console->app->frame > 0) {
        run_queue(console->app, &console->scripted);
        run_queue(console->app, &console->typed);
        console->has_new_line = false;
    }
}

bool console_awaits_screenshot(const Console *console)
{
    return console->scripted.awaits_screenshot || console->typed.awaits_screenshot;
}

bool console_is_busy(const Console *console)
{
    return console->scripted.text || console->typed.text || console_awaits_screenshot(console);
}

// From 0, out of sight, to 1.
static float extent(const Console *console)
{
    Nanoseconds age = console->app->now - console->toggled;
    float left =
        console->toggled == 0 || age >= slide_time ? 0 : 1 - (float)age / (float)slide_time;
    return console->app->messages.is_log_open ? 1 - left * left : left * left;
}

void console_draw(const Console *console, Canvas *canvas)
{
    const App *app = console->app;
    bool shows_caret = app->now < app->awake_until || app->now / blink_time % 2 == 0;
    console_panel_draw(canvas, &app->art, &app->messages, &console->field, extent(console),
                       shows_caret);
}
