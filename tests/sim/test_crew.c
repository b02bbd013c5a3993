// A world with more than one hero; and a hero's hold on what was spawned.
#include <stdlib.h>

#include "squall/sim/crew.h"
#include "squall/sim/sight.h"
#include "support/snapshot.h"
#include "support/watch.h"

static Stage *crew_stage(void)
{
    return stage_create_under(2, ROWS("", "", "", "     @", "##  ##########################"),
                              false);
}

static void play(Stage *stage, int first, int second, int ticks)
{
    stage_tick_crew(stage, (int[MAX_HEROES]){first, second}, ticks);
}

static void put(Stage *stage, int number, int x, int y)
{
    Hero *hero = &stage->world->heroes[number];
    hero->body.box = box_on_feet((Vec){PIXELS(x), PIXELS(y)}, HERO_WIDTH, HERO_HEIGHT);
    hero->last_bottom = PIXELS(y);
}

static int feet_y(const Hero *hero)
{
    return fixed_floor(box_bottom(hero->body.box));
}

// Holds the buttons until an event. Returns the ticks that took, and fails after `limit`.
static int play_until(Stage *stage, int first, int second, EventType type, int limit)
{
    int before = stage->counts[type];
    int ticks = 0;
    for (; stage->counts[type] == before; ticks++) {
        assert_true(ticks < limit);
        play(stage, first, second, 1);
    }
    return ticks;
}

TEST(a_world_holds_four_heroes_and_each_follows_his_own_input)
{
    Stage *stage = crew_stage();
    stage_set_crew(stage, MAX_HEROES);

    const Hero *heroes = stage->world->heroes;
    play(stage, 0, BUTTON_RIGHT | BUTTON_JUMP, 20);
    assert_true(heroes[1].body.box.x > heroes[0].body.box.x + PIXELS(32));
    assert_int_equal(heroes[3].body.box.x, heroes[0].body.box.x);
    assert_int_equal(stage->counts[EVENT_JUMP], 1);
    assert_int_equal(stage->latest[EVENT_JUMP].hero, 1);

    World *copy = world_create();
    world_copy(copy, stage->world);
    assert_true(snapshot_hash(copy) == snapshot_hash(stage->world));
    assert_int_equal(copy->heroes[3].number, 3);
    free(copy);
    stage_destroy(stage);
}

TEST(touch_use_and_blows_go_to_the_hero_who_is_there)
{
    Stage *stage = crew_stage();
    stage_add(stage, "powder", 120, 64, "");
    stage_add(stage, "barrel", 180, 64, "fixed=true");
    stage_add(stage, "cannon", 300, 64, "offset=110 speed=600 period=1000");
    stage_set_crew(stage, 2);

    const Hero *heroes = stage->world->heroes;
    play(stage, 0, BUTTON_RIGHT, 50);
    play(stage, 0, BUTTON_USE, 1);
    assert_int_equal(heroes[1].shots, heroes[0].shots + 3);
    assert_true(heroes[0].mode == HERO_FREE && heroes[1].mode == HERO_HIDING);

    // The ball smashes the barrel, and he is the one who comes out of it.
    play(stage, 0, 0, 90);
    assert_int_equal(heroes[1].mode, HERO_FREE);
    assert_int_equal(stage->latest[EVENT_HIDE].hero, 1);
    stage_destroy(stage);
}

TEST(their_weights_add_up_and_a_platform_carries_them_all)
{
    Stage *stage = crew_stage();
    int plate = stage_add(stage, "plate", 88, 64, "weight=40");
    stage_set_crew(stage, 2);
    play(stage, 0, 0, 2);
    assert_string_equal(stage_state(stage, plate), "down");
    play(stage, 0, BUTTON_RIGHT, 20);
    assert_string_equal(stage_state(stage, plate), "up");
    stage_destroy(stage);

    stage = stage_create_under(2, ROWS("", " @", "", "", "################"), false);
    stage_add_box(stage, "platform", 0, 32, 48, 8, "dx=100 speed=60");
    stage_set_crew(stage, 3);
    play(stage, 0, 0, 60);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(box_feet(stage->world->heroes[i].body.box).x, PIXELS(24 + 60));
    }
    stage_destroy(stage);
}

TEST(the_fallen_are_carried_back_within_three_seconds_and_the_world_goes_on)
{
    Stage *stage = crew_stage();
    stage_set_crew(stage, 2);
    const Hero *mate = &stage->world->heroes[1];
    play_until(stage, 0, BUTTON_LEFT | BUTTON_SNEAK, EVENT_DEATH, 180);
    assert_between(play_until(stage, 0, 0, EVENT_RESCUE, 600), 90, 180);
    assert_true(vec_equal(box_feet(mate->body.box), box_feet(stage->hero->body.box)));
    assert_true(mate->mode == HERO_FREE && mate->hearts == HERO_HEARTS && mate->invulnerable > 0);
    assert_int_equal(stage->counts[EVENT_RESPAWN], 0);
    assert_int_equal(stage->world->clock, stage->world->tick);
    assert_int_equal(stage->world->progress.defeats, 0);
    stage_destroy(stage);
}

