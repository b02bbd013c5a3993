// Which keys and buttons press which of the hero's buttons. Menus and pausing use fixed keys, so
// no rebinding can lock the player out.
#pragma once

#include <stdbool.h>

typedef enum {
    DEVICE_KEYBOARD, // and mouse
    DEVICE_PAD,
    DEVICE_COUNT,
} Device;

typedef enum {
    BINDING_NONE,
    BINDING_KEY,        // an SDL_Scancode: a position, whatever the layout prints on it
    BINDING_MOUSE,      // SDL_BUTTON_LEFT and so on
    BINDING_TOUCH,      // a code in touch.h; it is fixed, and so is in no Bindings
    BINDING_PAD_BUTTON, // an SDL_GameControllerButton
    BINDING_PAD_MINUS,  // an SDL_GameControllerAxis, pushed left or up
    BINDING_PAD_PLUS,   // the same, pushed right or down; or a trigger
} BindingType;

typedef struct {
    BindingType type;
    int code;
} Binding;

// Action N holds the Button 1 << N, so button_name(action) is its name in files.
typedef enum {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_JUMP,
    ACTION_ATTACK,
    ACTION_FIRE,
    ACTION_USE,
    ACTION_SNEAK,
    ACTION_RESTART,
    ACTION_HOOK,
    ACTION_THROW,
    ACTION_COUNT,
} Action;

// What is printed on a pad's buttons.
typedef enum {
    PAD_XBOX, // and any that is not known
    PAD_PLAYSTATION,
    PAD_NINTENDO,          // SDL's A is the one marked A, on the right
    PAD_NINTENDO_BY_PLACE, // SDL has been told that its A is the lowest, which is marked B
    PAD_STYLE_COUNT,
} PadStyle;

enum {
    BINDING_SLOTS = 3,
    BINDING_NAME_SIZE = 48,
};

typedef struct {
    Binding slots[ACTION_COUNT][DEVICE_COUNT][BINDING_SLOTS]; // prompts show the first
} Bindings;

// The sets of bindings. All but the first are for a crew, and for one device only.
typedef enum {
    LAYOUT_USUAL, // the whole keyboard, and the first player's pad
    LAYOUT_LEFT_KEYS,
    LAYOUT_RIGHT_KEYS,
    LAYOUT_SECOND_PAD,
    LAYOUT_THIRD_PAD,
    LAYOUT_FOURTH_PAD,
    LAYOUT_COUNT,
} Layout;

Bindings bindings_default(Layout layout);

bool layout_has_device(Layout layout, Device device);

// The actions as they are listed for the player, by `place` from 0.
Action action_in_order(int place);

// How many slots are in use. They are always the first ones.
int bindings_count(const Bindings *bindings, Action action, Device device);

// Makes `binding` the action's first on its device, taking it from any other action. An action
// that would be left with nothing gets this one's old first in exchange. Returns false, changing
// nothing, if the binding is reserved.
bool bindings_assign(Bindings *bindings, Action action, Binding binding);

// The action that `binding` presses, or -1.
int bindings_find(const Bindings *bindings, Binding binding);

static inline bool binding_equal(Binding a, Binding b)
{
    return a.type == b.type && a.code == b.code;
}

Device binding_device(Binding binding);

// Whether the game keeps it for itself: Esc, Start, the console's key and the F keys.
bool binding_is_reserved(Binding binding);

// For files, and alike on every layout: "key:44", "mouse:1", "pad:a", "pad:+righttrigger".
const char *binding_format(Binding binding, char text[BINDING_NAME_SIZE]);
bool binding_parse(const char *text, Binding *binding);
