// Enemies as switches, their variants, and the spawners that let them out.
#include <stdio.h>

#include "support/watch.h"

enum {
    START = 100,
    FAR = 700,
};

static const char *const enemies[] = {"crab", "gull", "guard", "musketeer", "hound"};

// Actor 0, whose id is 1, is a gate.
static Stage *gated_yard(void)
{
    Stage *stage = stage_yard(START, false);
    stage_add(stage, "gate", 1200, YARD_FLOOR, "");
    return stage;
}

// Cuts at an enemy's back, once.
static void cut(Stage *stage, int index)
{
    stage_set(stage, "invincible", "1");
    Box box = stage_actor(stage, index)->body.box;
    int side = stage_actor(stage, index)->facing;
    stage_warp(stage, fixed_floor(box_feet(box).x) - side * 20, YARD_FLOOR);
    stage->hero->facing = side;
    stage_run(stage, "1 attack\n24");
}

static int count_out(const Stage *stage, const char *kind)
{
    int count = 0;
    for (int index = 0; index < stage->world->actor_count; index++) {
        const Actor *actor = stage_actor(stage, index);
        count += actor->kind == actor_kind_find(kind) && !actor->gone;
    }
    return count;
}

TEST(every_enemy_is_a_switch_that_is_on_while_it_is_down)
{
    for (int i = 0; i < COUNT_OF(enemies); i++) {
        Stage *stage = gated_yard();
        int enemy = stage_add(stage, enemies[i], FAR, YARD_FLOOR, "patrol=0 target=1");
        stage_run(stage, "30");
        assert_int_equal(stage_actor(stage, 0)->power, 0);
        cut(stage, enemy);
        stage_run(stage, "200");
        assert_int_equal(stage_actor(stage, 0)->power, 1);
        stage_run(stage, "1 restart");
        assert_int_equal(stage_actor(stage, 0)->power, 0);
        stage_destroy(stage);
    }
}

TEST(a_guard_who_is_woken_turns_off_again)
{
    Stage *stage = gated_yard();
    int guard = stage_add(stage, "guard", FAR, YARD_FLOOR, "patrol=0 target=1");
    stage_add(stage, "guard", FAR + 500, YARD_FLOOR, "patrol=450");
    cut(stage, guard);
    stage_warp(stage, 20, YARD_FLOOR);
    assert_int_equal(stage_actor(stage, 0)->power, 1);
    assert_true(stage_until(stage, 0, EVENT_WAKE, 2000) > 0);
    assert_int_equal(stage_actor(stage, 0)->power, 0);
    stage_destroy(stage);
}

TEST(every_enemy_patrols_at_its_speed)
{
    for (int i = 0; i < COUNT_OF(enemies); i++) {
        Stage *stage = gated_yard();
        int enemy =
            stage_add(stage, enemies[i], FAR, YARD_FLOOR, "patrol=300 speed=90 facing=right");
        stage_run(stage, "120");
        assert_between(fixed_floor(stage_feet(stage, enemy).x), FAR + 176, FAR + 180);
        stage_destroy(stage);
    }
}

TEST(a_slow_guard_runs_slowly_too)
{
    int gained[2];
    for (int slow = 0; slow < 2; slow++) {
        Stage *stage = stage_yard(FAR - 130, false);
        stage_add(stage, "guard", FAR, YARD_FLOOR, slow ? "patrol=0 speed=18" : "patrol=0");
        stage_until_state(stage, 0, 0, "chase", 300);
        stage_run(stage, "20");
        int before = stage_distance(stage, 0);
        stage_run(stage, "15");
        gained[slow] = before - stage_distance(stage, 0);
        stage_destroy(stage);
    }
    assert_between(gained[0], 27, 29);
    assert_between(gained[1], 13, 15);
}

TEST(a_small_enemy_bears_as_many_blows_as_its_health)
{
    for (int i = 0; i < 2; i++) {
        Stage *stage = gated_yard();
        int enemy = stage_add(stage, enemies[i], FAR, YARD_FLOOR, "patrol=0 health=3");
        cut(stage, enemy);
        cut(stage, enemy);
        assert_int_equal(stage_report(stage, enemy).health, 1);
        assert_int_equal(stage->counts[EVENT_WOUND], 2);
        assert_int_equal(stage->counts[EVENT_DEFEAT], 0);
        cut(stage, enemy);
        assert_int_equal(stage->counts[EVENT_DEFEAT], 1);
        stage_destroy(stage);
    }
}

TEST(a_surprise_takes_only_a_usual_guards_health_from_a_tough_one)
{
    Stage *stage = gated_yard();
    int guard = stage_add(stage, "guard", FAR, YARD_FLOOR, "patrol=0 health=8");
    cut(stage, guard);
    assert_int_equal(stage_report(stage, guard).health, 5);
    assert_string_equal(stage_state(stage, guard), "chase");
    stage_destroy(stage);
}

