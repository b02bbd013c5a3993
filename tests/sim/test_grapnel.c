// Catching rings, swinging, reeling and letting go.
#include <string.h>

#include "squall/sim/grapnel.h"
#include "support/stage.h"

enum {
    COLUMNS = 80,
    LINES = 24,
    FLOOR = 14 * 16, // px
    EDGE = 14 * 16,  // where the gap begins, px
    SWING = BUTTON_RIGHT | BUTTON_HOOK,
};

// Level ground, with a bottomless gap of `gap` cells and a block of cells if `block` has a size.
static Stage *gap_stage(int gap, Box block, bool mirrored)
{
    char cells[LINES][COLUMNS + 1] = {0};
    const char *rows[LINES + 1] = {0};
    for (int row = 0; row < LINES; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            bool is_ground = row >= FLOOR / 16 && (column < EDGE / 16 || column >= EDGE / 16 + gap);
            cells[row][column] = is_ground || box_contains(block, (Vec){column, row}) ? '#' : ' ';
        }
        rows[row] = cells[row];
    }
    cells[FLOOR / 16 - 1][1] = '@';
    return stage_create_under(2, rows, mirrored);
}

static void put_hero(Stage *stage, int x, int y)
{
    Error error;
    stage_start(stage);
    Fixed across = stage->side > 0 ? PIXELS(x) : stage->level->grid.width - PIXELS(x);
    Change warp = {.type = CHANGE_WARP, .place = {across, PIXELS(y)}};
    assert_true(world_change(stage->world, stage->level, warp, &error));
    stage->hero->facing = stage->side;
}

static Fixed distance_to(const Stage *stage, int ring)
{
    Vec anchor = grapnel_anchor(stage->world, stage->level, ring);
    return vec_length(vec_subtract(grapnel_grip(stage->hero), anchor));
}

static int best_ring(const Stage *stage)
{
    Scene scene;
    scene_init(&scene, stage->world, stage->level);
    return grapnel_best_ring(&scene, stage->hero);
}

TEST(hook_catches_only_a_ring_above_him_in_reach_and_in_plain_line)
{
    const struct {
        int x, y; // from his middle
        bool is_caught;
    } cases[] = {
        {0, -128, true},   {0, -129, false}, {-90, -90, true},
        {-91, -91, false}, {-60, 1, false},  {80, -80, false}, // behind the block
    };
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        Stage *stage = gap_stage(0, (Box){12, 10, 1, 2}, i % 2);
        int ring = stage_add(stage, "ring", 160 + cases[i / 2].x, FLOOR - 12 + cases[i / 2].y, "");
        put_hero(stage, 160, FLOOR);
        assert_int_equal(best_ring(stage), cases[i / 2].is_caught ? ring : NOBODY);
        stage_run(stage, "1 hook");
        assert_int_equal(hero_is_roped(stage->hero), cases[i / 2].is_caught);
        assert_int_equal(stage->counts[EVENT_MISS], !cases[i / 2].is_caught);
        stage_destroy(stage);
    }
}

TEST(the_ring_ahead_is_best_and_the_hook_clanks_at_it)
{
    for (int mirrored = 0; mirrored < 2; mirrored++) {
        Stage *stage = gap_stage(30, (Box){0}, mirrored);
        stage_add(stage, "ring", 380, 100, "");
        int ahead = stage_add(stage, "ring", 480, 90, "");
        put_hero(stage, 400, 180);
        stage_run(stage, "200 hook");
        assert_int_equal(stage->hero->ring, ahead);
        assert_string_equal(hero_animation_name(stage->hero->animation), "swing");
        assert_int_equal(stage->counts[EVENT_NOISE], 1);
        assert_true(vec_equal(stage->latest[EVENT_NOISE].position,
                              box_feet(stage_actor(stage, ahead)->body.box)));
        stage_destroy(stage);
    }
}

