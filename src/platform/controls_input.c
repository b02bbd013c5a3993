#include "controls_input.h"

#include <string.h>

#include "squall/base/geometry.h"

enum {
    MAX_WAITING_PRESSES = 2 // of one action; more would play out long after the fingers stopped
};

int controls_find_held(const Controls *controls, Binding binding, SDL_JoystickID pad)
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

int32_t controls_latch(Controls *controls, Binding binding, SDL_JoystickID pad)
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
    int index = controls_find_held(controls, gesture.pressed, gesture.pad);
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
