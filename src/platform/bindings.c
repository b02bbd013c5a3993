#include "squall/platform/bindings.h"

#include <SDL.h>
#include <stdio.h>
#include <string.h>

#include "squall/base/fixed.h"

// clang-format off
#define KEY(name) {BINDING_KEY, SDL_SCANCODE_##name}
#define MOUSE(name) {BINDING_MOUSE, SDL_BUTTON_##name}
#define PAD(name) {BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_##name}
#define MINUS(name) {BINDING_PAD_MINUS, SDL_CONTROLLER_AXIS_##name}
#define PLUS(name) {BINDING_PAD_PLUS, SDL_CONTROLLER_AXIS_##name}
// clang-format on

enum {
    MOUSE_BUTTON_LIMIT = 32
};

Bindings bindings_default(void)
{
    return (Bindings){{
        [ACTION_LEFT] = {{KEY(LEFT), KEY(A)}, {PAD(DPAD_LEFT), MINUS(LEFTX)}},
        [ACTION_RIGHT] = {{KEY(RIGHT), KEY(D)}, {PAD(DPAD_RIGHT), PLUS(LEFTX)}},
        [ACTION_UP] = {{KEY(UP), KEY(W)}, {PAD(DPAD_UP), MINUS(LEFTY)}},
        [ACTION_DOWN] = {{KEY(DOWN), KEY(S)}, {PAD(DPAD_DOWN), PLUS(LEFTY)}},
        [ACTION_JUMP] = {{KEY(SPACE), KEY(Z)}, {PAD(A)}},
        [ACTION_ATTACK] = {{KEY(X), KEY(J)}, {PAD(X)}},
        [ACTION_FIRE] = {{KEY(C), KEY(K), MOUSE(LEFT)}, {PLUS(TRIGGERRIGHT)}},
        [ACTION_USE] = {{KEY(E)}, {PAD(Y)}},
        [ACTION_SNEAK] = {{KEY(LSHIFT), KEY(RSHIFT)}, {PLUS(TRIGGERLEFT)}},
    }};
}

Device binding_device(Binding binding)
{
    return binding.type >= BINDING_PAD_BUTTON ? DEVICE_PAD : DEVICE_KEYBOARD;
}

static bool is_reserved(Binding binding)
{
    if (binding.type == BINDING_KEY) {
        return binding.code == SDL_SCANCODE_ESCAPE || binding.code == SDL_SCANCODE_GRAVE ||
               (binding.code >= SDL_SCANCODE_F1 && binding.code <= SDL_SCANCODE_F12);
    }
    return binding.type == BINDING_NONE || binding_equal(binding, (Binding)PAD(START));
}

int bindings_find(const Bindings *bindings, Binding binding)
{
    for (int action = 0; action < ACTION_COUNT && binding.type != BINDING_NONE; action++) {
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            if (binding_equal(bindings->slots[action][binding_device(binding)][slot], binding)) {
                return action;
            }
        }
    }
    return -1;
}

static void remove_from(Binding slots[BINDING_SLOTS], Binding binding)
{
    int kept = 0;
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        if (!binding_equal(slots[slot], binding)) {
            slots[kept++] = slots[slot];
        }
    }
    while (kept < BINDING_SLOTS) {
        slots[kept++] = (Binding){0};
    }
}

bool bindings_assign(Bindings *bindings, Action action, Binding binding)
{
    if (is_reserved(binding)) {
        return false;
    }
    Device device = binding_device(binding);
    Binding *slots = bindings->slots[action][device];
    Binding replaced = slots[0];

    int owner = bindings_find(bindings, binding);
    if (owner >= 0 && !binding_equal(replaced, binding)) {
        Binding *owners_slots = bindings->slots[owner][device];
        remove_from(owners_slots, binding);
        if (owners_slots[0].type == BINDING_NONE) {
            owners_slots[0] = replaced;
        }
    }
    slots[0] = binding;
    return true;
}

