#include "errands.h"

#include "leg.h"
#include "squall/sim/sight.h"
#include "travel.h"

enum {
    LOOK_TICKS = 8, // between looks for something amiss
    // He goes as close as this, but a chart's places are a cell apart and may keep him farther off.
    CLOSE_ENOUGH = PIXELS(4),
    ARM_REACH = CELL_SIZE + PIXELS(2),
};

static const Chore *chore_of(const World *world, int subject)
{
    return actor_kind(world->actors[subject].kind)->chore;
}

const Chore *errand_chore(const World *world, const Actor *actor)
{
    int subject = mind_errand(world, actor);
    return subject == NOBODY ? NULL : chore_of(world, subject);
}

bool errand_is(const World *world, const Actor *actor, ChoreType type)
{
    const Chore *chore = errand_chore(world, actor);
    return chore && chore->type == type;
}

static bool is_fit_for(const Actor *actor, const Chore *chore, ChoreType type)
{
    return chore && chore->type == type && (watcher_type(actor)->has_hands || !chore->needs_hands);
}

// Whether a watcher with this box would have the subject within `reach` across.
static bool can_reach(const Scene *scene, Box watcher, int subject, Fixed reach)
{
    Box box = scene->world->actors[subject].body.box;
    Vec upward = {0, -chore_of(scene->world, subject)->reach_up};
    return box_overlaps(box_swept(box_grown(watcher, reach, 0), upward), box) &&
           sight_is_clear(scene, box_centre(watcher), box_centre(box), subject);
}

void errand_look_for(Tick *tick, int index)
{
    Actor *actor = tick_actor(tick, index);
    if (tick_staggered_clock(tick, index, 1) % LOOK_TICKS != 0 || actor->memory[MIND_ERRAND] != 0) {
        return;
    }

    Cone cone = mind_cone(actor);
    int found[MAX_NEAR];
    int count = scene_find(&tick->scene, cone_bounds(cone), TRAIT_TARGET, found);
    for (int i = 0; i < count; i++) {
        const Actor *subject = tick_actor(tick, found[i]);
        const Chore *chore = chore_of(tick->world, found[i]);
        if (is_fit_for(actor, chore, CHORE_REPAIR) &&
            subject->state_since >= actor->memory[MIND_OLD_NEWS] &&
            chore->is_due(&tick->scene, found[i]) &&
            sight_finds_actor(&tick->scene, found[i], cone)) {
            mind_set_errand(actor, found[i]);
            mind_suspect(tick, index, box_feet(subject->body.box));
            return;
        }
    }
}

static bool can_get_to(const Scene *scene, int index, int subject)
{
    Box box = scene->world->actors[index].body.box;
    Vec end = route_end(scene, index, box_feet(scene->world->actors[subject].body.box));
    return can_reach(scene, box_on_feet(end, box.w, box.h), subject, ARM_REACH);
}

static int find_nearest_alarm(const Tick *tick, int index)
{
    const Actor *actor = tick_actor(tick, index);
    int nearest = NOBODY;
    Fixed least = LEASH_COLUMNS * CELL_SIZE;
    for (int kind = 0; kind < KIND_COUNT; kind++) {
        IndexList alarms = tick->level->by_kind[kind];
        for (int i = 0; i < alarms.count && is_fit_for(actor, actor_kind(kind)->chore, CHORE_ALARM);
             i++) {
            Vec feet = box_feet(tick_actor(tick, alarms.items[i])->body.box);
            Fixed distance = vec_length(vec_subtract(feet, box_feet(actor->body.box)));
            if (distance < least && can_get_to(&tick->scene, index, alarms.items[i])) {
                least = distance;
                nearest = alarms.items[i];
            }
        }
    }
    return nearest;
}

// Whether anyone within earshot, himself included, is running for an alarm already.
static bool has_runner(const Tick *tick, int index)
{
    Box earshot = box_grown(tick_actor(tick, index)->body.box, 2 * SHOUT_RADIUS, 2 * SHOUT_RADIUS);
    int found[MAX_NEAR];
    int count = scene_find(&tick->scene, earshot, TRAIT_WATCHER, found);
    for (int i = 0; i < count; i++) {
        const Actor *other = tick_actor(tick, found[i]);
        if (watcher_type(other) && errand_is(tick->world, other, CHORE_ALARM)) {
            return true;
        }
    }
    return false;
}

void errand_seek_alarm(Tick *tick, int index)
{
    Actor *actor = tick_actor(tick, index);
    int alarm = has_runner(tick, index) ? NOBODY : find_nearest_alarm(tick, index);
    if (alarm != NOBODY && chore_of(tick->world, alarm)->is_due(&tick->scene, alarm)) {
        mind_set_errand(actor, alarm);
        mind_enter(tick, index, (WatcherState)actor->state);
    }
}

// He goes back to chasing, or to searching where he last believed the hero to be.
static void end_errand(Tick *tick, int index)
{
    Actor *actor = tick_actor(tick, index);
    mind_set_errand(actor, NOBODY);
    mind_enter(tick, index, (WatcherState)actor->state);
}

static void go_to_subject(Tick *tick, int index, int subject)
{
    Actor *actor = tick_actor(tick, index);
    const Actor *other = tick_actor(tick, subject);
    const Chore *chore = chore_of(tick->world, subject);
    bool hurries = chore->type == CHORE_ALARM || actor->memory[MIND_ALERTNESS] > WARY;

    if (actor->body.grounded && can_reach(&tick->scene, actor->body.box, subject, CLOSE_ENOUGH)) {
        actor_stand(tick, index);
    } else if (travel_toward(tick, index, box_feet(other->body.box),
                             travel_pace(tick, index, hurries))) {
        return;
    }

    if (can_reach(&tick->scene, actor->body.box, subject, ARM_REACH)) {
        mind_face(actor, box_feet(other->body.box));
        mind_begin_action(actor, ACTION_CHORE, chore->ticks);
    } else {
        // It is out of his reach, and he will not come to look at it again.
        actor->memory[MIND_OLD_NEWS] =
            int_max(actor->memory[MIND_OLD_NEWS], other->state_since + 1);
        end_errand(tick, index);
    }
}

bool errand_run(Tick *tick, int index)
{
    Actor *actor = tick_actor(tick, index);
    if (actor->memory[MIND_ERRAND] == 0) {
        return false;
    }
    int subject = mind_errand(tick->world, actor);
    if (subject == NOBODY || tick_actor(tick, subject)->gone ||
        !chore_of(tick->world, subject)->is_due(&tick->scene, subject)) {
        end_errand(tick, index);
        return false;
    }
    if (actor->memory[MIND_ACTION] != ACTION_CHORE) {
        go_to_subject(tick, index, subject);
        return true;
    }

    actor_stand(tick, index);
    if (actor->memory[MIND_ACTION_TICKS] == 1 &&
        can_reach(&tick->scene, actor->body.box, subject, ARM_REACH)) {
        chore_of(tick->world, subject)->finish(tick, subject, index);
        end_errand(tick, index);
    }
    return true;
}
