#include "squall/platform/prompts.h"

#include <string.h>

#include "binding_literals.h"
#include "squall/base/fixed.h"
#include "squall/base/language.h"
#include "squall/base/text.h"

// In the order of PadStyle. A name that is left out is the Xbox's.
typedef struct {
    Binding binding;
    const char *names[PAD_STYLE_COUNT];
} PadNames;

static const PadNames pad_pictures[] = {
    {PAD(A), {"pad_a", "pad_cross", "pad_plain_a", "pad_plain_b"}},
    {PAD(B), {"pad_b", "pad_circle", "pad_plain_b", "pad_plain_a"}},
    {PAD(X), {"pad_x", "pad_square", "pad_plain_x", "pad_plain_y"}},
    {PAD(Y), {"pad_y", "pad_triangle", "pad_plain_y", "pad_plain_x"}},
};

static const PadNames pad_words[] = {
    {PAD(A), {"A", "Cross", "A", "B"}},
    {PAD(B), {"B", "Circle", "B", "A"}},
    {PAD(X), {"X", "Square", "X", "Y"}},
    {PAD(Y), {"Y", "Triangle", "Y", "X"}},
    {PAD(BACK), {"Back", "Share", "-", "-"}},
    {PAD(GUIDE), {"Guide", "PS", "Home", "Home"}},
    {PAD(START), {"Start", "Options", "+", "+"}},
    {PAD(LEFTSHOULDER), {"LB", "L1", "L", "L"}},
    {PAD(RIGHTSHOULDER), {"RB", "R1", "R", "R"}},
    {PLUS(TRIGGERLEFT), {"LT", "L2", "ZL", "ZL"}},
    {PLUS(TRIGGERRIGHT), {"RT", "R2", "ZR", "ZR"}},
    {PAD(LEFTSTICK), {"L3"}},
    {PAD(RIGHTSTICK), {"R3"}},
    {PAD(TOUCHPAD), {"Touchpad"}},
    {PAD(DPAD_UP), {TR_NOOP("D-pad up")}},
    {PAD(DPAD_DOWN), {TR_NOOP("D-pad down")}},
    {PAD(DPAD_LEFT), {TR_NOOP("D-pad left")}},
    {PAD(DPAD_RIGHT), {TR_NOOP("D-pad right")}},
    {MINUS(LEFTX), {TR_NOOP("Stick left")}},
    {PLUS(LEFTX), {TR_NOOP("Stick right")}},
    {MINUS(LEFTY), {TR_NOOP("Stick up")}},
    {PLUS(LEFTY), {TR_NOOP("Stick down")}},
    {MINUS(RIGHTX), {TR_NOOP("Right stick left")}},
    {PLUS(RIGHTX), {TR_NOOP("Right stick right")}},
    {MINUS(RIGHTY), {TR_NOOP("Right stick up")}},
    {PLUS(RIGHTY), {TR_NOOP("Right stick down")}},
};

static const char *find_name(const PadNames *rows, int count, Binding binding, PadStyle style)
{
    for (int i = 0; i < count; i++) {
        if (binding_equal(rows[i].binding, binding)) {
            return rows[i].names[style] ? rows[i].names[style] : rows[i].names[PAD_XBOX];
        }
    }
    return NULL;
}

// The keys whose names are English words, and not just what is printed on them.
static const char *const worded_keys[][2] = {
    {TR_NOOP_CONTEXT("a key", "Left")},        {TR_NOOP_CONTEXT("a key", "Right")},
    {TR_NOOP_CONTEXT("a key", "Up")},          {TR_NOOP_CONTEXT("a key", "Down")},
    {TR_NOOP_CONTEXT("a key", "Space")},       {TR_NOOP_CONTEXT("a key", "Left Shift")},
    {TR_NOOP_CONTEXT("a key", "Right Shift")}, {TR_NOOP_CONTEXT("a key", "Left Ctrl")},
    {TR_NOOP_CONTEXT("a key", "Right Ctrl")},  {TR_NOOP_CONTEXT("a key", "Left Alt")},
    {TR_NOOP_CONTEXT("a key", "Right Alt")},   {TR_NOOP_CONTEXT("a key", "Return")},
    {TR_NOOP_CONTEXT("a key", "Backspace")},   {TR_NOOP_CONTEXT("a key", "Delete")},
};

const char *prompt_translate_key(const char *name)
{
    for (int i = 0; i < COUNT_OF(worded_keys); i++) {
        if (strcmp(worded_keys[i][1], name) == 0) {
            return tr_context(worded_keys[i][0], worded_keys[i][1]);
        }
    }
    return name;
}

