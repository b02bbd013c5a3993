// What shows of the slide, the grapnel, the bottle and the water, checked on pixels.
#include <stdio.h>
#include <string.h>

#include "../../src/view/gear.h"
#include "../../src/view/hud.h"
#include "../../src/view/water.h"
#include "squall/platform/display.h"
#include "squall/sim/bottle.h"
#include "squall/sim/grapnel.h"
#include "squall/sim/rain.h"
#include "squall/view/rainfall.h"
#include "support/studio.h"

static const Color blank = {255, 0, 255, 255};
static const Rect whole_view = {0, 0, VIEW_WIDTH, VIEW_HEIGHT};

enum {
    FLOOR = 8 * CELL_PIXELS
};

static Studio *open_yard(const char *statements)
{
    char text[1024];
    snprintf(text, sizeof text,
             "rules 2\nmap\n"
             "........................................\n"
             "........................................\n"
             "........................................\n"
             "........................................\n"
             "........................................\n"
             "........................................\n"
             "........................................\n"
             "....@...................................\n"
             "########################################\n"
             "########################################\n"
             "########################################\n"
             "end\n%s\n",
             statements);
    return studio_open(text);
}

static Drawing clean_drawing(Studio *studio, Scene *scene)
{
    draw_clear(studio->canvas, blank);
    return studio_drawing(studio, scene);
}

static int count_drawn(const Studio *studio, Rect area)
{
    return area.w * area.h - count_color(&studio->image, area, blank);
}

static bool is_drawn_near(const Studio *studio, Vec place, int reach)
{
    Rect pixel = {fixed_floor(place.x), fixed_floor(place.y), 1, 1};
    return count_drawn(studio, rect_grown(pixel, reach)) > 0;
}

TEST(the_ring_that_glints_is_the_one_caught_and_the_rope_runs_to_it)
{
    Studio *studio = open_yard("actor ring 1,1\nactor ring 8,2\nactor ring 20,2");
    const Hero *hero = &studio->world->heroes[0];
    Scene scene;
    Drawing drawing = clean_drawing(studio, &scene);
    gear_draw_hints(&drawing, hero);
    studio_run(studio, BUTTON_HOOK, 30);
    assert_true(hero_is_roped(hero));
    IndexList rings = studio->level->by_kind[KIND_RING];
    for (int i = 0; i < rings.count; i++) {
        Vec anchor = grapnel_anchor(studio->world, studio->level, rings.items[i]);
        assert_int_equal(is_drawn_near(studio, anchor, 12), rings.items[i] == hero->ring);
    }

    drawing = clean_drawing(studio, &scene);
    gear_draw_rope(&drawing, hero, (Recollection){0});
    Vec grip = grapnel_grip(hero);
    Vec rope = vec_subtract(grapnel_anchor(studio->world, studio->level, hero->ring), grip);
    for (int part = 2; part <= 8; part++) {
        assert_true(
            is_drawn_near(studio, vec_add(grip, (Vec){rope.x * part / 8, rope.y * part / 8}), 1));
    }
    studio_close(studio);
}

TEST(a_bottle_flies_along_its_dots_and_bursts_on_its_mark)
{
    Studio *studio = open_yard("bottle full");
    const World *world = studio->world;
    Scene scene;
    studio_run(studio, BUTTON_THROW, BOTTLE_TAP_TICKS);
    Drawing drawing = clean_drawing(studio, &scene);
    gear_draw_hints(&drawing, &world->heroes[0]);
    assert_int_equal(count_drawn(studio, whole_view), 0); // it would only be uncorked

    studio_run(studio, BUTTON_THROW, 1);
    gear_draw_hints(&drawing, &world->heroes[0]);
    studio_run(studio, 0, 5);
    int ticks = 0;
    for (; world->actors[world->actor_count - 1].kind == KIND_BOTTLE; ticks++) {
        assert_true(
            is_drawn_near(studio, box_centre(world->actors[world->actor_count - 1].body.box), 7));
        studio_run(studio, 0, 1);
    }
    assert_true(ticks > 30);
    const Event *burst = &studio->events.items[0];
    assert_true(burst->type == EVENT_SHATTER && is_drawn_near(studio, burst->position, 1));
    studio_close(studio);
}

