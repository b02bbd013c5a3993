// The Admiral's duel. No blade hurts him until one of his own tricks has laid him out: first his
// charge, on wet ground, and then his powder keg, sent back. In the last phase he uses everything
// and falls for neither, until a hero drops from a rope and jams his hat over his eyes.
#include "../shelling.h"
#include "admiral.h"
#include "keg.h"
#include "squall/sim/rain.h"

enum {
    CHARGING_PHASE,
    KEG_PHASE,
    LAST_PHASE,
};

enum {
    BLINDNESS = DUEL_SLOTS, // ticks until he has his hat off his eyes
    HAS_SLIPPED,            // that, and not a keg, was what last laid him out
    SINCE_SHELLS,           // ticks since the guns last fired unasked, in the last phase
};

// Lengths, and heights above the floor.
enum {
    STANDOFF = PIXELS(152),
    CROWDED = PIXELS(40),
    CHARGE_REACH = PIXELS(12),
    CHARGE_TOP = PIXELS(26),
    BRAKING_DISTANCE = PIXELS(48),
    FLOP_REACH = PIXELS(32),
    FLOP_TOP = PIXELS(26),
    FLOP_HEIGHT = PIXELS(80),
    RETREAT = PIXELS(208),
    KEG_CLEARANCE = PIXELS(64), // from the hero, who needs a run at it
    SHORTEST_TOSS = PIXELS(56),
    HAT_BRIM = PIXELS(12), // beyond his box on each side
    HAT_DEPTH = PIXELS(10),
    SHELL_HEIGHT = PIXELS(224),
};

enum {
    CHARGE_SPEED = PIXELS_PER_SECOND(280),
    SLIP_SPEED = PIXELS_PER_SECOND(340),
    HAT_BOUNCE = PIXELS_PER_SECOND(300),
    SHOT_SPEED = 320, // px/s
    VOLLEY = 3,
    VOLLEY_TICKS = 4, // between its shots
    SHELL_WARNING_TICKS = 56,
    SIGNALLED_SHELL_TICKS = 36,
    UNASKED_SHELL_TICKS = 170,
    BLIND_TICKS = 12 * TICKS_PER_SECOND,
};

static const Duel *const duel = &admiral_duel;

static bool is_wary(const Actor *admiral)
{
    return admiral->memory[DUEL_PHASE] == LAST_PHASE && admiral->memory[BLINDNESS] == 0;
}

// The attack that can be turned against him. Blinded, he shuns the one that last was.
static int weakness_of(const Actor *admiral)
{
    int phase = admiral->memory[DUEL_PHASE];
    bool is_keg = phase == KEG_PHASE || (phase == LAST_PHASE && admiral->memory[HAS_SLIPPED]);
    return is_keg ? ADMIRAL_HEFT : ADMIRAL_PAW;
}

static Box charge_threat(const Actor *admiral)
{
    return duel_lane(admiral, CHARGE_REACH, 0, CHARGE_TOP);
}

static Box charge_blow(const Actor *admiral)
{
    return duel_box_at(admiral, duel_feet(admiral).x, CHARGE_REACH, 0, CHARGE_TOP);
}

static Box flop_box(const Actor *admiral)
{
    return duel_box_at(admiral, duel_goal(admiral).x, FLOP_REACH, 0, FLOP_TOP);
}

static void strut(Tick *tick, int index, int age)
{
    (void)age;
    duel_move_across(tick_actor(tick, index), duel_step_toward(duel, tick, index, STANDOFF));
}

static void shoot(Tick *tick, int index, int age)
{
    if (age == 1 && rain_is_over(&tick->scene, duel_muzzle(duel, tick_actor(tick, index)))) {
        duel_enter(duel, tick, index, ADMIRAL_FIZZLE);
    } else if (age % VOLLEY_TICKS == 1 && age < VOLLEY * VOLLEY_TICKS) {
        duel_fire(duel, tick, index, KIND_SHOT, SHOT_SPEED);
    }
}

