#include "perception.h"

#include "errands.h"
#include "senses.h"

enum {
    // A good look takes 34 ticks. It takes half as long at close quarters or by lamplight, and half
    // as long again at a hero who rushes about within TRACKING_RADIUS.
    LOOK_GAIN = 3,
    CLOSE_QUARTERS = PIXELS(40),
    RUSHING_SPEED = PIXELS_PER_SECOND(90),
    CALMING_TICKS = 3, // for each point lost

    FOOTFALL_ALERTNESS = 40,
    STARTLED_TICKS = 10, // of looking all round after a footfall; less than CONTACT_TICKS
    SHOUT_AGAIN_TICKS = 120,

    LAMPLIGHT_TICKS = 4, // between looks at the lanterns
    REACH_CHANGE = PIXELS(12),
};

static bool hunts_by_ear(const Actor *actor)
{
    return watcher_type(actor)->hearing_row != 0;
}

// Something more pressing has come up.
static void drop_errand(const World *world, Actor *actor, ChoreType type)
{
    if (errand_is(world, actor, type)) {
        mind_set_errand(actor, NOBODY);
    }
}

void perception_shout(Tick *tick, int index)
{
    const Actor *actor = tick_actor(tick, index);
    if (!tick->level->rules->watch_shouts) {
        return;
    }
    tick_emit(tick, EVENT_SHOUT, index, watcher_eye(actor), 0);
    Noise *shout = noise_make(tick, watcher_eye(actor), SHOUT_RADIUS, index);
    shout->type = NOISE_SHOUT;
    shout->alarms = true;
    shout->told = mind_target(actor);
    errand_seek_alarm(tick, index);
}

static bool is_shouting(const World *world, int index)
{
    for (int i = 0; i < world->noise_count; i++) {
        if (world->noises[i].type == NOISE_SHOUT && world->noises[i].source == index) {
            return true;
        }
    }
    return false;
}

// However many join in, a chase counts as one alert.
static bool is_anyone_chasing(const World *world)
{
    for (int index = 0; index < world->actor_count; index++) {
        const Actor *actor = &world->actors[index];
        if (!actor->gone && watcher_type(actor) && actor->state == WATCHER_CHASE) {
            return true;
        }
    }
    return false;
}

void perception_recognise(Tick *tick, int index, const Hero *hero)
{
    World *world = tick->world;
    Actor *actor = tick_actor(tick, index);
    mind_believe(actor, box_feet(hero->body.box));
    drop_errand(world, actor, CHORE_REPAIR);
    actor->memory[MIND_ALERTNESS] = ALERT;
    actor->memory[MIND_PATIENCE] = 0;
    world->progress.seen = 1;
    world->last_seen = world->clock;

    if (actor->state != WATCHER_CHASE) {
        world->progress.alerts += !is_anyone_chasing(world);
        tick_emit(tick, EVENT_ALERT, index, box_centre(actor->body.box), 0);
        mind_enter(tick, index, WATCHER_CHASE);
        perception_shout(tick, index);
        if (tick->level->rules->watch_shouts && actor->memory[MIND_ACTION] == ACTION_NONE) {
            mind_begin_action(actor, ACTION_SHOUT, watcher_type(actor)->shout_ticks);
        }
    } else if (tick_staggered_clock(tick, index, 1) % SHOUT_AGAIN_TICKS == 0 &&
               !is_shouting(world, index)) {
        perception_shout(tick, index);
    }
}

static int look_gain(const Tick *tick, const Actor *actor, const Hero *hero)
{
    Box box = hero->body.box;
    bool tracks = tick->level->rules->watch_tracks;
    Box close = box_grown(actor->body.box, CLOSE_QUARTERS, tracks ? CLOSE_QUARTERS : 0);
    bool is_plain = box_overlaps(box, close) || sight_is_lit(&tick->scene, box_centre(box));
    bool is_rushing = tracks && vec_length(hero->body.velocity) > RUSHING_SPEED &&
                      box_overlaps(box, box_around((Circle){watcher_eye(actor), TRACKING_RADIUS}));
    return LOOK_GAIN * (is_plain ? 2 : 1) * (is_rushing ? 2 : 1);
}

