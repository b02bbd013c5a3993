#include "squall/session/run.h"

#include <stdlib.h>

#include "squall/platform/clock.h"
#include "squall/sim/crew.h"

void run_init(Run *run)
{
    *run =
        (Run){.world = world_create(), .previous = world_create(), .timeline = timeline_create()};
}

void run_free(Run *run)
{
    replay_free(&run->replay);
    timeline_destroy(run->timeline);
    free(run->world);
    free(run->previous);
}

void run_begin(Run *run, const Level *level, const Variables *variables, int checkpoint,
               unsigned aboard)
{
    run->level = level;
    run->victory_age = 0;
    world_start(run->world, level, variables, checkpoint);
    world_set_crew(run->world, level, aboard);
    replay_begin(&run->replay, level, run->world);
    timeline_forget_from(run->timeline, 0);
}

// Leaves only the path. The hero waits unharmed at the start while the machines keep their time.
static void drop_inputs(Replay *replay)
{
    int ticks = replay->paths[0].count - 1;
    script_free(&replay->inputs);
    script_append(&replay->inputs, (Input){0}, ticks);
    for (int i = 0; i < MAX_MATES; i++) {
        script_free(&replay->mates[i]);
    }
    replay->aboard = 0;
    replay->change_count = 0;
    replay->variables.values[VARIABLE_GOD] = 1;
}

bool run_watch(Run *run, Replay *replay, Error *why)
{
    replay_free(&run->replay);
    run->replay = *replay;
    *replay = (Replay){0};
    run->victory_age = 0;
    timeline_forget_from(run->timeline, 0);

    bool matches = replay_verify(&run->replay, run->level, run->world, why) == REPLAY_MATCHES;
    run->mode = matches || run->replay.paths[0].count < 2 ? RUN_WATCHED : RUN_GHOST_ONLY;
    if (run->mode == RUN_GHOST_ONLY) {
        drop_inputs(&run->replay);
    }
    replay_start(&run->replay, run->level, run->world);
    return matches;
}

bool run_resume(Run *run, Replay *replay, Error *why)
{
    World *end = world_create();
    bool matches = replay_verify(replay, run->level, end, why) == REPLAY_MATCHES;
    if (matches) {
        replay_free(&run->replay);
        run->replay = *replay;
        *replay = (Replay){0};
        replay_restore_paths(&run->replay, run->level);
        world_copy(run->world, end);
        timeline_forget_from(run->timeline, 0);
    }
    free(end);
    return matches;
}

Box run_hero_box(const Run *run)
{
    Pose pose;
    if (run->mode == RUN_GHOST_ONLY && replay_pose_at(&run->replay, run->world->tick, &pose)) {
        return box_on_feet(pose.feet, HERO_WIDTH, HERO_HEIGHT);
    }
    return crew_first(run->world)->body.box;
}

bool run_change(Run *run, Change change, Error *error)
{
    if (run->mode != RUN_PLAYED) {
        return error_set(error, "a replay cannot be changed");
    }
    if (!world_change(run->world, run->level, change, error)) {
        return false;
    }
    replay_record_change(&run->replay, run->level, change, run->world);
    return true;
}

void run_set_variables(Run *run, const Variables *variables)
{
    for (int i = 0; i < VARIABLE_COUNT; i++) {
        Change change = {.type = CHANGE_SET, .subject = i, .value = variables->values[i]};
        Error ignored;
        if (i != VARIABLE_STORM && run->world->variables.values[i] != change.value) {
            run_change(run, change, &ignored);
        }
    }
}

static void begin_tick(Run *run)
{
    run->events.count = 0;
    run->victory_age += run->world->won;
    world_copy(run->previous, run->world);
}

// A respawn is a cut: nothing may be drawn on its way back to the checkpoint.
static void end_tick(Run *run)
{
    if (run->world->clock == 0) {
        world_copy(run->previous, run->world);
    }
}

void run_play_tick(Run *run, const Input inputs[MAX_HEROES], int game_speed)
{
    Replay *replay = &run->replay;
    begin_tick(run);
    if (!run->world->won) {
        if (game_speed < (replay->game_speed ? replay->game_speed : NORMAL_SPEED)) {
            replay->game_speed = game_speed;
        }
        timeline_note(run->timeline, run->world);
    }
    world_step_crew(run->world, run->level, inputs, &run->events);
    replay_record_tick(replay, run->level, inputs, run->world);
    end_tick(run);
}

void run_watch_tick(Run *run)
{
    begin_tick(run);
    timeline_note(run->timeline, run->world);
    replay_step(&run->replay, run->level, run->world, &run->events);
    end_tick(run);
}

void run_seek(Run *run, int tick)
{
    timeline_seek(run->timeline, &run->replay, run->level, run->world,
                  int_clamp(tick, 0, run->replay.inputs.ticks));
    if (run->mode == RUN_PLAYED) {
        replay_truncate(&run->replay, run->level, run->world);
        timeline_forget_from(run->timeline, run->world->tick);
    }
    run->victory_age = 0;
}
