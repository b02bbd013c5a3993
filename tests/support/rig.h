// The whole game inside the test's own process, on SDL's dummy drivers, with a clock that moves
// only when it is told to. Its user folder is USER_FOLDER in the scratch folder.
#pragma once

#include "squall/loop/loop.h"
#include "support/process.h"

// Starts on a screen, in a 640x360 window, with one frame drawn. End it with rig_close.
App *rig_open(Scratch *scratch, ScreenId screen, const char *path);
void rig_close(App *app);

// The main loop that the App is part of.
Loop *rig_loop(const App *app);

// Runs frames that are a sixtieth of a second apart.
void rig_frames(App *app, int count);

// Runs about this many ticks in as few frames as it can, which is quicker.
void rig_ticks(App *app, int count);

// Runs frames until any change of screen, with its transition, has been made.
void rig_settle(App *app);

// Runs the top screen's ticks with no frames at all, stopping early if it asks for another screen.
void rig_unseen_ticks(App *app, int count);

// These three only queue events: the next frame takes them.
void rig_key(SDL_Scancode key, bool down);
void rig_type(const char *text);
void rig_window_event(SDL_WindowEventID what);

// Presses and releases a key, and runs frames until the game has dealt with it.
void rig_tap(App *app, SDL_Scancode key);

// Drops a file on the window, and runs frames until it has opened.
void rig_drop_file(App *app, const char *path);

// Runs console commands to their end, and returns the last line printed.
const char *rig_execute(App *app, const char *commands);

// What the window shows, for the caller to free.
Image rig_screenshot(Scratch *scratch, App *app);

const char *rig_last_line(const App *app);
const char *rig_screen_name(const App *app);

// Plugs in a virtual pad, which has SDL_CONTROLLER_BUTTON_* and SDL_CONTROLLER_AXIS_* under those
// numbers. Work it with SDL_JoystickSetVirtualButton and SDL_JoystickSetVirtualAxis.
SDL_Joystick *rig_plug_pad(void);
void rig_unplug_pad(SDL_Joystick *pad);

// Each letter is a press: the d-pad's u, d, l and r, the buttons A, B and Y, and Start.
void rig_work_pad(App *app, SDL_Joystick *pad, const char *presses);

void rig_click(App *app, int x, int y);
