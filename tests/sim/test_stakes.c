// The map properties `hearts`, `empty_hearts` and `stakes`.
#include "squall/sim/crew.h"
#include "squall/sim/stakes.h"
#include "support/stage.h"

// There is a bottomless pit to his left.
static Stage *stage_with(int hearts, int empty_hearts, bool has_stakes)
{
    Stage *stage =
        stage_create_under(2, ROWS("", "", "", "      @", "#    #########################"), false);
    stage->level->settings[LEVEL_HEARTS].number = hearts;
    stage->level->settings[LEVEL_EMPTY_HEARTS].number = empty_hearts;
    stage->level->settings[LEVEL_STAKES].number = has_stakes;
    return stage;
}

static void fall(Stage *stage, int number)
{
    int buttons[MAX_HEROES] = {0};
    const Hero *hero = &stage->world->heroes[number];
    for (int ticks = 0; hero->mode != HERO_DEAD; ticks++) {
        assert_between(ticks, 0, 600);
        buttons[number] = hero->body.grounded ? BUTTON_LEFT : 0;
        stage_tick_crew(stage, buttons, 1);
    }
}

static void wait_for_return(Stage *stage)
{
    stage_tick_crew(stage, (int[MAX_HEROES]){0}, 5 * TICKS_PER_SECOND);
}

TEST(without_stakes_a_checkpoint_or_a_death_fills_all_the_levels_hearts)
{
    for (int by_death = 0; by_death < 2; by_death++) {
        Stage *stage = stage_with(5, 3, false);
        stage_add(stage, "checkpoint", 160, 64, "");
        stage_start(stage);
        assert_int_equal(stage->hero->hearts, 2);
        if (by_death) {
            fall(stage, 0);
            wait_for_return(stage);
        } else {
            stage_run(stage, "40 right");
        }
        assert_int_equal(stage->hero->hearts, 5);
        stage_destroy(stage);
    }
}

TEST(under_stakes_only_a_pickup_gives_anything_back_and_only_once)
{
    Stage *stage = stage_with(5, 2, true);
    stage_add(stage, "checkpoint", 130, 64, "");
    stage_add(stage, "heart", 200, 64, "");
    stage_run(stage, "1 fire\n30\n20 right");
    assert_int_equal(stage->counts[EVENT_CHECKPOINT], 1);
    assert_int_equal(stage->hero->hearts, 3);
    assert_int_equal(stage->hero->shots, 2);
    stage_run(stage, "40 right");
    assert_int_equal(stage->hero->hearts, 4);

    fall(stage, 0);
    wait_for_return(stage);
    assert_int_equal(stage->counts[EVENT_RESPAWN], 1);
    stage_run(stage, "60 right");
    assert_int_equal(stage->hero->hearts, 3);
    assert_int_equal(stage->hero->shots, 2);
    assert_int_equal(stage->world->progress.wounds, 1);
    stage_destroy(stage);
}

TEST(going_back_from_the_air_costs_a_heart_but_never_the_last)
{
    Stage *stage = stage_with(2, 0, true);
    stage_tick(stage, BUTTON_RESTART);
    assert_int_equal(stage->hero->hearts, 2);
    for (int i = 0; i < 2; i++) {
        stage_run(stage, "5 jump");
        stage_tick(stage, BUTTON_RESTART);
        assert_int_equal(stage->hero->hearts, 1);
    }
    assert_int_equal(stage->counts[EVENT_RESPAWN], 3);
    assert_int_equal(stage->world->progress.wounds, 1);
    stage_destroy(stage);
}

TEST(with_the_last_heart_the_level_is_lost_and_starts_over)
{
    Stage *stage = stage_with(4, 2, true);
    stage_add(stage, "checkpoint", 130, 64, "");
    int coin = stage_add(stage, "coin", 150, 64, "");
    stage_run(stage, "40 right");
    fall(stage, 0);
    assert_false(stakes_are_lost(stage->world, stage->level));
    wait_for_return(stage);
    assert_int_equal(stage->world->progress.coins, 1);

    fall(stage, 0);
    assert_true(stakes_are_lost(stage->world, stage->level));
    wait_for_return(stage);
    assert_int_equal(stage->hero->hearts, 2);
    assert_int_equal(stage->world->progress.checkpoint, FROM_START);
    assert_int_equal(stage->world->progress.coins, 0);
    assert_false(stage_actor(stage, coin)->gone);
    stage_destroy(stage);
}

TEST(a_crew_shares_its_hearts_and_is_lost_with_the_last_of_them)
{
    Stage *stage = stage_with(2, 0, true);
    stage_set_crew(stage, 2);
    const Hero *heroes = stage->world->heroes;
    const int left[][2] = {{2, 1}, {1, 1}, {1, 0}};
    for (int i = 0; i < COUNT_OF(left); i++) {
        fall(stage, 1);
        wait_for_return(stage);
        assert_int_equal(heroes[0].hearts, left[i][0]);
        assert_int_equal(heroes[1].hearts, left[i][1]);
        assert_int_equal(heroes[1].mode, left[i][1] > 0 ? HERO_FREE : HERO_DEAD);
    }
    stage_tick(stage, BUTTON_RESTART);
    assert_int_equal(heroes[1].mode, HERO_DEAD);
    assert_false(stakes_are_lost(stage->world, stage->level));
    fall(stage, 0);
    assert_true(stakes_are_lost(stage->world, stage->level));
    stage_destroy(stage);
}

TEST(one_who_goes_ashore_with_the_last_heart_leaves_it_to_his_mate)
{
    Stage *stage = stage_with(1, 0, true);
    stage_set_crew(stage, 2);
    fall(stage, 0);
    stage_tick_crew(stage, (int[MAX_HEROES]){0, BUTTON_LEAVE}, 1);
    assert_int_equal(crew_size(stage->world), 1);
    assert_false(stakes_are_lost(stage->world, stage->level));
    wait_for_return(stage);
    assert_int_equal(stage->hero->mode, HERO_FREE);
    assert_int_equal(stage->hero->hearts + stage->world->heroes[1].hearts, 1);
    stage_destroy(stage);
}

TEST(one_who_comes_back_aboard_at_a_respawn_has_the_hearts_that_he_left_with)
{
    Stage *stage = stage_with(3, 0, true);
    stage_set_crew(stage, 2);
    fall(stage, 1);
    wait_for_return(stage);
    stage_tick_crew(stage, (int[MAX_HEROES]){0, BUTTON_LEAVE}, 1);
    stage_tick_crew(stage, (int[MAX_HEROES]){BUTTON_RESTART}, 1);
    stage_tick_crew(stage, (int[MAX_HEROES]){0, BUTTON_JOIN}, 1);
    wait_for_return(stage);
    assert_int_equal(stage->world->heroes[1].mode, HERO_FREE);
    assert_int_equal(stage->world->heroes[1].hearts, 2);
    stage_destroy(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_stakes_a_checkpoint_or_a_death_fills_all_the_levels_hearts),
        cmocka_unit_test(under_stakes_only_a_pickup_gives_anything_back_and_only_once),
        cmocka_unit_test(going_back_from_the_air_costs_a_heart_but_never_the_last),
        cmocka_unit_test(with_the_last_heart_the_level_is_lost_and_starts_over),
        cmocka_unit_test(a_crew_shares_its_hearts_and_is_lost_with_the_last_of_them),
        cmocka_unit_test(one_who_goes_ashore_with_the_last_heart_leaves_it_to_his_mate),
        cmocka_unit_test(one_who_comes_back_aboard_at_a_respawn_has_the_hearts_that_he_left_with),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
