// Keyboard, mouse, pads and touch, turned into an Input a tick for each seat, and into menu
// actions. All state comes from events, and a press waits until a tick has taken it, so no tap is
// lost.
#pragma once

#include <SDL.h>

#include "squall/base/input.h"
#include "squall/platform/bindings.h"
#include "squall/platform/clock.h"
#include "squall/platform/pads.h"
#include "squall/platform/seats.h"
#include "squall/platform/toggles.h"
#include "squall/platform/touch.h"

typedef enum {
    MENU_NONE,
    MENU_UP,
    MENU_DOWN,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_ACCEPT, // Enter, Space, Z, or A on a pad
    MENU_BACK,   // Esc, Backspace, or B on a pad
    MENU_START,  // Start on a pad
} MenuAction;

// What an event meant. A zeroed one meant nothing.
typedef struct {
    Binding pressed;         // what has just gone down; never a key's repeat
    SDL_JoystickID pad;      // that it is on, or NO_PAD
    int32_t buttons;         // that it holds in play, for anyone
    bool joins;              // F1, or Start on a pad that is nobody's
    MenuAction menu;         // directions repeat while held
    bool pauses;             // Esc or Start, or the loss of the window's focus or of a pad
    const char *unknown_pad; // the name of one just plugged in, whose mapping had to be guessed
} Gesture;

enum {
    MAX_HELD = 48 // keys and buttons at once
};

typedef struct {
    Binding binding;
    SDL_JoystickID pad; // that it is on, or NO_PAD
    bool spent;         // it worked a menu, so it does nothing more until released
} HeldBinding;

// What one player is doing.
typedef struct {
    Toggles toggles;
    int presses[ACTION_COUNT]; // that no tick has taken yet
    int32_t last_buttons;      // that a tick took, before any were toggled
    int32_t kept;              // held for the player since a break in play, until he acts again
    int stick_x, stick_y;      // the right stick
} PlayerControls;

typedef struct {
    Bindings layouts[LAYOUT_COUNT];
    int32_t toggled; // which of BUTTON_HOOK and BUTTON_SNEAK are toggles
    Pads pads;
    Seats seats;
    Touch touch;              // it is whoever's the keyboard is
    Device device;            // the last one used, for prompts
    int pointer_x, pointer_y; // in the window

    // The rest is private.
    HeldBinding held[MAX_HELD];
    int held_count;
    PlayerControls players[MAX_SEATS];
    int pointer_ticks;       // left until an idle mouse stops aiming
    Binding repeating;       // a pad's held direction
    Nanoseconds next_repeat; // 0 until controls_repeat has seen it
} Controls;

// Starts SDL's gamepad support, if it can. Pads arrive as events, even those plugged in already.
void controls_open(Controls *controls);
void controls_close(Controls *controls);

// Call when mappings have been added.
void controls_reopen_pads(Controls *controls);

// Give it every event.
Gesture controls_handle(Controls *controls, const SDL_Event *event);

// Call once a frame: a direction held on a pad repeats, as a key does.
MenuAction controls_repeat(Controls *controls, Nanoseconds now);

// One tick's input for a seat. `pointer_angle` is the direction from its hero to the mouse, in
// degrees. It never holds Restart, which is for the two functions below.
Input controls_take(Controls *controls, int seat, int pointer_angle, HeroSupport support);

// What a seat holds at this moment.
int32_t controls_held_buttons(const Controls *controls, int seat);

// Whether anyone has pressed an action since this was last asked, and whether anyone holds it.
bool controls_take_press(Controls *controls, Action action);
bool controls_holds(const Controls *controls, Action action);

// Call on coming back from a menu, so that the press that closed it is not also a jump.
// Directions and sneaking stay held. So do Hook and Throw if they were held when play stopped,
// even if they have been let go since: a break neither drops him off a rope nor lobs his bottle.
void controls_forget_presses(Controls *controls);

// Takes back a press that the interface has used, so that it does nothing in play.
void controls_spend(Controls *controls, Gesture gesture);

// Whether a shot would go toward the mouse, which it does for a while after the mouse was used.
bool controls_pointer_aims(const Controls *controls, int seat);

// Gives the right stick's direction in degrees, if it is pushed.
bool controls_stick_aim(const Controls *controls, int seat, int *degrees);

bool controls_is_held(const Controls *controls, Binding binding);
