// The solver on small levels, one mechanism at a time, each also mirrored.

#include "support/solving.h"

TEST(slopes_spikes_water_and_pits)
{
    BOTH_WAYS
    {
        Stage *stage = stage_create(
            ROWS("                                    ", "                                    ",
                 "      /#\\                           ", " @  12###\\  ^^^                     ",
                 "#################~~~~###     #######", "#################~~~~###     #######"),
            mirrored);
        stage_add(stage, "exit", 550, 64, "");
        solving_win_by(stage, EVENT_JUMP);
    }
}

TEST(a_chimney_behind_the_start)
{
    BOTH_WAYS
    {
        Stage *stage = stage_create(
            ROWS("#                   ", "#                   ", "#   ################",
                 "#   ################", "#   ################", "#   ################",
                 "#   ################", "#   ################", "#   ################",
                 "#                   ", "#             @     ", "####################"),
            mirrored);
        stage_add(stage, "exit", 300, 32, "");
        solving_win_by(stage, EVENT_WALL_JUMP);
    }
}

TEST(up_a_ladder_and_down_through_a_one_way)
{
    BOTH_WAYS
    {
        Stage *stage = stage_create(ROWS("                    ", "                    ",
                                         "  H--------#--------", "  H        #        ",
                                         "  H        #        ", "  H        #        ",
                                         "  H        #        ", "  H        #        ",
                                         "  H      @ #        ", "####################"),
                                    mirrored);
        stage_add(stage, "exit", 220, 144, "");
        solving_win_by(stage, EVENT_WIN);
    }
}

TEST(a_spring)
{
    BOTH_WAYS
    {
        Stage *stage = solving_cliff(mirrored);
        stage_add(stage, "spring", 190, 160, "height=150");
        solving_win_by(stage, EVENT_SPRING);
    }
}

TEST(a_rising_platform_that_a_lever_starts)
{
    BOTH_WAYS
    {
        Stage *stage = solving_cliff(mirrored);
        stage_add_box(stage, "platform", 180, 152, 48, 8, "dy=-120 needs=1");
        stage_add(stage, "lever", 20, 160, "target=2");
        solving_win_by(stage, EVENT_LEVER);
    }
}

TEST(a_lift_that_a_filling_barrel_raises)
{
    BOTH_WAYS
    {
        Stage *stage = solving_cliff(mirrored);
        stage_add_box(stage, "lift", 190, 152, 48, 8, "travel=0 partner=3");
        stage_add_box(stage, "lift", 0, 40, 48, 8, "travel=100 counterweight=10");
        stage_add(stage, "barrel", 24, 40, "");
        stage_add_box(stage, "rain", 20, 0, 8, 8, "rate=8");
        solving_win_by(stage, EVENT_CATCH);
    }
}

TEST(two_slow_ferries)
{
    BOTH_WAYS
    {
        Stage *stage = stage_create(ROWS("                                        ",
                                         "                                        ",
                                         "                                        ",
                                         " @                                      ",
                                         "###                                  ###"),
                                    mirrored);
        stage_add(stage, "exit", 620, 64, "");
        stage_add_box(stage, "platform", 260, 64, 40, 8, "dx=-200 speed=30");
        stage_add_box(stage, "platform", 340, 64, 40, 8, "dx=200 speed=45");
        solving_win_by(stage, EVENT_LAND);
    }
}

TEST(crumbling_planks)
{
    BOTH_WAYS
    {
        Stage *stage =
            stage_create(ROWS("                              ", "                              ",
                              " @                            ", "###                        ###"),
                         mirrored);
        stage_add(stage, "exit", 460, 48, "");
        for (int x = 110; x < 400; x += 90) {
            stage_add_box(stage, "plank", x, 48, 16, 8, "delay=10");
        }
        solving_win_by(stage, EVENT_CRACK);
    }
}

TEST(past_guards_crabs_and_a_cannon_unhurt)
{
    BOTH_WAYS
    {
        Stage *stage = solving_hall(mirrored);
        stage_add(stage, "guard", 200, FLOOR, "");
        stage_add(stage, "crab", 280, FLOOR, "");
        stage_add(stage, "musketeer", 360, FLOOR, "");
        stage_add(stage, "cannon", 430, FLOOR, "period=50");
        solving_win_by(stage, EVENT_WIN);
    }
}

TEST(never_seen_by_a_patrol)
{
    BOTH_WAYS
    {
        Stage *stage = solving_hall(mirrored);
        stage_add(stage, "guard", 300, FLOOR, "facing=left patrol=48");
        SolverOptions options = solving_options();
        options.unseen = true;
        solving_win_with(stage, options);
        assert_int_equal(stage->counts[EVENT_ALERT], 0);
        stage_destroy(stage);
    }
}

TEST(a_lever_behind_a_gate_that_another_opens)
{
    BOTH_WAYS
    {
        Stage *stage = solving_gated_hall(mirrored, "");
        stage_add_box(stage, "gate", 48, 16, 16, FLOOR - 16, "");
        stage_add(stage, "lever", 16, FLOOR, "target=2");
        stage_add(stage, "lever", 340, FLOOR, "target=3");
        solving_win_by(stage, EVENT_LEVER);
    }
}

