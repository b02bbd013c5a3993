// The solver's limits and waypoints, and what counts as a proof.

#include "support/solving.h"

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

    Stage *barred = solving_gated_hall(false, "");
    add_waypoint(barred, 200, "", "", "");
    progress = give_up(barred, solver_defaults(), &why);
    assert_between(progress.nodes, 0, 10);
    assert_contains(why.text, "walled in");
}

// He must first go away from the exit, and pull a lever, to come any nearer to it.
TEST(it_can_be_asked_how_near_a_sealed_exit_he_gets)
{
    Stage *stage =
        stage_create(ROWS("############################################################",
                          "#                                                    #     #",
                          "#                                                    #     #",
                          "#                                                  @ #     #",
                          "###   ################################################     #",
                          "#                                                    #     #",
                          "#                                                    #     #",
                          "############################################################"),
                     false);
    stage_add(stage, "exit", 900, 112, "");
    stage_add_box(stage, "gate", 400, 80, 16, 32, "");
    stage_add(stage, "lever", 30, 112, "target=2");
    SolverOptions options = solver_defaults();
    options.seeks_nearest = true;
    options.max_nodes = 600; // far too few to come there by trying everywhere
    Error why;
    SolverProgress progress = give_up(stage, options, &why);
    assert_between(progress.furthest.x, PIXELS(830), PIXELS(848));
    assert_int_equal(progress.furthest.y, PIXELS(112));

    options.max_nodes = NODE_BUDGET;
    progress = give_up(solving_gated_hall(false, ""), options, &why);
    assert_int_equal(progress.status, SOLVER_EXHAUSTED);
    assert_between(progress.furthest.x, PIXELS(380), PIXELS(400));
    assert_contains(why.text, "object 1 (exit), which is walled in");
}

TEST(limits_hold_and_a_failure_says_how_far_it_got)
{
    Error why;
    SolverOptions options = solver_defaults();
    options.max_nodes = 500;
    SolverProgress progress = give_up(solving_cliff(false), options, &why);
    assert_int_equal(progress.status, SOLVER_OUT_OF_NODES);
    assert_int_equal(progress.nodes, 500);
    assert_between(progress.furthest.x, PIXELS(160), PIXELS(240));
    assert_contains(why.text, "the best route got about");

    options = solver_defaults();
    options.max_seconds = 0.01;
    assert_int_equal(give_up(solving_cliff(false), options, &why).status, SOLVER_OUT_OF_TIME);

    options = solver_defaults();
    options.max_memory_mib = 1;
    progress = give_up(solving_cliff(false), options, &why);
    assert_int_equal(progress.status, SOLVER_EXHAUSTED);
    assert_between((int64_t)progress.peak_bytes, 1, 3 << 19);
}

