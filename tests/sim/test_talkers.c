// Talkers say what they should, once, and neither they nor views change anything in play.
#include <string.h>

#include "squall/base/rng.h"
#include "squall/sim/talker.h"
#include "squall/sim/view_zone.h"
#include "support/solving.h"

static Stage *create_yard(void)
{
    return stage_create_under(
        2,
        ROWS("                                        ", "                                        ",
             "                                        ", " @                                      ",
             "########################################"),
        false);
}

static int add_talker(Stage *stage, int x, const char *properties, const char *text)
{
    int index = stage_add(stage, "talker", x, 64, properties);
    Placement *placement = &stage->level->placements[index];
    placement->values[property_find(talker_kind.properties, "text")].text = text;
    return index;
}

static void restart(Stage *stage)
{
    int respawns = stage->counts[EVENT_RESPAWN];
    stage_tick(stage, BUTTON_RESTART);
    assert_int_equal(stage->counts[EVENT_RESPAWN], respawns + 1);
}

TEST(one_that_is_spoken_to_says_each_line_and_may_be_asked_again)
{
    Stage *stage = create_yard();
    add_talker(stage, 32, "who=tolly", "One.\n\n  \r\nTwo.\r\nThree.\n");
    stage_run(stage, "30");
    assert_int_equal(stage->counts[EVENT_SAY], 0);
    stage_run(stage, "1 use\n30");
    assert_int_equal(stage->counts[EVENT_SAY], 3);
    assert_int_equal(stage->latest[EVENT_SAY].value, 2);
    restart(stage);
    stage_run(stage, "30\n1 use\n30");
    assert_int_equal(stage->counts[EVENT_SAY], 6);
    stage_destroy(stage);
}

TEST(a_hint_comes_again_only_while_it_is_due)
{
    Stage *stage = create_yard();
    add_talker(stage, 32, "who=biscuit near=48 again=100", "One.");
    stage_run(stage, "100");
    assert_int_equal(stage->counts[EVENT_SAY], 1);
    stage_run(stage, "10");
    assert_int_equal(stage->counts[EVENT_SAY], 2);
    stage_run(stage, "60 right\n300");
    assert_int_equal(stage->counts[EVENT_SAY], 2);
    stage_run(stage, "60 left");
    assert_int_equal(stage->counts[EVENT_SAY], 3);
    stage_destroy(stage);
}

TEST(a_powered_one_ignores_use_and_does_not_repeat_after_a_death)
{
    Stage *stage = create_yard();
    stage_add(stage, "plate", 100, 64, "target=2");
    add_talker(stage, 32, "who=kit", "One.\nTwo.");
    stage_run(stage, "1 use\n30");
    assert_int_equal(stage->counts[EVENT_SAY], 0);
    for (int life = 0; life < 2; life++) {
        stage_run(stage, "60 right");
        assert_int_equal(stage->counts[EVENT_SAY], 2);
        restart(stage);
    }
    stage_destroy(stage);
}

TEST(one_with_near_speaks_as_the_hero_comes)
{
    Stage *stage = create_yard();
    add_talker(stage, 300, "near=64", "Ahoy.");
    assert_true(stage_until(stage, BUTTON_RIGHT, EVENT_SAY, 200) > 0);
    assert_between(stage_feet(stage, HERO).x, PIXELS(236), PIXELS(240));
    stage_destroy(stage);
}

TEST(use_beside_a_lever_and_a_nearer_talker_works_the_lever)
{
    Stage *stage = create_yard();
    stage_add(stage, "lever", 14, 64, "");
    add_talker(stage, 30, "", "Hands off.");
    stage_run(stage, "1 use\n10");
    assert_int_equal(stage->counts[EVENT_LEVER], 1);
    assert_int_equal(stage->counts[EVENT_SAY], 0);
    stage_destroy(stage);
}

TEST(guards_gossip_only_while_unaware)
{
    for (int is_seen = 0; is_seen < 2; is_seen++) {
        Stage *stage = create_yard();
        stage_add(stage, "guard", 150, 64, is_seen ? "patrol=0" : "patrol=0 facing=right");
        int talker = add_talker(stage, 600, "speaker=1 near=100", "Quiet night.");
        stage_run(stage, "20");
        assert_int_equal(stage->counts[EVENT_SAY], 0);
        stage_run(stage, "70 right sneak");
        Speech speech = talker_speech(stage->level, talker);
        assert_string_equal(speech.who, "guard");
        assert_int_equal(speech_is_undisturbed(&speech, stage->world, stage->level), !is_seen);
        assert_int_equal(stage->counts[EVENT_SAY], !is_seen);
        stage_destroy(stage);
    }
}

TEST(only_a_known_name_is_taken_off_a_line)
{
    static const struct {
        const char *text, *who, *mood, *words;
    } cases[] = {
        {"kit (Cross): Oi.", "kit", "Cross", "Oi."},
        {" KIT:  Oi: you. ", "kit", "", "Oi: you."},
        {"mate(glad): Aye.", "Mate", "glad", "Aye."},
        {"Warning: crabs.", "Mate", "", "Warning: crabs."},
        {"kit (to himself): Hm.", "Mate", "", "kit (to himself): Hm."},
        {"kit: ", "Mate", "", "kit:"},
        {"kit:%s", "kit", "", "%s"},
        {"kit (", "Mate", "", "kit ("},
    };
    const Listing cast = {.names = (const char *[]){"kit"}, .count = 1};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        SpokenLine line;
        const char *cursor = cases[i].text;
        assert_true(speech_next_line(&(Speech){.who = "Mate"}, &cast, &cursor, &line));
        assert_string_equal(line.who, cases[i].who);
        assert_string_equal(line.mood, cases[i].mood);
        assert_int_equal(line.length, strlen(cases[i].words));
        assert_memory_equal(line.words, cases[i].words, (size_t)line.length);
    }
}

