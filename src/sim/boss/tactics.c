// How the Admiral fights in each phase. Every attack is announced, and is fixed for at least a
// third of a second before it comes.
#include "../projectile.h"
#include "../watch/senses.h"
#include "admiral.h"

enum {
    EYE_AHEAD = PIXELS(8),
    EYE_HEIGHT = PIXELS(20),
    SIGHT_BY_HIS_OWN_LIGHT = PIXELS(96),
    SIGHT_PER_LANTERN = PIXELS(32),

    WALK_SPEED = PIXELS_PER_SECOND(54),
    BEAT = PIXELS(112),  // how far he paces each way from his post
    LEASH = PIXELS(240), // and how far from it he will charge
    RELOAD_TICKS = 40,
    LAUGH_TICKS = 50,

    AIM_TICKS = 50,
    HASTE_TICKS = 5,      // taken off his aim by each setback
    FIXED_AIM_TICKS = 22, // at its end
    SHOOT_TICKS = 18,
    SHOT_SPEED = PIXELS(260), // a second
    BALL_SPEED = PIXELS(220),
    RATTLING_LOSSES = 3,
    FAN_DEGREES = 18, // between the shots of a volley; the hero fits between them from 110 px
    LOB_TICKS = 96,
    LOB_GRAVITY = PIXELS(480), // a second squared
    LOB_SPACING = PIXELS(48),
    BANG_RADIUS = PIXELS(96),

    WIND_UP_TICKS = 40,
    CHARGE_SPEED = PIXELS_PER_SECOND(220),
    OVERSHOOT = PIXELS(72),
    CHARGE_HEIGHT = PIXELS(64), // a hero higher above the deck than this is shot at instead
    SKID_TICKS = 20,
    STUN_TICKS = 110,
    CRASH_RADIUS = PIXELS(128),
};

Vec admiral_eye(const Actor *admiral)
{
    return vec_add(box_feet(admiral->body.box), (Vec){admiral->facing * EYE_AHEAD, -EYE_HEIGHT});
}

Fixed admiral_sight(const Actor *admiral)
{
    if (admiral->memory[ADMIRAL_PHASE] != PHASE_SIGHT) {
        return 0;
    }
    return int_min(SIGHT_BY_HIS_OWN_LIGHT + admiral->power * SIGHT_PER_LANTERN, SIGHT_LIMIT);
}

bool admiral_walk(Tick *tick, int index, Fixed distance)
{
    Actor *admiral = tick_actor(tick, index);
    admiral->facing = distance != 0 ? int_sign(distance) : admiral->facing;
    bool has_footing = actor_has_footing_ahead(tick, index, admiral->facing);
    admiral->body.velocity.x = has_footing ? distance : 0;
    actor_fall_and_move(tick, index);
    return admiral->body.velocity.x != 0;
}

static void believe(Actor *admiral, Vec feet)
{
    admiral->memory[ADMIRAL_TARGET_X] = feet.x;
    admiral->memory[ADMIRAL_TARGET_Y] = feet.y;
    admiral->facing = feet.x < box_feet(admiral->body.box).x ? -1 : 1;

    Vec chest = {feet.x, feet.y - HERO_HEIGHT / 2};
    admiral->memory[ADMIRAL_ANGLE] = vec_angle(vec_subtract(chest, admiral_eye(admiral)));
}

static const Hero *opponent(const Tick *tick, const Actor *admiral)
{
    return world_nearest_hero(tick->world, box_centre(admiral->body.box));
}

// In the open, and near enough that the Admiral is on the screen.
static bool hero_is_in_view(const Tick *tick, const Actor *admiral)
{
    const Hero *hero = opponent(tick, admiral);
    Vec eye = admiral_eye(admiral);
    Box view = box_grown((Box){eye.x, eye.y, 0, 0}, SIGHT_LIMIT, SIGHT_LIMIT / CONE_RUN_PER_RISE);
    return hero_is_exposed(hero) && box_overlaps(view, hero->body.box) &&
           sight_is_clear(&tick->scene, eye, box_centre(hero->body.box), NOBODY);
}

// At first he sees his cone, and the glow of his lanterns whichever way he faces. Then he is
// blind, and at the last nothing in the open is hidden from him.
static bool sees_hero(const Tick *tick, const Actor *admiral)
{
    if (admiral->memory[ADMIRAL_PHASE] != PHASE_SIGHT) {
        return admiral->memory[ADMIRAL_PHASE] == PHASE_CHARGE && hero_is_in_view(tick, admiral);
    }
    Cone cone = {admiral_eye(admiral), admiral->facing, admiral_sight(admiral)};
    return sight_finds_hero(&tick->scene, opponent(tick, admiral), cone) ||
           (sight_is_lit(&tick->scene, box_centre(opponent(tick, admiral)->body.box)) &&
            hero_is_in_view(tick, admiral));
}