TEST(neither_threads_nor_slicing_the_work_change_the_route)
{
    Stage *stage = solving_gated_hall(false, "");
    stage_add(stage, "lever", 16, FLOOR, "target=2");
    stage_add(stage, "guard", 250, FLOOR, "");
    stage_start(stage);

    Replay whole = {0};
    Replay sliced = {0};
    Error error;
    assert_true(solver_solve(stage->level, solving_options(), &whole, &error));
    SolverOptions options = solving_options();
    options.threads = 3;
    Solver *solver = solver_create(stage->level, options, &error);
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

// The cliff cannot be climbed, so the search is held up for long enough to take large batches.
TEST(threads_do_not_change_the_search)
{
    Error whys[2];
    size_t bytes[2];
    for (int i = 0; i < 2; i++) {
        Stage *stage = solving_cliff(false);
        stage_add(stage, "crab", 180, 160, "");
        SolverOptions options = solver_defaults();
        options.max_nodes = 3000;
        options.threads = i == 0 ? 1 : 5;
        bytes[i] = give_up(stage, options, &whys[i]).peak_bytes;
    }
    assert_string_equal(whys[0].text, whys[1].text);
    assert_int_equal(bytes[0], bytes[1]); // which counts every word of every world that was kept
}

// The cannon is out of focus, and its balls cross the hall within one choice.
TEST(a_route_has_no_wound_that_a_guess_did_not_foresee)
{
    for (int period = 20; period < 44; period++) {
        Stage *stage = solving_hall(false);
        stage_add(stage, "cannon", 440, FLOOR, phrase_format("speed=3840 period=%d", period).text);
        solving_win_with(stage, solving_options());
        Solver *solver = solver_create(stage->level, solving_options(), &(Error){0});
        solver_run(solver, INT32_MAX);
        assert_between(stage->counts[EVENT_HURT], 0, solver_progress(solver).wounds);
        solver_destroy(solver);
        stage_destroy(stage);
    }
}

TEST(a_long_wait_at_a_waypoint_costs_few_nodes)
{
    Stage *stage = solving_gated_hall(false, "speed=2");
    stage_add(stage, "lever", 100, FLOOR, "target=2");
    add_waypoint(stage, 100, "", "1 use", "2 open");
    SolverOptions options = solver_defaults();
    options.max_nodes = 60;
    solving_win_with(stage, options);
    assert_true(stage->world->tick > 30 * TICKS_PER_SECOND);
    stage_destroy(stage);
}

TEST(waypoints_run_in_order_from_wherever_the_run_begins)
{
    // Only a waypoint's script would ever swing the cutlass or fire here.
    for (int from_checkpoint = 0; from_checkpoint < 2; from_checkpoint++) {
        Stage *stage = solving_gated_hall(false, "speed=20");
        int checkpoint = stage_add(stage, "checkpoint", 220, FLOOR, "");
        int gem = stage_add(stage, "gem", 260, 40, "");
        stage_add(stage, "lever", 330, FLOOR, "target=2");
        add_waypoint(stage, 330, "order=3", "1 use", "2 open");
        add_waypoint(stage, 290, "order=2", "1 fire aim=270", "");
        add_waypoint(stage, 20, "order=1", "1 attack\n20", "");

        SolverOptions options = solving_options();
        options.checkpoint = from_checkpoint ? checkpoint : FROM_START;
        options.visit = gem;
        options.unseen = true;
        solving_win_with(stage, options);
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
        Stage *stage = solving_hall(mirrored);
        stage_add_box(stage, "platform", 176, 64, 48, 8, "oneway=true");
        int index = add_waypoint(stage, 200, "", "1 fire aim=270", "");
        stage->level->placements[index].box.y -= PIXELS(32);
        solving_win_with(stage, solving_options());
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
        Stage *stage = solving_hall(false);
        int gem = stage_add(stage, "gem", 260, 40, "");
        add_waypoint(stage, 150, "visit=2", "1 attack", "");
        add_waypoint(stage, 300, "unseen=true", "1 fire aim=270", "");

        SolverOptions options = solving_options();
        options.visit = proof == 1 ? gem : NO_VISIT;
        options.unseen = proof == 2;
        solving_win_with(stage, options);
        assert_int_equal(stage->counts[EVENT_SWING], proof == 1);
        assert_int_equal(stage->counts[EVENT_FIRE], proof == 2);
        stage_destroy(stage);
    }
}

TEST(a_lever_is_thrown_by_whichever_move_is_left)
{
    SolverOptions options = solving_options();
    Stage *stage = solving_gated_hall(false, "");
    stage_add(stage, "lever", 200, FLOOR, "target=2");
    options.without = MOVE_USE | MOVE_FIRE;
    solving_win_with(stage, options);
    assert_true(stage->counts[EVENT_SWING] > 0);
    stage_destroy(stage);

    Error why;
    stage = solving_gated_hall(false, "");
    stage_add(stage, "lever", 200, FLOOR, "target=2");
    add_waypoint(stage, 200, "", "1 use\n20\n1 attack\n20\n1 fire", "");
    options.without = MOVE_USE | MOVE_ATTACK | MOVE_FIRE;
    options.max_nodes = 1000;
    give_up(stage, options, &why);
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
        Stage *stage = solving_gated_hall(false, "");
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
    Stage *stage = solving_hall(false);
    int gem = stage_add(stage, "gem", 20, FLOOR, "");
    int checkpoint = stage_add(stage, "checkpoint", 40, FLOOR, "");
    stage_add(stage, "guard", 220, FLOOR, "patrol=0");
    stage_set(stage, "invincible", "1");

    Script script = {0};
    Replay replay = {0};
    Error why;
    SolverOptions options = solver_defaults();
    options.variables = stage->world->variables;
    script_append(&script, (Input){.buttons = BUTTON_SNEAK}, 90);
    replay_from_script(&replay, stage->level, &options.variables, FROM_START, &script);
    assert_false(solver_accepts(stage->level, options, &replay, &why));
    assert_contains(why.text, "does not reach the exit");

    script_append(&script, (Input){.buttons = BUTTON_RIGHT}, 300);
    replay_from_script(&replay, stage->level, &options.variables, FROM_START, &script);
    assert_true(solver_accepts(stage->level, options, &replay, &why));

    SolverOptions stricter[] = {options, options, options, solver_defaults(), options};
    const char *const reasons[] = {"never touches object 2", "wrong place", "is seen",
                                   "other rules", "forbidden move: sneak"};
    stricter[4].without = MOVE_SNEAK | MOVE_FIRE;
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

TEST(a_win_after_a_death_is_no_proof)
{
    Stage *stage = stage_create(ROWS("          ", "  @       ", "  ########"), false);
    stage_add(stage, "exit", 140, 32, "");
    stage_start(stage);

    Script script = {0};
    Replay replay = {0};
    Error why;
    script_append(&script, (Input){.buttons = BUTTON_LEFT}, 30);
    script_append(&script, (Input){.buttons = BUTTON_RIGHT}, 600);
    replay_from_script(&replay, stage->level, NULL, FROM_START, &script);
    assert_true(replay.won && replay.deaths > 0);
    assert_false(solver_accepts(stage->level, solver_defaults(), &replay, &why));
    assert_contains(why.text, "the hero dies");
    script_free(&script);
    replay_free(&replay);
    stage_destroy(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sealed_exit_is_refused_without_a_search),
        cmocka_unit_test(it_can_be_asked_how_near_a_sealed_exit_he_gets),
        cmocka_unit_test(limits_hold_and_a_failure_says_how_far_it_got),
        cmocka_unit_test(neither_threads_nor_slicing_the_work_change_the_route),
        cmocka_unit_test(threads_do_not_change_the_search),
        cmocka_unit_test(a_route_has_no_wound_that_a_guess_did_not_foresee),
        cmocka_unit_test(a_long_wait_at_a_waypoint_costs_few_nodes),
        cmocka_unit_test(waypoints_run_in_order_from_wherever_the_run_begins),
        cmocka_unit_test(a_script_on_a_platform_waits_until_he_stands_there),
        cmocka_unit_test(a_waypoint_can_be_kept_for_one_proof),
        cmocka_unit_test(a_lever_is_thrown_by_whichever_move_is_left),
        cmocka_unit_test(a_waypoint_that_makes_no_sense_is_named),
        cmocka_unit_test(a_proof_is_accepted_only_for_what_it_shows),
        cmocka_unit_test(a_win_after_a_death_is_no_proof),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
