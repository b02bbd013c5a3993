// Shortening a route that wins.
#include <string.h>

#include "squall/search/improver.h"
#include "support/solving.h"

enum {
    NODES = 3000
};

static Replay record(Stage *stage, const char *text)
{
    Script script = {0};
    Replay replay = {0};
    Error error;
    stage_start(stage);
    assert_true(script_parse(&script, text, strlen(text), "route", &error));
    replay_from_script(&replay, stage->level, NULL, FROM_START, &script);
    script_free(&script);
    return replay;
}

// Replaces the route, which must still meet the options.
static ImproverProgress improve(const Stage *stage, SolverOptions options, Replay *route, int slice)
{
    Error error;
    options.max_nodes = NODES;
    Improver *improver = improver_create(stage->level, options, route, &error);
    assert_non_null(improver);
    while (improver_run(improver, slice)) {
    }
    replay_from_script(route, stage->level, NULL, FROM_START, &improver_route(improver)->inputs);
    ImproverProgress progress = improver_progress(improver);
    improver_destroy(improver);
    assert_true(solver_accepts(stage->level, options, route, &error));
    return progress;
}

TEST(a_dawdling_route_becomes_as_fast_as_running_straight)
{
    Stage *stage = solving_hall(false);
    Replay straight = record(stage, "600 right");
    Replay route = record(stage, "40\n30 right\n40 left\n50 right sneak\n60\n600 right");
    assert_true(route.inputs.ticks > straight.inputs.ticks + 150);

    improve(stage, solver_defaults(), &route, NODES);
    assert_between(route.inputs.ticks, 1, straight.inputs.ticks + 2);
    replay_free(&straight);
    replay_free(&route);
    stage_destroy(stage);
}

TEST(a_detour_to_a_lever_or_a_visit_is_kept)
{
    for (int visits = 0; visits < 2; visits++) {
        Stage *stage = visits ? solving_hall(false) : solving_gated_hall(false, "");
        int index = stage_add(stage, visits ? "gem" : "lever", 8, FLOOR, visits ? "" : "target=2");
        Replay route = record(stage, "100 left\n1 use\n100\n600 right");
        int ticks = route.inputs.ticks;

        SolverOptions options = solver_defaults();
        options.visit = visits ? index : NO_VISIT;
        improve(stage, options, &route, NODES);
        assert_between(route.inputs.ticks, 1, ticks - 130);
        replay_free(&route);
        stage_destroy(stage);
    }
}

static Stage *rainy_hall(void)
{
    Stage *stage =
        stage_create_under(2,
                           ROWS("                              ", "                              ",
                                " @                            ", "##############################"),
                           false);
    stage_add(stage, "exit", 460, 48, "");
    stage_add_box(stage, "rain", 0, 0, 480, 16, "");
    return stage;
}

TEST(it_finds_quick_moves_that_the_route_never_made_unless_they_are_forbidden)
{
    Stage *stage = rainy_hall();
    Replay quick = record(stage, "600 right");
    Replay plain = record(stage, "600 right");
    SolverOptions options = solver_defaults();
    improve(stage, options, &quick, NODES);
    options.without = MOVE_SLIDE;
    improve(stage, options, &plain, NODES);

    assert_between(quick.inputs.ticks, 1, plain.inputs.ticks * 4 / 5);
    replay_free(&quick);
    replay_free(&plain);
    stage_destroy(stage);
}

TEST(neither_threads_nor_slicing_the_work_change_the_route)
{
    Stage *stage = rainy_hall();
    stage_add(stage, "crab", 300, 48, "");
    stage_start(stage);
    Replay routes[2] = {0};
    ImproverProgress ends[2];
    for (int i = 0; i < COUNT_OF(routes); i++) {
        Error error;
        assert_true(solver_solve(stage->level, solving_options(), &routes[i], &error));
        SolverOptions options = solver_defaults();
        options.threads = i == 0 ? 1 : 3;
        ends[i] = improve(stage, options, &routes[i], i == 0 ? NODES : 7);
    }
    assert_int_equal(routes[0].hash, routes[1].hash);
    assert_int_equal(ends[0].nodes, ends[1].nodes);
    assert_int_equal(ends[0].passes, ends[1].passes);
    replay_free(&routes[0]);
    replay_free(&routes[1]);
    stage_destroy(stage);
}

TEST(it_does_not_buy_time_with_a_heart)
{
    // A slow ball rolls down the tunnel ahead of him, and there is no room to jump it.
    Stage *stage = stage_create(ROWS("####################", "                    ",
                                     " @                  ", "####################"),
                                false);
    stage_add(stage, "exit", 300, 48, "");
    stage_add(stage, "cannon", 60, 48, "angle=0 speed=40 period=10000");
    Replay route = record(stage, "400\n600 right");
    SolverOptions options = solver_defaults();
    options.without = MOVE_ATTACK | MOVE_FIRE;
    improve(stage, options, &route, NODES);

    for (int tick = 0; tick < route.inputs.ticks; tick++) {
        stage_tick(stage, script_input_at(&route.inputs, tick).buttons);
    }
    assert_int_equal(stage->counts[EVENT_WIN], 1);
    assert_int_equal(stage->counts[EVENT_HURT], 0);
    replay_free(&route);
    stage_destroy(stage);
}

TEST(a_route_that_does_not_win_is_refused)
{
    Stage *stage = solving_hall(false);
    Replay route = record(stage, "20 right");
    Error error;
    assert_null(improver_create(stage->level, solver_defaults(), &route, &error));
    assert_contains(error.text, "does not reach the exit");
    replay_free(&route);
    stage_destroy(stage);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dawdling_route_becomes_as_fast_as_running_straight),
        cmocka_unit_test(a_detour_to_a_lever_or_a_visit_is_kept),
        cmocka_unit_test(it_finds_quick_moves_that_the_route_never_made_unless_they_are_forbidden),
        cmocka_unit_test(neither_threads_nor_slicing_the_work_change_the_route),
        cmocka_unit_test(it_does_not_buy_time_with_a_heart),
        cmocka_unit_test(a_route_that_does_not_win_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