static const char *key_name(SDL_Scancode position)
{
    const char *printed = SDL_GetKeyName(SDL_GetKeyFromScancode(position));

    // The font has only Latin-1, whose UTF-8 never starts above 0xc3.
    bool readable = printed[0] != '\0' && (unsigned char)printed[0] <= 0xc3;
    return readable ? printed : SDL_GetScancodeName(position);
}

static const char *pick_name(const char *const *names, int count, int index)
{
    return index >= 0 && index < count ? names[index] : "Extra button";
}

const char *binding_name(Binding binding)
{
    static const char *const mouse[] = {"",        "Left click", "Middle click", "Right click",
                                        "Mouse 4", "Mouse 5"};
    static const char *const buttons[] = {
        "A",  "B",  "X",  "Y",        "Back",       "Guide",      "Start",       "L3",
        "R3", "LB", "RB", "D-pad up", "D-pad down", "D-pad left", "D-pad right",
    };
    static const char *const minus[] = {"Stick left", "Stick up", "Right stick left",
                                        "Right stick up"};
    static const char *const plus[] = {"Stick right",      "Stick down", "Right stick right",
                                       "Right stick down", "LT",         "RT"};
    switch (binding.type) {
    case BINDING_KEY:
        return key_name((SDL_Scancode)binding.code);
    case BINDING_MOUSE:
        return pick_name(mouse, COUNT_OF(mouse), binding.code);
    case BINDING_PAD_BUTTON:
        return pick_name(buttons, COUNT_OF(buttons), binding.code);
    case BINDING_PAD_MINUS:
        return pick_name(minus, COUNT_OF(minus), binding.code);
    case BINDING_PAD_PLUS:
        return pick_name(plus, COUNT_OF(plus), binding.code);
    default:
        return "None";
    }
}

const char *binding_prompt_name(Binding binding)
{
    static const char *const face_buttons[] = {"pad_a", "pad_b", "pad_x", "pad_y"};
    bool is_face = binding.type == BINDING_PAD_BUTTON && binding.code < COUNT_OF(face_buttons);
    return is_face ? face_buttons[binding.code] : binding_name(binding);
}

const char *binding_format(Binding binding, char text[BINDING_NAME_SIZE])
{
    if (binding.type == BINDING_NONE) {
        snprintf(text, BINDING_NAME_SIZE, "none");
    } else if (binding_device(binding) == DEVICE_KEYBOARD) {
        snprintf(text, BINDING_NAME_SIZE, "%s:%d", binding.type == BINDING_KEY ? "key" : "mouse",
                 binding.code);
    } else if (binding.type == BINDING_PAD_BUTTON) {
        snprintf(text, BINDING_NAME_SIZE, "pad:%s",
                 SDL_GameControllerGetStringForButton((SDL_GameControllerButton)binding.code));
    } else {
        snprintf(text, BINDING_NAME_SIZE, "pad:%c%s", binding.type == BINDING_PAD_PLUS ? '+' : '-',
                 SDL_GameControllerGetStringForAxis((SDL_GameControllerAxis)binding.code));
    }
    return text;
}

// Tries every binding there is, so that reading cannot disagree with writing.
bool binding_parse(const char *text, Binding *binding)
{
    static const int code_counts[] = {
        [BINDING_NONE] = 1,
        [BINDING_KEY] = SDL_NUM_SCANCODES,
        [BINDING_MOUSE] = MOUSE_BUTTON_LIMIT,
        [BINDING_PAD_BUTTON] = SDL_CONTROLLER_BUTTON_MAX,
        [BINDING_PAD_MINUS] = SDL_CONTROLLER_AXIS_MAX,
        [BINDING_PAD_PLUS] = SDL_CONTROLLER_AXIS_MAX,
    };
    for (int type = 0; type < COUNT_OF(code_counts); type++) {
        for (int code = 0; code < code_counts[type]; code++) {
            Binding candidate = {(BindingType)type, code};
            char written[BINDING_NAME_SIZE];
            if (strcmp(binding_format(candidate, written), text) == 0) {
                *binding = candidate;
                return true;
            }
        }
    }
    return false;
}
