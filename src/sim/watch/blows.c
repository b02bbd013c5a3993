// What heroes do to a watcher: blades, shots, a drop from above, and running into him.
#include "perception.h"
#include "watcher.h"

enum {
    FLINCH_TICKS = 10,
    CLASH_RADIUS = PIXELS(128),
    CLOSE_SHOT = PIXELS(64), // the longest flight of a shot that knocks him out
    SHOVE_SPEED = PIXELS_PER_SECOND(120),
    WAKING_TICKS = 50,
};

void watcher_knock_out(Tick *tick, int index, int by)
{
    Actor *actor = tick_actor(tick, index);
    for (int slot = 0; slot < MIND_SLOTS; slot++) {
        actor->memory[slot] = 0;
    }
    actor->body.velocity = (Vec){0, 0};
    actor_enter(tick->world, actor, WATCHER_DOWN);
    tick->world->progress.knockouts += is_hero_id(by);
    tick_emit(tick, EVENT_DEFEAT, index, box_centre(actor->body.box), 0);
}

static bool is_open(const Level *level, const Actor *actor)
{
    const AttackPhase *phase = attack_phase(level, actor, NULL);
    return (phase && (phase->flags & PHASE_OPEN)) || actor->memory[MIND_ACTION] == ACTION_STAGGER ||
           actor->memory[MIND_ACTION] == ACTION_RISE;
}

// Whether a cutlass takes him by surprise. One who fights hard minds his back during a chase.
static bool is_surprised(const Level *level, const Actor *actor, Blow blow)
{
    bool minds_back = level->rules->watch_fights_hard && actor->state == WATCHER_CHASE &&
                      !is_open(level, actor) && actor->memory[MIND_ERRAND] == 0;
    return actor->state == WATCHER_DOZING || (blow.direction == actor->facing && !minds_back);
}

static void clash(Tick *tick, int index, Blow blow)
{
    noise_make(tick, box_centre(tick_actor(tick, index)->body.box), CLASH_RADIUS, blow.source);
    perception_recognise(tick, index, tick_hero(tick, blow.source));
}

bool watcher_parry(Tick *tick, int index, Blow blow)
{
    Actor *actor = tick_actor(tick, index);
    if (!watcher_attack(tick->level, actor)->parries || !mind_is_awake(actor) ||
        travel_is_crossing(actor) || is_open(tick->level, actor) ||
        is_surprised(tick->level, actor, blow)) {
        return false;
    }

    clash(tick, index, blow);
    mind_begin_action(actor, ACTION_PARRY, PARRY_TICKS);

    // His answer follows, unless the hero is still reeling from the last.
    const Hero *hero = tick_hero(tick, blow.source);
    if (actor->memory[MIND_ATTACK] == 0 && hero->invulnerable == 0) {
        mind_face(actor, box_feet(hero->body.box));
        actor->memory[MIND_ATTACK] = 1;
    }
    return true;
}

// A blow that he saw coming. It does not stop a swing of his own, so trading blows costs hearts.
static void take_wound(Tick *tick, int index, Blow blow)
{
    Actor *actor = tick_actor(tick, index);
    clash(tick, index, blow);
    actor->memory[MIND_FLINCH] = FLINCH_TICKS;
    if (--actor->memory[MIND_HEALTH] == 0) {
        watcher_knock_out(tick, index, blow.source);
    }
}

// A blow that would lay out any of his kind. One who is tougher loses that much of his health.
static void take_sure_blow(Tick *tick, int index, Blow blow)
{
    Actor *actor = tick_actor(tick, index);
    int usual = tick->level->defaults[actor->kind].values[WATCHER_HEALTH].number;
    if (blow.type == BLOW_CRUSH || actor->memory[MIND_HEALTH] <= usual) {
        watcher_knock_out(tick, index, blow.source);
        return;
    }
    actor->memory[MIND_HEALTH] -= usual;
    actor->memory[MIND_FLINCH] = FLINCH_TICKS;
    tick_emit(tick, EVENT_WOUND, index, box_centre(actor->body.box), blow.direction);
    if (is_hero_id(blow.source)) {
        clash(tick, index, blow);
    }
}

// He can tell where the shot came from, and says so, though he has seen nobody. The sound of
// its landing would only draw the others to him.
static void stagger(Tick *tick, int index, Blow blow)
{
    Actor *actor = tick_actor(tick, index);
    actor->memory[MIND_ATTACK] = 0;
    if (actor->state != WATCHER_CHASE) {
        mind_set_errand(actor, NOBODY);
    }
    tick_emit(tick, EVENT_STAGGER, index, box_centre(actor->body.box), blow.direction);
    mind_hurry_to(tick, index, (Vec){blow.origin.x, blow.origin.y + HERO_HEIGHT / 2});
    mind_face(actor, blow.origin);
    noise_drown_out(tick->world, blow.source);
    perception_shout(tick, index);
    mind_begin_action(actor, ACTION_STAGGER, STAGGER_TICKS);
}