TEST(a_spawner_lets_its_count_out_one_a_period_while_it_has_power)
{
    Stage *stage = gated_yard();
    stage_add(stage, "spawner", FAR, YARD_FLOOR, "kind=Guard count=3 period=40");
    stage_add_box(stage, "trigger", 280, 0, 40, YARD_FLOOR, "target=2");
    stage_run(stage, "100");
    assert_int_equal(count_out(stage, "guard"), 0);

    stage_warp(stage, 300, YARD_FLOOR);
    assert_int_equal(stage_until(stage, 0, EVENT_SPAWN, 100), 2);
    assert_int_equal(stage->latest[EVENT_SPAWN].id, 0);
    assert_int_equal(stage_until(stage, 0, EVENT_SPAWN, 100), 40);
    stage_warp(stage, START, YARD_FLOOR);
    stage_run(stage, "200");
    assert_int_equal(count_out(stage, "guard"), 2);

    stage_warp(stage, 300, YARD_FLOOR);
    stage_run(stage, "300");
    assert_int_equal(count_out(stage, "guard"), 3);
    assert_true(level_offers_stealth(stage->level));
    stage_destroy(stage);
}

TEST(a_spawner_is_on_once_all_are_down_and_a_checkpoint_keeps_that)
{
    Stage *stage = gated_yard();
    stage_add(stage, "spawner", FAR, YARD_FLOOR,
              "count=2 period=200 invert=true patrol=0 target=1");
    stage_add(stage, "checkpoint", 300, YARD_FLOOR, "");
    stage_run(stage, "5");
    IndexList brood = stage->level->placements[1].brood;
    cut(stage, brood.items[0]);
    stage_run(stage, "200");
    assert_int_equal(stage_actor(stage, 0)->power, 0);
    cut(stage, brood.items[1]);
    assert_int_equal(stage_actor(stage, 0)->power, 1);

    stage_warp(stage, 300, YARD_FLOOR);
    stage_run(stage, "5\n1 restart\n300");
    assert_int_equal(stage_actor(stage, 0)->power, 1);
    assert_int_equal(count_out(stage, "crab"), 0);
    stage_destroy(stage);
}

TEST(a_spawner_passes_on_only_the_properties_that_it_is_given)
{
    Stage *stage = gated_yard();
    stage_add(stage, "spawner", FAR, YARD_FLOOR,
              "kind=hound health=7 sprite=wolf facing=right target=1");
    stage_start(stage);
    const Placement *hound = &stage->level->placements[2];
    assert_int_equal(placement_value(hound, "health").number, 7);
    assert_int_equal(placement_value(hound, "facing").number, 1);
    assert_int_equal(placement_value(hound, "speed").number, PIXELS(44));
    assert_string_equal(placement_value(hound, "sprite").text, "wolf");
    assert_int_equal(hound->targets.count, 0);
    stage_destroy(stage);
}

TEST(a_coin_from_a_spawner_is_counted_once_however_often_he_dies)
{
    Stage *stage = gated_yard();
    stage_add(stage, "spawner", START, YARD_FLOOR, "kind=coin count=3 period=50 invert=true");
    stage_run(stage, "60\n1 restart\n300\n1 restart\n300");
    assert_int_equal(stage->level->coins.count, 3);
    assert_int_equal(stage->world->progress.coins, 3);
    stage_destroy(stage);
}

TEST(a_barrel_is_not_let_out_into_a_hero_or_another_barrel)
{
    Stage *stage = gated_yard();
    stage_add(stage, "spawner", START, YARD_FLOOR, "kind=barrel count=2 period=1 invert=true");
    stage_run(stage, "30");
    assert_int_equal(count_out(stage, "barrel"), 0);
    stage_run(stage, "60 right");
    assert_int_equal(count_out(stage, "barrel"), 1);
    stage_destroy(stage);
}

static void assert_refused(const char *properties, int spawners, const char *wanted)
{
    Stage *stage = gated_yard();
    for (int i = 0; i < spawners; i++) {
        stage_add(stage, "spawner", FAR, YARD_FLOOR, properties);
    }
    Error error;
    assert_false(stage_try_start(stage, NULL, &error));
    assert_contains(error.text, wanted);
    stage_destroy(stage);
}

TEST(a_spawner_of_the_wrong_thing_or_of_too_many_is_refused)
{
    assert_refused("kind=gaurd", 1,
                   "object 2 (spawner): \"kind\" is \"gaurd\"; did you mean \"guard\"?");
    const char *const wrong[] = {"spawner", "admiral", "exit", "cannonball", "player", ""};
    for (int i = 0; i < COUNT_OF(wrong); i++) {
        char properties[32];
        snprintf(properties, sizeof properties, "kind=%s", wrong[i]);
        assert_refused(properties, 1, "must be an enemy, a barrel or a pickup");
    }
    assert_refused("count=256", 16, "past the limit of 4096");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_enemy_is_a_switch_that_is_on_while_it_is_down),
        cmocka_unit_test(a_guard_who_is_woken_turns_off_again),
        cmocka_unit_test(every_enemy_patrols_at_its_speed),
        cmocka_unit_test(a_slow_guard_runs_slowly_too),
        cmocka_unit_test(a_small_enemy_bears_as_many_blows_as_its_health),
        cmocka_unit_test(a_surprise_takes_only_a_usual_guards_health_from_a_tough_one),
        cmocka_unit_test(a_spawner_lets_its_count_out_one_a_period_while_it_has_power),
        cmocka_unit_test(a_spawner_is_on_once_all_are_down_and_a_checkpoint_keeps_that),
        cmocka_unit_test(a_spawner_passes_on_only_the_properties_that_it_is_given),
        cmocka_unit_test(a_coin_from_a_spawner_is_counted_once_however_often_he_dies),
        cmocka_unit_test(a_barrel_is_not_let_out_into_a_hero_or_another_barrel),
        cmocka_unit_test(a_spawner_of_the_wrong_thing_or_of_too_many_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