TEST(ground_looks_wet_wherever_it_would_wet_him)
{
    Studio *studio = open_yard("actor rain 6,0 8x1 wind=60\nactor rain 24,0 10x1\n"
                               "fill ledge 27,4 3x1");
    Scene scene;
    Drawing drawing = clean_drawing(studio, &scene);
    water_draw_showers(&drawing);
    int wet_count = 0;
    for (int x = 4; x < VIEW_WIDTH - 4; x++) {
        bool is_wet = rain_is_over(&scene, (Vec){PIXELS(x - 3), PIXELS(FLOOR)});
        if (is_wet == rain_is_over(&scene, (Vec){PIXELS(x + 4), PIXELS(FLOOR)})) {
            assert_int_equal(count_drawn(studio, (Rect){x, FLOOR + 2, 1, 1}), is_wet);
            wet_count += is_wet;
        }
    }
    assert_between(wet_count, 200, 15 * CELL_PIXELS);
    studio_close(studio);
}

static int count_storm_pixels(const char *rules)
{
    char text[128];
    snprintf(text, sizeof text, "rules %s\ntheme fort\nmap\n......\n......\n@.....\n######\nend\n",
             rules);
    Studio *studio = studio_open(text);
    Scene scene;
    Drawing drawing = clean_drawing(studio, &scene);
    Rainfall *rainfall = rainfall_create();
    rainfall_set_storm(rainfall, true, true);
    rainfall_reset(rainfall, &scene, lens_visible(drawing.lens, whole_view));
    rainfall_draw(rainfall, &drawing);
    int count = count_drawn(studio, whole_view);
    rainfall_destroy(rainfall);
    studio_close(studio);
    return count;
}

TEST(a_storm_that_wets_nobody_keeps_out_of_the_playfield)
{
    assert_true(count_storm_pixels("1") > 0);
    assert_int_equal(count_storm_pixels("2"), 0);
}

TEST(water_is_dark_and_has_a_fin_only_if_it_drowns_him)
{
    for (int depth = 1; depth <= 2; depth++) {
        char pool[32];
        snprintf(pool, sizeof pool, "fill water 11,8 6x%d", depth);
        Studio *studio = open_yard(pool);
        Scene scene;
        Drawing drawing = clean_drawing(studio, &scene);
        water_draw_deeps(&drawing);
        studio_run(studio, BUTTON_RIGHT, 140);
        bool drowns = studio->world->progress.deaths > 0;
        assert_int_equal(drowns, depth == 2);

        Rect above = {11 * CELL_PIXELS, FLOOR - 8, 6 * CELL_PIXELS, 6};
        Rect under = rect_moved(above, 0, 18);
        assert_int_equal(count_drawn(studio, under), under.w * under.h);
        Color water = pixel_at(&studio->image, under.x, under.y);
        assert_int_equal(water.green > water.blue, !drowns);
        assert_int_equal(count_drawn(studio, above) > 0, drowns);
        studio_close(studio);
    }
}

static Image hud_picture(Studio *studio, const Hud *hud)
{
    Scene scene;
    Drawing drawing = clean_drawing(studio, &scene);
    hud_draw(hud, &drawing, NOBODY, false);
    Image picture = image_create(VIEW_WIDTH, VIEW_HEIGHT);
    memcpy(picture.pixels, studio->image.pixels, sizeof(Color) * VIEW_WIDTH * VIEW_HEIGHT);
    return picture;
}

// Makes a change to the world, and counts the pixels of the HUD that it changes for good.
static int hud_change(Studio *studio, int32_t *field, int32_t value)
{
    Hud hud = {0};
    Image before = hud_picture(studio, &hud);
    *field = value;
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND; tick++) {
        hud_tick(&hud, studio->world, NULL);
    }
    Image after = hud_picture(studio, &hud);
    int count = count_differences(&before, &after, whole_view);
    image_free(&before);
    image_free(&after);
    return count;
}

TEST(the_hud_shows_the_bottle_filling_and_that_he_was_seen)
{
    Studio *studio = open_yard("actor guard 38,7");
    const int fills[] = {1, BOTTLE_FULL / 2, BOTTLE_FULL - 1, BOTTLE_FULL};
    for (int i = 0; i < COUNT_OF(fills); i++) {
        assert_true(hud_change(studio, &studio->world->heroes[0].bottle, fills[i]) > 0);
    }
    assert_true(hud_change(studio, &studio->world->progress.seen, true) > 20);
    studio_close(studio);

    studio = open_yard("bottle none");
    assert_int_equal(hud_change(studio, &studio->world->heroes[0].bottle, BOTTLE_FULL), 0);
    studio_close(studio);
}