static void plan_charge(Tick *tick, int index)
{
    Actor *admiral = tick_actor(tick, index);
    duel_face_hero(tick, index);
    duel_head_for(admiral, admiral->memory[admiral->facing < 0 ? DUEL_LEFT : DUEL_RIGHT], 0);
}

// Returns how far he still has to go.
static Fixed rush(Actor *admiral, Fixed speed)
{
    Vec feet = duel_feet(admiral);
    duel_put(admiral, (Vec){int_approach(feet.x, duel_goal(admiral).x, speed), feet.y});
    return int_abs(duel_goal(admiral).x - duel_feet(admiral).x);
}

static void charge(Tick *tick, int index, int age)
{
    (void)age;
    Actor *admiral = tick_actor(tick, index);
    Fixed left = rush(admiral, CHARGE_SPEED);
    bool is_wet = rain_is_over(&tick->scene, duel_feet(admiral));
    if (is_wet && !is_wary(admiral) && weakness_of(admiral) == ADMIRAL_PAW) {
        duel_enter(duel, tick, index, ADMIRAL_SLIP);
        return;
    }
    if (is_wet) {
        duel_cue(duel, tick, index, DUEL_ON_FOIL);
    }
    if (left <= BRAKING_DISTANCE) {
        duel_enter(duel, tick, index, ADMIRAL_BRAKE);
    }
}

static void skid(Tick *tick, int index, int age)
{
    Actor *admiral = tick_actor(tick, index);
    int ticks = duel_stance_ticks(duel, admiral);
    rush(admiral, CHARGE_SPEED * (ticks - age) / ticks);
}

static void slip(Tick *tick, int index, int age)
{
    (void)age;
    Actor *admiral = tick_actor(tick, index);
    if (rush(admiral, SLIP_SPEED) == 0) {
        admiral->memory[HAS_SLIPPED] = true;
        admiral->facing = -admiral->facing;
        duel_enter(duel, tick, index, ADMIRAL_STUNNED);
    }
}

static void plan_retreat(Tick *tick, int index)
{
    duel_head_for(tick_actor(tick, index), duel_place_clear_of_hero(tick, index, RETREAT), 0);
}

static void bound(Tick *tick, int index, int age)
{
    Actor *admiral = tick_actor(tick, index);
    duel_travel(admiral, age, duel_stance_ticks(duel, admiral), FLOP_HEIGHT);
}

static void retreat(Tick *tick, int index, int age)
{
    bound(tick, index, age);
    const Actor *admiral = tick_actor(tick, index);
    if (age == duel_stance_ticks(duel, admiral) && duel_phase_is_new(admiral)) {
        duel_enter(duel, tick, index, ADMIRAL_RAGE);
    }
}

static void toss_keg(Tick *tick, int index)
{
    const Actor *admiral = tick_actor(tick, index);
    Fixed range = int_max(duel_face_hero(tick, index) - KEG_CLEARANCE, SHORTEST_TOSS);
    keg_toss(tick, duel_muzzle(duel, admiral),
             vec_add(duel_feet(admiral), (Vec){admiral->facing * range, 0}));
}

static void shell_heroes(Tick *tick, const Actor *admiral)
{
    for (int i = 0; i < tick->world->hero_count; i++) {
        const Hero *hero = &tick->world->heroes[i];
        Fixed x = int_clamp(shell_lead(tick->world, hero, SHELL_WARNING_TICKS),
                            admiral->memory[DUEL_LEFT], admiral->memory[DUEL_RIGHT]);
        if (hero_is_exposed(hero)) {
            shell_drop(tick, (Vec){x, admiral->home.y - SHELL_HEIGHT}, SHELL_WARNING_TICKS);
        }
    }
}