TEST(a_level_can_take_the_grapnel_away)
{
    Stage *stage = gap_stage(0, (Box){0}, false);
    stage->level->settings[LEVEL_GRAPNEL].number = false;
    stage_add(stage, "ring", 24, FLOOR - 80, "");
    stage_run(stage, "5 hook");
    assert_false(hero_is_roped(stage->hero));
    stage_destroy(stage);
}

TEST(a_free_swing_never_rises_above_where_it_began_and_pumping_raises_it)
{
    Stage *stage = gap_stage(30, (Box){0}, false);
    int ring = stage_add(stage, "ring", 480, 100, "");
    put_hero(stage, 400, 160);
    Fixed length = distance_to(stage, ring);
    Fixed far_side = INT32_MAX;
    for (int tick = 0; tick < 600; tick++) {
        stage_tick(stage, BUTTON_HOOK);
        assert_between(distance_to(stage, ring), length - FIXED_ONE / 4, length);
        assert_true(stage_feet(stage, HERO).y >= PIXELS(160));
        far_side = tick > 40 ? int_min(far_side, stage_feet(stage, HERO).y) : far_side;
    }
    assert_between(far_side, PIXELS(161), PIXELS(175));

    Fixed highest = INT32_MAX;
    for (int tick = 0; tick < 480; tick++) {
        int with_swing = stage->hero->body.velocity.x > 0 ? BUTTON_RIGHT : BUTTON_LEFT;
        stage_tick(stage, BUTTON_HOOK | with_swing);
        highest = int_min(highest, stage_feet(stage, HERO).y);
    }
    assert_between(highest, PIXELS(60), PIXELS(150));
    stage_destroy(stage);
}

TEST(up_and_down_reel_between_24_and_128_px_at_90_px_a_second)
{
    Stage *stage = gap_stage(30, (Box){0}, false);
    int ring = stage_add(stage, "ring", 400, 100, "");
    put_hero(stage, 400, 212);
    stage_run(stage, "10 hook\n20 hook up");
    assert_between(distance_to(stage, ring), PIXELS(69), PIXELS(71));
    stage_run(stage, "60 hook up\n30 hook");
    assert_between(distance_to(stage, ring), PIXELS(23), PIXELS(24));
    stage_run(stage, "200 hook down");
    assert_between(distance_to(stage, ring), PIXELS(127), PIXELS(128));
    stage_destroy(stage);
}

TEST(he_stands_still_on_a_rope_jumps_with_it_and_reels_himself_off_the_ground)
{
    Stage *stage = gap_stage(0, (Box){0}, false);
    stage_add(stage, "ring", 200, FLOOR - 90, "");
    put_hero(stage, 140, FLOOR);
    stage_run(stage, "60 hook");
    assert_true(vec_equal(stage_feet(stage, HERO), (Vec){PIXELS(140), PIXELS(FLOOR)}));
    stage_run(stage, "5 hook jump");
    assert_true(hero_is_roped(stage->hero) && !stage->hero->body.grounded);

    put_hero(stage, 140, FLOOR);
    stage_run(stage, "60 hook up");
    assert_true(stage_feet(stage, HERO).y < PIXELS(FLOOR - 40));
    stage_destroy(stage);
}

TEST(letting_go_keeps_the_whole_velocity)
{
    Stage *stage = gap_stage(30, (Box){0}, false);
    stage_add(stage, "ring", 480, 100, "");
    put_hero(stage, 380, 130);
    stage_run(stage, "40 hook");
    Vec before = stage->hero->body.velocity;
    assert_true(before.x > PIXELS_PER_SECOND(300));
    stage_run(stage, "10");
    assert_int_equal(stage->hero->body.velocity.x, before.x - 10 * PIXELS_PER_SECOND_SQUARED(60));
    assert_int_equal(stage->hero->body.velocity.y,
                     before.y + 10 * variables_gravity(&stage->world->variables));
    stage_destroy(stage);
}