TEST(a_gate_that_shuts_behind_him_is_forgotten)
{
    BOTH_WAYS
    {
        Stage *stage = solving_hall(mirrored);
        stage_add_box(stage, "gate", 140, 16, 16, FLOOR - 16, "speed=600");
        stage_add_box(stage, "gate", 400, 16, 16, FLOOR - 16, "speed=600");
        stage_add(stage, "lever", 60, FLOOR, "target=2 timer=50");
        stage_add(stage, "lever", 320, FLOOR, "target=3 timer=50");
        solving_win_by(stage, EVENT_LEVER);
    }
}

TEST(two_timed_switches_at_once)
{
    BOTH_WAYS
    {
        Stage *stage = solving_gated_hall(mirrored, "needs=2");
        stage_add(stage, "lever", 16, FLOOR, "target=2 timer=200");
        stage_add(stage, "plate", 240, FLOOR, "target=2 hold=90");
        solving_win_by(stage, EVENT_PLATE);
    }
}

TEST(a_barrel_is_filled_and_put_on_a_plate_however_they_lie)
{
    static const struct {
        int barrel, rain, plate;
    } LAYOUTS[] = {
        {130, 260, 260}, {130, 200, 320}, {300, 160, 160}, {200, 320, 140},
        {40, 200, 200},  {8, 120, 240},   {200, 40, 330},
    };
    for (int i = 0; i < COUNT_OF(LAYOUTS); i++) {
        Stage *stage = solving_gated_hall(i % 2, "");
        stage_add(stage, "barrel", LAYOUTS[i].barrel, FLOOR, "");
        stage_add_box(stage, "rain", LAYOUTS[i].rain - 4, 17, 8, 8, "rate=6");
        stage_add(stage, "plate", LAYOUTS[i].plate, FLOOR, "target=2 weight=45");
        solving_win_by(stage, EVENT_PLATE);
    }
}

TEST(a_barrel_is_pushed_off_a_shelf_before_it_is_brought_back)
{
    BOTH_WAYS
    {
        Stage *stage =
            stage_create(ROWS("##############################", "                              ",
                              "                              ", "                              ",
                              "          -------             ", "                              ",
                              "     @                        ", "##############################"),
                         mirrored);
        stage_add(stage, "exit", 460, 112, "");
        stage_add_box(stage, "gate", 400, 16, 16, 96, "");
        stage_add(stage, "barrel", 220, 64, "fill=40");
        stage_add(stage, "plate", 210, 112, "target=2 weight=45");
        solving_win_by(stage, EVENT_PLATE);
    }
}

TEST(two_barrels_for_two_plates)
{
    BOTH_WAYS
    {
        Stage *stage = solving_gated_hall(mirrored, "needs=2");
        stage_add(stage, "barrel", 150, FLOOR, "");
        stage_add(stage, "barrel", 230, FLOOR, "");
        stage_add(stage, "plate", 50, FLOOR, "target=2 weight=10");
        stage_add(stage, "plate", 300, FLOOR, "target=2 weight=10");
        solving_win_by(stage, EVENT_PUSH);
    }
}

TEST(a_barrel_is_a_step_up_a_wall)
{
    BOTH_WAYS
    {
        Stage *stage = stage_create(ROWS("                         ", "                         ",
                                         "                    #####", "                    #####",
                                         "                    #####", " @                  #####",
                                         "#########################"),
                                    mirrored);
        stage_add(stage, "exit", 380, 32, "");
        stage_add(stage, "barrel", 80, FLOOR, "");
        solving_win_by(stage, EVENT_PUSH);
    }
}

TEST(other_rules_are_played_by)
{
    Stage *stage = solving_cliff(false);
    SolverOptions options = solving_options();
    Error error;
    assert_true(variables_set(&options.variables, "gravity", "350", &error));
    solving_win_with(stage, options);
    stage_destroy(stage);

    stage = stage_create(ROWS("          ", "          ", "     /####", " @  /#####", "##########"),
                         false);
    stage_add(stage, "exit", 140, 32, "");
    options = solving_options();
    assert_true(variables_set(&options.variables, "jump_speed", "0", &error));
    solving_win_with(stage, options);
    stage_destroy(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(slopes_spikes_water_and_pits),
        cmocka_unit_test(a_chimney_behind_the_start),
        cmocka_unit_test(up_a_ladder_and_down_through_a_one_way),
        cmocka_unit_test(a_spring),
        cmocka_unit_test(a_rising_platform_that_a_lever_starts),
        cmocka_unit_test(a_lift_that_a_filling_barrel_raises),
        cmocka_unit_test(two_slow_ferries),
        cmocka_unit_test(crumbling_planks),
        cmocka_unit_test(past_guards_crabs_and_a_cannon_unhurt),
        cmocka_unit_test(never_seen_by_a_patrol),
        cmocka_unit_test(a_lever_behind_a_gate_that_another_opens),
        cmocka_unit_test(a_gate_that_shuts_behind_him_is_forgotten),
        cmocka_unit_test(two_timed_switches_at_once),
        cmocka_unit_test(a_barrel_is_filled_and_put_on_a_plate_however_they_lie),
        cmocka_unit_test(a_barrel_is_pushed_off_a_shelf_before_it_is_brought_back),
        cmocka_unit_test(two_barrels_for_two_plates),
        cmocka_unit_test(a_barrel_is_a_step_up_a_wall),
        cmocka_unit_test(other_rules_are_played_by),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