TEST(the_world_starts_again_only_when_all_are_down)
{
    Stage *stage = crew_stage();
    stage_set_crew(stage, 2);
    play(stage, 0, BUTTON_LEFT | BUTTON_SNEAK, 40);
    play_until(stage, BUTTON_LEFT | BUTTON_SNEAK, BUTTON_LEFT | BUTTON_SNEAK, EVENT_FETCH, 180);
    assert_int_equal(stage->counts[EVENT_RESPAWN], 0);
    play_until(stage, 0, 0, EVENT_RESPAWN, 90);
    assert_int_equal(stage->counts[EVENT_RESPAWN], 2);
    assert_int_equal(stage->world->progress.defeats, 1);
    assert_true(stage->world->heroes[1].mode == HERO_FREE && stage->hero->mode == HERO_FREE);
    stage_destroy(stage);
}

TEST(a_checkpoint_brings_back_the_fallen_at_once_and_heals_everyone)
{
    Stage *stage = crew_stage();
    stage_add(stage, "checkpoint", 120, 64, "");
    stage_set_crew(stage, 3);
    Hero *heroes = stage->world->heroes;
    heroes[2].hearts = 1;
    play_until(stage, 0, BUTTON_LEFT | BUTTON_SNEAK, EVENT_DEATH, 180);
    assert_between(play_until(stage, BUTTON_RIGHT, 0, EVENT_CHECKPOINT, 60), 1, 20);
    assert_true(heroes[1].mode == HERO_FREE && box_feet(heroes[1].body.box).x == PIXELS(120));
    assert_int_equal(heroes[1].hearts + heroes[2].hearts, 2 * HERO_HEARTS);
    stage_destroy(stage);
}

MIRRORED_TEST(whoever_is_left_behind_is_fetched_with_the_hearts_that_he_had)
{
    for (int runner = 0; runner < 2; runner++) {
        Stage *stage = stage_yard(100, mirrored);
        stage_set_crew(stage, 2);
        Hero *left = &stage->world->heroes[!runner];
        left->hearts = 2;
        int buttons[] = {runner == 0 ? BUTTON_RIGHT : 0, runner == 1 ? BUTTON_RIGHT : 0};
        assert_between(play_until(stage, buttons[0], buttons[1], EVENT_FETCH, 300), 225, 235);
        assert_int_equal(left->mode, HERO_CARRIED);
        assert_between(play_until(stage, buttons[0], buttons[1], EVENT_RESCUE, 300), 30, 120);
        assert_int_equal(left->body.box.x, stage->world->heroes[runner].body.box.x);
        assert_int_equal(left->hearts, 2);
        assert_int_equal(stage->world->progress.deaths, 0);
        stage_destroy(stage);
    }
}

TEST(one_who_turns_back_is_fetched_unless_the_other_has_put_down_his_pad)
{
    for (int dozes = 0; dozes < 2; dozes++) {
        Stage *stage = stage_yard(100, false);
        stage_set_crew(stage, 2);
        play(stage, BUTTON_RIGHT, BUTTON_RIGHT, 300);
        play(stage, BUTTON_SNEAK, dozes ? 0 : BUTTON_SNEAK, 600);
        play_until(stage, BUTTON_LEFT, 0, EVENT_FETCH, 300);
        assert_int_equal(stage->latest[EVENT_FETCH].hero, dozes);
        stage_destroy(stage);
    }
}

TEST(one_who_was_left_behind_is_put_back_if_the_leader_falls)
{
    Stage *stage = stage_create_under(
        2, ROWS("", "", "", " @", "######################################       #"), false);
    stage_set_crew(stage, 2);
    Vec start = box_feet(stage->hero->body.box);
    play_until(stage, BUTTON_RIGHT, 0, EVENT_DEATH, 400);
    assert_int_equal(stage->world->heroes[1].mode, HERO_CARRIED);
    play_until(stage, 0, 0, EVENT_RESCUE, 180);
    assert_true(vec_equal(box_feet(stage->world->heroes[1].body.box), start));
    play_until(stage, 0, 0, EVENT_RESCUE, 180);
    assert_int_equal(stage->counts[EVENT_RESPAWN], 0);
    stage_destroy(stage);
}