TEST(jump_kicks_off_and_the_same_ring_waits_20_ticks)
{
    Stage *stage = gap_stage(30, (Box){0}, false);
    stage_add(stage, "ring", 400, 100, "");
    put_hero(stage, 400, 200);
    stage_run(stage, "10 hook\n1 hook jump");
    assert_int_equal(stage->hero->body.velocity.y, -PIXELS_PER_SECOND(200));
    assert_int_equal(stage_until(stage, BUTTON_HOOK, EVENT_HOOK, 60), 21);

    // Rising fast, the kick adds less; and it may come a little after Hook is let go.
    stage->hero->body.velocity.y = -PIXELS_PER_SECOND(300);
    stage_run(stage, "3\n1 jump");
    assert_int_equal(stage->hero->body.velocity.y, -PIXELS_PER_SECOND(330));
    stage_run(stage, "1\n1 jump");
    assert_int_equal(stage->counts[EVENT_JUMP], 2);
    stage_destroy(stage);
}

TEST(the_rope_lets_go_when_terrain_comes_between)
{
    Stage *stage = gap_stage(30, (Box){31, 8, 1, 1}, false);
    stage_add(stage, "ring", 480, 100, "");
    put_hero(stage, 380, 130);
    assert_between(stage_until(stage, BUTTON_HOOK, EVENT_UNHOOK, 90), 30, 60);
    stage_destroy(stage);
}

TEST(a_wall_stops_a_swing_and_he_hangs_against_it)
{
    for (int mirrored = 0; mirrored < 2; mirrored++) {
        Stage *stage = gap_stage(30, (Box){28, 11, 1, 8}, mirrored);
        int ring = stage_add(stage, "ring", 450, 90, "");
        put_hero(stage, 360, 150);
        stage_run(stage, "120 hook");
        Vec resting = stage_feet(stage, HERO);
        stage_run(stage, "120 hook");
        assert_true(vec_equal(stage_feet(stage, HERO), resting));
        assert_int_equal(stage->counts[EVENT_UNHOOK], 0);
        assert_true(distance_to(stage, ring) <= PIXELS(103));
        stage_destroy(stage);
    }
}

TEST(a_ring_rides_its_platform_and_tows_him_until_a_wall_tears_him_off)
{
    for (int mirrored = 0; mirrored < 2; mirrored++) {
        Stage *stage = gap_stage(40, (Box){40, 9, 1, 12}, mirrored);
        stage_add_box(stage, "platform", 376, 92, 48, 8, "dx=480 speed=60");
        int ring = stage_add(stage, "ring", 400, 98, "hanger=1");
        put_hero(stage, 400, 190);
        stage_run(stage, "180 hook");
        assert_int_equal(stage_feet(stage, ring).x, PIXELS(580));
        assert_between(stage_feet(stage, HERO).x, PIXELS(550), PIXELS(610));
        assert_int_equal(stage->counts[EVENT_UNHOOK], 0);
        assert_true(stage_until(stage, BUTTON_HOOK, EVENT_UNHOOK, 200) > 0);
        stage_destroy(stage);
    }
}

TEST(a_rings_line_may_stop_short_without_changing_the_level)
{
    Stage *stages[2];
    ActorReport reports[2];
    for (int i = 0; i < 2; i++) {
        stages[i] = gap_stage(0, (Box){0}, false);
        int ring = stage_add(stages[i], "ring", 100, 100, i ? "line=20" : "");
        put_hero(stages[i], 60, 150);
        reports[i] = actor_describe(stages[i]->world, stages[i]->level, ring);
    }
    assert_false(reports[0].has_partner);
    assert_true(reports[1].has_partner);
    assert_int_equal(reports[1].partner_anchor.y, PIXELS(100 - 12 - 20));
    assert_int_equal(stages[0]->level->hash, stages[1]->level->hash);
    stage_destroy(stages[0]);
    stage_destroy(stages[1]);
}

