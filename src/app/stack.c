#include "squall/app/stack.h"

#include <stdlib.h>

#include "squall/app/app.h"
#include "squall/base/text.h"

static const Screen *screen_of(ScreenId id)
{
#define SCREEN_ADDRESS(constant, definition) &(definition),
    static const Screen *const screens[] = {SCREENS(SCREEN_ADDRESS)};
#undef SCREEN_ADDRESS
    return screens[id];
}

ScreenId screen_for_file(const char *path)
{
    return text_equal_any_case(path_ending(path), ".replay") ? SCREEN_REPLAY : SCREEN_PLAY;
}

static void queue_change(ScreenStack *stack, const StackChange *change)
{
    if (stack->change_count < MAX_STACK_CHANGES) {
        stack->changes[stack->change_count++] = *change;
    }
}

static void ask(App *app, StackAction action, ScreenId screen, ScreenArguments arguments)
{
    StackChange change = {.action = action, .screen = screen, .arguments = arguments};
    text_copy(change.path, sizeof change.path, arguments.path ? arguments.path : "");
    queue_change(&app->stack, &change);
}

void app_switch(App *app, ScreenId screen, ScreenArguments arguments)
{
    ask(app, STACK_SWITCH, screen, arguments);
}

void app_push(App *app, ScreenId screen, ScreenArguments arguments)
{
    ask(app, STACK_PUSH, screen, arguments);
}

void app_pop(App *app)
{
    ask(app, STACK_POP, SCREEN_TITLE, (ScreenArguments){0});
}

void app_quit(App *app)
{
    ask(app, STACK_QUIT, SCREEN_TITLE, (ScreenArguments){0});
}

void app_insist(App *app)
{
    app->stack.refused.insists = true;
    queue_change(&app->stack, &app->stack.refused);
    app->stack.refused.action = STACK_NOTHING;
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
    const OpenScreen *top = stack_top(app);
    return top->screen->session ? top->screen->session(top->state) : NULL;
}

const OpenScreen *stack_top(const App *app)
{
    return &app->stack.open[app->stack.count - 1];
}

static void close_down_to(App *app, int count)
{
    while (app->stack.count > count) {
        const OpenScreen *top = stack_top(app);
        if (top->screen->leave) {
            top->screen->leave(app, top->state);
        }
        free(top->state);
        app->stack.count--;
    }
}

void stack_close_all(App *app)
{
    close_down_to(app, 0);
}

// Opens the change's screen on top of the lowest `kept` screens.
static bool open_screen(App *app, const StackChange *change, int kept, Error *error)
{
    if (kept == MAX_OPEN_SCREENS) {
        return error_set(error, "too many screens are open");
    }
    const Screen *screen = screen_of(change->screen);
    void *state = memory_allocate(1, screen->state_size + 1);
    ScreenArguments arguments = change->arguments;
    arguments.path = change->path;
    if (screen->enter && !screen->enter(app, state, arguments, error)) {
        free(state);
        return false;
    }
    close_down_to(app, kept);
    app->stack.open[app->stack.count++] = (OpenScreen){change->screen, screen, state};
    return true;
}

// Screens above one that objects are closed, so that its question can be seen.
static bool all_may_leave(App *app, const StackChange *change)
{
    for (int i = app->stack.count - 1; i >= 0 && !change->insists; i--) {
        const OpenScreen *open = &app->stack.open[i];
        if (open->screen->may_leave && !open->screen->may_leave(app, open->state)) {
            app->stack.refused = *change;
            close_down_to(app, i + 1);
            console_close(app);
            return false;
        }
    }
    return true;
}

static void pop(App *app)
{
    close_down_to(app, app->stack.count - 1);
    const OpenScreen *top = stack_top(app);
    if (top->screen->resume) {
        top->screen->resume(app, top->state);
    }
}

static bool apply(App *app, const StackChange *change, Error *error)
{
    int count = app->stack.count;
    switch (change->action) {
    case STACK_SWITCH:
        return !all_may_leave(app, change) || open_screen(app, change, 0, error);
    case STACK_PUSH:
        return open_screen(app, change, count, error);
    case STACK_POP:
        if (count == 1) {
            return open_screen(app, change, 0, error);
        }
        pop(app);
        return true;
    case STACK_QUIT:
        app->is_running = app->is_running && !all_may_leave(app, change);
        return true;
    default:
        return true;
    }
}

bool stack_apply_changes(App *app, Error *error)
{
    ScreenStack *stack = &app->stack;
    if (stack->change_count == 0) {
        return true;
    }
    bool applied = true;
    for (int i = 0; applied && i < stack->change_count; i++) {
        applied = apply(app, &stack->changes[i], error);
    }
    stack->change_count = 0;
    controls_forget_presses(&app->controls);
    app_wake(app);
    return applied;
}

void stack_draw(App *app, Canvas *canvas, float blend)
{
    int top = app->stack.count - 1;
    int first = top;
    while (first > 0 && app->stack.open[first].screen->is_overlay) {
        first--;
    }
    for (int i = first; i <= top; i++) {
        const OpenScreen *open = &app->stack.open[i];
        open->screen->draw(app, open->state, canvas, i == top ? blend : 1);
    }
}
