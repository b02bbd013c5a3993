// The stack of open screens. Changes wait for the start of the next frame, so a screen is never
// taken away while one of its functions is running.
#pragma once

#include "squall/app/screen.h"
#include "squall/base/files.h"

enum {
    MAX_OPEN_SCREENS = 8,
    MAX_STACK_CHANGES = 4, // in one frame
};

typedef struct {
    ScreenId id;
    const Screen *screen;
    void *state;
} OpenScreen;

// A screen and its arguments, to be gone to later. A zeroed one is the title.
typedef struct {
    ScreenId screen;
    int number;
    char path[FILE_PATH_SIZE];
} Destination;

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

// Fill in the first two.
typedef struct {
    App *app;                     // only passed on to the screens
    const Screen *const *screens; // by ScreenId

    OpenScreen open[MAX_OPEN_SCREENS]; // from the bottom
    int count;
    StackChange changes[MAX_STACK_CHANGES];
    int change_count;
    StackChange refused; // the last that a screen's may_leave held up
    bool is_asking;      // that screen has a question to show; the main loop clears this
    bool has_quit;
} ScreenStack;

Destination destination_at(ScreenId screen, ScreenArguments arguments);

// The screen that opens this file or folder: a replay, a pack, or else a level.
ScreenId screen_for_file(const char *path);

// Queues a change. Popping the only screen puts `screen` in its place.
void stack_ask(ScreenStack *stack, StackAction action, ScreenId screen, ScreenArguments arguments);

// Queues the change that was last refused, and this time does not ask.
void stack_insist(ScreenStack *stack);

// Makes the queued changes, up to the first that fails.
bool stack_apply_changes(ScreenStack *stack, Error *error);

// There must be one.
const OpenScreen *stack_top(const ScreenStack *stack);

// Draws the top screen, over those that show through it.
void stack_draw(ScreenStack *stack, Canvas *canvas, float blend);

void stack_close_all(ScreenStack *stack);
