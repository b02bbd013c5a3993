#include "squall/platform/touch.h"

#include <math.h>

#include "squall/base/fixed.h"

enum {
    NOTHING = -1,
    USUAL_ZOOM = 2,
    UPRIGHT_ZOOM = 3, // a phone that is held upright has much smaller pixels
};

// In px at the usual zoom.
enum {
    STICK_INSET = 74,
    STICK_RADIUS = 40,
    PUSHED = 9,          // sideways, or from Throw
    PUSHED_UPRIGHT = 22, // firmer, so that running never climbs or slides by accident
    REACH = 14,          // beyond a button's edge
    CORNER_INSET = 22,
    CORNER_DROP = 50, // clear of the HUD
    CORNER_RADIUS = 15,
};

// Of the view's width, from the left, in which a thumb takes the stick wherever it lands.
static const float stick_share = 0.42F;

// From the bottom right corner. They ring Jump, where a thumb rests.
static const TouchButton actions[] = {
    {ACTION_JUMP, {50, 50}, 32},   {ACTION_ATTACK, {120, 36}, 25}, {ACTION_HOOK, {106, 96}, 24},
    {ACTION_USE, {44, 118}, 22},   {ACTION_FIRE, {176, 30}, 20},   {ACTION_THROW, {162, 82}, 20},
    {ACTION_SNEAK, {36, 170}, 18},
};

static float scaled(const Touch *touch, float length)
{
    return length * (float)touch->zoom / USUAL_ZOOM;
}

void touch_lay_out(Touch *touch, Rect view, int32_t offered)
{
    float right = (float)view.w;
    float bottom = (float)view.h;
    touch->view = view;
    touch->zoom = view.h > view.w ? UPRIGHT_ZOOM : USUAL_ZOOM;
    touch->has_stick = (offered & 1 << ACTION_LEFT) != 0;
    touch->stick = (Point){scaled(touch, STICK_INSET), bottom - scaled(touch, STICK_INSET)};
    touch->stick_radius = scaled(touch, STICK_RADIUS);

    touch->button_count = 0;
    for (const TouchButton *row = actions; row < actions + COUNT_OF(actions); row++) {
        if (offered & 1 << row->code) {
            touch->buttons[touch->button_count++] = (TouchButton){
                row->code,
                {right - scaled(touch, row->centre.x), bottom - scaled(touch, row->centre.y)},
                scaled(touch, row->radius)};
        }
    }
    if (offered & 1 << TOUCH_BACK) {
        Point centre = {right - scaled(touch, CORNER_INSET), scaled(touch, CORNER_DROP)};
        touch->buttons[touch->button_count++] =
            (TouchButton){TOUCH_BACK, centre, scaled(touch, CORNER_RADIUS)};
    }
}

// The button whose edge is nearest, so that the gaps between them are not dead.
static int button_at(const Touch *touch, Point place)
{
    int code = NOTHING;
    float nearest = scaled(touch, touch->has_stick ? REACH : 0);
    for (int i = 0; i < touch->button_count; i++) {
        float gap = point_distance(touch->buttons[i].centre, place) - touch->buttons[i].radius;
        if (gap < nearest) {
            nearest = gap;
            code = touch->buttons[i].code;
        }
    }
    return code;
}

// A release always goes through, since its press may have.
bool touch_claims_mouse(Touch *touch, const SDL_Event *event, Point pointer)
{
    bool presses = event->type == SDL_MOUSEBUTTONDOWN && event->button.which == SDL_TOUCH_MOUSEID;
    bool moves = event->type == SDL_MOUSEMOTION && event->motion.which == SDL_TOUCH_MOUSEID;
    bool claims = touch->has_stick || (touch->is_in_use && button_at(touch, pointer) != NOTHING);
    if (presses) {
        touch->has_clicked = !claims;
    }
    return claims && (presses || moves);
}

static void land(Touch *touch, SDL_FingerID id, Point place)
{
    Finger finger = {.id = id, .code = button_at(touch, place), .origin = place, .at = place};
    if (finger.code == NOTHING && touch->has_stick) {
        finger.code = TOUCH_TAP;
        finger.steers = place.x < (float)touch->view.w * stick_share && !touch_steering(touch);
    }
    // On the stick as it is drawn, a tap to one side is a step that way.
    if (finger.steers && point_distance(touch->stick, place) < touch->stick_radius * 1.5F) {
        finger.origin = touch->stick;
    }
    if (finger.code != NOTHING && !touch->has_clicked && touch->finger_count < MAX_FINGERS) {
        touch->fingers[touch->finger_count++] = finger;
    }
    touch->has_clicked = false;
    touch->is_in_use = true;
}

