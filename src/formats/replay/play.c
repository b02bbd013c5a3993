#include <stdio.h>

#include "squall/base/hash.h"
#include "squall/formats/replay.h"

enum {
    NEVER = -1
};

Pose hero_pose(const Hero *hero)
{
    Vec units = vec_scale(box_feet(hero->body.box), 1, POSE_UNIT);
    return (Pose){vec_scale(units, POSE_UNIT, 1), hero->facing, hero->animation,
                  hero->animation_ticks};
}

bool replay_hero_pose_at(const Replay *replay, int number, int tick, Pose *pose)
{
    const PosePath *path = &replay->paths[number];
    if (path->count == 0) {
        return false;
    }
    *pose = path->poses[int_clamp(tick, 0, path->count - 1)];
    return pose->animation != ANIMATION_ASHORE;
}

bool replay_pose_at(const Replay *replay, int tick, Pose *pose)
{
    for (int i = 0; i < MAX_HEROES; i++) {
        if (replay_hero_pose_at(replay, i, tick, pose)) {
            return true;
        }
    }
    return false;
}

static void make_changes(const Replay *replay, const Level *level, World *world)
{
    int first = 0;
    for (int past = replay->change_count; first < past;) {
        int middle = (first + past) / 2;
        if (replay->changes[middle].tick < world->tick) {
            first = middle + 1;
        } else {
            past = middle;
        }
    }
    for (int i = first; i < replay->change_count && replay->changes[i].tick == world->tick; i++) {
        Error ignored;
        world_change(world, level, replay->changes[i].change, &ignored);
    }
}

int replay_checkpoint(const Replay *replay, const Level *level)
{
    int index = replay->checkpoint_id == FROM_START
                    ? -1
                    : level_find_checkpoint(level, replay->checkpoint_id);
    return index >= 0 ? index : FROM_START;
}

void replay_start(const Replay *replay, const Level *level, World *world)
{
    world_start(world, level, &replay->variables, replay_checkpoint(replay, level));
    world_set_crew(world, level, replay->aboard);
    make_changes(replay, level, world);
}

bool replay_step(const Replay *replay, const Level *level, World *world, Events *events)
{
    if (world->tick >= replay->inputs.ticks || world->won) {
        return false;
    }
    Input inputs[MAX_HEROES] = {script_input_at(&replay->inputs, world->tick)};
    for (int i = 1; i < MAX_HEROES; i++) {
        inputs[i] = script_input_at(&replay->mates[i - 1], world->tick);
    }
    world_step_crew(world, level, inputs, events);
    make_changes(replay, level, world);
    return true;
}

void replay_seek(const Replay *replay, const Level *level, World *world, int tick)
{
    if (tick < world->tick) {
        replay_start(replay, level, world);
    }
    for (bool more = true; more && world->tick < tick;) {
        more = replay_step(replay, level, world, NULL);
    }
}

static bool is_on_path(const Replay *replay, const World *world)
{
    for (int i = 0; i < world->hero_count; i++) {
        const PosePath *path = &replay->paths[i];
        if (path->count > 0 &&
            (world->tick >= path->count ||
             (hero_is_aboard(&world->heroes[i]) &&
              !vec_equal(path->poses[world->tick].feet, hero_pose(&world->heroes[i]).feet)))) {
            return false;
        }
    }
    return true;
}

// Returns whether there is any difference between the replay and how it played.
static bool find_difference(const Replay *replay, const Level *level, const World *world,
                            int strays_at, Error *difference)
{
    char recorded[HASH_TEXT_SIZE];
    char played[HASH_TEXT_SIZE];
    hash_format(replay->hash, recorded);
    hash_format(world_hash(world, level), played);

    if (replay->checkpoint_id != FROM_START && replay_checkpoint(replay, level) == FROM_START) {
        error_set(difference, "there is no checkpoint %d to start from", replay->checkpoint_id);
    } else if (strays_at != NEVER) {
        error_set(difference, "the hero leaves the recorded path at tick %d", strays_at);
    } else if ((world->tick < replay->inputs.ticks && !replay->omits_result) ||
               world->tick + 1 < replay->paths[0].count) {
        error_set(difference, "the run ends early, at tick %d", world->tick);
    } else if (replay->hash != world_hash(world, level)) {
        error_set(difference, "it ends with the hash %s, not %s", played, recorded);
    } else if (!replay->omits_result &&
               (replay->won != (bool)world->won || replay->deaths != world->progress.deaths)) {
        error_set(difference, "it does not end with the recorded result and deaths");
    } else {
        return false;
    }
    return true;
}

Verdict replay_verify(const Replay *replay, const Level *level, World *world, Error *why)
{
    int strays_at = NEVER;
    replay_start(replay, level, world);
    do {
        if (strays_at == NEVER && !is_on_path(replay, world)) {
            strays_at = world->tick;
        }
    } while (replay_step(replay, level, world, NULL));

    bool differs = find_difference(replay, level, world, strays_at, why);
    bool rules_changed = replay->rules != RULES_OF_LEVEL && replay->rules != level->rules->number;
    if (replay->level_hash != level->hash) {
        if (!differs) {
            error_set(why, "the run itself plays as it did");
        }
        error_locate(why, rules_changed
                              ? "the level and the rules have changed since it was recorded"
                              : "the level has changed since it was recorded");
        return REPLAY_LEVEL_CHANGED;
    }
    if (!differs) {
        return REPLAY_MATCHES;
    }
    if (rules_changed) {
        error_locate(why,
                     "the rules have changed: it was recorded under rules %d, and played under %d",
                     replay->rules, level->rules->number);
        return REPLAY_RULES_CHANGED;
    }
    error_locate(why, "the level is the same, so the replay was altered or made by other rules");
    return REPLAY_DIFFERS;
}