TEST(heroes_join_and_leave_at_any_tick_but_the_last_one_stays)
{
    Stage *stage = stage_yard(100, false);
    stage_run(stage, "30 right");
    World *world = stage->world;
    stage_tick_crew(stage, (int[MAX_HEROES]){[2] = BUTTON_JOIN}, 1);
    assert_int_equal(crew_aboard(world), 1 | 4);
    play_until(stage, 0, 0, EVENT_RESCUE, 90);
    assert_int_equal(world->heroes[2].body.box.x, stage->hero->body.box.x);

    stage->hero->hearts = 1;
    stage_tick_crew(stage, (int[MAX_HEROES]){BUTTON_LEAVE, 0, BUTTON_LEAVE}, 5);
    assert_int_equal(crew_aboard(world), 4);
    stage_tick_crew(stage, (int[MAX_HEROES]){BUTTON_RESTART}, 1);
    assert_int_equal(stage->counts[EVENT_RESPAWN], 0);
    play_until(stage, BUTTON_JOIN, 0, EVENT_RESCUE, 90);
    assert_int_equal(stage->hero->hearts, 1);
    assert_int_equal(world->progress.crew, 2);
    stage_destroy(stage);

    stage = stage_create(ROWS("@", "#"), false);
    play(stage, 0, BUTTON_JOIN, 2);
    assert_int_equal(stage->world->hero_count, 1);
    stage_destroy(stage);
}

TEST(one_who_is_ashore_or_carried_sets_off_nothing)
{
    Stage *stage = stage_yard(100, false);
    int trigger = stage_add_box(stage, "trigger", 60, 0, 80, YARD_FLOOR, "");
    stage_set_crew(stage, 2);
    play(stage, BUTTON_RIGHT, 0, 100);
    assert_string_equal(stage_state(stage, trigger), "on");
    play(stage, 0, BUTTON_LEAVE, 2);
    assert_string_equal(stage_state(stage, trigger), "off");
    play(stage, 0, BUTTON_JOIN, 1);
    put(stage, 1, 100, 100);
    play(stage, 0, 0, 1);
    assert_string_equal(stage_state(stage, trigger), "off");
    stage_destroy(stage);
}

static int highest_leap(int second_try)
{
    Stage *stage = stage_yard(100, false);
    stage_set_crew(stage, 2);
    int top = YARD_FLOOR;
    for (int tick = 0; tick < 90; tick++) {
        play(stage, tick < 24 ? BUTTON_JUMP : tick < 50 ? second_try : 0, 0, 1);
        top = int_min(top, feet_y(stage->hero));
    }
    assert_int_equal(feet_y(&stage->world->heroes[1]), YARD_FLOOR);
    stage_destroy(stage);
    return YARD_FLOOR - top;
}

TEST(he_springs_off_a_mate_with_jump_held_and_else_falls_through_him)
{
    assert_between(highest_leap(0), 48, 56);
    assert_between(highest_leap(BUTTON_JUMP), 108, 120);
}

MIRRORED_TEST(he_hooks_a_mate_on_a_ledge_and_reels_himself_up)
{
    Stage *stage = stage_create_under(2,
                                      ROWS("", "", "", "", "      ####", "      ####", "      ####",
                                           "      ####", "      ####", "   @  ####", "##########"),
                                      mirrored);
    stage_set_crew(stage, 2);
    play(stage, BUTTON_HOOK, 0, 2);
    assert_false(hero_is_roped(stage->hero));

    put(stage, 1, mirrored ? 160 - 110 : 110, 64);
    play(stage, BUTTON_HOOK | BUTTON_UP, 0, 90);
    assert_int_equal(stage->hero->ring, hero_id(&stage->world->heroes[1]));
    assert_int_equal(stage->counts[EVENT_NOISE], 0);
    play(stage, BUTTON_JUMP | BUTTON_RIGHT, 0, 14);
    play(stage, 0, 0, 30);
    assert_int_equal(feet_y(stage->hero), 64);
    stage_destroy(stage);
}

TEST(from_straight_below_a_kick_takes_him_up_onto_a_mates_plank)
{
    Stage *stage = stage_create_under(
        2, ROWS("", "", "", "  ----", "", "", "", "", "   @", "##########"), false);
    stage_set_crew(stage, 2);
    put(stage, 1, 56, 48);
    play(stage, BUTTON_HOOK | BUTTON_UP, 0, 90);
    play(stage, BUTTON_JUMP, 0, 1);
    play(stage, 0, 0, 50);
    assert_int_equal(feet_y(stage->hero), 48);
    stage_destroy(stage);
}

