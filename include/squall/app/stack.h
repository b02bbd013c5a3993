// The stack of open screens. Changes wait for the start of the next frame, so a screen is never
// taken away while one of its functions is running.
#pragma once

#include "squall/app/screen.h"
#include "squall/formats/files.h"

enum {
    MAX_OPEN_SCREENS = 8,
    MAX_STACK_CHANGES = 4, // in one frame
};

typedef struct {
    ScreenId id;
    const Screen *screen;
    void *state;
} OpenScreen;

typedef enum {
    STACK_NOTHING,
    STACK_SWITCH,
    STACK_PUSH,
    STACK_POP,
    STACK_QUIT,
} StackAction;

typedef struct {
    StackAction action;
    ScreenId screen;
    ScreenArguments arguments;
    char path[FILE_PATH_SIZE];
    bool insists; // may_leave is not asked
} StackChange;

typedef struct {
    OpenScreen open[MAX_OPEN_SCREENS]; // from the bottom
    int count;
    StackChange changes[MAX_STACK_CHANGES];
    int change_count;
    StackChange refused; // the last that a screen's may_leave held up
} ScreenStack;

// In place of all open screens, or on top of them.
void app_switch(App *app, ScreenId screen, ScreenArguments arguments);
void app_push(App *app, ScreenId screen, ScreenArguments arguments);

// The screen that opens this file: the viewer for a replay, and play for anything else.
ScreenId screen_for_file(const char *path);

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

// For the main loop, which always has a top screen.
const OpenScreen *stack_top(const App *app);
bool stack_apply_changes(App *app, Error *error);
void stack_draw(App *app, Canvas *canvas, float blend);
void stack_close_all(App *app);
