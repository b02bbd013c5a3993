// Everything that the player tells the simulation in one tick.
#pragma once

#include <stdint.h>

typedef enum {
    BUTTON_LEFT = 1 << 0,
    BUTTON_RIGHT = 1 << 1,
    BUTTON_UP = 1 << 2,
    BUTTON_DOWN = 1 << 3,
    BUTTON_JUMP = 1 << 4,
    BUTTON_ATTACK = 1 << 5,
    BUTTON_FIRE = 1 << 6,
    BUTTON_USE = 1 << 7,
    BUTTON_SNEAK = 1 << 8,
    BUTTON_RESTART = 1 << 9, // back to the last checkpoint, as from the pause menu
    BUTTON_HOOK = 1 << 10,
    BUTTON_THROW = 1 << 11,

    // No key holds these. They bring a hero into the crew, and take him out of it.
    BUTTON_JOIN = 1 << 12,
    BUTTON_LEAVE = 1 << 13,
} Button;

enum {
    BUTTON_COUNT = 12,       // that a player can press
    BUTTON_NAMED_COUNT = 14, // in input scripts
};

// A zeroed Input holds nothing. The simulation finds presses by comparing with the tick before.
typedef struct {
    int32_t buttons; // the Button bits that are held
    int32_t aimed;   // 1 if `aim` counts; else the hero aims by the direction keys and his facing
    int32_t aim;     // degrees clockwise from right, 0 to 359
} Input;

// The name, as in input scripts, of the button 1 << `bit`.
const char *button_name(int bit);