TEST(being_a_speaker_does_not_make_an_actor_wait_for_a_switch)
{
    Stage *stage = create_yard();
    int flood = stage_add_box(stage, "flood", 300, 0, 64, 64, "");
    add_talker(stage, 32, "speaker=1", "Glug.");
    stage_start(stage);
    assert_false(stage->level->placements[flood].is_linked);
    stage_destroy(stage);
}

TEST(a_view_needs_power_only_if_it_is_linked)
{
    Stage *stage = create_yard();
    stage_add(stage, "lever", 30, 64, "target=2");
    int linked = stage_add_box(stage, "view", 0, 0, 100, 64, "");
    int plain = stage_add_box(stage, "view", 0, 0, 100, 64, "");
    stage_run(stage, "1");
    assert_true(view_zone_is_on(stage->world, stage->level, plain));
    assert_false(view_zone_is_on(stage->world, stage->level, linked));
    stage_run(stage, "1 use");
    assert_true(view_zone_is_on(stage->world, stage->level, linked));
    stage_destroy(stage);
}

// The staging comes first in the map, where it would shift every index.
static Stage *create_fort(bool is_staged)
{
    Stage *stage = create_yard();
    if (is_staged) {
        add_talker(stage, 60, "", "Asked.");
        add_talker(stage, 90, "", "Powered.");
        add_talker(stage, 90, "speaker=101", "Gossip.");
        stage_add_box(stage, "view", 0, 0, 300, 64, "");
        add_talker(stage, 200, "near=50", "Near.");
        add_talker(stage, 170, "", "Asked again.");
        stage_add_box(stage, "trigger", 150, 0, 16, 64, "target=8");
        stage_add(stage, "relay", 150, 32, "target=9 delay=20");
        add_talker(stage, 200, "", "By way of wires.");
    }
    int first = stage_add(stage, "guard", 330, 64, "patrol=30");
    stage_add(stage, "lever", 64, 64, is_staged ? "target=103 target2=2" : "target=103");
    stage_add_box(stage, "gate", 128, 0, 16, 64, "");
    stage_add(stage, "lever", 100, 64, is_staged ? "target=4" : "");
    stage_add(stage, "exit", 420, 64, "");
    for (int index = first; index < stage->level->placement_count; index++) {
        stage->level->placements[index].id = 101 + index - first;
    }
    stage_start(stage);
    return stage;
}

// Spawned things come after the staging, so their indices do shift.
static void spawn_guard(Stage *stage)
{
    Error error;
    Change change = {CHANGE_SPAWN, KIND_GUARD, .place = {PIXELS(230), PIXELS(64)}};
    assert_true(world_change(stage->world, stage->level, change, &error));
    change = (Change){CHANGE_WARP, .place = {PIXELS(170), PIXELS(64)}};
    assert_true(world_change(stage->world, stage->level, change, &error));
}

TEST(staging_changes_no_hash_on_any_tick)
{
    Stage *stages[] = {create_fort(false), create_fort(true)};
    assert_int_equal(stages[0]->level->hash, stages[1]->level->hash);

    const int moves[] = {BUTTON_RIGHT, BUTTON_RIGHT | BUTTON_JUMP, BUTTON_LEFT, BUTTON_USE};
    Rng rng = {1};
    int buttons = 0;
    for (int tick = 0; tick < 6000; tick++) {
        buttons = tick % 15 ? buttons : moves[rng_range(&rng, 0, COUNT_OF(moves) - 1)];
        for (int i = 0; i < COUNT_OF(stages); i++) {
            if (tick % 500 == 200 && hero_is_exposed(stages[i]->hero)) {
                spawn_guard(stages[i]);
            }
            stage_tick(stages[i], buttons);
        }
        assert_int_equal(stages[0]->counts[EVENT_NOISE], stages[1]->counts[EVENT_NOISE]);
        assert_int_equal(world_hash(stages[0]->world, stages[0]->level),
                         world_hash(stages[1]->world, stages[1]->level));
    }
    assert_true(stages[1]->counts[EVENT_SAY] >= 3 && stages[1]->counts[EVENT_ALERT] > 0);
    stage_destroy(stages[0]);
    stage_destroy(stages[1]);
}

TEST(the_solver_finds_the_same_way_with_staging)
{
    Stage *stages[] = {create_fort(false), create_fort(true)};
    solving_win_with(stages[0], solving_options());
    solving_win_with(stages[1], solving_options());
    assert_int_equal(world_hash(stages[0]->world, stages[0]->level),
                     world_hash(stages[1]->world, stages[1]->level));
    assert_true(stages[1]->counts[EVENT_SAY] > 0);
    stage_destroy(stages[0]);
    stage_destroy(stages[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_that_is_spoken_to_says_each_line_and_may_be_asked_again),
        cmocka_unit_test(a_hint_comes_again_only_while_it_is_due),
        cmocka_unit_test(a_powered_one_ignores_use_and_does_not_repeat_after_a_death),
        cmocka_unit_test(one_with_near_speaks_as_the_hero_comes),
        cmocka_unit_test(use_beside_a_lever_and_a_nearer_talker_works_the_lever),
        cmocka_unit_test(guards_gossip_only_while_unaware),
        cmocka_unit_test(only_a_known_name_is_taken_off_a_line),
        cmocka_unit_test(being_a_speaker_does_not_make_an_actor_wait_for_a_switch),
        cmocka_unit_test(a_view_needs_power_only_if_it_is_linked),
        cmocka_unit_test(staging_changes_no_hash_on_any_tick),
        cmocka_unit_test(the_solver_finds_the_same_way_with_staging),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
