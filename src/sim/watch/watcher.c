// What a watcher does in each state.
#include "watcher.h"

#include "errands.h"
#include "perception.h"
#include "senses.h"

enum {
    PATROL_PAUSE_TICKS = 60,
    SNORE_TICKS = 150,
    STARE_TICKS = 36,      // before he goes to see what it was
    LOST_SIGHT_TICKS = 30, // before a chase becomes a search
    LOOK_ROUND_TICKS = 3 * GLANCE_TICKS,
    RETRY_TICKS = 64, // between tries at a way home that was shut

    RECOIL_SPEED = PIXELS_PER_SECOND(70),
    ERRAND_FIGHT_RANGE = PIXELS(64), // on an errand, he stops to fight only a hero this near
};

static void take_up_post(const World *world, Actor *actor, const Value *values)
{
    WatcherState state = values[WATCHER_PATROL_RANGE].number > 0 ? WATCHER_PATROL : WATCHER_IDLE;
    actor->facing = values[WATCHER_FACING].number == 0 ? -1 : 1;
    actor->memory[MIND_PATIENCE] = 0;
    actor_enter(world, actor, (int)(values[WATCHER_DOZES].number ? WATCHER_DOZING : state));
}

void watcher_start(World *world, const Level *level, int index)
{
    Actor *actor = &world->actors[index];
    const Value *values = world_placement(world, level, index)->values;
    actor->weight = HERO_WEIGHT;
    mind_reset(actor, values);
    take_up_post(world, actor, values);
}

static bool is_at_post(const Actor *actor)
{
    Vec offset = vec_subtract(box_feet(actor->body.box), actor->home);
    return int_abs(offset.x) <= CELL_SIZE && int_abs(offset.y) <= CELL_SIZE;
}

// Whoever is placed in mid-air, or loses the floor, has his post where he lands.
static void fall_to_post(Tick *tick, int index)
{
    Actor *actor = tick_actor(tick, index);
    actor_stand(tick, index);
    actor->home = box_feet(actor->body.box);
}

static void keep_post(Tick *tick, int index)
{
    Actor *actor = tick_actor(tick, index);
    actor_stand(tick, index);
    if (!is_at_post(actor) && tick_staggered_clock(tick, index, 1) % RETRY_TICKS == 0 &&
        travel_plan(tick, index, actor->home)) {
        mind_enter(tick, index, WATCHER_RETURN);
    }
}

static void doze(Tick *tick, int index)
{
    const Actor *actor = tick_actor(tick, index);
    actor_stand(tick, index);
    if (world_state_age(tick->world, actor) % SNORE_TICKS == SNORE_TICKS / 2) {
        tick_emit(tick, EVENT_SNORE, index, watcher_eye(actor), 0);
    }
}

static void patrol(Tick *tick, int index)
{
    Actor *actor = tick_actor(tick, index);
    int32_t *paused = &actor->memory[MIND_PATIENCE];
    if (*paused == 0) {
        Fixed range = tick_values(tick, index)[WATCHER_PATROL_RANGE].number;
        Fixed left = range - (box_feet(actor->body.box).x - actor->home.x) * actor->facing;
        Fixed stride =
            int_clamp(left, 0, speed_per_tick(tick_values(tick, index)[WATCHER_SPEED].number));
        *paused = !travel_step(tick, index, actor->facing * stride);
        return;
    }
    actor_stand(tick, index);
    if (++*paused > PATROL_PAUSE_TICKS) {
        *paused = 0;
        actor->facing = -actor->facing;
    }
}

static void stare(Tick *tick, int index)
{
    Actor *actor = tick_actor(tick, index);
    mind_face(actor, mind_target(actor));
    actor_stand(tick, index);
    if (++actor->memory[MIND_PATIENCE] > STARE_TICKS) {
        mind_enter(tick, index, WATCHER_SEARCH);
    }
}

static void chase(Tick *tick, int index)
{
    Actor *actor = tick_actor(tick, index);
    const Hero *hero = mind_seen_hero(tick, index);
    Fixed speed = travel_pace(tick, index, true);
    bool is_moving = hero && tick->level->rules->watch_tracks
                         ? travel_close_in(tick, index, &hero->body, speed)
                         : travel_toward(tick, index, mind_target(actor), speed);
    if (!is_moving) {
        mind_face(actor, mind_target(actor));
    }
    if (!hero && ++actor->memory[MIND_PATIENCE] > LOST_SIGHT_TICKS) {
        actor->memory[MIND_ALERTNESS] = ALERT - 1;
        mind_enter(tick, index, WATCHER_SEARCH);
    }
}

