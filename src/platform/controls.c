#include "squall/platform/controls.h"

#include "binding_literals.h"
#include "controls_input.h"

enum {
    POINTER_IDLE_TICKS = 3 * TICKS_PER_SECOND,
    AXIS_PUSHED_UPRIGHT = 19000, // firmer, so that running never climbs by accident
    AXIS_SLACK = 3000,           // how far an axis must come back to count as released
};

static const Nanoseconds repeat_delay = MILLISECONDS(350);
static const Nanoseconds repeat_period = MILLISECONDS(90);

void controls_open(Controls *controls)
{
    *controls = (Controls){0};
    for (Layout layout = 0; layout < LAYOUT_COUNT; layout++) {
        controls->layouts[layout] = bindings_default(layout);
    }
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
        {KEY(UP), MENU_UP},
        {KEY(W), MENU_UP},
        {KEY(DOWN), MENU_DOWN},
        {KEY(S), MENU_DOWN},
        {KEY(LEFT), MENU_LEFT},
        {KEY(A), MENU_LEFT},
        {KEY(RIGHT), MENU_RIGHT},
        {KEY(D), MENU_RIGHT},
        {KEY(RETURN), MENU_ACCEPT},
        {KEY(KP_ENTER), MENU_ACCEPT},
        {KEY(SPACE), MENU_ACCEPT},
        {KEY(Z), MENU_ACCEPT},
        {KEY(ESCAPE), MENU_BACK},
        {KEY(BACKSPACE), MENU_BACK},
        {{BINDING_TOUCH, TOUCH_TAP}, MENU_ACCEPT},
        {{BINDING_TOUCH, TOUCH_BACK}, MENU_BACK},
        {PAD(DPAD_UP), MENU_UP},
        {PAD(DPAD_DOWN), MENU_DOWN},
        {PAD(DPAD_LEFT), MENU_LEFT},
        {PAD(DPAD_RIGHT), MENU_RIGHT},
        {MINUS(LEFTY), MENU_UP},
        {PLUS(LEFTY), MENU_DOWN},
        {MINUS(LEFTX), MENU_LEFT},
        {PLUS(LEFTX), MENU_RIGHT},
        {PAD(A), MENU_ACCEPT},
        {PAD(B), MENU_BACK},
        {PAD(START), MENU_START},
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

static Gesture press(Controls *controls, Binding binding, SDL_JoystickID pad)
{
    Gesture gesture = {.pressed = binding, .pad = pad, .menu = menu_action(binding)};
    gesture.buttons = controls_latch(controls, binding, pad);
    if (controls->held_count < MAX_HELD) {
        controls->held[controls->held_count++] = (HeldBinding){.binding = binding, .pad = pad};
    }

    Seats *seats = &controls->seats;
    seats_note_press(
        seats, pad, is_direction(gesture.menu) || (gesture.buttons & (BUTTON_LEFT | BUTTON_RIGHT)));
    gesture.joins = (gesture.menu == MENU_START && seats_has_room(seats, pad)) ||
                    binding_equal(binding, (Binding)KEY(F1));
    gesture.pauses = gesture.menu == MENU_START ||
                     binding_equal(binding, (Binding){BINDING_TOUCH, TOUCH_BACK}) ||
                     binding_equal(binding, (Binding)KEY(ESCAPE));
    controls->device = binding_device(binding);
    controls->touch.is_in_use &= binding.type == BINDING_TOUCH || binding.type == BINDING_MOUSE;
    if (controls->device == DEVICE_PAD) {
        pads_note_use(&controls->pads, pad);
        controls->pointer_ticks = seats_count(seats) > 1 ? controls->pointer_ticks : 0;
        controls->repeating = binding;
        controls->next_repeat = 0;
    }
    return gesture;
}

static Gesture set_held(Controls *controls, Binding binding, SDL_JoystickID pad, bool down)
{
    int index = controls_find_held(controls, binding, pad);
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
    if (controls_find_held(controls, binding, axis->which) >= 0) {
        threshold -= AXIS_SLACK;
    }
    return set_held(controls, binding, axis->which, axis->value * sign > threshold);
}

static Gesture handle_axis(Controls *controls, const SDL_ControllerAxisEvent *axis)
{
    int seat = seats_owner(&controls->seats, axis->which);
    if (seat != NO_SEAT && axis->axis == SDL_CONTROLLER_AXIS_RIGHTX) {
        controls->players[seat].stick_x = axis->value;
    } else if (seat != NO_SEAT && axis->axis == SDL_CONTROLLER_AXIS_RIGHTY) {
        controls->players[seat].stick_y = axis->value;
    }
    Gesture minus = handle_half_axis(controls, axis, -1);
    Gesture plus = handle_half_axis(controls, axis, 1);
    return axis->value < 0 ? minus : plus;
}

// A drag from Throw is the right stick. It stays pushed as the finger lifts, which is the throw.
static void aim_by_touch(Controls *controls, const SDL_TouchFingerEvent *event)
{
    const Finger *finger = touch_aiming(&controls->touch);
    int seat = seats_owner(&controls->seats, NO_PAD);
    if (seat != NO_SEAT && event->type != SDL_FINGERUP) {
        PlayerControls *player = &controls->players[seat];
        player->stick_x = finger ? (int)((finger->at.x - finger->origin.x) * AXIS_PUSHED) : 0;
        player->stick_y = finger ? (int)((finger->at.y - finger->origin.y) * AXIS_PUSHED) : 0;
    }
}

static Gesture handle_finger(Controls *controls, const SDL_TouchFingerEvent *event)
{
    int32_t before = touch_held(&controls->touch);
    touch_handle(&controls->touch, event);
    int32_t held = touch_held(&controls->touch);
    if ((held & BUTTON_THROW) || (held & ~before & BUTTON_FIRE)) {
        aim_by_touch(controls, event);
    }
    Gesture gesture = {0};
    for (int code = 0; code < TOUCH_CODE_COUNT; code++) {
        Gesture next = set_held(controls, (Binding){BINDING_TOUCH, code}, NO_PAD, held >> code & 1);
        gesture = next.pressed.type == BINDING_NONE ? gesture : next;
    }
    return gesture;
}

static Gesture add_pad(Controls *controls, int device_index)
{
    int count = controls->pads.count;
    Gesture gesture = {.unknown_pad = pads_add(&controls->pads, device_index)};
    if (controls->pads.count > count) {
        seats_offer_pad(&controls->seats, SDL_JoystickGetDeviceInstanceID(device_index));
    }
    return gesture;
}

static void centre_sticks(Controls *controls)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        controls->players[seat].stick_x = 0;
        controls->players[seat].stick_y = 0;
    }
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
    centre_sticks(controls);
    if (seats_count(&controls->seats) == 1 || controls->pads.count == 0) {
        controls->device = DEVICE_KEYBOARD;
    }
    return (Gesture){.pauses = seats_lose_pad(&controls->seats, id)};
}