static void call_down_shells(Tick *tick, int index, int age)
{
    if (age % SIGNALLED_SHELL_TICKS == SIGNALLED_SHELL_TICKS / 2) {
        shell_heroes(tick, tick_actor(tick, index));
    }
}

static void clear_eyes(Tick *tick, int index)
{
    tick_actor(tick, index)->memory[BLINDNESS] = 0;
}

#define SOUNDS STANCE_SOUNDS
#define EXPOSED STANCE_EXPOSED
#define LOOPS STANCE_LOOPS

// clang-format off
static const Stance stances[ADMIRAL_STATE_COUNT] = {
    [ADMIRAL_LAUGH] = {44, ADMIRAL_WALK, SOUNDS | LOOPS, EVENT_CALL, .variant = "laugh_blind"},
    [ADMIRAL_ENTER] = {120, THEN_ATTACK, SOUNDS, .event = EVENT_CALL},
    [ADMIRAL_WALK] = {44, THEN_ATTACK, EXPOSED | LOOPS, .variant = "walk_blind", .act = strut},

    [ADMIRAL_AIM] = {48, ADMIRAL_SHOOT, EXPOSED | SOUNDS | STANCE_AIMS | LOOPS, EVENT_AIM,
                     .variant = "aim_blind"},
    [ADMIRAL_SHOOT] = {26, THEN_READY, EXPOSED, .variant = "shoot_blind", .act = shoot},
    [ADMIRAL_FIZZLE] = {56, THEN_READY, EXPOSED | SOUNDS, EVENT_MISFIRE, .variant = "fizzle_blind"},
    [ADMIRAL_PAW] = {48, ADMIRAL_CHARGE, EXPOSED | SOUNDS, EVENT_WIND_UP, "paw_blind",
                     charge_threat, .begin = plan_charge},
    [ADMIRAL_CHARGE] = {0, 0, EXPOSED | SOUNDS, EVENT_CHARGE, "charge_blind", charge_threat,
                        charge_blow, .act = charge},
    [ADMIRAL_BRAKE] = {18, ADMIRAL_PUFF, EXPOSED | SOUNDS, EVENT_SKID, "brake_blind", charge_threat,
                       charge_blow, .act = skid},
    [ADMIRAL_PUFF] = {36, THEN_READY, EXPOSED | LOOPS, .variant = "puff_blind"},
    [ADMIRAL_SQUAT] = {16, ADMIRAL_BOUND, EXPOSED | SOUNDS, EVENT_SUSPECT, "squat_blind", flop_box,
                       .begin = duel_head_for_hero},
    [ADMIRAL_BOUND] = {42, ADMIRAL_FLOP, SOUNDS, EVENT_JUMP, "bound_blind", flop_box, .act = bound},
    [ADMIRAL_FLOP] = {10, ADMIRAL_PUFF, SOUNDS, EVENT_LAND, "flop_blind", flop_box, .blow = flop_box},
    [ADMIRAL_HEFT] = {36, ADMIRAL_TOSS, EXPOSED | SOUNDS, EVENT_RELIGHT, "heft_blind",
                      .begin = duel_turn_to_hero},
    [ADMIRAL_TOSS] = {40, THEN_READY, EXPOSED | SOUNDS, EVENT_THROW, "toss_blind",
                      .begin = toss_keg},
    [ADMIRAL_SIGNAL] = {3 * SIGNALLED_SHELL_TICKS, THEN_READY, EXPOSED | SOUNDS | LOOPS,
                        EVENT_SHOUT, .act = call_down_shells},

    [ADMIRAL_JAMMED] = {56, THEN_ATTACK, SOUNDS | LOOPS, .event = EVENT_STOMP},
    [ADMIRAL_SLIP] = {0, 0, SOUNDS, EVENT_SOAK, "slip_blind", charge_threat, charge_blow,
                      .act = slip},
    [ADMIRAL_STUNNED] = {200, ADMIRAL_RETREAT, STANCE_OPEN | SOUNDS | LOOPS, EVENT_SMASH,
                         .begin = clear_eyes},
    [ADMIRAL_HURT] = {30, ADMIRAL_RETREAT, SOUNDS | LOOPS, .event = EVENT_STAGGER},
    [ADMIRAL_RETREAT] = {50, THEN_ATTACK, SOUNDS, EVENT_JUMP, .begin = plan_retreat, .act = retreat},
    [ADMIRAL_RAGE] = {130, THEN_ATTACK, SOUNDS | LOOPS, EVENT_CHARGE, .begin = duel_turn_to_hero},
    [ADMIRAL_DOWN] = {.flags = SOUNDS, .event = EVENT_DEFEAT},
};
// clang-format on