TEST(a_hero_has_a_picture_at_every_lean_and_with_every_gesture)
{
    Studio *studio = open_yard("bottle full\nactor ring 12,4");
    Hero *hero = &studio->world->heroes[0];
    hero->ring = studio->level->by_kind[KIND_RING].items[0];
    Vec anchor = grapnel_anchor(studio->world, studio->level, hero->ring);
    const HeroAnimation animations[] = {ANIMATION_SLIDE, ANIMATION_CRAWL, ANIMATION_SWING,
                                        ANIMATION_IDLE,  ANIMATION_RUN,   ANIMATION_FALL};
    Scene scene;
    Drawing drawing = studio_drawing(studio, &scene);
    for (int step = 0; step < 360 * COUNT_OF(animations); step += 7) {
        int degrees = step % 360;
        Vec feet = vec_add(anchor, vec_from_angle(degrees, PIXELS(40)));
        Rect body = {fixed_floor(feet.x) - 8, fixed_floor(feet.y) - 16, 16, 24};
        hero->animation = (int32_t)animations[step / 360];
        hero->body.box = box_on_feet(feet, HERO_WIDTH, HERO_HEIGHT);
        hero->body.velocity.x = PIXELS(step % 3 * 3);
        hero->throw_held = step % 2;
        HeroLook look = {
            .slope = degrees / 2 - 90,
            .with_bottle = {step % 5 < 2, .type = step % 5 ? EVENT_THROW : EVENT_UNCORK}};
        draw_rect(studio->canvas, body, blank);
        hero_draw(&drawing, hero, &look, true);
        if (count_drawn(studio, body) < 60) {
            fail_msg("%s shows nothing at %d degrees", hero_animation_name(hero->animation),
                     degrees);
        }
    }
    studio_close(studio);
}

TEST(every_hero_of_a_crew_is_drawn)
{
    Studio *studio = open_yard("");
    World *world = studio->world;
    Image alone = studio_snapshot(studio);
    world_set_crew(world, studio->level, 1 | 2);
    Box *box = &world->heroes[1].body.box;
    *box = box_moved(*box, (Vec){PIXELS(100), 0});
    studio_draw(studio);
    Quad shown = lens_box(level_view_lens(studio->view), *box);
    Rect mate = {(int)shown.x, (int)shown.y, (int)shown.w, (int)shown.h};
    assert_true(count_differences(&alone, &studio->image, mate) > mate.w * mate.h / 2);
    image_free(&alone);
    studio_close(studio);
}

TEST(the_view_follows_a_ghost_while_the_hero_stays_behind)
{
    Studio *studio = open_yard("map\n........................................\nend");
    Pose pose = {.feet = {PIXELS(900), PIXELS(FLOOR)}, .facing = 1};
    level_view_follow(studio->view, &pose);
    level_view_reset(studio->view, studio->world);
    studio_draw(studio);
    assert_between((int)lens_vec(level_view_lens(studio->view), pose.feet).x, 224, 416);
    studio_close(studio);
}

TEST(the_noise_meter_shows_only_the_heros_own_noise)
{
    Studio *studio = open_yard("actor guard 38,7");
    Events events = {.count = 2};
    events.items[0] = (Event){.type = EVENT_NOISE, .kind = KIND_PLAYER, .value = PIXELS(40)};
    events.items[1] = (Event){.type = EVENT_NOISE, .kind = KIND_GUARD, .value = PIXELS(200)};
    Hud hud = {0};
    hud_tick(&hud, studio->world, &events);
    assert_true(hud.loudness == 40);
    studio_close(studio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ring_that_glints_is_the_one_caught_and_the_rope_runs_to_it),
        cmocka_unit_test(a_bottle_flies_along_its_dots_and_bursts_on_its_mark),
        cmocka_unit_test(ground_looks_wet_wherever_it_would_wet_him),
        cmocka_unit_test(a_storm_that_wets_nobody_keeps_out_of_the_playfield),
        cmocka_unit_test(water_is_dark_and_has_a_fin_only_if_it_drowns_him),
        cmocka_unit_test(the_hud_shows_the_bottle_filling_and_that_he_was_seen),
        cmocka_unit_test(a_hero_has_a_picture_at_every_lean_and_with_every_gesture),
        cmocka_unit_test(every_hero_of_a_crew_is_drawn),
        cmocka_unit_test(the_view_follows_a_ghost_while_the_hero_stays_behind),
        cmocka_unit_test(the_noise_meter_shows_only_the_heros_own_noise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
