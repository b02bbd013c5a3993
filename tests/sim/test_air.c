// Wind and awnings.
#include "squall/sim/bottle.h"
#include "support/solving.h"
#include "support/watch.h"

enum {
    START = 400
};

static Stage *windy(const char *properties, bool mirrored)
{
    Stage *stage = stage_yard(START, mirrored);
    stage_add_box(stage, "wind", 0, 0, YARD_WIDTH, YARD_FLOOR, properties);
    return stage;
}

static int hero_x(const Stage *stage)
{
    return fixed_floor(stage_feet(stage, HERO).x);
}

// The least y of his feet while he holds the buttons.
static int highest(Stage *stage, int buttons, int ticks)
{
    Fixed least = INT32_MAX;
    for (int tick = 0; tick < ticks; tick++) {
        stage_tick(stage, buttons);
        least = int_min(least, stage_feet(stage, HERO).y);
    }
    return fixed_floor(least);
}

TEST(wind_carries_him_only_while_he_is_in_the_air)
{
    Stage *stage = windy("push=-120", false);
    stage_run(stage, "60");
    assert_int_equal(hero_x(stage), START);
    int ticks = stage_until(stage, BUTTON_JUMP, EVENT_LAND, 100);
    assert_between(START - hero_x(stage), 2 * ticks - 4, 2 * ticks);
    stage_destroy(stage);
}

TEST(wind_does_not_push_him_into_a_wall)
{
    Stage *stage = windy("push=240", false);
    stage_add_box(stage, "gate", START + 20, 0, 16, YARD_FLOOR, "");
    stage_run(stage, "60 jump");
    assert_int_equal(hero_x(stage), START + 14);
    stage_destroy(stage);
}

TEST(a_tailwind_speeds_a_wet_slide_but_not_a_dry_one)
{
    for (int wet = 0; wet < 2; wet++) {
        Stage *stage = windy("push=240", false);
        stage_add_box(stage, "rain", 0, 8, wet ? YARD_WIDTH : 16, 16, "");
        stage_run(stage, "20 right\n20 right down");
        Fixed speed = stage->hero->body.velocity.x * TICKS_PER_SECOND / FIXED_ONE;
        assert_between(speed, wet ? 340 : 0, wet ? 370 : 100);
        stage_run(stage, "60 right down");
        assert_true(stage->hero->body.velocity.x <= PIXELS_PER_SECOND(480));
        stage_destroy(stage);
    }
}

TEST(an_updraught_holds_him_near_its_top_until_power_stops_it)
{
    Stage *stage = stage_yard(START, false);
    stage_add_box(stage, "wind", START - 32, 48, 64, YARD_FLOOR - 48, "push=0 lift=150");
    stage_add(stage, "relay", 40, 40, "invert=true delay=300 target=1");
    stage_run(stage, "1 jump\n120");
    for (int tick = 0; tick < 170; tick++) {
        stage_tick(stage, 0);
        assert_between(fixed_floor(stage_feet(stage, HERO).y), 40, 76);
    }
    assert_between(stage_until(stage, 0, EVENT_LAND, 100), 20, 70);
    stage_destroy(stage);
}

TEST(a_gust_shows_before_it_pushes)
{
    Stage *stage = windy("gust=60 lull=100 offset=60", false);
    assert_int_equal(stage_until_state(stage, 0, 0, "rising", 200), 60);
    stage_run(stage, "30 jump");
    assert_int_equal(hero_x(stage), START);
    assert_int_equal(stage_until_state(stage, 0, 0, "blowing", 200), 10);
    assert_int_equal(stage_until_state(stage, 0, 0, "calm", 200), 60);
    stage_destroy(stage);
}

TEST(a_lobbed_cloud_drifts_at_half_the_winds_speed)
{
    Stage *stage = windy("push=120", false);
    stage_start(stage);
    stage->hero->bottle = BOTTLE_FULL;
    stage_run(stage, "20 throw");
    assert_true(stage_until(stage, 0, EVENT_SHATTER, 200) > 0);
    const Actor *cloud = stage_actor(stage, stage->world->actor_count - 1);
    Fixed before = cloud->body.box.x;
    stage_run(stage, "60");
    assert_int_equal(cloud->body.box.x - before, PIXELS(60));
    stage_destroy(stage);
}

static Stage *under_an_awning(void)
{
    Stage *stage = stage_yard(START, false);
    stage_add_box(stage, "awning", START - 24, YARD_FLOOR - 32, 48, 8, "height=100");
    assert_true(stage_until(stage, BUTTON_JUMP, EVENT_SPRING, 100) > 30); // not on the way up
    return stage;
}

TEST(an_awning_throws_him_silently_to_its_height_or_half_of_it)
{
    Stage *stage = under_an_awning();
    int noises = stage->counts[EVENT_NOISE];
    assert_between(highest(stage, 0, 40), YARD_FLOOR - 133, YARD_FLOOR - 131);
    stage_until(stage, 0, EVENT_SPRING, 100);
    assert_between(highest(stage, 0, 200), YARD_FLOOR - 83, YARD_FLOOR - 81);
    assert_int_equal(stage->counts[EVENT_NOISE], noises);
    assert_true(stage_until(stage, BUTTON_SNEAK, EVENT_LAND, 100) > 0);
    stage_destroy(stage);
}

TEST(the_solver_rides_an_updraught_and_bounces_on_an_awning)
{
    for (int i = 0; i < 2; i++) {
        Stage *stage = stage_yard(100, false);
        stage_add(stage, "exit", 430, 0, "");
        if (i == 0) {
            stage_add_box(stage, "wind", 500, -64, 48, YARD_FLOOR + 64, "push=0 lift=200");
        } else {
            stage_add_box(stage, "awning", 420, YARD_FLOOR - 32, 48, 8, "height=180");
        }
        solving_win_by(stage, i == 0 ? EVENT_JUMP : EVENT_SPRING);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wind_carries_him_only_while_he_is_in_the_air),
        cmocka_unit_test(wind_does_not_push_him_into_a_wall),
        cmocka_unit_test(a_tailwind_speeds_a_wet_slide_but_not_a_dry_one),
        cmocka_unit_test(an_updraught_holds_him_near_its_top_until_power_stops_it),
        cmocka_unit_test(a_gust_shows_before_it_pushes),
        cmocka_unit_test(a_lobbed_cloud_drifts_at_half_the_winds_speed),
        cmocka_unit_test(an_awning_throws_him_silently_to_its_height_or_half_of_it),
        cmocka_unit_test(the_solver_rides_an_updraught_and_bounces_on_an_awning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
