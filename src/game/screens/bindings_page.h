// A row for each action, to choose its button: the Keyboard and Gamepad pages of the options, and
// a player's own on the crew's screen.
#pragma once

#include "squall/app/app.h"

enum {
    BINDINGS_PAGE_ROWS = ACTION_COUNT + 2, // at most
    BINDINGS_PITCH = 19,                   // px
};

typedef struct {
    Layout layout;
    Device device;
    bool is_listening; // for the new button of `action`
    Action action;
    Nanoseconds listening_ends;
} BindingsPage;

// Returns how many rows there are.
int bindings_page_fill(const App *app, const BindingsPage *page, MenuItem *items);

void bindings_page_choose(App *app, BindingsPage *page, int row);

// While it is listening, give it every event in place of the menus.
void bindings_page_listen(App *app, BindingsPage *page, Gesture gesture);

void bindings_page_tick(BindingsPage *page, Nanoseconds now);
