#include "support/rig.h"

#include <string.h>

#include <stdlib.h>

#include "squall/base/text.h"

static const Nanoseconds frame_time = SECONDS(1) / TICKS_PER_SECOND + 1;

App *rig_open(Scratch *scratch, ScreenId screen, const char *path)
{
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");

    AppOptions options = {
        .variables = variables_default(), .width = VIEW_WIDTH, .height = VIEW_HEIGHT};
    Error error = {0};
    Loop *loop = paths_init(&options.paths, scratch_path(scratch, USER_FOLDER), &error)
                     ? loop_open(&options, &error)
                     : NULL;
    if (!loop || !loop_start(loop, screen, (ScreenArguments){.path = path}, SECONDS(1), &error)) {
        fail_msg("%s", error.text);
        abort();
    }
    loop_frame(loop, loop->app.now);
    return &loop->app;
}

Loop *rig_loop(const App *app)
{
    return (Loop *)app; // its first member
}

void rig_close(App *app)
{
    loop_close(rig_loop(app));
}

void rig_frames(App *app, int count)
{
    for (int i = 0; i < count; i++) {
        loop_frame(rig_loop(app), app->now + frame_time);
    }
}

void rig_ticks(App *app, int count)
{
    for (int left = count; left > 0; left -= MAX_CATCH_UP_TICKS) {
        loop_frame(rig_loop(app), app->now + frame_time * int_min(left, MAX_CATCH_UP_TICKS));
    }
}

static bool is_changing_screen(const App *app)
{
    return app->stack.change_count > 0 || app->transition.phase == TRANSITION_COVERING;
}

void rig_settle(App *app)
{
    while (app->is_running && is_changing_screen(app)) {
        loop_frame(rig_loop(app), app->now + MILLISECONDS(250));
    }
}

void rig_unseen_ticks(App *app, int count)
{
    const OpenScreen *top = app_top_screen(app);
    for (int i = 0; i < count && !is_changing_screen(app); i++) {
        top->screen->tick(app, top->state);
    }
    rig_settle(app);
}

void rig_key(SDL_Scancode key, bool down)
{
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                               .state = down ? SDL_PRESSED : SDL_RELEASED,
                               .keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key)}}};
    assert_int_equal(SDL_PushEvent(&event), 1);
}

void rig_type(const char *text)
{
    while (*text) {
        SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
        text_copy(event.text.text, sizeof event.text.text, text);
        text += strlen(event.text.text);
        assert_int_equal(SDL_PushEvent(&event), 1);
    }
}

void rig_window_event(SDL_WindowEventID what)
{
    SDL_Event event = {.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)what}};
    assert_int_equal(SDL_PushEvent(&event), 1);
}

void rig_tap(App *app, SDL_Scancode key)
{
    rig_key(key, true);
    rig_key(key, false);
    rig_frames(app, 2);
}

void rig_drop_file(App *app, const char *path)
{
    SDL_Event event = {.drop = {.type = SDL_DROPFILE}};
    assert_true(SDL_asprintf(&event.drop.file, "%s", path) > 0); // the game frees it
    assert_int_equal(SDL_PushEvent(&event), 1);
    rig_frames(app, 2);
}

const char *rig_execute(App *app, const char *commands)
{
    console_execute(&rig_loop(app)->console, commands);
    console_run_queued(&rig_loop(app)->console);
    while (app->is_running && console_is_busy(&rig_loop(app)->console)) {
        rig_frames(app, 1);
    }
    return rig_last_line(app);
}

Image rig_screenshot(Scratch *scratch, App *app)
{
    const char *path = scratch_path(scratch, "window.png");
    rig_execute(app, scratch_format(scratch, "screenshot %s", path));
    Image image;
    Error error;
    assert_true(image_load(path, &image, &error));
    return image;
}

const char *rig_last_line(const App *app)
{
    const Messages *log = &app->messages;
    int count = log->line_count;
    return count > 0 ? log->lines[(count - 1) % LOG_LINES].text : "";
}

const char *rig_screen_name(const App *app)
{
    return app_top_screen(app)->screen->name;
}

SDL_Joystick *rig_plug_pad(void)
{
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    assert_true(index >= 0);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    assert_non_null(pad);

    // A joystick's axis at zero is a trigger pulled half way.
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    return pad;
}

void rig_unplug_pad(SDL_Joystick *pad)
{
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pad)) {
            assert_int_equal(SDL_JoystickDetachVirtual(index), 0);
        }
    }
    SDL_JoystickClose(pad);
}

void rig_work_pad(App *app, SDL_Joystick *pad, const char *presses)
{
    static const char letters[] = "udlrABYS";
    static const int buttons[] = {SDL_CONTROLLER_BUTTON_DPAD_UP,   SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                  SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                  SDL_CONTROLLER_BUTTON_A,         SDL_CONTROLLER_BUTTON_B,
                                  SDL_CONTROLLER_BUTTON_Y,         SDL_CONTROLLER_BUTTON_START};
    for (; *presses; presses++) {
        int button = buttons[strchr(letters, *presses) - letters];
        SDL_JoystickSetVirtualButton(pad, button, 1);
        SDL_JoystickUpdate();
        SDL_JoystickSetVirtualButton(pad, button, 0);
        SDL_JoystickUpdate();
    }
    do {
        rig_frames(app, 1);
        rig_settle(app);
    } while (app->is_running && SDL_HasEvent(SDL_CONTROLLERBUTTONDOWN));
}

void rig_click(App *app, int x, int y)
{
    SDL_Event event = {
        .button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = x, .y = y}};
    SDL_PushEvent(&event);
    event.type = SDL_MOUSEBUTTONUP;
    SDL_PushEvent(&event);
    rig_frames(app, 1);
    rig_settle(app);
}
