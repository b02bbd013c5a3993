#include "squall/platform/controls.h"

#include <string.h>

#include "squall/base/geometry.h"

enum {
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
        {{BINDING_TOUCH, TOUCH_TAP}, MENU_ACCEPT},
        {{BINDING_TOUCH, TOUCH_BACK}, MENU_BACK},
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

// What a binding does for the player in this seat, or -1.
static int action_of(const Controls *controls, int seat, Binding binding, SDL_JoystickID pad)
{
    if (binding.type == BINDING_TOUCH) {
        bool is_theirs = seat == seats_owner(&controls->seats, NO_PAD);
        return is_theirs && binding.code < ACTION_COUNT ? binding.code : -1;
    }
    Layout layout = seats_layout(&controls->seats, seat, binding_device(binding));
    return seats_hears(&controls->seats, seat, pad)
               ? bindings_find(&controls->layouts[layout], binding)
               : -1;
}

int32_t controls_held_buttons(const Controls *controls, int seat)
{
    int32_t buttons = 0;
    for (const HeldBinding *held = controls->held; held < controls->held + controls->held_count;
         held++) {
        int action = action_of(controls, seat, held->binding, held->pad);
        if (action >= 0 && !held->spent) {
            buttons |= 1 << action;
        }
    }
    return buttons;
}

// Returns the buttons that it holds.
static int32_t latch(Controls *controls, Binding binding, SDL_JoystickID pad)
{
    int32_t buttons = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        int *presses = controls->players[seat].presses;
        int action = action_of(controls, seat, binding, pad);
        if (action >= 0 && !(controls_held_buttons(controls, seat) & (1 << action))) {
            presses[action] = int_min(presses[action] + 1, MAX_WAITING_PRESSES);
        }
        buttons |= action >= 0 ? 1 << action : 0;
    }
    return buttons;
}

static Gesture press(Controls *controls, Binding binding, SDL_JoystickID pad)
{
    Gesture gesture = {.pressed = binding, .pad = pad, .menu = menu_action(binding)};
    gesture.buttons = latch(controls, binding, pad);
    if (controls->held_count < MAX_HELD) {
        controls->held[controls->held_count++] = (HeldBinding){.binding = binding, .pad = pad};
    }

    Seats *seats = &controls->seats;
    seats_note_press(
        seats, pad, is_direction(gesture.menu) || (gesture.buttons & (BUTTON_LEFT | BUTTON_RIGHT)));
    gesture.joins = (gesture.menu == MENU_START && seats_has_room(seats, pad)) ||
                    binding_equal(binding, (Binding){BINDING_KEY, SDL_SCANCODE_F1});
    gesture.pauses = gesture.menu == MENU_START ||
                     binding_equal(binding, (Binding){BINDING_TOUCH, TOUCH_BACK}) ||
                     binding_equal(binding, (Binding){BINDING_KEY, SDL_SCANCODE_ESCAPE});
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

static int32_t take_buttons(PlayerControls *player, int32_t buttons)
{
    for (int action = 0; action < ACTION_COUNT; action++) {
        int32_t button = 1 << action;
        if (player->presses[action] == 0 || action == ACTION_RESTART) {
            continue;
        }
        if (player->last_buttons & button) {
            buttons &= ~button; // the simulation must see it released before pressed again
        } else {
            buttons |= button;
            player->presses[action]--;
        }
    }
    return buttons & ~BUTTON_RESTART;
}

// A kept button is the player's again once he presses it, and is dropped once it is of no use.
static int32_t take_kept_buttons(PlayerControls *player, int32_t buttons, HeroSupport support)
{
    int32_t of_use =
        (support == SUPPORT_ROPE ? BUTTON_HOOK : 0) | (support != SUPPORT_NONE ? BUTTON_THROW : 0);
    player->kept &= of_use & ~buttons;
    return player->kept;
}

Input controls_take(Controls *controls, int seat, int pointer_angle, HeroSupport support)
{
    PlayerControls *player = &controls->players[seat];
    int32_t before = player->last_buttons;
    int32_t buttons = take_buttons(player, controls_held_buttons(controls, seat));
    int32_t pressed = buttons & ~before;
    player->last_buttons = buttons;
    buttons |= take_kept_buttons(player, buttons, support);
    // No thumb is free to hold Sneak.
    player->toggles.buttons = controls->toggled | (controls->touch.is_in_use ? BUTTON_SNEAK : 0);
    Input input = {.buttons = toggles_apply(&player->toggles, buttons, pressed, support)};

    // Aim is given only with a shot or a throw, which keeps replays short.
    bool throws = ((buttons | before) & BUTTON_THROW) != 0;
    bool points = controls_pointer_aims(controls, seat);
    int degrees = pointer_angle;
    if ((throws || (buttons & BUTTON_FIRE)) &&
        (controls_stick_aim(controls, seat, &degrees) || points)) {
        input.aimed = 1;
        input.aim = degrees;
    }
    if (points && !throws) { // a mouse that is held still on its mark is not idle
        controls->pointer_ticks--;
    }
    return input;
}

bool controls_take_press(Controls *controls, Action action)
{
    bool was_pressed = false;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        was_pressed |= controls->players[seat].presses[action] > 0;
        controls->players[seat].presses[action] = 0;
    }
    return was_pressed;
}

bool controls_holds(const Controls *controls, Action action)
{
    int32_t buttons = 0;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        buttons |= controls_held_buttons(controls, seat);
    }
    return (buttons & (1 << action)) != 0;
}

static void forget_presses_of(Controls *controls, int seat)
{
    PlayerControls *player = &controls->players[seat];
    player->kept |= player->last_buttons & (BUTTON_HOOK | BUTTON_THROW);
    int32_t lasting =
        BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN | BUTTON_SNEAK | player->kept;
    if (player->presses[ACTION_THROW] > 0) {
        lasting &= ~BUTTON_THROW; // on a pad, the same button closes a menu
    }
    memset(player->presses, 0, sizeof player->presses);
    for (HeldBinding *held = controls->held; held < controls->held + controls->held_count; held++) {
        int action = action_of(controls, seat, held->binding, held->pad);
        held->spent |= action >= 0 && !(lasting & (1 << action));
    }
    toggles_interrupt(&player->toggles);
}

void controls_forget_presses(Controls *controls)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        forget_presses_of(controls, seat);
    }
}

void controls_spend(Controls *controls, Gesture gesture)
{
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        int action = action_of(controls, seat, gesture.pressed, gesture.pad);
        if (action >= 0) {
            controls->players[seat].presses[action] = 0;
        }
    }
    int index = find_held(controls, gesture.pressed, gesture.pad);
    if (index >= 0) {
        controls->held[index].spent = true;
    }
}

// Of two who share the keyboard, the mouse is his who has bound its left button.
bool controls_pointer_aims(const Controls *controls, int seat)
{
    bool has_mouse =
        seats_layout(&controls->seats, seat, DEVICE_KEYBOARD) == LAYOUT_USUAL
            ? seats_hears(&controls->seats, seat, NO_PAD)
            : action_of(controls, seat, (Binding){BINDING_MOUSE, SDL_BUTTON_LEFT}, NO_PAD) >= 0;
    return has_mouse && controls->pointer_ticks > 0;
}

bool controls_stick_aim(const Controls *controls, int seat, int *degrees)
{
    Vec stick = {controls->players[seat].stick_x, controls->players[seat].stick_y};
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
