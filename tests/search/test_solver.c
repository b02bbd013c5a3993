// The solver on small levels, one mechanism at a time, each also mirrored.

#include "squall/search/solver.h"
#include "support/stage.h"

enum {
    NODE_BUDGET = 8000,
    FLOOR = 96,
};

#define BOTH_WAYS for (int mirrored = 0; mirrored < 2; mirrored++)

// 480 px long. Its ceiling is at y 16, so a gate from there to the floor cannot be jumped.
static Stage *hall(bool mirrored)
{
    Stage *stage =
        stage_create(ROWS("##############################", "                              ",
                          "                              ", "                              ",
                          "                              ", "     @                        ",
                          "##############################"),
                     mirrored);
    stage_add(stage, "exit", 460, FLOOR, "");
    return stage;
}

// Its object id is 2.
static Stage *gated_hall(bool mirrored, const char *properties)
{
    Stage *stage = hall(mirrored);
    stage_add_box(stage, "gate", 400, 16, 16, FLOOR - 16, properties);
    return stage;
}

static SolverOptions budgeted(void)
{
    SolverOptions options = solver_defaults();
    options.max_nodes = NODE_BUDGET;
    return options;
}

// Solves the stage and plays the route on it, which leaves its counts of events to be checked.
static void win_with(Stage *stage, SolverOptions options)
{
    Replay replay = {0};
    Error error;
    stage_start(stage);
    if (!solver_solve(stage->level, options, &replay, &error)) {
        fail_msg("%s", error.text);
    }

    world_start(stage->world, stage->level, &options.variables, options.checkpoint);
    for (int tick = 0; tick < replay.inputs.ticks; tick++) {
        world_step(stage->world, stage->level, script_input_at(&replay.inputs, tick),
                   &stage->events);
        for (int i = 0; i < stage->events.count; i++) {
            Event event = stage->events.items[i];
            stage->counts[event.type]++;
            stage->latest[event.type] = event;
        }
    }
    assert_int_equal(stage->counts[EVENT_WIN], 1);
    assert_int_equal(stage->counts[EVENT_DEATH], 0);
    replay_free(&replay);
}

// Wins unhurt, with at least one such event on the way, and destroys the stage.
static void win_by(Stage *stage, EventType event)
{
    win_with(stage, budgeted());
    assert_true(stage->counts[event] > 0);
    assert_int_equal(stage->counts[EVENT_HURT], 0);
    stage_destroy(stage);
}

static SolverProgress give_up(Stage *stage, SolverOptions options, Error *why)
{
    stage_start(stage);
    Solver *solver = solver_create(stage->level, options, why);
    assert_non_null(solver);
    assert_int_not_equal(solver_run(solver, INT32_MAX), SOLVER_SOLVED);
    SolverProgress progress = solver_progress(solver);
    solver_explain(solver, why);
    solver_destroy(solver);
    stage_destroy(stage);
    return progress;
}

static int add_waypoint(Stage *stage, int x, const char *order, const char *script,
                        const char *until)
{
    int index = stage_add(stage, "waypoint", x, FLOOR, order);
    Value *values = stage->level->placements[index].values;
    values[property_find(waypoint_kind.properties, "do")].text = script;
    values[property_find(waypoint_kind.properties, "until")].text = until;
    return index;
}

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
        win_by(stage, EVENT_JUMP);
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
        win_by(stage, EVENT_WALL_JUMP);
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
        win_by(stage, EVENT_WIN);
    }
}

static Stage *cliff(bool mirrored)
{
    Stage *stage =
        stage_create(ROWS("                    ", "                    ", "               #####",
                          "               #####", "               #####", "               #####",
                          "               #####", "               #####", "               #####",
                          "      @        #####", "####################"),
                     mirrored);
    stage_add(stage, "exit", 300, 32, "");
    return stage;
}

TEST(a_spring)
{
    BOTH_WAYS
    {
        Stage *stage = cliff(mirrored);
        stage_add(stage, "spring", 190, 160, "height=150");
        win_by(stage, EVENT_SPRING);
    }
}

TEST(a_rising_platform_that_a_lever_starts)
{
    BOTH_WAYS
    {
        Stage *stage = cliff(mirrored);
        stage_add_box(stage, "platform", 180, 152, 48, 8, "dy=-120 needs=1");
        stage_add(stage, "lever", 20, 160, "target=2");
        win_by(stage, EVENT_LEVER);
    }
}