// Whatever is down will be released in another window, where we would not hear of it.
static void release_everything(Controls *controls)
{
    controls->held_count = 0;
    controls->touch.finger_count = 0;
    centre_sticks(controls);
    controls_forget_presses(controls);
}

// What was down under the old mapping would never be released under the new.
void controls_reopen_pads(Controls *controls)
{
    pads_reopen(&controls->pads);
    release_everything(controls);
}

// A finger leaves no pointer behind to aim with.
static void move_pointer(Controls *controls, uint32_t mouse, int x, int y)
{
    controls->pointer_x = x;
    controls->pointer_y = y;
    controls->pointer_ticks = mouse == SDL_TOUCH_MOUSEID ? 0 : POINTER_IDLE_TICKS;
    controls->touch.is_in_use &= mouse == SDL_TOUCH_MOUSEID;
}

Gesture controls_handle(Controls *controls, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return handle_key(controls, &event->key);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        move_pointer(controls, event->button.which, event->button.x, event->button.y);
        return set_held(controls, (Binding){BINDING_MOUSE, event->button.button}, NO_PAD,
                        event->type == SDL_MOUSEBUTTONDOWN);
    case SDL_MOUSEMOTION:
        // A window that opens under a resting mouse reports a move of no distance.
        if (event->motion.xrel != 0 || event->motion.yrel != 0) {
            move_pointer(controls, event->motion.which, event->motion.x, event->motion.y);
        } else {
            controls->pointer_x = event->motion.x;
            controls->pointer_y = event->motion.y;
        }
        break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return handle_finger(controls, &event->tfinger);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return set_held(controls, (Binding){BINDING_PAD_BUTTON, event->cbutton.button},
                        event->cbutton.which, event->type == SDL_CONTROLLERBUTTONDOWN);
    case SDL_CONTROLLERAXISMOTION:
        return handle_axis(controls, &event->caxis);
    case SDL_JOYDEVICEADDED:
        return add_pad(controls, event->jdevice.which);
    case SDL_JOYDEVICEREMOVED:
        return remove_pad(controls, event->jdevice.which);
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
            event->window.event == SDL_WINDOWEVENT_MINIMIZED ||
            event->window.event == SDL_WINDOWEVENT_HIDDEN) {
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

bool controls_is_held(const Controls *controls, Binding binding)
{
    for (int i = 0; i < controls->held_count; i++) {
        if (binding_equal(controls->held[i].binding, binding)) {
            return true;
        }
    }
    return false;
}