// A hound on a trail does not stop to stare, or a runner would be out of his sight again.
static bool is_on_trail(const Level *level, const Actor *actor)
{
    return level->rules->watch_tracks && hunts_by_ear(actor) && actor->state == WATCHER_SEARCH &&
           actor->memory[MIND_ALERTNESS] > WARY;
}

static void look_at(Tick *tick, int index, const Hero *hero)
{
    Actor *actor = tick_actor(tick, index);
    if (actor->state != WATCHER_CHASE) {
        actor->memory[MIND_ALERTNESS] += look_gain(tick, actor, hero);
    }
    if (actor->memory[MIND_ALERTNESS] >= ALERT) {
        perception_recognise(tick, index, hero);
    } else if (is_on_trail(tick->level, actor)) {
        mind_hurry_to(tick, index, box_feet(hero->body.box));
    } else if (!errand_is(tick->world, actor, CHORE_ALARM)) {
        mind_suspect(tick, index, box_feet(hero->body.box));
    }
}

// Most watchers, at most times, are too far from every hero to need a look.
static bool is_any_hero_near(const World *world, const Actor *actor)
{
    Fixed range = int_max(actor->memory[MIND_REACH], TRACKING_RADIUS) + 2 * actor->body.box.w;
    for (int i = 0; i < world->hero_count; i++) {
        if (int_abs(world->heroes[i].body.box.x - actor->body.box.x) <= range + HERO_WIDTH) {
            return true;
        }
    }
    return false;
}

// Returns whether he sees a hero.
static bool look_for_heroes(Tick *tick, int index)
{
    Actor *actor = tick_actor(tick, index);
    const Hero *hero =
        senses_see_hero(&tick->scene, mind_cone(actor), mind_is_tracking(tick->level, actor));
    if (!hero) {
        return false;
    }
    actor->memory[MIND_HERO] = hero->number;
    actor->memory[MIND_CONTACT] = CONTACT_TICKS;
    drop_errand(tick->world, actor, CHORE_REPAIR);
    drop_errand(tick->world, actor, CHORE_COVER);
    look_at(tick, index, hero);
    return true;
}

static void suspect_cover(Tick *tick, int index, int cover)
{
    Actor *actor = tick_actor(tick, index);
    if (mind_errand(tick->world, actor) != cover && !errand_is(tick->world, actor, CHORE_ALARM)) {
        mind_set_errand(actor, cover);
        mind_enter(tick, index, (WatcherState)actor->state);
    }
}

// A barrel fools nobody who saw the hero get into it, or who sees or feels it move by itself.
// Returns whether one is giving a hero away.
static bool look_at_cover(Tick *tick, int index)
{
    const Actor *actor = tick_actor(tick, index);
    for (int i = 0; i < tick->world->hero_count; i++) {
        const Hero *hero = &tick->world->heroes[i];
        bool was_watched =
            actor->memory[MIND_HERO] == i && actor->memory[MIND_CONTACT] > STARTLED_TICKS;
        int cover =
            hero->mode == HERO_HIDING && was_watched
                ? hero->hiding_place
                : senses_notice_pushing(&tick->scene, hero, actor->body.box, mind_cone(actor));
        if (cover == NOBODY) {
            continue;
        }
        if (hero->mode == HERO_HIDING) {
            perception_recognise(tick, index, hero);
        } else {
            look_at(tick, index, hero);
        }
        suspect_cover(tick, index, cover);
        return true;
    }
    return false;
}

static void hear_noise(Tick *tick, int index, Vec origin)
{
    Actor *actor = tick_actor(tick, index);
    bool is_news = !vec_equal(origin, mind_target(actor));
    mind_believe(actor, origin);
    if (!mind_has_target(actor)) {
        mind_suspect(tick, index, origin);
    } else if (actor->state == WATCHER_SEARCH && is_news) {
        drop_errand(tick->world, actor, CHORE_REPAIR);
        mind_enter(tick, index, WATCHER_SEARCH);
    } else if (actor->state == WATCHER_SEARCH) {
        // The same noise again, such as a drumming barrel: he stays, and goes on looking round.
        if (actor->memory[MIND_PATIENCE] > 2 * GLANCE_TICKS) {
            actor->memory[MIND_PATIENCE] -= 2 * GLANCE_TICKS;
        }
    }
}