TEST(a_lift_that_a_filling_barrel_raises)
{
    BOTH_WAYS
    {
        Stage *stage = cliff(mirrored);
        stage_add_box(stage, "lift", 190, 152, 48, 8, "travel=0 partner=3");
        stage_add_box(stage, "lift", 0, 40, 48, 8, "travel=100 counterweight=10");
        stage_add(stage, "barrel", 24, 40, "");
        stage_add_box(stage, "rain", 20, 0, 8, 8, "rate=8");
        win_by(stage, EVENT_CATCH);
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
        win_by(stage, EVENT_LAND);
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
        win_by(stage, EVENT_CRACK);
    }
}

TEST(past_guards_crabs_and_a_cannon_unhurt)
{
    BOTH_WAYS
    {
        Stage *stage = hall(mirrored);
        stage_add(stage, "guard", 200, FLOOR, "");
        stage_add(stage, "crab", 280, FLOOR, "");
        stage_add(stage, "musketeer", 360, FLOOR, "");
        stage_add(stage, "cannon", 430, FLOOR, "period=50");
        win_by(stage, EVENT_WIN);
    }
}

TEST(never_seen_by_a_patrol)
{
    BOTH_WAYS
    {
        Stage *stage = hall(mirrored);
        stage_add(stage, "guard", 300, FLOOR, "facing=left patrol=48");
        SolverOptions options = budgeted();
        options.unseen = true;
        win_with(stage, options);
        assert_int_equal(stage->counts[EVENT_ALERT], 0);
        stage_destroy(stage);
    }
}

TEST(a_lever_behind_a_gate_that_another_opens)
{
    BOTH_WAYS
    {
        Stage *stage = gated_hall(mirrored, "");
        stage_add_box(stage, "gate", 48, 16, 16, FLOOR - 16, "");
        stage_add(stage, "lever", 16, FLOOR, "target=2");
        stage_add(stage, "lever", 340, FLOOR, "target=3");
        win_by(stage, EVENT_LEVER);
    }
}

TEST(a_gate_that_shuts_behind_him_is_forgotten)
{
    BOTH_WAYS
    {
        Stage *stage = hall(mirrored);
        stage_add_box(stage, "gate", 140, 16, 16, FLOOR - 16, "speed=600");
        stage_add_box(stage, "gate", 400, 16, 16, FLOOR - 16, "speed=600");
        stage_add(stage, "lever", 60, FLOOR, "target=2 timer=50");
        stage_add(stage, "lever", 320, FLOOR, "target=3 timer=50");
        win_by(stage, EVENT_LEVER);
    }
}

TEST(two_timed_switches_at_once)
{
    BOTH_WAYS
    {
        Stage *stage = gated_hall(mirrored, "needs=2");
        stage_add(stage, "lever", 16, FLOOR, "target=2 timer=200");
        stage_add(stage, "plate", 240, FLOOR, "target=2 hold=90");
        win_by(stage, EVENT_PLATE);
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
        Stage *stage = gated_hall(i % 2, "");
        stage_add(stage, "barrel", LAYOUTS[i].barrel, FLOOR, "");
        stage_add_box(stage, "rain", LAYOUTS[i].rain - 4, 17, 8, 8, "rate=6");
        stage_add(stage, "plate", LAYOUTS[i].plate, FLOOR, "target=2 weight=45");
        win_by(stage, EVENT_PLATE);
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
        win_by(stage, EVENT_PLATE);
    }
}

TEST(two_barrels_for_two_plates)
{
    BOTH_WAYS
    {
        Stage *stage = gated_hall(mirrored, "needs=2");
        stage_add(stage, "barrel", 150, FLOOR, "");
        stage_add(stage, "barrel", 230, FLOOR, "");
        stage_add(stage, "plate", 50, FLOOR, "target=2 weight=10");
        stage_add(stage, "plate", 300, FLOOR, "target=2 weight=10");
        win_by(stage, EVENT_PUSH);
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
        win_by(stage, EVENT_PUSH);
    }
}