// The stick is dragged along behind a thumb that leaves it, so that turning round is always quick.
static void move(const Touch *touch, Finger *finger, Point place)
{
    finger->at = place;
    float length = point_distance(finger->origin, place);
    if (finger->steers && length > touch->stick_radius) {
        finger->origin = point_between(place, finger->origin, touch->stick_radius / length);
    }
}

void touch_handle(Touch *touch, const SDL_TouchFingerEvent *event)
{
    SDL_TouchDeviceType device = SDL_GetTouchDeviceType(event->touchId);
    if (device != SDL_TOUCH_DEVICE_DIRECT && device != SDL_TOUCH_DEVICE_INVALID) {
        return; // a trackpad
    }
    Point place = {event->x * (float)touch->view.w, event->y * (float)touch->view.h};
    for (int i = touch->finger_count - 1; i >= 0; i--) {
        if (touch->fingers[i].id == event->fingerId && event->type == SDL_FINGERMOTION) {
            move(touch, &touch->fingers[i], place);
        } else if (touch->fingers[i].id == event->fingerId) {
            touch->fingers[i] = touch->fingers[--touch->finger_count];
        }
    }
    if (event->type == SDL_FINGERDOWN) {
        land(touch, event->fingerId, place);
    }
}

static int32_t directions(const Touch *touch, const Finger *finger)
{
    float x = finger->at.x - finger->origin.x;
    float y = finger->at.y - finger->origin.y;
    int32_t held = 0;
    if (fabsf(x) > scaled(touch, PUSHED) && fabsf(x) > fabsf(y) / 3) {
        held |= 1 << (x < 0 ? ACTION_LEFT : ACTION_RIGHT);
    }
    if (fabsf(y) > scaled(touch, PUSHED_UPRIGHT)) {
        held |= 1 << (y < 0 ? ACTION_UP : ACTION_DOWN);
    }
    return held;
}

// A thumb may roll from one move onto the next. It keeps the first, so that a jump is not cut short
// on the way to Hook.
static int32_t held_by(const Touch *touch, const Finger *finger)
{
    const int32_t rolling = 1 << ACTION_JUMP | 1 << ACTION_ATTACK | 1 << ACTION_HOOK;
    if (finger->steers) {
        return directions(touch, finger);
    }
    int32_t first = 1 << finger->code;
    int under = button_at(touch, finger->at);
    return (first & rolling) && under != NOTHING ? first | (1 << under & rolling) : first;
}

int32_t touch_held(const Touch *touch)
{
    int32_t held = 0;
    for (int i = 0; i < touch->finger_count; i++) {
        held |= held_by(touch, &touch->fingers[i]);
    }
    return held;
}

const Finger *touch_steering(const Touch *touch)
{
    for (int i = 0; i < touch->finger_count; i++) {
        if (touch->fingers[i].steers) {
            return &touch->fingers[i];
        }
    }
    return NULL;
}

const Finger *touch_aiming(const Touch *touch)
{
    for (int i = 0; i < touch->finger_count; i++) {
        const Finger *finger = &touch->fingers[i];
        if (finger->code == ACTION_THROW &&
            point_distance(finger->origin, finger->at) > scaled(touch, PUSHED)) {
            return finger;
        }
    }
    return NULL;
}

const char *touch_picture(int code)
{
    static const char *const names[TOUCH_CODE_COUNT] = {
        [ACTION_JUMP] = "pad_touch_jump",   [ACTION_ATTACK] = "pad_touch_attack",
        [ACTION_FIRE] = "pad_touch_fire",   [ACTION_USE] = "pad_touch_use",
        [ACTION_SNEAK] = "pad_touch_sneak", [ACTION_HOOK] = "pad_touch_hook",
        [ACTION_THROW] = "pad_touch_throw", [TOUCH_BACK] = "pad_touch_back",
        [TOUCH_TAP] = "pad_touch_tap",
    };
    return names[code];
}
