#include "dialogue_keys.h"

typedef enum {
    REPLY_NONE,
    REPLY_NEXT,
    REPLY_SKIP,
} Reply;

static bool points_at(const Dialogue *dialogue, const ScreenEvent *event)
{
    return point_is_in(event->pointer, dialogue_click_area(dialogue));
}

static bool presses_skip(const ScreenEvent *event)
{
    return event_presses(event, SDL_SCANCODE_TAB) ||
           binding_equal(event->gesture.pressed,
                         (Binding){BINDING_PAD_BUTTON, SDL_CONTROLLER_BUTTON_BACK});
}

static Reply reply_to_scene(const Dialogue *dialogue, const ScreenEvent *event)
{
    MenuAction menu = event->gesture.menu;
    if (event_clicks(event, SDL_BUTTON_LEFT)) {
        return points_at(dialogue, event) ? REPLY_SKIP : REPLY_NEXT;
    }
    if (menu == MENU_BACK || menu == MENU_START || event_clicks(event, SDL_BUTTON_RIGHT) ||
        presses_skip(event)) {
        return REPLY_SKIP;
    }
    return menu == MENU_ACCEPT || (event->gesture.buttons & (BUTTON_JUMP | BUTTON_USE))
               ? REPLY_NEXT
               : REPLY_NONE;
}

// Play goes on, so a key or a pad's button that he has bound to a move is left to it.
static Reply reply_to_bubble(const Dialogue *dialogue, const ScreenEvent *event)
{
    if (event_clicks(event, SDL_BUTTON_LEFT) && points_at(dialogue, event)) {
        return REPLY_NEXT;
    }
    if (event_clicks(event, SDL_BUTTON_RIGHT) && points_at(dialogue, event)) {
        return REPLY_SKIP;
    }
    if (event->gesture.buttons != 0) {
        return REPLY_NONE;
    }
    if (presses_skip(event)) {
        return REPLY_SKIP;
    }
    return event->gesture.menu == MENU_ACCEPT ? REPLY_NEXT : REPLY_NONE;
}

bool dialogue_keys_handle(Dialogue *dialogue, const World *world, Controls *controls,
                          const ScreenEvent *event)
{
    Binding pressed = event->gesture.pressed;
    if (binding_equal(pressed, (Binding){0}) || rect_is_empty(dialogue_click_area(dialogue))) {
        return false;
    }
    Reply reply = dialogue_holds_play(dialogue) ? reply_to_scene(dialogue, event)
                                                : reply_to_bubble(dialogue, event);
    if (reply == REPLY_NONE) {
        return false;
    }
    if (reply == REPLY_NEXT) {
        dialogue_advance(dialogue, world);
    } else {
        dialogue_skip(dialogue);
    }
    controls_spend(controls, event->gesture);
    return true;
}