static void search(Tick *tick, int index)
{
    Actor *actor = tick_actor(tick, index);
    int32_t *looked = &actor->memory[MIND_PATIENCE];
    if (*looked == 0) {
        Fixed speed = travel_pace(tick, index, actor->memory[MIND_ALERTNESS] > WARY);
        *looked = !travel_toward(tick, index, mind_target(actor), speed);
        return;
    }
    actor_stand(tick, index);
    if (++*looked > LOOK_ROUND_TICKS) {
        tick_emit(tick, EVENT_GIVE_UP, index, box_centre(actor->body.box), 0);
        mind_enter(tick, index, WATCHER_RETURN);
    } else if (*looked % GLANCE_TICKS == GLANCE_TICKS / 2) {
        actor->facing = -actor->facing;
    }
}

static void go_home(Tick *tick, int index)
{
    Actor *actor = tick_actor(tick, index);
    if (travel_toward(tick, index, actor->home, travel_pace(tick, index, false))) {
        return;
    }
    if (is_at_post(actor)) {
        take_up_post(tick->world, actor, tick_values(tick, index));
    } else {
        actor_enter(tick->world, actor, WATCHER_IDLE);
    }
}

static void follow_state(Tick *tick, int index)
{
    const Actor *actor = tick_actor(tick, index);
    if (actor->state == WATCHER_SUSPICIOUS) {
        stare(tick, index);
    } else if (errand_run(tick, index)) {
        return;
    } else if (actor->state == WATCHER_CHASE) {
        chase(tick, index);
    } else if (actor->state == WATCHER_SEARCH) {
        search(tick, index);
    } else if (actor->state == WATCHER_RETURN) {
        go_home(tick, index);
    } else if (!actor->body.grounded) {
        fall_to_post(tick, index);
    } else if (actor->state == WATCHER_PATROL) {
        patrol(tick, index);
    } else if (actor->state == WATCHER_DOZING) {
        doze(tick, index);
    } else {
        keep_post(tick, index);
    }
}

static bool should_attack(const Tick *tick, int index)
{
    const Actor *actor = tick_actor(tick, index);
    const Hero *hero = mind_seen_hero(tick, index);
    if (actor->state != WATCHER_CHASE || !hero) {
        return false;
    }
    Box near = box_grown(actor->body.box, ERRAND_FIGHT_RANGE, ERRAND_FIGHT_RANGE);
    bool is_free = actor->memory[MIND_ERRAND] == 0 ||
                   (hero->invulnerable == 0 && box_overlaps(near, hero->body.box));
    return is_free && watcher_attack(tick->level, actor)->is_in_range(tick, index, hero);
}

// Makes his one move of the tick: the most pressing that there is.
static void act(Tick *tick, int index)
{
    Actor *actor = tick_actor(tick, index);
    WatcherAction action = (WatcherAction)actor->memory[MIND_ACTION];
    bool is_helpless = action == ACTION_STAGGER || action == ACTION_RISE;
    if (travel_is_crossing(actor)) {
        travel_cross(tick, index, mind_goal(tick->world, actor));
    } else if (actor->memory[MIND_ATTACK] > 0) {
        attack_continue(tick, index);
    } else if (actor->memory[MIND_FLINCH] > 0) {
        travel_step(tick, index, -actor->facing * RECOIL_SPEED);
    } else if (!is_helpless && should_attack(tick, index)) {
        mind_begin_action(actor, ACTION_NONE, 0);
        attack_play_phase(tick, index, 0);
    } else if (action != ACTION_NONE && action != ACTION_CHORE) {
        actor_stand(tick, index);
    } else {
        follow_state(tick, index);
    }
}

void watcher_step(Tick *tick, int index)
{
    Actor *actor = tick_actor(tick, index);
    int32_t *mind = actor->memory;
    if (actor->state != WATCHER_DOWN && tick->level->rules->hazards_hurt_creatures &&
        actor_is_in_hazard(&tick->scene, actor)) {
        watcher_knock_out(tick, index, NOBODY);
    }
    if (actor->state == WATCHER_DOWN) {
        actor_stand(tick, index);
        return;
    }

    perception_step(tick, index);
    act(tick, index);
    mind[MIND_FLINCH] = int_max(mind[MIND_FLINCH] - 1, 0);
    mind_begin_action(actor, (WatcherAction)mind[MIND_ACTION],
                      int_max(mind[MIND_ACTION_TICKS] - 1, 0));
    senses_make_own_noise(tick, index);
}
