// A pack's hub, and the campaign's harbour.
#include <string.h>

#include "squall/base/hash.h"
#include "squall/game/hub.h"
#include "support/playing.h"

static Door find_door(const Level *level, const char *building)
{
    for (int i = 0; i < doors_count(level); i++) {
        if (strcmp(door_at(level, i).building, building) == 0) {
            return door_at(level, i);
        }
    }
    fail_msg("there is no door to %s", building);
    return (Door){0};
}

static bool shows(const Map *map, const char *name)
{
    for (const MapLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        for (int i = 0; i < layer->object_count; i++) {
            if (strcmp(layer->objects[i].name, name) == 0) {
                return layer->objects[i].visible;
            }
        }
    }
    return false;
}

// Skips whatever is being said, presses Use at the door, and waits for any rebuilding.
static void use_door(App *app, const char *building, const char *expected_screen)
{
    rig_unseen_ticks(app, TICKS_PER_SECOND);
    rig_tap(app, SDL_SCANCODE_ESCAPE);
    if (app_top_screen(app)->id == SCREEN_PAUSE) {
        playing_press(app, SDL_SCANCODE_ESCAPE, "hub");
    }
    Session *session = app_session(app);
    Change warp = {.type = CHANGE_WARP, .place = box_feet(find_door(session->level, building).box)};
    Error error;
    assert_true(session_change(session, warp, &error));
    rig_unseen_ticks(app, TICKS_PER_SECOND);
    rig_tap(app, SDL_SCANCODE_E);
    rig_frames(app, 2);
    rig_settle(app);
    assert_string_equal(rig_screen_name(app), expected_screen);
    if (app_top_screen(app)->id == SCREEN_HUB) {
        rig_unseen_ticks(app, 2 * TICKS_PER_SECOND);
    }
}

static void haul(App *app, const Campaign *campaign, int level, int coins)
{
    save_improve(&app->profile.save, campaign_keys(campaign, level, 0).level.text,
                 (Record){.is_done = true, .coins = coins});
}

SCRATCH_TEST(the_harbour_follows_level_one_and_doubloons_are_neither_farmed_nor_lost)
{
    App *app = playing_open_stand_in(scratch);
    Campaign campaign = playing_campaign(app, "");
    playing_press(app, SDL_SCANCODE_RETURN, "opening");
    playing_press(app, SDL_SCANCODE_ESCAPE, "play");
    playing_dash(app, 0);
    playing_press(app, SDL_SCANCODE_RETURN, "hub");
    rig_ticks(app, TICKS_PER_SECOND);
    const Dialogue *greeting = level_view_dialogue(app_session(app)->presenter.view);
    assert_true(dialogue_holds_play(greeting) && !rect_is_empty(dialogue_click_area(greeting)));
    use_door(app, "training", "hub");
    assert_false(hub_is_built(&campaign, "training"));
    use_door(app, "chart", "chart");

    rig_tap(app, SDL_SCANCODE_LEFT);
    playing_press(app, SDL_SCANCODE_RETURN, "play");
    playing_dash(app, 0);
    assert_int_equal(hub_purse(&campaign), STAND_IN_COINS);
    playing_press(app, SDL_SCANCODE_RETURN, "chart"); // there is nothing new to see
    playing_press(app, SDL_SCANCODE_RETURN, "play");
    playing_dash(app, 0);
    playing_press(app, SDL_SCANCODE_RETURN, "hub"); // but now a door can be paid for

    assert_true(shows(app_session(app)->map, "training_dead"));
    use_door(app, "training", "hub");
    assert_true(shows(app_session(app)->map, "training"));
    assert_false(shows(app_session(app)->map, "training_dead"));
    Door door = find_door(app_session(app)->level, "training");
    use_door(app, "training", "play");
    playing_press(app, SDL_SCANCODE_ESCAPE, "pause");
    rig_tap(app, SDL_SCANCODE_UP);
    playing_press(app, SDL_SCANCODE_RETURN, "hub");
    assert_true(box_overlaps(app_session(app)->world->heroes[0].body.box, door.box));
    campaign_close(&campaign);
    rig_close(app);

    app = playing_open_stand_in(scratch);
    campaign = playing_campaign(app, "");
    assert_int_equal(hub_purse(&campaign), 2 * STAND_IN_COINS - door.price);
    campaign_close(&campaign);
    rig_close(app);
}

