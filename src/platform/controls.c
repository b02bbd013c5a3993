#include "squall/platform/controls.h"

#include <string.h>

#include "squall/base/geometry.h"

enum {
    NO_PAD = -1,
    MAX_WAITING_PRESSES = 2, // of one action; more would play out long after the fingers stopped
    POINTER_IDLE_TICKS = 3 * TICKS_PER_SECOND,

    // Of an axis's 32767. Up and down need a firmer push, so that running never climbs by accident.
    AXIS_PUSHED = 11000,
    AXIS_PUSHED_UPRIGHT = 19000,
    AXIS_SLACK = 3000, // how far it must come back to count as released
};

static const Nanoseconds repeat_delay = MILLISECONDS(350);
static const Nanoseconds repeat_period = MILLISECONDS(90);

void controls_open(Controls *controls)
{
    *controls = (Controls){.bindings = bindings_default()};
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void controls_close(Controls *controls)
{
    pads_close(&controls->pads);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static MenuAction menu_action(Binding binding)
{
    static const struct {
        Binding binding;
        MenuAction action;
    } rows[] = {
        {{BINDING_KEY, SDL_SCANCODE_UP}, MENU_UP},
        {{BINDING_KEY, SDL_SCANCODE_W}, MENU_UP},
        {{BINDING_KEY, SDL_SCANCODE_DOWN}, MENU_DOWN},
        {{BINDING_KEY, SDL_SCANCODE_S}, MENU_DOWN},
        {{BINDING_KEY, SDL_SCANCODE_LEFT}, MENU_LEFT},
        {{BINDING_KEY, SDL_SCANCODE_A}, MENU_LEFT},
        {{BINDING_KEY, SDL_SCANCODE_RIGHT}, MENU_RIGHT},
        {{BINDING_KEY, SDL_SCANCODE_D}, MENU_RIGHT},
        {{BINDING_KEY, SDL_SCANCODE_RETURN}, MENU_ACCEPT},
        {{BINDING_KEY, SDL_SCANCODE_KP_ENTER}, MENU_ACCEPT},
        {{BINDING_KEY, SDL_SCANCODE_SPACE}, MENU_ACCEPT},
        {{BINDING_KEY, SDL_SCANCODE_Z}, MENU_ACCEPT},
        {{BINDING_KEY, SDL_SCANCODE_ESCAPE}, MENU_BACK},
        {{BINDING_KEY, SDL_SCANCODE_BACKSPACE}, MENU_BACK},
        {{BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_UP}, MENU_UP},
        {{BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_DOWN}, MENU_DOWN},
        {{BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_LEFT}, MENU_LEFT},
        {{BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}, MENU_RIGHT},
        {{BINDING_PAD_MINUS, SDL_CONTROLLER_AXIS_LEFTY}, MENU_UP},
        {{BINDING_PAD_PLUS, SDL_CONTROLLER_AXIS_LEFTY}, MENU_DOWN},
        {{BINDING_PAD_MINUS, SDL_CONTROLLER_AXIS_LEFTX}, MENU_LEFT},
        {{BINDING_PAD_PLUS, SDL_CONTROLLER_AXIS_LEFTX}, MENU_RIGHT},
        {{BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_A}, MENU_ACCEPT},
        {{BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_B}, MENU_BACK},
        {{BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_START}, MENU_START},
    };
    for (int i = 0; i < COUNT_OF(rows); i++) {
        if (binding_equal(rows[i].binding, binding)) {
            return rows[i].action;
        }
    }
    return MENU_NONE;
}

static bool is_direction(MenuAction action)
{
    return action >= MENU_UP && action <= MENU_RIGHT;
}

static int find_held(const Controls *controls, Binding binding, SDL_JoystickID pad)
{
    for (int i = 0; i < controls->held_count; i++) {
        if (binding_equal(controls->held[i].binding, binding) && controls->held[i].pad == pad) {
            return i;
        }
    }
    return -1;
}

static int32_t held_buttons(const Controls *controls)
{
    int32_t buttons = 0;
    for (int i = 0; i < controls->held_count; i++) {
        int action = bindings_find(&controls->bindings, controls->held[i].binding);
        if (action >= 0 && !controls->held[i].spent) {
            buttons |= 1 << action;
        }
    }
    return buttons;
}

static Gesture press(Controls *controls, Binding binding, SDL_JoystickID pad)
{
    int action = bindings_find(&controls->bindings, binding);
    if (action >= 0 && !(held_buttons(controls) & (1 << action))) {
        controls->presses[action] = int_min(controls->presses[action] + 1, MAX_WAITING_PRESSES);
    }
    if (controls->held_count < MAX_HELD) {
        controls->held[controls->held_count++] = (HeldBinding){.binding = binding, .pad = pad};
    }

    Gesture gesture = {.pressed = binding, .menu = menu_action(binding)};
    gesture.pauses = gesture.menu == MENU_START ||
                     binding_equal(binding, (Binding){BINDING_KEY, SDL_SCANCODE_ESCAPE});
    controls->device = binding_device(binding);
    if (controls->device == DEVICE_PAD) {
        pads_note_use(&controls->pads, pad);
        controls->pointer_ticks = 0;
        controls->repeating = binding;
        controls->next_repeat = 0;
    }
    return gesture;
}

static Gesture set_held(Controls *controls, Binding binding, SDL_JoystickID pad, bool down)
{
    int index = find_held(controls, binding, pad);
    if (down && index < 0) {
        return press(controls, binding, pad);
    }
    if (!down && index >= 0) {
        controls->held[index] = controls->held[--controls->held_count];
    }
    return (Gesture){0};
}

static Gesture handle_key(Controls *controls, const SDL_KeyboardEvent *key)
{
    Binding binding = {BINDING_KEY, (int)key->keysym.scancode};
    if (key->repeat) {
        MenuAction action = menu_action(binding);
        return (Gesture){.menu = is_direction(action) ? action : MENU_NONE};
    }
    return set_held(controls, binding, NO_PAD, key->type == SDL_KEYDOWN);
}

// Each half of an axis is a button.
static Gesture handle_half_axis(Controls *controls, const SDL_ControllerAxisEvent *axis, int sign)
{
    Binding binding = {sign < 0 ? BINDING_PAD_MINUS : BINDING_PAD_PLUS, axis->axis};
    int threshold = axis->axis == SDL_CONTROLLER_AXIS_LEFTY ? AXIS_PUSHED_UPRIGHT : AXIS_PUSHED;
    if (find_held(controls, binding, axis->which) >= 0) {
        threshold -= AXIS_SLACK;
    }
    return set_held(controls, binding, axis->which, axis->value * sign > threshold);
}

static Gesture handle_axis(Controls *controls, const SDL_ControllerAxisEvent *axis)
{
    if (axis->axis == SDL_CONTROLLER_AXIS_RIGHTX) {
        controls->stick_x = axis->value;
    } else if (axis->axis == SDL_CONTROLLER_AXIS_RIGHTY) {
        controls->stick_y = axis->value;
    }
    Gesture minus = handle_half_axis(controls, axis, -1);
    Gesture plus = handle_half_axis(controls, axis, 1);
    return axis->value < 0 ? minus : plus;
}

static Gesture remove_pad(Controls *controls, SDL_JoystickID id)
{
    if (!pads_remove(&controls->pads, id)) {
        return (Gesture){0};
    }
    for (int i = controls->held_count - 1; i >= 0; i--) {
        if (controls->held[i].pad == id) {
            controls->held[i] = controls->held[--controls->held_count];
        }
    }
    controls->stick_x = 0;
    controls->stick_y = 0;
    controls->device = DEVICE_KEYBOARD;
    return (Gesture){.pauses = true};
}

// Whatever is down will be released in another window, where we would not hear of it.
static void release_everything(Controls *controls)
{
    controls->held_count = 0;
    controls->stick_x = 0;
    controls->stick_y = 0;
    controls_forget_presses(controls);
}

// What was down under the old mapping would never be released under the new.
void controls_reopen_pads(Controls *controls)
{
    pads_reopen(&controls->pads);
    release_everything(controls);
}

static void move_pointer(Controls *controls, int x, int y)
{
    controls->pointer_x = x;
    controls->pointer_y = y;
    controls->pointer_ticks = POINTER_IDLE_TICKS;
}

Gesture controls_handle(Controls *controls, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return handle_key(controls, &event->key);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        move_pointer(controls, event->button.x, event->button.y);
        return set_held(controls, (Binding){BINDING_MOUSE, event->button.button}, NO_PAD,
                        event->type == SDL_MOUSEBUTTONDOWN);
    case SDL_MOUSEMOTION:
        // A window that opens under a resting mouse reports a move of no distance.
        if (event->motion.xrel != 0 || event->motion.yrel != 0) {
            move_pointer(controls, event->motion.x, event->motion.y);
        } else {
            controls->pointer_x = event->motion.x;
            controls->pointer_y = event->motion.y;
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return set_held(controls, (Binding){BINDING_PAD_BUTTON, event->cbutton.button},
                        event->cbutton.which, event->type == SDL_CONTROLLERBUTTONDOWN);
    case SDL_CONTROLLERAXISMOTION:
        return handle_axis(controls, &event->caxis);
    case SDL_JOYDEVICEADDED:
        return (Gesture){.unknown_pad = pads_add(&controls->pads, event->jdevice.which)};
    case SDL_JOYDEVICEREMOVED:
        return remove_pad(controls, event->jdevice.which);
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
            event->window.event == SDL_WINDOWEVENT_MINIMIZED) {
            release_everything(controls);
            return (Gesture){.pauses = true};
        }
        break;
    default:
        break;
    }
    return (Gesture){0};
}

MenuAction controls_repeat(Controls *controls, Nanoseconds now)
{
    MenuAction action = menu_action(controls->repeating);
    if (!is_direction(action) || !controls_is_held(controls, controls->repeating)) {
        return MENU_NONE;
    }
    if (controls->next_repeat == 0) {
        controls->next_repeat = now + repeat_delay;
    }
    if (now < controls->next_repeat) {
        return MENU_NONE;
    }
    controls->next_repeat = now + repeat_period;
    return action;
}

static int32_t take_buttons(Controls *controls)
{
    int32_t buttons = held_buttons(controls);
    for (int action = 0; action < ACTION_COUNT; action++) {
        int32_t button = 1 << action;
        if (controls->presses[action] == 0 || action == ACTION_RESTART) {
            continue;
        }
        if (controls->last_buttons & button) {
            buttons &= ~button; // the simulation must see it released before pressed again
        } else {
            buttons |= button;
            controls->presses[action]--;
        }
    }
    return buttons & ~BUTTON_RESTART;
}

// A kept button is the player's again once he presses it, and is dropped once it is of no use.
static int32_t take_kept_buttons(Controls *controls, int32_t buttons, HeroSupport support)
{
    int32_t of_use =
        (support == SUPPORT_ROPE ? BUTTON_HOOK : 0) | (support != SUPPORT_NONE ? BUTTON_THROW : 0);
    controls->kept &= of_use & ~buttons;
    return controls->kept;
}

Input controls_take(Controls *controls, int pointer_angle, HeroSupport support)
{
    int32_t before = controls->last_buttons;
    int32_t buttons = take_buttons(controls);
    int32_t pressed = buttons & ~before;
    controls->last_buttons = buttons;
    buttons |= take_kept_buttons(controls, buttons, support);
    Input input = {.buttons = toggles_apply(&controls->toggles, buttons, pressed, support)};

    // Aim is given only with a shot or a throw, which keeps replays short.
    bool throws = ((buttons | before) & BUTTON_THROW) != 0;
    int degrees = pointer_angle;
    if ((throws || (buttons & BUTTON_FIRE)) &&
        (controls_stick_aim(controls, &degrees) || controls_pointer_aims(controls))) {
        input.aimed = 1;
        input.aim = degrees;
    }
    if (!throws) { // a mouse that is held still on its mark is not idle
        controls->pointer_ticks = int_max(controls->pointer_ticks - 1, 0);
    }
    return input;
}

bool controls_take_press(Controls *controls, Action action)
{
    bool was_pressed = controls->presses[action] > 0;
    controls->presses[action] = 0;
    return was_pressed;
}

bool controls_holds(const Controls *controls, Action action)
{
    return (held_buttons(controls) & (1 << action)) != 0;
}

void controls_forget_presses(Controls *controls)
{
    controls->kept |= controls->last_buttons & (BUTTON_HOOK | BUTTON_THROW);
    int32_t lasting =
        BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN | BUTTON_SNEAK | controls->kept;
    if (controls->presses[ACTION_THROW] > 0) {
        lasting &= ~BUTTON_THROW; // on a pad, the same button closes a menu
    }
    memset(controls->presses, 0, sizeof controls->presses);
    for (int i = 0; i < controls->held_count; i++) {
        int action = bindings_find(&controls->bindings, controls->held[i].binding);
        controls->held[i].spent |= action >= 0 && !(lasting & (1 << action));
    }
    toggles_interrupt(&controls->toggles);
}

void controls_spend(Controls *controls, Binding binding)
{
    int action = bindings_find(&controls->bindings, binding);
    if (action >= 0) {
        controls->presses[action] = 0;
    }
    for (int i = 0; i < controls->held_count; i++) {
        controls->held[i].spent |= binding_equal(controls->held[i].binding, binding);
    }
}

bool controls_pointer_aims(const Controls *controls)
{
    return controls->pointer_ticks > 0;
}

bool controls_stick_aim(const Controls *controls, int *degrees)
{
    Vec stick = {controls->stick_x, controls->stick_y};
    if (vec_length(stick) < AXIS_PUSHED) {
        return false;
    }
    *degrees = vec_angle(stick);
    return true;
}

bool controls_is_held(const Controls *controls, Binding binding)
{
    for (int i = 0; i < controls->held_count; i++) {
        if (binding_equal(controls->held[i].binding, binding)) {
            return true;
        }
    }
    return false;
}