TEST(other_rules_are_played_by)
{
    Stage *stage = cliff(false);
    SolverOptions options = budgeted();
    Error error;
    assert_true(variables_set(&options.variables, "gravity", "350", &error));
    win_with(stage, options);
    stage_destroy(stage);

    stage = stage_create(ROWS("          ", "          ", "     /####", " @  /#####", "##########"),
                         false);
    stage_add(stage, "exit", 140, 32, "");
    options = budgeted();
    assert_true(variables_set(&options.variables, "jump_speed", "0", &error));
    win_with(stage, options);
    stage_destroy(stage);
}

TEST(a_sealed_exit_is_refused_without_a_search)
{
    Error why;
    Stage *boxed =
        stage_create(ROWS("       #####", "       #   #", " @     #   #", "############"), false);
    stage_add(boxed, "exit", 150, 48, "");
    SolverProgress progress = give_up(boxed, solver_defaults(), &why);
    assert_int_equal(progress.status, SOLVER_EXHAUSTED);
    assert_between(progress.nodes, 0, 10);
    assert_contains(why.text, "object 1 (exit), which is walled in");

    Stage *barred = gated_hall(false, "");
    add_waypoint(barred, 200, "", "", "");
    progress = give_up(barred, solver_defaults(), &why);
    assert_between(progress.nodes, 0, 10);
    assert_contains(why.text, "walled in");
}

TEST(limits_hold_and_a_failure_says_how_far_it_got)
{
    Error why;
    SolverOptions options = solver_defaults();
    options.max_nodes = 500;
    SolverProgress progress = give_up(cliff(false), options, &why);
    assert_int_equal(progress.status, SOLVER_OUT_OF_NODES);
    assert_int_equal(progress.nodes, 500);
    assert_between(progress.furthest.x, PIXELS(160), PIXELS(240));
    assert_contains(why.text, "the best route got about");

    options = solver_defaults();
    options.max_seconds = 0.01;
    assert_int_equal(give_up(cliff(false), options, &why).status, SOLVER_OUT_OF_TIME);

    options = solver_defaults();
    options.max_memory_mib = 1;
    progress = give_up(cliff(false), options, &why);
    assert_int_equal(progress.status, SOLVER_EXHAUSTED);
    assert_between((int64_t)progress.peak_bytes, 1, 3 << 19);
}

TEST(slicing_the_work_does_not_change_the_route)
{
    Stage *stage = gated_hall(false, "");
    stage_add(stage, "lever", 16, FLOOR, "target=2");
    stage_add(stage, "guard", 250, FLOOR, "");
    stage_start(stage);

    Replay whole = {0};
    Replay sliced = {0};
    Error error;
    assert_true(solver_solve(stage->level, budgeted(), &whole, &error));
    Solver *solver = solver_create(stage->level, budgeted(), &error);
    while (solver_run(solver, 7) == SOLVER_SEARCHING) {
        solver_route(solver, &sliced);
    }
    solver_route(solver, &sliced);
    assert_int_equal(sliced.hash, whole.hash);

    solver_destroy(solver);
    replay_free(&whole);
    replay_free(&sliced);
    stage_destroy(stage);
}

TEST(waypoints_run_in_order_from_wherever_the_run_begins)
{
    // Only a waypoint's script would ever swing the cutlass or fire here.
    for (int from_checkpoint = 0; from_checkpoint < 2; from_checkpoint++) {
        Stage *stage = gated_hall(false, "speed=20");
        int checkpoint = stage_add(stage, "checkpoint", 220, FLOOR, "");
        int gem = stage_add(stage, "gem", 260, 40, "");
        stage_add(stage, "lever", 330, FLOOR, "target=2");
        add_waypoint(stage, 330, "order=3", "1 use", "2 open");
        add_waypoint(stage, 290, "order=2", "1 fire aim=270", "");
        add_waypoint(stage, 20, "order=1", "1 attack\n20", "");

        SolverOptions options = budgeted();
        options.checkpoint = from_checkpoint ? checkpoint : FROM_START;
        options.visit = gem;
        options.unseen = true;
        win_with(stage, options);
        assert_int_equal(stage->counts[EVENT_SWING], !from_checkpoint);
        assert_int_equal(stage->counts[EVENT_FIRE], 1);
        assert_int_equal(stage->counts[EVENT_GEM], 1);
        stage_destroy(stage);
    }
}

