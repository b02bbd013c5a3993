#include "squall/app/stack.h"

#include <stdlib.h>

#include "squall/base/text.h"
#include "squall/catalog/packs.h"
#include "squall/catalog/replay_level.h"

Destination destination_at(ScreenId screen, ScreenArguments arguments)
{
    Destination place = {screen, .number = arguments.number};
    text_copy(place.path, sizeof place.path, arguments.path ? arguments.path : "");
    return place;
}

ScreenId screen_for_file(const char *path)
{
    if (packs_is_pack(path)) {
        return SCREEN_OPEN_PACK;
    }
    return replay_is_path(path) ? SCREEN_REPLAY : SCREEN_PLAY;
}

static void queue_change(ScreenStack *stack, const StackChange *change)
{
    if (stack->change_count < MAX_STACK_CHANGES) {
        stack->changes[stack->change_count++] = *change;
    }
}

void stack_ask(ScreenStack *stack, StackAction action, ScreenId screen, ScreenArguments arguments)
{
    StackChange change = {.action = action, .screen = screen, .arguments = arguments};
    text_copy(change.path, sizeof change.path, arguments.path ? arguments.path : "");
    queue_change(stack, &change);
}

void stack_insist(ScreenStack *stack)
{
    stack->refused.insists = true;
    queue_change(stack, &stack->refused);
    stack->refused.action = STACK_NOTHING;
}

const OpenScreen *stack_top(const ScreenStack *stack)
{
    return &stack->open[stack->count - 1];
}

static void close_down_to(ScreenStack *stack, int count)
{
    while (stack->count > count) {
        const OpenScreen *top = stack_top(stack);
        if (top->screen->leave) {
            top->screen->leave(stack->app, top->state);
        }
        free(top->state);
        stack->count--;
    }
}

void stack_close_all(ScreenStack *stack)
{
    close_down_to(stack, 0);
}

// Opens the change's screen on top of the lowest `kept` screens.
static bool open_screen(ScreenStack *stack, const StackChange *change, int kept, Error *error)
{
    if (kept == MAX_OPEN_SCREENS) {
        return error_set(error, "too many screens are open");
    }
    const Screen *screen = stack->screens[change->screen];
    void *state = memory_allocate(1, screen->state_size + 1);
    ScreenArguments arguments = change->arguments;
    arguments.path = change->path;
    if (screen->enter && !screen->enter(stack->app, state, arguments, error)) {
        free(state);
        return false;
    }
    close_down_to(stack, kept);
    stack->open[stack->count++] = (OpenScreen){change->screen, screen, state};
    return true;
}

// Screens above one that objects are closed, so that its question can be seen.
static bool all_may_leave(ScreenStack *stack, const StackChange *change)
{
    for (int i = stack->count - 1; i >= 0 && !change->insists; i--) {
        const OpenScreen *open = &stack->open[i];
        if (open->screen->may_leave && !open->screen->may_leave(stack->app, open->state)) {
            stack->refused = *change;
            close_down_to(stack, i + 1);
            stack->is_asking = true;
            return false;
        }
    }
    return true;
}

static void pop(ScreenStack *stack)
{
    close_down_to(stack, stack->count - 1);
    const OpenScreen *top = stack_top(stack);
    if (top->screen->resume) {
        top->screen->resume(stack->app, top->state);
    }
}

static bool apply(ScreenStack *stack, const StackChange *change, Error *error)
{
    int count = stack->count;
    switch (change->action) {
    case STACK_SWITCH:
        return !all_may_leave(stack, change) || open_screen(stack, change, 0, error);
    case STACK_PUSH:
        return open_screen(stack, change, count, error);
    case STACK_POP:
        if (count == 1) {
            return open_screen(stack, change, 0, error);
        }
        pop(stack);
        return true;
    case STACK_QUIT:
        stack->has_quit |= all_may_leave(stack, change);
        return true;
    default:
        return true;
    }
}

bool stack_apply_changes(ScreenStack *stack, Error *error)
{
    bool applied = true;
    for (int i = 0; applied && i < stack->change_count; i++) {
        applied = apply(stack, &stack->changes[i], error);
    }
    stack->change_count = 0;
    return applied;
}

void stack_draw(ScreenStack *stack, Canvas *canvas, float blend)
{
    int top = stack->count - 1;
    int first = top;
    while (first > 0 && stack->open[first].screen->is_overlay) {
        first--;
    }
    for (int i = first; i <= top; i++) {
        const OpenScreen *open = &stack->open[i];
        open->screen->draw(stack->app, open->state, canvas, i == top ? blend : 1);
    }
}