static void take_aim(Tick *tick, int index, Vec feet)
{
    Actor *admiral = tick_actor(tick, index);
    believe(admiral, feet);
    actor_enter(tick->world, admiral, ADMIRAL_AIM);
    tick_emit(tick, EVENT_AIM, index, admiral_eye(admiral), 0);
}

static void pace(Tick *tick, int index)
{
    Actor *admiral = tick_actor(tick, index);
    Fixed strayed = (box_feet(admiral->body.box).x - admiral->home.x) * admiral->facing;
    if (!admiral_walk(tick, index, admiral->facing * WALK_SPEED) || strayed >= BEAT) {
        int32_t *last_turn = &admiral->memory[ADMIRAL_LAST_TURN];
        admiral->facing *= actor_should_turn(tick, index, last_turn) ? -1 : 1;
    }
}

static void hunt(Tick *tick, int index)
{
    Actor *admiral = tick_actor(tick, index);
    pace(tick, index);
    if (world_state_age(tick->world, admiral) < RELOAD_TICKS || !sees_hero(tick, admiral)) {
        return;
    }

    Vec hero = box_feet(opponent(tick, admiral)->body.box);
    tick->world->progress.seen = 1;
    if (admiral->memory[ADMIRAL_PHASE] == PHASE_CHARGE &&
        box_bottom(admiral->body.box) - hero.y < CHARGE_HEIGHT) {
        believe(admiral, hero);
        actor_enter(tick->world, admiral, ADMIRAL_WIND_UP);
        tick_emit(tick, EVENT_ALERT, index, box_centre(admiral->body.box), 0);
    } else {
        take_aim(tick, index, hero);
    }
}

static void listen(Tick *tick, int index)
{
    actor_stand(tick, index);
    const Noise *ring = senses_hear(tick->world, index, ADMIRAL_HEARING);
    if (ring != NULL) {
        take_aim(tick, index, ring->origin);
    }
}

// One shot, or a fan of three while the loss of his lanterns rattles him. A hero who is pushing the
// barrel could not dodge a fan.
static void fire_pistols(Tick *tick, int index)
{
    const Actor *admiral = tick_actor(tick, index);
    int spread = admiral->memory[ADMIRAL_SETBACKS] >= RATTLING_LOSSES ? 1 : 0;
    for (int i = -spread; i <= spread; i++) {
        int angle = (admiral->memory[ADMIRAL_ANGLE] + i * FAN_DEGREES + 360) % 360;
        Launch launch = {admiral_eye(admiral), DEGREES(angle), SHOT_SPEED, 0};
        projectile_fire(tick, KIND_SHOT, launch, index);
    }
}

// Throws a ball that comes down on `landing` after LOB_TICKS.
static void lob(Tick *tick, int index, Vec landing)
{
    Vec muzzle = admiral_eye(tick_actor(tick, index));
    Vec velocity = vec_scale(vec_subtract(landing, muzzle), TICKS_PER_SECOND, LOB_TICKS);
    velocity.y -= LOB_GRAVITY * LOB_TICKS / (2 * TICKS_PER_SECOND);
    Launch launch = {muzzle, DEGREES(vec_angle(velocity)), vec_length(velocity), LOB_GRAVITY};
    projectile_fire(tick, KIND_CANNONBALL, launch, index);
}

// One ball straight at the noise. Each crack in the cistern adds one from above, so that sheltering
// behind it is safe only the first time.
static void fire_hand_cannon(Tick *tick, int index)
{
    const Actor *admiral = tick_actor(tick, index);
    Launch straight = {admiral_eye(admiral), DEGREES(admiral->memory[ADMIRAL_ANGLE]), BALL_SPEED,
                       0};
    projectile_fire(tick, KIND_CANNONBALL, straight, index);
    for (int i = 0; i < admiral->memory[ADMIRAL_SETBACKS]; i++) {
        Vec beyond = {admiral->facing * i * LOB_SPACING, -HERO_HEIGHT / 2};
        lob(tick, index, vec_add(admiral_target(admiral), beyond));
    }
}

static void fire(Tick *tick, int index)
{
    Actor *admiral = tick_actor(tick, index);
    if (admiral->memory[ADMIRAL_PHASE] == PHASE_SOUND) {
        fire_hand_cannon(tick, index);
    } else {
        fire_pistols(tick, index);
    }
    noise_make(tick, admiral_eye(admiral), BANG_RADIUS, index);
    actor_enter(tick->world, admiral, ADMIRAL_SHOOT);
}