// One who hunts by ear needs no sight of a runner: a second footfall sets him on the trail.
static void hear_footfall(Tick *tick, int index, Vec origin)
{
    Actor *actor = tick_actor(tick, index);
    int32_t *mind = actor->memory;
    mind[MIND_ALERTNESS] = int_max(mind[MIND_ALERTNESS], FOOTFALL_ALERTNESS);
    mind[MIND_CONTACT] = int_max(mind[MIND_CONTACT], STARTLED_TICKS);
    if (hunts_by_ear(actor) && mind_has_target(actor)) {
        drop_errand(tick->world, actor, CHORE_REPAIR);
        mind_hurry_to(tick, index, origin);
    } else {
        hear_noise(tick, index, origin);
    }
}

static void listen(Tick *tick, int index)
{
    Actor *actor = tick_actor(tick, index);
    const Noise *noise =
        senses_hear(tick->world, index, watcher_hearing(actor, tick_values(tick, index)));
    if (!noise) {
        return;
    }

    switch ((NoiseType)noise->type) {
    case NOISE_FOOTFALL:
        hear_footfall(tick, index, noise->origin);
        break;
    case NOISE_PLAIN:
        hear_noise(tick, index, noise->origin);
        break;
    case NOISE_SHOUT:
        drop_errand(tick->world, actor, CHORE_REPAIR);
        mind_hurry_to(tick, index, noise->told);
        errand_seek_alarm(tick, index);
        break;
    case NOISE_ALARM:
        // It says nothing of where the hero is, so it draws nobody off a trail.
        if (!mind_has_target(actor)) {
            mind_hurry_to(tick, index, noise->origin);
        }
        break;
    }
}

// Lamplight is no help to one who hunts by ear, or who has no cone at all.
static void adjust_reach(Tick *tick, int index)
{
    Actor *actor = tick_actor(tick, index);
    if (tick_staggered_clock(tick, index, 1) % LAMPLIGHT_TICKS != 0) {
        return;
    }
    Cone own = {watcher_eye(actor), actor->facing, tick_values(tick, index)[WATCHER_SIGHT].number};
    if (!hunts_by_ear(actor) && own.reach > 0) {
        actor->memory[MIND_REACH] = int_approach(
            actor->memory[MIND_REACH], senses_reach_by_lamplight(&tick->scene, own), REACH_CHANGE);
    }
}

void perception_step(Tick *tick, int index)
{
    const RuleSet *rules = tick->level->rules;
    Actor *actor = tick_actor(tick, index);
    int32_t *mind = actor->memory;

    // What was drawn in the last tick is what sees in this one, so contact runs down afterwards.
    bool is_awake = mind_is_awake(actor);
    if (is_awake) {
        adjust_reach(tick, index);
        if (is_any_hero_near(tick->world, actor) && look_for_heroes(tick, index)) {
            return;
        }
    }
    mind[MIND_CONTACT] = int_max(mind[MIND_CONTACT] - 1, 0);
    if (rules->watch_minds_barrels && look_at_cover(tick, index)) {
        return;
    }

    // One who has been called to a place keeps up his pace all the way there.
    bool is_on_his_way = actor->state == WATCHER_SEARCH && mind[MIND_PATIENCE] == 0;
    bool is_hurrying = actor->state == WATCHER_CHASE ||
                       (rules->watch_shouts && is_on_his_way && mind[MIND_ALERTNESS] > WARY);
    if (!is_hurrying && tick->world->clock % CALMING_TICKS == 0) {
        mind[MIND_ALERTNESS] = int_max(mind[MIND_ALERTNESS] - 1, 0);
    }
    listen(tick, index);

    if (rules->watch_does_chores && is_awake && !is_hurrying &&
        actor->state != WATCHER_SUSPICIOUS) {
        errand_look_for(tick, index);
    }
}
