#include "squall/platform/prompts.h"

#include <string.h>

#include "binding_literals.h"
#include "squall/base/fixed.h"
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
    {PAD(DPAD_UP), {"D-pad up"}},
    {PAD(DPAD_DOWN), {"D-pad down"}},
    {PAD(DPAD_LEFT), {"D-pad left"}},
    {PAD(DPAD_RIGHT), {"D-pad right"}},
    {MINUS(LEFTX), {"Stick left"}},
    {PLUS(LEFTX), {"Stick right"}},
    {MINUS(LEFTY), {"Stick up"}},
    {PLUS(LEFTY), {"Stick down"}},
    {MINUS(RIGHTX), {"Right stick left"}},
    {PLUS(RIGHTX), {"Right stick right"}},
    {MINUS(RIGHTY), {"Right stick up"}},
    {PLUS(RIGHTY), {"Right stick down"}},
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

static const char *key_name(SDL_Scancode position)
{
    const char *printed = SDL_GetKeyName(SDL_GetKeyFromScancode(position));

    // The font has only Latin-1, whose UTF-8 never starts above 0xc3.
    bool readable = printed[0] != '\0' && (unsigned char)printed[0] <= 0xc3;
    return readable ? printed : SDL_GetScancodeName(position);
}

const char *prompt_words(Binding binding, PadStyle style)
{
    static const char *const mouse[] = {NULL,          "Left click", "Middle click",
                                        "Right click", "Mouse 4",    "Mouse 5"};
    const char *name = find_name(pad_words, COUNT_OF(pad_words), binding, style);
    if (binding.type == BINDING_KEY) {
        name = key_name((SDL_Scancode)binding.code);
    } else if (binding.type == BINDING_MOUSE && binding.code < COUNT_OF(mouse)) {
        name = mouse[binding.code];
    }
    return name && name[0] ? name : "Extra button";
}

const char *prompt_picture(Binding binding, PadStyle style)
{
    const char *name = find_name(pad_pictures, COUNT_OF(pad_pictures), binding, style);
    return name ? name : prompt_words(binding, style);
}

const char *prompt_for_name(const Controls *controls, const char *name)
{
    static const struct {
        const char *name, *key;
        Binding on_pad;
    } fixed[] = {{"accept", "Enter", PAD(A)},
                 {"back", "Esc", PAD(B)},
                 {"pause", "Esc", PAD(START)},
                 {"race", "R", PAD(BACK)}};

    if (name[0] == '=' && name[1] != '\0') {
        return name + 1;
    }
    PadStyle style = pads_style(&controls->pads);
    for (int i = 0; i < COUNT_OF(fixed); i++) {
        if (text_equal_any_case(fixed[i].name, name)) {
            return controls->device == DEVICE_PAD ? prompt_picture(fixed[i].on_pad, style)
                                                  : fixed[i].key;
        }
    }
    for (int action = 0; action < ACTION_COUNT; action++) {
        if (text_equal_any_case(button_name(action), name)) {
            return prompt_picture(controls->bindings.slots[action][controls->device][0], style);
        }
    }
    for (int i = 0; i < COUNT_OF(pad_words); i++) {
        if (strcmp(prompt_picture(pad_words[i].binding, PAD_XBOX), name) == 0) {
            return prompt_picture(pad_words[i].binding, style);
        }
    }
    return NULL;
}