static int choose_ready(const Actor *admiral)
{
    (void)admiral;
    return ADMIRAL_WALK;
}

// After a wound he always begins with an attack that cannot be turned against him.
static int choose_attack(Tick *tick, int index)
{
    static const int routines[DUEL_PHASES][6] = {
        {ADMIRAL_AIM, ADMIRAL_PAW, ADMIRAL_SQUAT, ADMIRAL_PAW, ADMIRAL_AIM, ADMIRAL_PAW},
        {ADMIRAL_SIGNAL, ADMIRAL_HEFT, ADMIRAL_AIM, ADMIRAL_HEFT, ADMIRAL_SQUAT, ADMIRAL_HEFT},
        {ADMIRAL_SIGNAL, ADMIRAL_PAW, ADMIRAL_HEFT, ADMIRAL_AIM, ADMIRAL_SQUAT, ADMIRAL_AIM},
    };
    const Actor *admiral = tick_actor(tick, index);
    const int32_t *memory = admiral->memory;
    int turn = duel_turn(admiral);
    int attack = routines[memory[DUEL_PHASE]][turn % COUNT_OF(routines[0])];
    if (memory[BLINDNESS] > 0) {
        attack =
            admiral->state == ADMIRAL_JAMMED || turn % 2 == 1 ? weakness_of(admiral) : ADMIRAL_AIM;
    } else if (duel_face_hero(tick, index) < CROWDED) {
        attack = ADMIRAL_SQUAT;
    }
    bool would_miss = (attack == ADMIRAL_PAW || attack == ADMIRAL_SQUAT) &&
                      duel_hero_is_aloft(tick, index) &&
                      !hero_is_roped(tick_nearest_hero(tick, index));
    return would_miss || (attack == ADMIRAL_HEFT && keg_find(tick->world, tick->level))
               ? ADMIRAL_AIM
               : attack;
}

const Duel admiral_duel = {
    .first_row = ADMIRAL_FIRST_DUEL_ROW,
    .stances = stances,
    .entrance = ADMIRAL_ENTER,
    .hurt = ADMIRAL_HURT,
    .down = ADMIRAL_DOWN,
    .muzzle_height = PIXELS(20),
    .choose_ready = choose_ready,
    .choose_attack = choose_attack,
};

static bool hat_is_exposed(const Actor *admiral)
{
    bool has_attacked = admiral->memory[DUEL_ATTACKS] > 1 || admiral->state == ADMIRAL_WALK;
    return is_wary(admiral) && has_attacked && duel_has_flag(duel, admiral, STANCE_EXPOSED);
}

static Box hat_of(const Actor *admiral)
{
    Box box = admiral->body.box;
    return (Box){box.x - HAT_BRIM, box.y - HAT_DEPTH / 2, box.w + 2 * HAT_BRIM, HAT_DEPTH};
}

static void feel_boots(Tick *tick, int index)
{
    Actor *admiral = tick_actor(tick, index);
    Box hat = hat_of(admiral);
    for (int i = 0; i < tick->world->hero_count && hat_is_exposed(admiral); i++) {
        Hero *hero = &tick->world->heroes[i];
        if (hero_comes_from_rope(hero) && hero->body.velocity.y > 0 &&
            hero->last_bottom <= box_bottom(hat) && box_overlaps(hat, hero->body.box)) {
            hero_launch(hero, HAT_BOUNCE);
            admiral->memory[BLINDNESS] = BLIND_TICKS;
            duel_enter(duel, tick, index, ADMIRAL_JAMMED);
        }
    }
}

