#include <stdlib.h>
#include <string.h>

#include "squall/formats/replay.h"
#include "squall/sim/crew.h"

static void free_scripts(Replay *replay)
{
    script_free(&replay->inputs);
    for (int i = 0; i < MAX_MATES; i++) {
        script_free(&replay->mates[i]);
    }
}

void replay_free(Replay *replay)
{
    free_scripts(replay);
    free(replay->changes);
    for (int i = 0; i < MAX_HEROES; i++) {
        free(replay->paths[i].poses);
    }
    memset(replay, 0, sizeof *replay);
}

static void *copy_items(const void *items, int count, size_t size)
{
    return count > 0 ? memcpy(memory_allocate((size_t)count, size), items, (size_t)count * size)
                     : NULL;
}

static Script copy_script(const Script *script)
{
    Script copy = {0};
    script_extend(&copy, script);
    return copy;
}

void replay_copy(Replay *to, const Replay *from)
{
    Replay copy = *from;
    memcpy(copy.level, to->level, sizeof copy.level);
    copy.inputs = copy_script(&from->inputs);
    for (int i = 0; i < MAX_MATES; i++) {
        copy.mates[i] = copy_script(&from->mates[i]);
    }
    copy.changes = copy_items(from->changes, from->change_count, sizeof(TimedChange));
    copy.change_capacity = from->change_count;
    for (int i = 0; i < MAX_HEROES; i++) {
        PosePath *path = &copy.paths[i];
        path->poses = copy_items(path->poses, path->count, sizeof(Pose));
        path->capacity = path->count;
    }
    replay_free(to);
    *to = copy;
}

// The path of one who joins late is filled in, so that each has a pose for every tick.
static void extend_path(PosePath *path, int tick, Pose pose)
{
    path->poses = memory_grow(path->poses, &path->capacity, tick + 1, sizeof(Pose));
    for (; path->count < tick; path->count++) {
        path->poses[path->count] = (Pose){pose.feet, 1, ANIMATION_ASHORE, path->count};
    }
    path->poses[tick] = pose;
    path->count = tick + 1;
}

// All but the hash, which costs as much as a tick.
static void follow(Replay *replay, const World *world)
{
    for (int i = 0; i < MAX_HEROES; i++) {
        if (i < world->hero_count) {
            extend_path(&replay->paths[i], world->tick, hero_pose(&world->heroes[i]));
        } else {
            replay->paths[i].count = 0;
        }
    }
    replay->crew = world->progress.crew;
    replay->won = world->won;
    replay->deaths = world->progress.deaths;
}

static void end_at(Replay *replay, const Level *level, const World *world)
{
    follow(replay, world);
    replay->hash = world_hash(world, level);
}

static bool is_recording(const Replay *replay, int tick)
{
    return !replay->won && replay->inputs.ticks == tick && tick < REPLAY_MAX_TICKS &&
           replay->change_count < REPLAY_MAX_CHANGES;
}

void replay_begin(Replay *replay, const Level *level, const World *world)
{
    int checkpoint = world->progress.checkpoint;
    replay->level_hash = level->hash;
    replay->rules = level->rules->number;
    replay->variables = world->variables;
    replay->checkpoint_id =
        checkpoint == FROM_START ? FROM_START : level->placements[checkpoint].id;
    replay->game_speed = 0;
    replay->omits_result = false;
    replay->change_count = 0;
    replay->aboard = world_has_crew(world) ? crew_aboard(world) : 0;
    free_scripts(replay);
    end_at(replay, level, world);
}

void replay_record_tick(Replay *replay, const Level *level, const Input inputs[MAX_HEROES],
                        const World *world)
{
    if (is_recording(replay, world->tick - 1)) {
        script_append(&replay->inputs, inputs[0], 1);
        for (int i = 1; i < world->hero_count; i++) {
            Script *mate = &replay->mates[i - 1];
            script_append(mate, (Input){0}, world->tick - 1 - mate->ticks);
            script_append(mate, inputs[i], 1);
        }
        end_at(replay, level, world);
    }
}

void replay_record_change(Replay *replay, const Level *level, Change change, const World *world)
{
    if (is_recording(replay, world->tick)) {
        replay->changes = memory_grow(replay->changes, &replay->change_capacity,
                                      replay->change_count + 1, sizeof(TimedChange));
        replay->changes[replay->change_count++] = (TimedChange){world->tick, change};
        end_at(replay, level, world);
    }
}

void replay_truncate(Replay *replay, const Level *level, const World *world)
{
    if (world->tick > replay->inputs.ticks) {
        return;
    }
    script_truncate(&replay->inputs, world->tick);
    for (int i = 1; i < MAX_HEROES; i++) {
        script_truncate(&replay->mates[i - 1], i < world->hero_count ? world->tick : 0);
    }
    while (replay->change_count > 0 &&
           replay->changes[replay->change_count - 1].tick > world->tick) {
        replay->change_count--;
    }
    end_at(replay, level, world);
}

void replay_record_script(Replay *replay, const Level *level, World *world, const Script *script)
{
    replay_begin(replay, level, world);
    while (world->tick < script->ticks && is_recording(replay, world->tick)) {
        Input input = script_input_at(script, world->tick);
        world_step(world, level, input, NULL);
        script_append(&replay->inputs, input, 1);
        follow(replay, world);
    }
    end_at(replay, level, world);
}

void replay_from_script(Replay *replay, const Level *level, const Variables *variables,
                        int checkpoint, const Script *script)
{
    World *world = world_create();
    world_start(world, level, variables, checkpoint);
    replay_record_script(replay, level, world, script);
    free(world);
}

void replay_drop_paths(Replay *replay)
{
    for (int i = 0; i < MAX_HEROES; i++) {
        replay->paths[i].count = 0;
    }
}

void replay_restore_paths(Replay *replay, const Level *level)
{
    if (replay->paths[0].count > 0) {
        return;
    }
    World *world = world_create();
    replay_start(replay, level, world);
    do {
        follow(replay, world);
    } while (replay_step(replay, level, world, NULL));
    free(world);
}
