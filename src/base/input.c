#include "squall/base/input.h"

const char *button_name(int bit)
{
    static const char *const names[BUTTON_NAMED_COUNT] = {
        "left", "right", "up",      "down", "jump",  "attack", "fire",
        "use",  "sneak", "restart", "hook", "throw", "join",   "leave",
    };
    return names[bit];
}