TEST(a_ring_hangs_only_from_what_carries)
{
    Stage *stage = gap_stage(0, (Box){0}, false);
    stage_add(stage, "coin", 100, 100, "");
    stage_add(stage, "ring", 100, 100, "hanger=1");
    Error error;
    assert_false(stage_try_start(stage, NULL, &error));
    assert_contains(error.text, "object 2 (ring): \"hanger\" links to object 1 (coin)");
    stage_destroy(stage);
}

// Runs, and jumps near the edge with Hook held. He leaves each ring `delay` ticks after passing
// under it, by a kick or by letting go for a moment. Returns whether he lands on the far side.
static bool crosses(Stage *stage, int delay, bool kicks)
{
    world_start(stage->world, stage->level, NULL, FROM_START);
    stage_run(stage, "78 right\n14 right jump hook");
    const Hero *hero = stage->hero;
    int past = 0;
    while (!hero->body.grounded && hero->mode == HERO_FREE && stage->world->tick < 900) {
        bool is_past = hero_is_roped(hero) &&
                       (past > 0 || stage_feet(stage, HERO).x > stage_feet(stage, hero->ring).x);
        past = is_past ? past + 1 : 0;
        stage_tick(stage, past <= delay ? SWING : kicks ? SWING | BUTTON_JUMP : BUTTON_RIGHT);
    }
    return hero->body.grounded && stage_feet(stage, HERO).x > PIXELS(EDGE + 32);
}

// The longest unbroken run of delays that get him across.
static int ticks_to_spare(int gap, int rings, int spacing, bool kicks)
{
    Stage *stage = gap_stage(gap, (Box){0}, false);
    for (int i = 0; i < rings; i++) {
        stage_add(stage, "ring", EDGE + 96 + i * spacing, FLOOR - 96, "");
    }
    stage_start(stage);
    int longest = 0;
    for (int delay = 0, run = 0; delay < 40; delay++) {
        run = crosses(stage, delay, kicks) ? run + 1 : 0;
        longest = int_max(longest, run);
    }
    stage_destroy(stage);
    return longest;
}

TEST(rings_cross_the_gaps_that_the_manual_gives_with_8_ticks_to_spare)
{
    assert_true(ticks_to_spare(12, 1, 0, false) > 8);
    assert_true(ticks_to_spare(14, 1, 0, true) > 8);
    assert_int_equal(ticks_to_spare(19, 1, 0, true), 0);
    for (int spacing = 128; spacing <= 224; spacing += 32) {
        assert_true(ticks_to_spare((2 * 96 + 2 * spacing) / 16, 3, spacing, true) > 8);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hook_catches_only_a_ring_above_him_in_reach_and_in_plain_line),
        cmocka_unit_test(the_ring_ahead_is_best_and_the_hook_clanks_at_it),
        cmocka_unit_test(a_level_can_take_the_grapnel_away),
        cmocka_unit_test(a_free_swing_never_rises_above_where_it_began_and_pumping_raises_it),
        cmocka_unit_test(up_and_down_reel_between_24_and_128_px_at_90_px_a_second),
        cmocka_unit_test(he_stands_still_on_a_rope_jumps_with_it_and_reels_himself_off_the_ground),
        cmocka_unit_test(letting_go_keeps_the_whole_velocity),
        cmocka_unit_test(jump_kicks_off_and_the_same_ring_waits_20_ticks),
        cmocka_unit_test(the_rope_lets_go_when_terrain_comes_between),
        cmocka_unit_test(a_wall_stops_a_swing_and_he_hangs_against_it),
        cmocka_unit_test(a_ring_rides_its_platform_and_tows_him_until_a_wall_tears_him_off),
        cmocka_unit_test(a_rings_line_may_stop_short_without_changing_the_level),
        cmocka_unit_test(a_ring_hangs_only_from_what_carries),
        cmocka_unit_test(rings_cross_the_gaps_that_the_manual_gives_with_8_ticks_to_spare),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