TEST(a_script_on_a_platform_waits_until_he_stands_there)
{
    BOTH_WAYS
    {
        Stage *stage = hall(mirrored);
        stage_add_box(stage, "platform", 176, 64, 48, 8, "oneway=true");
        int index = add_waypoint(stage, 200, "", "1 fire aim=270", "");
        stage->level->placements[index].box.y -= PIXELS(32);
        win_with(stage, budgeted());
        Vec muzzle = stage->latest[EVENT_FIRE].position;
        assert_between(muzzle.y, PIXELS(50), PIXELS(50));
        assert_between(muzzle.x - box_centre(stage->level->placements[index].box).x, -PIXELS(2),
                       PIXELS(2));
        stage_destroy(stage);
    }
}

TEST(a_waypoint_can_be_kept_for_one_proof)
{
    for (int proof = 0; proof < 3; proof++) {
        Stage *stage = hall(false);
        int gem = stage_add(stage, "gem", 260, 40, "");
        add_waypoint(stage, 150, "visit=2", "1 attack", "");
        add_waypoint(stage, 300, "unseen=true", "1 fire aim=270", "");

        SolverOptions options = budgeted();
        options.visit = proof == 1 ? gem : NO_VISIT;
        options.unseen = proof == 2;
        win_with(stage, options);
        assert_int_equal(stage->counts[EVENT_SWING], proof == 1);
        assert_int_equal(stage->counts[EVENT_FIRE], proof == 2);
        stage_destroy(stage);
    }
}

TEST(a_waypoint_that_makes_no_sense_is_named)
{
    static const char *const CASES[][3] = {
        {"3 hop", "", "object 3 (waypoint): do:1:3"},
        {"", "open", "until: \"open\" is not an id and a state"},
        {"", "9 open", "no actor with the id 9"},
        {"", "2 ajar", "it has closed, opening, open, closing"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Stage *stage = gated_hall(false, "");
        add_waypoint(stage, 200, "", CASES[i][0], CASES[i][1]);
        stage_start(stage);
        Error error;
        assert_null(solver_create(stage->level, solver_defaults(), &error));
        assert_contains(error.text, CASES[i][2]);
        stage_destroy(stage);
    }
}

TEST(a_proof_is_accepted_only_for_what_it_shows)
{
    Stage *stage = hall(false);
    int gem = stage_add(stage, "gem", 20, FLOOR, "");
    int checkpoint = stage_add(stage, "checkpoint", 40, FLOOR, "");
    stage_add(stage, "guard", 220, FLOOR, "patrol=0");
    stage_set(stage, "invincible", "1");

    Script script = {0};
    Replay replay = {0};
    Error why;
    SolverOptions options = solver_defaults();
    options.variables = stage->world->variables;
    script_append(&script, (Input){0}, 90);
    replay_from_script(&replay, stage->level, &options.variables, FROM_START, &script);
    assert_false(solver_accepts(stage->level, options, &replay, &why));
    assert_contains(why.text, "does not reach the exit");

    script_append(&script, (Input){.buttons = BUTTON_RIGHT}, 300);
    replay_from_script(&replay, stage->level, &options.variables, FROM_START, &script);
    assert_true(solver_accepts(stage->level, options, &replay, &why));

    SolverOptions stricter[] = {options, options, options, solver_defaults()};
    const char *const reasons[] = {"never touches object 2", "wrong place", "is seen",
                                   "other rules"};
    stricter[0].visit = gem;
    stricter[1].checkpoint = checkpoint;
    stricter[2].unseen = true;
    for (int i = 0; i < COUNT_OF(stricter); i++) {
        assert_false(solver_accepts(stage->level, stricter[i], &replay, &why));
        assert_contains(why.text, reasons[i]);
    }
    script_free(&script);
    replay_free(&replay);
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
        cmocka_unit_test(a_sealed_exit_is_refused_without_a_search),
        cmocka_unit_test(limits_hold_and_a_failure_says_how_far_it_got),
        cmocka_unit_test(slicing_the_work_does_not_change_the_route),
        cmocka_unit_test(waypoints_run_in_order_from_wherever_the_run_begins),
        cmocka_unit_test(a_script_on_a_platform_waits_until_he_stands_there),
        cmocka_unit_test(a_waypoint_can_be_kept_for_one_proof),
        cmocka_unit_test(a_waypoint_that_makes_no_sense_is_named),
        cmocka_unit_test(a_proof_is_accepted_only_for_what_it_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
