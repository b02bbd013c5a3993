// The flood, in a shaft with a ledge every 48 px.
#include "squall/sim/flood.h"
#include "support/auditing.h"
#include "support/watch.h"

enum {
    FLOOD,
    BOTTOM = 752,
};

static Stage *shaft(const char *properties)
{
#define FLIGHT "", "", "----      ", "", "", "      ----"
    Stage *stage = stage_create_under(RULES_NEWEST,
                                      ROWS(FLIGHT, FLIGHT, FLIGHT, FLIGHT, FLIGHT, FLIGHT, FLIGHT,
                                           "", "", "----      ", "", "     @    ", "##########"),
                                      false);
#undef FLIGHT
    stage_add_box(stage, "flood", 0, 64, 160, BOTTOM + 16 - 64, properties);
    return stage;
}

static int surface(const Stage *stage)
{
    return fixed_floor(flood_water(stage->world, stage->level, FLOOD).y);
}

TEST(it_waits_for_its_switch_and_then_drowns_a_hero_at_his_nose)
{
    Stage *stage = shaft("speed=30");
    stage_add(stage, "lever", 88, BOTTOM, "target=1 once=true");
    stage_run(stage, "600");
    assert_int_equal(surface(stage), BOTTOM + 16);

    stage_run(stage, "1 use");
    assert_between(stage_until(stage, 0, EVENT_DEATH, 200), 68, 72);
    assert_int_equal(stage->latest[EVENT_DEATH].value, DEATH_WATER);
    assert_int_equal(stage->counts[EVENT_BURST], 1);
    stage_destroy(stage);
}

TEST(it_hurries_only_while_it_is_far_behind_and_stops_at_its_top)
{
    Stage *stage = shaft("speed=30 lead=160");
    stage_start(stage);
    stage_warp(stage, 24, 32);
    stage_run(stage, "1");
    int before = surface(stage);
    stage_run(stage, "60");
    assert_between(before - surface(stage), 148, 152);

    while (surface(stage) > 32 + 160) {
        stage_tick(stage, 0);
    }
    before = surface(stage);
    stage_run(stage, "60");
    assert_between(before - surface(stage), 29, 31);
    stage_run(stage, "600");
    assert_int_equal(surface(stage), 64);
    assert_int_equal(stage->counts[EVENT_DEATH], 0);
    stage_destroy(stage);
}

TEST(it_restarts_below_a_checkpoint_and_gives_a_hero_there_six_seconds)
{
    for (int resumes = 0; resumes <= 1; resumes++) {
        Stage *stage = shaft(resumes ? "speed=90" : "speed=90 resumes=false");
        stage_add(stage, "lever", 140, BOTTOM, "target=1");
        int flag = stage_add(stage, "checkpoint", 24, 320, "");
        stage_start(stage);
        world_start(stage->world, stage->level, NULL, flag);
        assert_int_equal(surface(stage), resumes ? 320 + 160 : BOTTOM + 16);
        int ticks = stage_until(stage, 0, EVENT_DEATH, 900);
        assert_true(resumes ? ticks > 360 && ticks < 380 : ticks < 0);
        stage_destroy(stage);
    }
}

TEST(it_douses_drowns_and_floats)
{
    Stage *stage = shaft("speed=60 hurry=0");
    int lantern = stage_add(stage, "lantern", 20, BOTTOM - 16, "");
    int crab = stage_add(stage, "crab", 40, BOTTOM, "patrol=0");
    int empty = stage_add_box(stage, "barrel", 72, BOTTOM - 16, 16, 16, "");
    int full = stage_add_box(stage, "barrel", 130, BOTTOM - 16, 16, 16, "fill=40");
    stage_start(stage);
    stage_warp(stage, 24, 32);
    stage_run(stage, "200");
    assert_string_equal(stage_state(stage, lantern), "out");
    assert_true(stage_actor(stage, crab)->gone || actor_is_down(stage_actor(stage, crab)));
    assert_between(fixed_floor(stage_feet(stage, empty).y) - surface(stage), 7, 10);
    assert_int_equal(stage_feet(stage, full).y, PIXELS(BOTTOM));
    stage_destroy(stage);
}

TEST(the_solver_climbs_ahead_of_it_and_the_audit_is_content)
{
    Stage *stage = shaft("speed=48");
    stage_add(stage, "checkpoint", 24, 320, "");
    stage_add(stage, "exit", 24, 32, "");
    Audit audit = auditing_run(stage, auditing_options());
    assert_string_equal(audit.finding_count > 0 ? audit.findings[0].text : "", "");
    audit_free(&audit);
    stage_destroy(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_waits_for_its_switch_and_then_drowns_a_hero_at_his_nose),
        cmocka_unit_test(it_hurries_only_while_it_is_far_behind_and_stops_at_its_top),
        cmocka_unit_test(it_restarts_below_a_checkpoint_and_gives_a_hero_there_six_seconds),
        cmocka_unit_test(it_douses_drowns_and_floats),
        cmocka_unit_test(the_solver_climbs_ahead_of_it_and_the_audit_is_content),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