static const char *key_name(SDL_Scancode position)
{
    const char *printed = SDL_GetKeyName(SDL_GetKeyFromScancode(position));

    // A key of another alphabet also bears a Latin letter, which is what games call it by. The
    // UTF-8 of Latin letters never starts above 0xc5.
    bool readable = printed[0] != '\0' && (unsigned char)printed[0] <= 0xc5;
    return prompt_translate_key(readable ? printed : SDL_GetScancodeName(position));
}

const char *prompt_words(Binding binding, PadStyle style)
{
    static const char *const mouse[] = {NULL,
                                        TR_NOOP("Left click"),
                                        TR_NOOP("Middle click"),
                                        TR_NOOP("Right click"),
                                        TR_NOOP("Mouse 4"),
                                        TR_NOOP("Mouse 5")};
    const char *name = find_name(pad_words, COUNT_OF(pad_words), binding, style);
    if (binding.type == BINDING_KEY) {
        name = key_name((SDL_Scancode)binding.code);
    } else if (binding.type == BINDING_MOUSE && binding.code < COUNT_OF(mouse)) {
        name = mouse[binding.code];
    }
    if (!name || !name[0]) {
        return tr("Extra button");
    }
    // A key's name, or a single word, is what is printed on the button.
    return binding.type == BINDING_KEY || !strchr(name, ' ') ? name : tr(name);
}

const char *prompt_picture(Binding binding, PadStyle style)
{
    const char *name = find_name(pad_pictures, COUNT_OF(pad_pictures), binding, style);
    return name ? name : prompt_words(binding, style);
}

// What a player has in his hands.
typedef struct {
    Device device;
    PadStyle style;
    const Bindings *bindings;
} DeviceInUse;

static DeviceInUse device_of(const Controls *controls, int seat)
{
    const Seats *seats = &controls->seats;
    DeviceInUse used = {controls->device, pads_style(&controls->pads), NULL};
    if (seat != NO_SEAT && seats->at[seat].kind != SEAT_EMPTY && seats_count(seats) > 1) {
        used.device = seats->at[seat].pad == NO_PAD ? DEVICE_KEYBOARD : DEVICE_PAD;
        used.style = pads_style_of(&controls->pads, seats->at[seat].pad);
    } else {
        SDL_Joystick *pad = used.device == DEVICE_PAD ? pads_current(&controls->pads) : NULL;
        seat = int_max(seats_owner(seats, pad ? SDL_JoystickInstanceID(pad) : NO_PAD), 0);
    }
    used.bindings = &controls->layouts[seats_layout(seats, seat, used.device)];
    return used;
}

// NULL for what only a key can do.
static const char *touch_name(const char *name)
{
    static const char *const arrows[TOUCH_CODE_COUNT] = {
        [ACTION_LEFT] = "←", [ACTION_RIGHT] = "→", [ACTION_UP] = "↑", [ACTION_DOWN] = "↓"};
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (text_equal_any_case(button_name(action), name)) {
            return arrows[action] ? arrows[action] : touch_picture(action);
        }
    }
    if (text_equal_any_case(name, "back") || text_equal_any_case(name, "pause")) {
        return touch_picture(TOUCH_BACK);
    }
    return text_equal_any_case(name, "accept") ? touch_picture(TOUCH_TAP) : NULL;
}

const char *prompt_for_name(const Controls *controls, int seat, const char *name)
{
    static const struct {
        const char *name, *key;
        Binding on_pad;
    } fixed[] = {{"accept", "Enter", PAD(A)},
                 {"back", "Esc", PAD(B)},
                 {"pause", "Esc", PAD(START)},
                 {"race", "R", PAD(BACK)}};

    if (name[0] == '=' && name[1] != '\0') {
        return prompt_translate_key(name + 1);
    }
    DeviceInUse used = device_of(controls, seat);
    if (controls->touch.is_in_use && used.device == DEVICE_KEYBOARD && touch_name(name)) {
        return touch_name(name);
    }
    PadStyle style = used.style;
    for (int i = 0; i < COUNT_OF(fixed); i++) {
        if (text_equal_any_case(fixed[i].name, name)) {
            return used.device == DEVICE_PAD ? prompt_picture(fixed[i].on_pad, style)
                                             : fixed[i].key;
        }
    }
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (text_equal_any_case(button_name(action), name)) {
            return prompt_picture(used.bindings->slots[action][used.device][0], style);
        }
    }
    for (int i = 0; i < COUNT_OF(pad_words); i++) {
        if (strcmp(prompt_picture(pad_words[i].binding, PAD_XBOX), name) == 0) {
            return prompt_picture(pad_words[i].binding, style);
        }
    }
    return NULL;
}
