#include "squall/platform/bindings.h"

#include <stdio.h>
#include <string.h>

#include "binding_literals.h"
#include "squall/base/fixed.h"
#include "squall/base/text.h"

enum {
    MOUSE_BUTTON_LIMIT = 32
};

static Bindings usual_bindings(void)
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
        [ACTION_RESTART] = {{KEY(BACKSPACE)}, {PAD(BACK)}},
        [ACTION_HOOK] = {{KEY(V), KEY(L), MOUSE(RIGHT)}, {PAD(RIGHTSHOULDER)}},
        [ACTION_THROW] = {{KEY(F), KEY(B), MOUSE(MIDDLE)}, {PAD(B)}},
    }};
}

// The left half keeps what it has in the usual layout, so that nothing moves under a player there.
static const Binding halves[ACTION_COUNT][2] = {
    [ACTION_LEFT] = {KEY(A), KEY(LEFT)},    [ACTION_RIGHT] = {KEY(D), KEY(RIGHT)},
    [ACTION_UP] = {KEY(W), KEY(UP)},        [ACTION_DOWN] = {KEY(S), KEY(DOWN)},
    [ACTION_JUMP] = {KEY(SPACE), KEY(K)},   [ACTION_ATTACK] = {KEY(X), KEY(J)},
    [ACTION_FIRE] = {KEY(C), KEY(U)},       [ACTION_USE] = {KEY(E), KEY(I)},
    [ACTION_SNEAK] = {KEY(LSHIFT), KEY(M)}, [ACTION_HOOK] = {KEY(V), KEY(L)},
    [ACTION_THROW] = {KEY(F), KEY(O)},      [ACTION_RESTART] = {KEY(5), KEY(BACKSPACE)},
};

bool layout_has_device(Layout layout, Device device)
{
    return layout == LAYOUT_USUAL || (layout >= LAYOUT_SECOND_PAD) == (device == DEVICE_PAD);
}

Bindings bindings_default(Layout layout)
{
    Bindings bindings = usual_bindings();
    for (int action = 0; action < ACTION_COUNT && layout != LAYOUT_USUAL; action++) {
        Binding(*slots)[BINDING_SLOTS] = bindings.slots[action];
        memset(slots[DEVICE_KEYBOARD], 0, sizeof slots[0]);
        if (layout_has_device(layout, DEVICE_KEYBOARD)) {
            memset(slots[DEVICE_PAD], 0, sizeof slots[0]);
            slots[DEVICE_KEYBOARD][0] = halves[action][layout - LAYOUT_LEFT_KEYS];
        }
    }
    return bindings;
}

// The hero's own moves come first.
Action action_in_order(int place)
{
    if (place == ACTION_COUNT - 1) {
        return ACTION_RESTART;
    }
    return (Action)(place < ACTION_RESTART ? place : place + 1);
}

int bindings_count(const Bindings *bindings, Action action, Device device)
{
    int count = 0;
    while (count < BINDING_SLOTS && bindings->slots[action][device][count].type != BINDING_NONE) {
        count++;
    }
    return count;
}

Device binding_device(Binding binding)
{
    return binding.type >= BINDING_PAD_BUTTON ? DEVICE_PAD : DEVICE_KEYBOARD;
}

bool binding_is_reserved(Binding binding)
{
    if (binding.type == BINDING_KEY) {
        return binding.code == SDL_SCANCODE_ESCAPE || binding.code == SDL_SCANCODE_GRAVE ||
               (binding.code >= SDL_SCANCODE_F1 && binding.code <= SDL_SCANCODE_F12);
    }
    return binding.type == BINDING_NONE || binding.type == BINDING_TOUCH ||
           binding_equal(binding, (Binding)PAD(START));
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
    if (binding_is_reserved(binding)) {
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
            if (text_equal_any_case(binding_format(candidate, written), text)) {
                *binding = candidate;
                return true;
            }
        }
    }
    return false;
}
