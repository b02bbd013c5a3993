// Moving platforms carry, push and crush.
#include <stdio.h>

#include "squall/base/rng.h"
#include "support/stage.h"

enum {
    ROOM_CELLS = 20,
    ROOM_INSIDE = 16 * (ROOM_CELLS - 1), // px to the right wall, and to the floor
    STARTS = 6,                          // three sub-pixel places, each mirrored
};

// A walled room, with the hero's feet at (x, y) px and a little to the right.
static Stage *room(int x, int y, int start)
{
    const char *rows[ROOM_CELLS + 1] = {NULL};
    for (int row = 0; row < ROOM_CELLS; row++) {
        bool is_solid = row == 0 || row == ROOM_CELLS - 1;
        rows[row] = is_solid ? "####################" : "#                  #";
    }

    Stage *stage = stage_create(rows, start % 2);
    Fixed feet = PIXELS(x) + start / 2 * 101;
    stage->level->start = (Vec){start % 2 ? stage->level->grid.width - feet : feet, PIXELS(y)};
    return stage;
}

TEST(a_platform_goes_to_and_fro_at_its_speed_without_drifting)
{
    Stage *stage = room(40, ROOM_INSIDE, 0);
    int platform = stage_add_box(stage, "platform", 100, 100, 32, 8, "dx=80");
    stage_run(stage, "60");
    assert_int_equal(stage_actor(stage, platform)->body.box.x, PIXELS(140));
    stage_run(stage, "90");
    assert_int_equal(stage_actor(stage, platform)->body.box.x, PIXELS(160));
    stage_run(stage, "2250");
    assert_int_equal(stage_actor(stage, platform)->body.box.x, PIXELS(100));
    stage_destroy(stage);
}

TEST(a_platform_follows_a_path_and_rests_at_its_ends)
{
    static const Vec path[] = {
        {PIXELS(7), PIXELS(7)}, {PIXELS(47), PIXELS(7)}, {PIXELS(47), PIXELS(87)}};
    Stage *stage = room(40, ROOM_INSIDE, 0);
    int platform = stage_add_box(stage, "platform", 100, 100, 32, 8, "pause=30");
    const Placement *placement = &stage->level->placements[platform];
    Value *value = &placement->values[property_find(platform_kind.properties, "path")];
    value->points = path;
    value->point_count = COUNT_OF(path);

    const struct {
        const char *wait;
        Vec feet;
    } stops[] = {{"120", {156, 148}}, {"60", {156, 188}}, {"30", {156, 188}}, {"150", {136, 108}}};
    for (int i = 0; i < COUNT_OF(stops); i++) {
        stage_run(stage, stops[i].wait);
        assert_true(vec_equal(stage_feet(stage, platform), vec_scale(stops[i].feet, FIXED_ONE, 1)));
    }
    stage_destroy(stage);
}

// Fault 15: riding in any direction, also faster than he can fall.
TEST(a_rider_is_always_grounded_at_a_constant_offset)
{
    const char *const runs[] = {"dy=-100",
                                "dy=130 speed=900",
                                "dx=90 dy=-70 speed=77",
                                "dx=-90 dy=110 speed=3840",
                                "dy=130 speed=900 oneway=true",
                                "dx=55 dy=-90 speed=700 oneway=true"};
    for (int i = 0; i < STARTS * COUNT_OF(runs); i++) {
        Stage *stage = room(160, 160, i % STARTS);
        int platform = stage_add_box(stage, "platform", 140, 160, 40, 8, runs[i / STARTS]);
        stage_start(stage);
        Vec offset = vec_subtract(stage_feet(stage, HERO), stage_feet(stage, platform));
        for (int tick = 0; tick < 320; tick++) {
            stage_tick(stage, 0);
            assert_true(stage->hero->body.grounded);
            assert_true(vec_equal(
                vec_subtract(stage_feet(stage, HERO), stage_feet(stage, platform)), offset));
        }
        assert_int_equal(stage->counts[EVENT_LAND], 0);
        stage_destroy(stage);
    }
}

TEST(a_rider_across_two_platforms_is_carried_once)
{
    Stage *stage = room(160, 160, 0);
    stage_add_box(stage, "platform", 128, 160, 32, 8, "dx=80");
    stage_add_box(stage, "platform", 160, 160, 32, 8, "dx=80");
    stage_run(stage, "60");
    assert_int_equal(stage_feet(stage, HERO).x, PIXELS(200));
    stage_destroy(stage);
}

TEST(a_jump_keeps_the_speed_of_the_platform)
{
    for (int start = 0; start < STARTS; start++) {
        Stage *stage = room(60, 160, start);
        int platform = stage_add_box(stage, "platform", 50, 160, 20, 8, "dx=220 speed=120");
        stage_run(stage, "5");
        Fixed offset = stage_feet(stage, HERO).x - stage_feet(stage, platform).x;
        stage_run(stage, "60 jump");
        assert_int_equal(stage->counts[EVENT_LAND], 1);
        assert_between(stage_feet(stage, HERO).x - stage_feet(stage, platform).x - offset,
                       -PIXELS(3), PIXELS(3));
        stage_destroy(stage);
    }
}

