// Proving a level again after an edit, from the route that won before it.

#include "support/solving.h"

enum {
    FOLLOWING_NODES = 10 // enough to play the old inputs through the hall
};

static Replay solve_and_destroy(Stage *stage)
{
    Replay route = {0};
    Error error;
    stage_start(stage);
    assert_true(solver_solve(stage->level, solving_options(), &route, &error));
    stage_destroy(stage);
    return route;
}

// Destroys the stage. A route that it says is solved must hold.
static SolverProgress mend(Stage *stage, const Replay *former)
{
    SolverOptions options = solving_options();
    options.former = former;
    Error error;
    stage_start(stage);
    Solver *solver = solver_create(stage->level, options, &error);
    solver_run(solver, INT32_MAX);
    SolverProgress progress = solver_progress(solver);

    Replay route = {0};
    solver_route(solver, &route);
    assert_int_equal(solver_accepts(stage->level, options, &route, &error),
                     progress.status == SOLVER_SOLVED);
    replay_free(&route);
    solver_destroy(solver);
    stage_destroy(stage);
    return progress;
}

TEST(an_edit_off_the_route_costs_no_search)
{
    Replay former = solve_and_destroy(solving_hall(false));
    Stage *stage = solving_hall(false);
    stage_add(stage, "coin", 8, FLOOR, "");
    SolverProgress progress = mend(stage, &former);
    assert_true(progress.status == SOLVER_SOLVED && progress.is_mending);
    assert_int_equal(progress.ticks, former.inputs.ticks);
    assert_between(progress.nodes, 1, FOLLOWING_NODES);
    replay_free(&former);
}

TEST(things_put_in_the_way_are_got_round_unhurt)
{
    BOTH_WAYS
    {
        Replay former = solve_and_destroy(solving_hall(mirrored));
        Stage *stage = solving_hall(mirrored);
        stage_add_box(stage, "platform", 180, FLOOR - 32, 16, 32, "");
        stage_add(stage, "crab", 330, FLOOR, "");
        SolverProgress progress = mend(stage, &former);
        assert_true(progress.status == SOLVER_SOLVED && progress.is_mending);
        assert_int_equal(progress.wounds, 0);
        assert_between(progress.ticks, 1, former.inputs.ticks + TICKS_PER_SECOND / 2);
        replay_free(&former);
    }
}

TEST(a_route_moves_with_the_whole_level)
{
    Replay former = solve_and_destroy(solving_hall(false));
    for (int tick = 0; tick < former.paths[0].count; tick++) {
        Vec *feet = &former.paths[0].poses[tick].feet;
        *feet = vec_add(*feet, (Vec){5 * CELL_SIZE, -CELL_SIZE});
    }
    SolverProgress progress = mend(solving_hall(false), &former);
    assert_true(progress.status == SOLVER_SOLVED && progress.is_mending);
    assert_between(progress.nodes, 1, FOLLOWING_NODES);
    replay_free(&former);
}

TEST(what_cannot_be_mended_is_searched_afresh)
{
    Replay former = solve_and_destroy(solving_hall(false));
    Stage *stage = solving_gated_hall(false, "");
    stage_add(stage, "lever", 16, FLOOR, "target=2");
    SolverProgress progress = mend(stage, &former);
    assert_true(progress.status == SOLVER_SOLVED && !progress.is_mending);
    replay_free(&former);
}

TEST(a_level_that_has_been_shut_says_where_the_route_now_ends)
{
    Replay former = solve_and_destroy(solving_hall(false));
    SolverProgress progress = mend(solving_gated_hall(false, ""), &former);
    assert_int_equal(progress.status, SOLVER_EXHAUSTED);
    assert_between(progress.furthest.x, PIXELS(380), PIXELS(400));
    replay_free(&former);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edit_off_the_route_costs_no_search),
        cmocka_unit_test(things_put_in_the_way_are_got_round_unhurt),
        cmocka_unit_test(a_route_moves_with_the_whole_level),
        cmocka_unit_test(what_cannot_be_mended_is_searched_afresh),
        cmocka_unit_test(a_level_that_has_been_shut_says_where_the_route_now_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
