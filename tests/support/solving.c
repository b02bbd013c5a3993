#include "support/solving.h"

Stage *solving_hall(bool mirrored)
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

Stage *solving_gated_hall(bool mirrored, const char *properties)
{
    Stage *stage = solving_hall(mirrored);
    stage_add_box(stage, "gate", 400, 16, 16, FLOOR - 16, properties);
    return stage;
}

Stage *solving_cliff(bool mirrored)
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

SolverOptions solving_options(void)
{
    SolverOptions options = solver_defaults();
    options.max_nodes = NODE_BUDGET;
    return options;
}

void solving_win_with(Stage *stage, SolverOptions options)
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

void solving_win_by(Stage *stage, EventType event)
{
    solving_win_with(stage, solving_options());
    assert_true(stage->counts[event] > 0);
    assert_int_equal(stage->counts[EVENT_HURT], 0);
    stage_destroy(stage);
}