SCRATCH_TEST(an_ordinary_haul_opens_the_first_door_by_level_two_and_the_last_near_the_end)
{
    App *app = playing_open_stand_in(scratch);
    Campaign campaign = playing_campaign(app, "");
    const char *const buildings[] = {"training", "tunes", "outfits", "rain-dance", "voyage"};
    const char *const returns[] = {"fountain", "waterfall", "east_hill", "rainbow"};
    int built_after[COUNT_OF(buildings)] = {0};
    for (int level = 0, built = 0; level < 20; level++) {
        haul(app, &campaign, level, STAND_IN_COINS);
        Hub hub;
        Warnings warnings = {0};
        Error error;
        assert_true(hub_load(&hub, &campaign, RULES_OF_LEVEL, &warnings, &error));
        for (int i = 0; i < COUNT_OF(returns); i++) {
            assert_int_equal(shows(hub.map, returns[i]), level + 1 >= 5 * (i + 1));
        }
        Door door = find_door(hub.level, buildings[int_min(built, COUNT_OF(buildings) - 1)]);
        if (hub_rebuild(&campaign, &app->profile, &door)) {
            built_after[built++] = level + 1;
        }
        hub_free(&hub);
    }
    assert_in_range(built_after[0], 1, 2);
    assert_in_range(built_after[COUNT_OF(buildings) - 1], 18, 20);
    campaign_close(&campaign);
    rig_close(app);
}

static uint64_t heros_colors(const App *app)
{
    Image image = image_create(64, 64);
    Canvas *canvas = canvas_create(&image);
    draw_clear(canvas, COLOR_INK);
    clip_draw(canvas, sprites_find(app->art.sprites, "player/idle"), 0, point_at(32, 48),
              (SpriteStyle){0});
    uint64_t hash = hash_bytes(HASH_START, image.pixels, sizeof(Color) * 64 * 64);
    canvas_destroy(canvas);
    image_free(&image);
    return hash;
}

SCRATCH_TEST(every_door_leads_somewhere_and_back_and_opens_its_mode_on_the_title)
{
    App *app = playing_open_stand_in(scratch);
    rig_tap(app, SDL_SCANCODE_RIGHT);
    rig_tap(app, SDL_SCANCODE_RIGHT);
    playing_press(app, SDL_SCANCODE_RETURN, "title");
    Campaign campaign = playing_campaign(app, "");
    haul(app, &campaign, 0, 1000);
    campaign_close(&campaign);
    app_switch(app, SCREEN_HUB, (ScreenArguments){0});
    rig_settle(app);
    const char *const doors[][2] = {{"voyage", "voyage"},
                                    {"rain-dance", "rain_dance"},
                                    {"tunes", "tunes"},
                                    {"outfits", "outfits"}};
    uint64_t own_colors = heros_colors(app);
    for (int i = 0; i < COUNT_OF(doors); i++) {
        use_door(app, doors[i][0], "hub");
        use_door(app, doors[i][0], doors[i][1]);
        rig_tap(app, SDL_SCANCODE_DOWN);
        playing_press(app, SDL_SCANCODE_ESCAPE, "hub");
    }
    assert_true(heros_colors(app) == own_colors); // he only tried it on
    use_door(app, "outfits", "outfits");
    rig_tap(app, SDL_SCANCODE_DOWN);
    playing_press(app, SDL_SCANCODE_RETURN, "hub");
    uint64_t new_colors = heros_colors(app);
    assert_true(new_colors != own_colors);
    rig_close(app);

    app = playing_open_stand_in(scratch);
    assert_true(heros_colors(app) == new_colors);
    rig_tap(app, SDL_SCANCODE_RIGHT);
    rig_tap(app, SDL_SCANCODE_RIGHT);
    playing_press(app, SDL_SCANCODE_RETURN, "voyage");
    playing_press(app, SDL_SCANCODE_ESCAPE, "title");
    rig_close(app);
}

