// A stick and buttons on a touch screen. Places are in the view's pixels. Where there is no play, a
// finger is also the mouse, which SDL sees to.
#pragma once

#include <SDL.h>

#include "squall/platform/bindings.h"
#include "squall/platform/quad.h"

// What can be touched is an Action, or one of these. Sets of them are the bits 1 << code.
enum {
    TOUCH_BACK = ACTION_COUNT, // the button in the corner, which is Esc
    TOUCH_TAP,                 // in play, anywhere that is not a control
    TOUCH_CODE_COUNT,
};

enum {
    MAX_FINGERS = 6,
    MAX_TOUCH_BUTTONS = 8,
};

typedef struct {
    int code;
    Point centre;
    float radius;
} TouchButton;

typedef struct {
    SDL_FingerID id;
    bool steers;
    int code; // that it landed on, unless it steers
    Point origin, at;
} Finger;

// A zeroed Touch offers nothing.
typedef struct {
    bool is_in_use; // the screen was touched later than any key or button was pressed

    Rect view;
    int zoom; // of the buttons' pictures
    TouchButton buttons[MAX_TOUCH_BUTTONS];
    int button_count;
    bool has_stick;
    Point stick; // where it rests
    float stick_radius;

    Finger fingers[MAX_FINGERS];
    int finger_count;
    bool has_clicked; // the finger that is about to land has been the mouse already
} Touch;

// Call it in every frame. There is a stick if ACTION_LEFT is among the `offered`.
void touch_lay_out(Touch *touch, Rect view, int32_t offered);

// Whether this is a mouse event that SDL has made of a finger which is meant for a control.
// `pointer` is its place.
bool touch_claims_mouse(Touch *touch, const SDL_Event *event, Point pointer);

void touch_handle(Touch *touch, const SDL_TouchFingerEvent *event);

// The set that the fingers hold.
int32_t touch_held(const Touch *touch);

// The finger on the stick, or NULL.
const Finger *touch_steering(const Touch *touch);

// The finger that has been dragged from Throw to aim it, or NULL.
const Finger *touch_aiming(const Touch *touch);

// The name of its picture among the "ui/" clips, such as "pad_touch_jump"; NULL for a direction.
const char *touch_picture(int code);
