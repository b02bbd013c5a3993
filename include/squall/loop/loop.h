// The main loop, which joins the screens and the console to the App that they share.
#pragma once

#include "squall/console/console.h"
#include "squall/platform/typing.h"
#include "squall/view/frame_graph.h"

typedef struct {
    App app;
    Console console;
    Pacer pacer;
    FrameGraph frame_graph;
    Nanoseconds last_drawn;
    Typing typing;
    int last_tick; // of the level on the screen
    Nanoseconds playing_until;
} Loop;

// Opens the window, with no screen in it yet. NULL on failure.
Loop *loop_open(const AppOptions *options, Error *error);

// Leaves every screen.
void loop_close(Loop *loop);

// Opens the first screen. `now` starts the clock that loop_frame is given.
bool loop_start(Loop *loop, ScreenId screen, ScreenArguments arguments, Nanoseconds now,
                Error *error);

// One frame: screen changes, console commands, events, the ticks that are due, and drawing.
// It never sleeps, and takes the time only from `now`, so a test can drive it.
void loop_frame(Loop *loop, Nanoseconds now);

// Frames by the real clock, until the game is quit, and then closes the loop. See host_run.
void loop_run(Loop *loop);
