#include "mind.h"

#include <string.h>

#include "travel.h"

enum {
    ROUSED = 80 // the alertness of one who has been called to a place
};

int mind_errand(const World *world, const Actor *actor)
{
    // The index of a spawned subject may have passed to another actor, or to none.
    int subject = actor->memory[MIND_ERRAND] - 1;
    bool is_valid = subject >= 0 && subject < world->actor_count &&
                    actor_kind(world->actors[subject].kind)->chore;
    return is_valid ? subject : NOBODY;
}

void mind_set_errand(Actor *actor, int subject)
{
    actor->memory[MIND_ERRAND] = subject == NOBODY ? 0 : subject + 1;
    if (actor->memory[MIND_ACTION] == ACTION_CHORE) {
        mind_begin_action(actor, ACTION_NONE, 0);
    }
}

Vec mind_goal(const World *world, const Actor *actor)
{
    int subject = mind_errand(world, actor);
    if (subject != NOBODY) {
        return box_feet(world->actors[subject].body.box);
    }
    return mind_has_target(actor) ? mind_target(actor) : actor->home;
}

Hero *mind_seen_hero(const Tick *tick, int index)
{
    const int32_t *mind = tick_actor(tick, index)->memory;
    return mind[MIND_CONTACT] == CONTACT_TICKS ? &tick->world->heroes[mind[MIND_HERO]] : NULL;
}

bool mind_is_tracking(const Level *level, const Actor *actor)
{
    return level->rules->watch_tracks && actor->memory[MIND_REACH] > 0 &&
           (actor->state == WATCHER_CHASE || actor->memory[MIND_CONTACT] > 0);
}

void mind_reset(Actor *actor, const Value *values)
{
    memset(actor->memory, 0, sizeof actor->memory);
    actor->memory[MIND_HEALTH] = values[WATCHER_HEALTH].number;
    actor->memory[MIND_REACH] = values[WATCHER_SIGHT].number;
    actor->memory[MIND_LEG_WAY] = NO_WAY;
}

void mind_enter(Tick *tick, int index, WatcherState state)
{
    Actor *actor = tick_actor(tick, index);
    actor_enter(tick->world, actor, (int)state);
    actor->memory[MIND_PATIENCE] = 0;
    if (state != WATCHER_SUSPICIOUS && !travel_is_crossing(actor)) {
        travel_plan(tick, index, mind_goal(tick->world, actor));
    }
}

void mind_suspect(Tick *tick, int index, Vec place)
{
    Actor *actor = tick_actor(tick, index);
    if (actor->state != WATCHER_SUSPICIOUS) {
        tick_emit(tick, EVENT_SUSPECT, index, box_centre(actor->body.box), 0);
    }
    mind_believe(actor, place);
    mind_enter(tick, index, WATCHER_SUSPICIOUS);
}

void mind_hurry_to(Tick *tick, int index, Vec place)
{
    Actor *actor = tick_actor(tick, index);
    if (!mind_has_target(actor)) {
        tick_emit(tick, EVENT_SUSPECT, index, box_centre(actor->body.box), 0);
    }
    mind_believe(actor, place);
    actor->memory[MIND_ALERTNESS] = int_max(actor->memory[MIND_ALERTNESS], ROUSED);
    mind_enter(tick, index, actor->state == WATCHER_CHASE ? WATCHER_CHASE : WATCHER_SEARCH);
}

void mind_believe(Actor *actor, Vec place)
{
    actor->memory[MIND_TARGET_X] = place.x;
    actor->memory[MIND_TARGET_Y] = place.y;
}

void mind_face(Actor *actor, Vec place)
{
    Fixed offset = place.x - box_feet(actor->body.box).x;
    if (offset != 0) {
        actor->facing = int_sign(offset);
    }
}

void mind_begin_action(Actor *actor, WatcherAction action, int ticks)
{
    actor->memory[MIND_ACTION] = (int32_t)(ticks > 0 ? action : ACTION_NONE);
    actor->memory[MIND_ACTION_TICKS] = ticks;
}
