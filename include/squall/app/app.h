// What every screen shares: the window, the devices, the player's profile, and the way to other
// screens. Only screens and console commands are given all of it; other code takes the part that
// it uses.
#pragma once

#include "squall/app/profile.h"
#include "squall/app/transition.h"
#include "squall/session/session.h"
#include "squall/ui/menu.h"
#include "squall/ui/menu_scene.h"

// From the command line.
typedef struct {
    Paths paths;
    Variables variables;
    int width, height; // 0 unless given
    bool fullscreen;
    bool has_language; // so the one in the settings is passed over
} AppOptions;

// Whose buttons a prompt names.
typedef struct {
    const Controls *controls;
    int seat; // NO_SEAT for whoever last pressed one
} PromptOwner;

struct App {
    Paths paths;
    Display *display;
    Art art;
    Audio *audio;
    Sounds sounds;
    Controls controls;
    MenuKit menus;
    Messages messages;
    Profile profile;

    // Any screen may change these. A level in play follows them from its next tick.
    PlayOptions play_options;
    ViewOptions view_options;

    // Where a mode leads back to: the title, or the hub whose door it was entered by.
    Destination home;

    Nanoseconds now; // when this frame began
    long frame;      // how many have been drawn
    bool is_running;

    // The rest is for app.c and the main loop.
    PromptOwner anyone, players[MAX_SEATS];
    ScreenStack stack;
    Transition transition;
    MenuScene *menu_scene; // NULL until it is first drawn, or if it cannot be loaded
    bool has_tried_menu_scene;
    Nanoseconds awake_until;
    char screenshot_path[FILE_PATH_SIZE]; // for the next frame, or ""
};

// Opens the window, with no screen in it yet. `app` must be zeroed, and must not move afterwards.
// `screens` has a definition for each ScreenId. On failure there is nothing to free.
bool app_init(App *app, const AppOptions *options, const Screen *const *screens, Error *error);

// Leaves every screen, and closes the window.
void app_free(App *app);

// In place of all open screens, or on top of them.
void app_switch(App *app, ScreenId screen, ScreenArguments arguments);
void app_push(App *app, ScreenId screen, ScreenArguments arguments);

// Like app_switch, but a moment later, under a wave.
void app_travel(App *app, ScreenId screen, ScreenArguments arguments);
void app_go(App *app, Destination place);

// Like app_travel, but SCREEN_TITLE stands for `home`.
void app_return(App *app, ScreenId screen, ScreenArguments arguments);

// Closes the top screen. If that was the only one, the title takes its place.
void app_pop(App *app);

void app_quit(App *app);

// Goes through with the change that may_leave last refused.
void app_insist(App *app);

// The state of the topmost open screen of this kind, or NULL.
void *app_screen_state(const App *app, ScreenId screen);

// The topmost level in play, even under a menu, or NULL.
Session *app_session(const App *app);

// The level that the top screen is playing, or NULL.
Session *app_top_session(const App *app);

const OpenScreen *app_top_screen(const App *app);
// Whether the top screen is the one with this state.
bool app_is_on_top(const App *app, const void *state);

// Makes the changes of screen that have been asked for. Never call it from a screen's own code.
bool app_change_screens(App *app, Error *error);

// Takes a gesture that `joins`, if the top screen lets players join. F1 on a keyboard that is
// already shared has its right half leave. Returns whether it was used.
bool app_join(App *app, SDL_JoystickID pad);

// Says so too. The last player stays.
void app_drop_out(App *app, int seat);

// For session_load and session_create.
SessionHost app_session_host(App *app);

// A steady clock, for animating a screen that keeps none of its own.
int app_ticks(const App *app);

// Keeps a still screen drawn at the full rate for a moment. Every event does this already.
void app_wake(App *app);

// Saves the next frame as a PNG: in the user folder, by date, if `path` is NULL.
void app_screenshot(App *app, const char *path);

// Where the mouse is, on the canvas.
Point app_pointer(const App *app);

// Covers the canvas with the scene that lies behind the menus. If that cannot be loaded, the error
// is shown once and the canvas is plain.
void app_draw_menu_scene(App *app, Canvas *canvas);

// The same, unless a level is open: then that, dimmed.
void app_draw_menu_backdrop(App *app, Canvas *canvas);
