// The solver, where a gate waits on triggers, relays, enemies and ambushes.
#include "support/solving.h"

// Actor 0 is the exit, and actor 1, whose id is 2, is a gate before it.
static Stage *hall(bool mirrored)
{
    Stage *stage = stage_create_under(RULES_NEWEST,
                                      ROWS("##############################", //
                                           "                              ", //
                                           "                              ", //
                                           "                              ", //
                                           "                              ", //
                                           "              @               ", //
                                           "##############################"),
                                      mirrored);
    stage_add(stage, "exit", 460, FLOOR, "");
    stage_add_box(stage, "gate", 400, 16, 16, FLOOR - 16, "");
    return stage;
}

TEST(it_goes_out_of_its_way_for_a_trigger_and_waits_for_a_relay)
{
    BOTH_WAYS
    {
        Stage *stage = hall(mirrored);
        stage_add(stage, "relay", 40, 40, "target=2 delay=400");
        stage_add_box(stage, "trigger", 16, 16, 16, FLOOR - 16, "target=3 once=true");
        solving_win_by(stage, EVENT_GATE);
    }
}

TEST(it_works_a_switch_through_two_inverted_relays)
{
    Stage *stage = hall(false);
    stage_add(stage, "relay", 40, 40, "target=2 invert=true");
    stage_add(stage, "relay", 40, 40, "target=3 invert=true");
    stage_add(stage, "prize", 30, FLOOR, "target=4");
    solving_win_by(stage, EVENT_PRIZE);
}

TEST(it_beats_a_tough_enemy_that_holds_a_gate_shut)
{
    BOTH_WAYS
    {
        Stage *stage = hall(mirrored);
        stage_add(stage, "crab", 70, FLOOR, "target=2 health=4");
        solving_win_by(stage, EVENT_DEFEAT);
    }
}

TEST(it_springs_an_ambush_and_beats_it)
{
    const char *const ambushes[] = {"count=3 period=120 target=2", "kind=guard count=2 target=2"};
    for (int i = 0; i < COUNT_OF(ambushes); i++) {
        Stage *stage = hall(false);
        stage_add(stage, "spawner", 340, FLOOR, ambushes[i]);
        stage_add_box(stage, "trigger", 16, 16, 16, FLOOR - 16, "target=3 once=true");
        solving_win_by(stage, EVENT_DEFEAT);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_goes_out_of_its_way_for_a_trigger_and_waits_for_a_relay),
        cmocka_unit_test(it_works_a_switch_through_two_inverted_relays),
        cmocka_unit_test(it_beats_a_tough_enemy_that_holds_a_gate_shut),
        cmocka_unit_test(it_springs_an_ambush_and_beats_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