static bool is_far_shot(const Tick *tick, int index, Blow blow)
{
    Vec flight = vec_subtract(box_centre(tick_actor(tick, index)->body.box), blow.origin);
    return blow.type == BLOW_SHOT && tick->level->rules->far_shots_stagger &&
           vec_length(flight) > CLOSE_SHOT;
}

static void get_out_of_the_way(Tick *tick, int index)
{
    Actor *actor = tick_actor(tick, index);
    actor->gone = !tick->level->rules->crushed_watchers_stay ||
                  !scene_find_room(&tick->scene, index, &actor->body.box);
    tick_refile(tick, index);
}

void watcher_strike(Tick *tick, int index, Blow blow)
{
    const Actor *actor = tick_actor(tick, index);
    if (actor->state != WATCHER_DOWN && !tick_is_watcher(tick, blow.source)) {
        if (blow.type == BLOW_CUTLASS && !is_surprised(tick->level, actor, blow)) {
            take_wound(tick, index, blow);
        } else if (is_far_shot(tick, index, blow)) {
            stagger(tick, index, blow);
        } else {
            take_sure_blow(tick, index, blow);
        }
    }
    if (blow.type == BLOW_CRUSH) {
        get_out_of_the_way(tick, index);
    }
}

// Puts the hero back on the side that he came from. One who lands on top slides off.
static void bar_the_way(Tick *tick, const Actor *actor, Hero *hero)
{
    Body *body = &hero->body;
    Box box = actor->body.box;
    Fixed offset = box_centre(body->box).x - body->velocity.x - box_centre(box).x;
    int side = offset != 0 ? int_sign(offset) : actor->facing;
    Fixed overlap = side > 0 ? box_right(box) - body->box.x : box_right(body->box) - box.x;
    Fixed distance = int_clamp(overlap, 0, int_abs(body->velocity.x) + SHOVE_SPEED);

    Surroundings surroundings;
    Box area = box_grown(body->box, distance, distance);
    mover_slide_x(&body->box, scene_space(&tick->scene, area, NOBODY, &surroundings),
                  side * distance);
    if (body->velocity.x * side < 0) {
        body->velocity.x = 0;
    }
}

static bool is_takedown(const Level *level, const Actor *actor, const Hero *hero)
{
    Box box = actor->body.box;
    Fixed fall_to_head = hero->fallen - (box_bottom(hero->body.box) - box.y);
    return level->rules->drop_takedowns && actor->state != WATCHER_DOWN &&
           actor->state != WATCHER_CHASE && fall_to_head >= HERO_TAKEDOWN_FALL;
}

static void take_down(Tick *tick, int index, Hero *hero)
{
    Box box = tick_actor(tick, index)->body.box;
    tick_emit(tick, EVENT_TAKEDOWN, index, (Vec){box_centre(box).x, box.y}, 0);
    take_sure_blow(tick, index, (Blow){BLOW_STOMP, hero_id(hero), .direction = hero->facing});
    hero->body.velocity.y = 0;
    hero->cushioned = !hero->body.grounded;
}

void watcher_touch(Tick *tick, int index, Hero *hero)
{
    const Actor *actor = tick_actor(tick, index);
    bool stands_firm = watcher_attack(tick->level, actor)->bars_the_way &&
                       mind_is_tracking(tick->level, actor) && !travel_is_crossing(actor) &&
                       actor->memory[MIND_ERRAND] == 0 &&
                       actor->memory[MIND_ACTION] != ACTION_STAGGER;
    if (is_takedown(tick->level, actor, hero)) {
        take_down(tick, index, hero);
    } else if (stands_firm && hero->mode == HERO_FREE && !hero_is_low(hero) &&
               !hero_is_roped(hero)) {
        bar_the_way(tick, actor, hero);
    }
}

static bool needs_waking(const Scene *scene, int index)
{
    const Actor *actor = &scene->world->actors[index];
    return actor->state == WATCHER_DOWN && actor->body.grounded &&
           !actor_is_in_hazard(scene, actor);
}

static void wake(Tick *tick, int index, int watcher)
{
    (void)watcher;
    Actor *actor = tick_actor(tick, index);
    mind_reset(actor, tick_values(tick, index));
    mind_believe(actor, box_feet(actor->body.box));
    mind_enter(tick, index, WATCHER_SEARCH);
    mind_begin_action(actor, ACTION_RISE, RISE_TICKS);
    tick_emit(tick, EVENT_WAKE, index, box_centre(actor->body.box), 0);
}

const Chore watcher_waking = {
    .type = CHORE_REPAIR,
    .clip = "wake",
    .ticks = WAKING_TICKS,
    .is_due = needs_waking,
    .finish = wake,
};