TEST(a_rope_needs_a_mate_who_is_held_up_and_goes_when_he_does)
{
    Stage *stage = stage_create_under(
        2, ROWS("", "", "", "  ----", "", "", "", "", "   @", "##########"), false);
    stage_set_crew(stage, 2);
    put(stage, 1, 130, 60);
    play(stage, 0, 0, 1);
    play(stage, BUTTON_HOOK, 0, 10);
    assert_int_equal(stage->counts[EVENT_HOOK], 0);

    put(stage, 1, 60, 40);
    play(stage, BUTTON_HOOK | BUTTON_UP, 0, 40);
    assert_true(hero_is_roped(stage->hero) && !stage->hero->body.grounded);
    play(stage, BUTTON_HOOK, BUTTON_LEAVE, 1);
    assert_false(hero_is_roped(stage->hero));
    stage_destroy(stage);
}

TEST(a_watcher_outside_the_frame_sees_nobody_and_shows_no_cone)
{
    for (int is_spread = 0; is_spread < 2; is_spread++) {
        Stage *stage = stage_yard(800, false);
        stage_add(stage, "guard", 920, YARD_FLOOR, "patrol=0");
        stage_set_crew(stage, 2);
        put(stage, 0, 600, YARD_FLOOR);
        put(stage, 1, is_spread ? 240 : 600, YARD_FLOOR);
        play(stage, 0, 0, 60);
        put(stage, 0, 800, YARD_FLOOR);
        play(stage, 0, 0, 120);

        Scene scene;
        Cone cone;
        scene_init(&scene, stage->world, stage->level);
        assert_int_equal(sight_cone(&scene, 0, &cone), !is_spread);
        assert_int_equal(stage->world->progress.seen, !is_spread);
        stage_destroy(stage);
    }
}

TEST(one_at_the_exit_wins_for_all)
{
    Stage *stage = stage_yard(100, false);
    stage_add(stage, "exit", 200, YARD_FLOOR, "");
    stage_set_crew(stage, 2);
    play_until(stage, 0, BUTTON_RIGHT, EVENT_WIN, 90);
    play(stage, BUTTON_RIGHT, 0, 60);
    assert_int_equal(stage->hero->mode, HERO_WON);
    assert_int_equal(stage->counts[EVENT_WIN], 1);
    stage_destroy(stage);
}

TEST(he_stays_in_a_spawned_barrel_when_what_was_spawned_before_it_goes)
{
    Stage *stage = crew_stage();
    stage_run(stage, "1 fire");
    Error error;
    Change barrel = {
        .type = CHANGE_SPAWN, .subject = KIND_BARREL, .place = {PIXELS(72), PIXELS(64)}};
    assert_true(world_change(stage->world, stage->level, barrel, &error));
    stage_run(stage, "12 left\n1 use");
    assert_int_equal(stage->hero->hiding_place, 1);

    assert_true(stage_until(stage, 0, EVENT_IMPACT, 60) > 0);
    stage_run(stage, "2");
    assert_true(hero_hides_in(stage->hero, 0));
    assert_string_equal(stage_state(stage, 0), "occupied");
    stage_destroy(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_world_holds_four_heroes_and_each_follows_his_own_input),
        cmocka_unit_test(touch_use_and_blows_go_to_the_hero_who_is_there),
        cmocka_unit_test(their_weights_add_up_and_a_platform_carries_them_all),
        cmocka_unit_test(the_fallen_are_carried_back_within_three_seconds_and_the_world_goes_on),
        cmocka_unit_test(the_world_starts_again_only_when_all_are_down),
        cmocka_unit_test(a_checkpoint_brings_back_the_fallen_at_once_and_heals_everyone),
        cmocka_unit_test(whoever_is_left_behind_is_fetched_with_the_hearts_that_he_had),
        cmocka_unit_test(one_who_turns_back_is_fetched_unless_the_other_has_put_down_his_pad),
        cmocka_unit_test(one_who_was_left_behind_is_put_back_if_the_leader_falls),
        cmocka_unit_test(heroes_join_and_leave_at_any_tick_but_the_last_one_stays),
        cmocka_unit_test(one_who_is_ashore_or_carried_sets_off_nothing),
        cmocka_unit_test(he_springs_off_a_mate_with_jump_held_and_else_falls_through_him),
        cmocka_unit_test(he_hooks_a_mate_on_a_ledge_and_reels_himself_up),
        cmocka_unit_test(from_straight_below_a_kick_takes_him_up_onto_a_mates_plank),
        cmocka_unit_test(a_rope_needs_a_mate_who_is_held_up_and_goes_when_he_does),
        cmocka_unit_test(a_watcher_outside_the_frame_sees_nobody_and_shows_no_cone),
        cmocka_unit_test(one_at_the_exit_wins_for_all),
        cmocka_unit_test(he_stays_in_a_spawned_barrel_when_what_was_spawned_before_it_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