void admiral_duel_step(Tick *tick, int index)
{
    Actor *admiral = tick_actor(tick, index);
    int32_t *memory = admiral->memory;

    // A hero whom he runs into breaks his fall.
    if (duel_step(duel, tick, index)) {
        duel_enter(duel, tick, index, ADMIRAL_LAUGH);
    }
    feel_boots(tick, index);

    // He frees his hat only between attacks, so a trick that is under way still works.
    bool is_between = admiral->state == ADMIRAL_WALK && !keg_find(tick->world, tick->level);
    memory[BLINDNESS] -= memory[BLINDNESS] > 1;
    if (memory[BLINDNESS] == 1 && is_between) {
        memory[BLINDNESS] = 0;
        duel_enter(duel, tick, index, ADMIRAL_LAUGH);
    }
    if (memory[DUEL_PHASE] == LAST_PHASE && duel_has_flag(duel, admiral, STANCE_EXPOSED) &&
        admiral->state != ADMIRAL_SIGNAL && ++memory[SINCE_SHELLS] >= UNASKED_SHELL_TICKS) {
        memory[SINCE_SHELLS] = 0;
        shell_heroes(tick, admiral);
    }
}

void admiral_duel_strike(Tick *tick, int index, Blow blow)
{
    Actor *admiral = tick_actor(tick, index);
    bool is_keg = blow.type == BLOW_CANNONBALL && blow.source >= 0 &&
                  tick_actor(tick, blow.source)->kind == KIND_KEG;
    if (!is_keg) {
        duel_strike(duel, tick, index, blow);
    } else if (is_wary(admiral) || weakness_of(admiral) != ADMIRAL_HEFT) {
        tick_emit(tick, EVENT_PARRY, index, blow.origin, blow.direction);
        duel_cue(duel, tick, index, DUEL_ON_FOIL);
    } else if (duel_has_flag(duel, admiral, STANCE_EXPOSED)) {
        admiral->memory[HAS_SLIPPED] = false;
        admiral->facing = -blow.direction;
        duel_enter(duel, tick, index, ADMIRAL_STUNNED);
    }
}

void admiral_duel_describe(const World *world, const Level *level, int index, ActorReport *report)
{
    const Actor *admiral = &world->actors[index];
    const Actor *keg = keg_find(world, level);
    int state = admiral->state;
    duel_describe(duel, world, level, index, admiral->memory[BLINDNESS] > 0, report);
    report->emote = report->is_open ? EMOTE_DIZZY : EMOTE_NONE;
    report->weak_spot = admiral->body.box;
    report->steps_left = 2;

    bool wants_keg = weakness_of(admiral) == ADMIRAL_HEFT;
    bool is_doomed = wants_keg && !is_wary(admiral) && keg && keg_is_rolling(keg) &&
                     keg->facing * (admiral->body.box.x - keg->body.box.x) > 0;
    if (report->is_open || state == ADMIRAL_SLIP || is_doomed) {
        report->opening = OPENING_CUT;
        report->steps_left = 1;
    } else if (is_wary(admiral)) {
        report->opening = OPENING_SWING;
        report->steps_left = 3;
        report->weak_spot = hat_of(admiral);
        report->is_ripe = hat_is_exposed(admiral);
    } else if (wants_keg) {
        report->opening = OPENING_SLIDE;
        report->weak_spot = keg ? keg->body.box : report->weak_spot;
        report->is_ripe = keg != NULL;
    } else {
        report->opening = OPENING_RAIN;
        report->is_ripe = state == ADMIRAL_PAW || state == ADMIRAL_CHARGE;
    }
}