static void aim(Tick *tick, int index)
{
    Actor *admiral = tick_actor(tick, index);
    int haste = int_min(admiral->memory[ADMIRAL_SETBACKS], 3) * HASTE_TICKS;
    int left = AIM_TICKS - haste - world_state_age(tick->world, admiral);
    actor_stand(tick, index);
    if (left <= 0) {
        fire(tick, index);
    } else if (left > FIXED_AIM_TICKS && sees_hero(tick, admiral)) {
        believe(admiral, box_feet(opponent(tick, admiral)->body.box));
    }
}

static void resume(Tick *tick, Actor *admiral)
{
    bool is_dark = admiral->memory[ADMIRAL_PHASE] == PHASE_SOUND;
    actor_enter(tick->world, admiral, is_dark ? ADMIRAL_LISTEN : ADMIRAL_WALK);
}

// Stands still until the state is `ticks` old, and then goes back to hunting.
static void pause_for(Tick *tick, int index, int ticks)
{
    Actor *admiral = tick_actor(tick, index);
    actor_stand(tick, index);
    if (world_state_age(tick->world, admiral) >= ticks) {
        resume(tick, admiral);
    }
}

// His heading is fixed from the start, but he runs to wherever along it the hero has gone.
static void wind_up(Tick *tick, int index)
{
    Actor *admiral = tick_actor(tick, index);
    actor_stand(tick, index);
    if (world_state_age(tick->world, admiral) < WIND_UP_TICKS) {
        return;
    }
    Fixed x = box_feet(admiral->body.box).x;
    Fixed ahead = (box_feet(opponent(tick, admiral)->body.box).x - x) * admiral->facing;
    Fixed end = x + admiral->facing * (int_max(ahead, 0) + OVERSHOOT);
    admiral->memory[ADMIRAL_CHARGE_END] =
        int_clamp(end, admiral->home.x - LEASH, admiral->home.x + LEASH);
    actor_enter(tick->world, admiral, ADMIRAL_CHARGE);
}

static void charge(Tick *tick, int index)
{
    Actor *admiral = tick_actor(tick, index);
    bool has_moved = admiral_walk(tick, index, admiral->facing * CHARGE_SPEED);
    Vec feet = box_feet(admiral->body.box);
    if (admiral->body.hit_x != 0) {
        actor_enter(tick->world, admiral, ADMIRAL_STUNNED);
        tick_emit(tick, EVENT_SMASH, index, admiral_eye(admiral), 0);
        noise_make(tick, admiral_eye(admiral), CRASH_RADIUS, index);
    } else if (!has_moved ||
               (admiral->memory[ADMIRAL_CHARGE_END] - feet.x) * admiral->facing <= 0) {
        actor_enter(tick->world, admiral, ADMIRAL_SKID);
    }
}

static void skid(Tick *tick, int index)
{
    Actor *admiral = tick_actor(tick, index);
    int left = SKID_TICKS - world_state_age(tick->world, admiral);
    admiral_walk(tick, index, admiral->facing * (CHARGE_SPEED / 2) * left / SKID_TICKS);
    if (left <= 0) {
        admiral->facing = -admiral->facing;
        resume(tick, admiral);
    }
}

static void reel(Tick *tick, int index)
{
    Actor *admiral = tick_actor(tick, index);
    int bell = tick_values(tick, index)[ADMIRAL_BELL].link;
    Box under = bell >= 0 ? tick_actor(tick, bell)->body.box : (Box){0};
    Box box = admiral->body.box;
    bool is_doomed = under.x < box_right(box) && box.x < box_right(under) && bell_shake(tick, bell);

    actor_stand(tick, index);
    if (!is_doomed && world_state_age(tick->world, admiral) >= STUN_TICKS) {
        admiral->facing = -admiral->facing;
        resume(tick, admiral);
    }
}

void admiral_fight(Tick *tick, int index)
{
    switch (tick_actor(tick, index)->state) {
    case ADMIRAL_LAUGH:
        pause_for(tick, index, LAUGH_TICKS);
        break;
    case ADMIRAL_WALK:
        hunt(tick, index);
        break;
    case ADMIRAL_LISTEN:
        listen(tick, index);
        break;
    case ADMIRAL_AIM:
        aim(tick, index);
        break;
    case ADMIRAL_SHOOT:
        pause_for(tick, index, SHOOT_TICKS);
        break;
    case ADMIRAL_WIND_UP:
        wind_up(tick, index);
        break;
    case ADMIRAL_CHARGE:
        charge(tick, index);
        break;
    case ADMIRAL_SKID:
        skid(tick, index);
        break;
    default:
        reel(tick, index);
        break;
    }
}