// Its hub has one layer more than a plain level, called "maybe", which has this condition.
static const char *write_pack(Scratch *scratch, const char *condition)
{
    const char *one = playing_write_dash(scratch, "reef/one.tmj", ".@..X.");
    scratch_copy(scratch, one, "reef/two.tmj");
    char *text = scratch_read(scratch, one);
    char *layers = strchr(strstr(text, "\"layers\""), '[');
    *layers = '\0';
    scratch_write(scratch, "reef/home.tmj",
                  scratch_format(scratch,
                                 "%s[{\"type\": \"objectgroup\", \"name\": \"maybe\", \"visible\": "
                                 "false, \"objects\": [], \"properties\": [{\"name\": \"when\", "
                                 "\"type\": \"string\", \"value\": \"%s\"}]}, %s",
                                 text, condition, layers + 1));
    scratch_write(scratch, "reef/pack.json",
                  "{\"format\": 1, \"id\": \"reef\", \"hub\": \"home\", "
                  "\"levels\": [\"one.tmj\", \"two.tmj\"]}");
    return scratch_path(scratch, "reef");
}

SCRATCH_TEST(any_pack_may_have_a_hub_whose_exit_leads_on)
{
    App *app = rig_open(scratch, SCREEN_OPEN_PACK, write_pack(scratch, "done one , not done two"));
    playing_dash(app, 0);
    playing_press(app, SDL_SCANCODE_RETURN, "hub");
    const MapLayer *layer = &app_session(app)->map->layers[0];
    assert_true(strcmp(layer->name, "maybe") == 0 && layer->visible);
    rig_key(SDL_SCANCODE_RIGHT, true);
    rig_frames(app, 1);
    rig_unseen_ticks(app, MOST_TICKS);
    assert_string_equal(app_session(app)->name, "two");
    playing_dash(app, 0);
    playing_press(app, SDL_SCANCODE_RETURN, "credits");
    playing_press(app, SDL_SCANCODE_RETURN, "hub");
    assert_string_not_equal(app_session(app)->map->layers[0].name, "maybe");
    rig_close(app);
}

SCRATCH_TEST(a_long_condition_is_read_to_its_end)
{
    write_pack(scratch, scratch_format(scratch, "new,%3000s", "done tow"));
    assert_contains(run_squall(scratch, "check", "reef").err, "no level \"tow\"");
}

SCRATCH_TEST(a_slip_in_a_condition_is_named_and_does_not_bar_the_way)
{
    App *app = rig_open(scratch, SCREEN_OPEN_PACK, write_pack(scratch, "new, done tow"));
    playing_dash(app, 0);
    playing_press(app, SDL_SCANCODE_RETURN, "play");
    app_switch(app, SCREEN_HUB, (ScreenArguments){.path = scratch_path(scratch, "reef")});
    rig_settle(app);
    assert_contains(rig_last_line(app),
                    "home.tmj: layer \"maybe\": \"when\": the pack has no level \"tow\"");
    assert_contains(run_squall(scratch, "check", "reef").err, "no level \"tow\"");
    rig_close(app);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_unit_test(the_harbour_follows_level_one_and_doubloons_are_neither_farmed_nor_lost),
        scratch_unit_test(
            an_ordinary_haul_opens_the_first_door_by_level_two_and_the_last_near_the_end),
        scratch_unit_test(every_door_leads_somewhere_and_back_and_opens_its_mode_on_the_title),
        scratch_unit_test(any_pack_may_have_a_hub_whose_exit_leads_on),
        scratch_unit_test(a_long_condition_is_read_to_its_end),
        scratch_unit_test(a_slip_in_a_condition_is_named_and_does_not_bar_the_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