// Fault 16: pushed toward a wall in all four directions.
TEST(he_is_pushed_while_there_is_room_and_then_crushed_once)
{
    const struct {
        Vec feet;
        Box platform;
        const char *run;
    } cases[] = {
        {{250, ROOM_INSIDE}, {180, 272, 32, 32}, "dx=92 speed=70"},
        {{70, ROOM_INSIDE}, {108, 272, 32, 32}, "dx=-92 speed=70"},
        {{160, 100}, {140, 100, 40, 16}, "dy=-84 speed=70"},
        {{160, ROOM_INSIDE}, {140, 200, 40, 16}, "dy=88 speed=70"},
    };
    for (int i = 0; i < STARTS * COUNT_OF(cases); i++) {
        Vec feet = cases[i / STARTS].feet;
        Box box = cases[i / STARTS].platform;
        Stage *stage = room(feet.x, feet.y, i % STARTS);
        stage_add_box(stage, "platform", box.x, box.y, box.w, box.h, cases[i / STARTS].run);

        assert_true(stage_until(stage, 0, EVENT_DEATH, 90) > 0);
        assert_int_equal(stage->latest[EVENT_DEATH].value, DEATH_CRUSH);
        Box hero = stage->hero->body.box;
        assert_true(hero.x == CELL_SIZE || hero.y == CELL_SIZE ||
                    box_right(hero) == PIXELS(ROOM_INSIDE) || i / STARTS == 3);

        stage_until(stage, 0, EVENT_RESPAWN, 60);
        assert_int_equal(stage->counts[EVENT_DEATH], 1);
        stage_destroy(stage);
    }
}

TEST(caught_by_an_edge_he_slips_out_and_a_oneway_never_crushes)
{
    Stage *stage = room(137, ROOM_INSIDE, 0);
    stage_add_box(stage, "platform", 140, 200, 40, 16, "dy=88 speed=70");
    stage_run(stage, "90");
    assert_int_equal(stage->counts[EVENT_DEATH], 0);
    assert_int_equal(stage_feet(stage, HERO).x, PIXELS(134));
    stage_destroy(stage);

    stage = room(160, 100, 0);
    stage_add_box(stage, "platform", 140, 100, 40, 8, "dy=-84 speed=70 oneway=true");
    stage_run(stage, "200");
    assert_int_equal(stage->counts[EVENT_DEATH], 0);
    stage_destroy(stage);
}

// Fault 17: falling onto a fast rising platform.
TEST(he_lands_on_a_fast_rising_platform_and_lives)
{
    for (int i = 0; i < STARTS * 8; i++) {
        char run[64];
        snprintf(run, sizeof run, "dy=-200 speed=%d oneway=%d", 300 + 500 * (i / STARTS),
                 i / STARTS % 2);
        Stage *stage = room(160, 120, i % STARTS);
        int platform = stage_add_box(stage, "platform", 140, 290, 40, 8, run);
        assert_true(stage_until(stage, 0, EVENT_LAND, 60) > 0);
        assert_int_equal(box_bottom(stage->hero->body.box),
                         stage_actor(stage, platform)->body.box.y);
        assert_int_equal(stage_until(stage, 0, EVENT_DEATH, 60), -1);
        stage_destroy(stage);
    }
}

// The stage itself checks, after every tick, that nobody is inside anything.
TEST(random_play_among_random_platforms_never_leaves_a_body_inside_one)
{
    int crushes = 0;
    for (uint64_t seed = 1; seed <= 60; seed++) {
        Rng rng = {seed};
        Stage *stage = stage_create(ROWS("          ", " @        ", "---  #    ", "          ",
                                         "      /#\\ ", "##########"),
                                    seed % 2);
        stage_add(stage, "crab", 24, 80, "");
        for (int i = 0; i < 3; i++) {
            int numbers[6];
            for (int n = 0; n < COUNT_OF(numbers); n++) {
                numbers[n] = rng_range(&rng, 8, 90);
            }
            char run[64];
            snprintf(run, sizeof run, "dx=%d dy=%d speed=%d oneway=%d", -numbers[0],
                     numbers[1] - 40, numbers[2] * (1 + i * i), i == 1);
            stage_add_box(stage, "platform", 40 + numbers[3], numbers[4] - 10, numbers[5] / 2, 10,
                          run);
        }

        int buttons = 0;
        for (int tick = 0; tick < 600; tick++) {
            buttons = rng_chance(&rng, 12) ? rng_range(&rng, 0, 31) : buttons;
            stage_tick(stage, buttons);
        }
        crushes += stage->counts[EVENT_DEATH];
        stage_destroy(stage);
    }
    assert_true(crushes > 20);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_platform_goes_to_and_fro_at_its_speed_without_drifting),
        cmocka_unit_test(a_platform_follows_a_path_and_rests_at_its_ends),
        cmocka_unit_test(a_rider_is_always_grounded_at_a_constant_offset),
        cmocka_unit_test(a_rider_across_two_platforms_is_carried_once),
        cmocka_unit_test(a_jump_keeps_the_speed_of_the_platform),
        cmocka_unit_test(he_is_pushed_while_there_is_room_and_then_crushed_once),
        cmocka_unit_test(caught_by_an_edge_he_slips_out_and_a_oneway_never_crushes),
        cmocka_unit_test(he_lands_on_a_fast_rising_platform_and_lives),
        cmocka_unit_test(random_play_among_random_platforms_never_leaves_a_body_inside_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
