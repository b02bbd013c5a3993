// The touch controls, in the whole game, with the events that SDL makes of fingers.
#include "squall/platform/prompts.h"
#include "squall/view/lens.h"
#include "support/rig.h"

static const Point stick = {74, VIEW_HEIGHT - 74};
static const Point corner = {VIEW_WIDTH - 22, 50};

static void finger(App *app, SDL_EventType type, int id, Point at)
{
    SDL_PushEvent(&(SDL_Event){
        .tfinger = {
            .type = type, .fingerId = id, .x = at.x / VIEW_WIDTH, .y = at.y / VIEW_HEIGHT}});
    rig_frames(app, 1);
}

static void click(SDL_EventType type, Point at)
{
    SDL_PushEvent(&(SDL_Event){.button = {.type = type,
                                          .which = SDL_TOUCH_MOUSEID,
                                          .button = SDL_BUTTON_LEFT,
                                          .x = (int)at.x,
                                          .y = (int)at.y}});
}

// The first finger is the mouse too, a moment earlier.
static void land(App *app, Point at)
{
    click(SDL_MOUSEBUTTONDOWN, at);
    finger(app, SDL_FINGERDOWN, 0, at);
}

static void lift(App *app, Point at)
{
    click(SDL_MOUSEBUTTONUP, at);
    finger(app, SDL_FINGERUP, 0, at);
}

static void tap(App *app, Point at)
{
    land(app, at);
    lift(app, at);
    rig_settle(app);
}

// (0, 0) if it is not offered.
static Point place_of(const App *app, int code)
{
    const Touch *touch = &app->controls.touch;
    for (int i = 0; i < touch->button_count; i++) {
        if (touch->buttons[i].code == code) {
            return touch->buttons[i].centre;
        }
    }
    return (Point){0};
}

static int32_t held(const App *app)
{
    return controls_held_buttons(&app->controls, 0);
}

static App *open_level(void **state)
{
    return rig_open(*state, SCREEN_PLAY, SOURCE_DIR "/assets/templates/cove.tmj");
}

static void the_stick_follows_a_thumb_and_fires_no_shot(void **state)
{
    App *app = open_level(state);
    land(app, (Point){200, 150});
    assert_int_equal(held(app), 0);
    finger(app, SDL_FINGERMOTION, 0, (Point){400, 155});
    assert_int_equal(held(app), BUTTON_RIGHT);
    finger(app, SDL_FINGERMOTION, 0, (Point){340, 155});
    assert_int_equal(held(app), BUTTON_LEFT);
    finger(app, SDL_FINGERMOTION, 0, (Point){325, 185});
    assert_int_equal(held(app), BUTTON_LEFT | BUTTON_DOWN);
    lift(app, (Point){325, 185});
    assert_int_equal(held(app), 0);
    assert_false(controls_pointer_aims(&app->controls, 0));

    land(app, point_moved(stick, 25, 0));
    assert_int_equal(held(app), BUTTON_RIGHT);
    rig_close(app);
}

static void a_thumb_rolls_from_jump_to_hook_while_the_other_steers(void **state)
{
    App *app = open_level(state);
    land(app, point_moved(stick, 25, 0));
    finger(app, SDL_FINGERDOWN, 1, place_of(app, ACTION_JUMP));
    assert_int_equal(held(app), BUTTON_RIGHT | BUTTON_JUMP);
    finger(app, SDL_FINGERMOTION, 1, place_of(app, ACTION_HOOK));
    assert_int_equal(held(app), BUTTON_RIGHT | BUTTON_JUMP | BUTTON_HOOK);
    finger(app, SDL_FINGERMOTION, 1, place_of(app, ACTION_FIRE));
    assert_int_equal(held(app), BUTTON_RIGHT | BUTTON_JUMP);

    rig_window_event(SDL_WINDOWEVENT_HIDDEN);
    rig_frames(app, 2);
    assert_string_equal(rig_screen_name(app), "pause");
    assert_int_equal(touch_held(&app->controls.touch), 0);
    rig_close(app);
}

static void a_drag_aims_the_bottle_but_not_the_next_shot(void **state)
{
    App *app = open_level(state);
    Point button = place_of(app, ACTION_THROW);
    int degrees;
    land(app, button);
    finger(app, SDL_FINGERMOTION, 0, point_moved(button, 30, -30));
    lift(app, point_moved(button, 30, -30));
    assert_true(controls_stick_aim(&app->controls, 0, &degrees));
    assert_int_equal(degrees, 315);

    land(app, place_of(app, ACTION_FIRE));
    assert_false(controls_stick_aim(&app->controls, 0, &degrees));
    rig_close(app);
}

static void sneak_stays_on_after_a_tap(void **state)
{
    App *app = open_level(state);
    rig_frames(app, 2); // a fresh start drops every toggle
    tap(app, place_of(app, ACTION_SNEAK));
    assert_int_equal(controls_take(&app->controls, 0, 0, SUPPORT_GROUND).buttons, BUTTON_SNEAK);
    rig_close(app);
}

static void the_corner_pauses_and_goes_back(void **state)
{
    App *app = open_level(state);
    tap(app, corner);
    assert_string_equal(rig_screen_name(app), "pause");
    assert_true(place_of(app, ACTION_JUMP).x == 0);
    tap(app, corner);
    assert_string_equal(rig_screen_name(app), "play");
    assert_int_equal(held(app), 0);
    rig_close(app);
}

static void prompts_show_the_buttons_until_a_key_is_pressed(void **state)
{
    App *app = open_level(state);
    tap(app, stick);
    assert_string_equal(prompt_for_name(&app->controls, NO_SEAT, "jump"), "pad_touch_jump");
    for (int code = 0; code < TOUCH_CODE_COUNT; code++) {
        const char *picture = touch_picture(code);
        assert_true(!picture || sprites_find_in(app->art.sprites, "ui", picture));
    }
    rig_tap(app, SDL_SCANCODE_RIGHT);
    assert_string_equal(prompt_for_name(&app->controls, NO_SEAT, "jump"), "Space");
    rig_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(the_stick_follows_a_thumb_and_fires_no_shot),
        scratch_unit_test(a_thumb_rolls_from_jump_to_hook_while_the_other_steers),
        scratch_unit_test(a_drag_aims_the_bottle_but_not_the_next_shot),
        scratch_unit_test(sneak_stays_on_after_a_tap),
        scratch_unit_test(the_corner_pauses_and_goes_back),
        scratch_unit_test(prompts_show_the_buttons_until_a_key_is_pressed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
