// How Captain Starch fences: his stances, and the order in which he attacks.
#include "captain.h"
#include "squall/sim/rain.h"

// Lengths, and heights above the floor.
enum {
    FENCING_DISTANCE = PIXELS(88),
    CROWDED = PIXELS(30),
    OVERSHOOT = PIXELS(48),
    SHORTEST_DASH = PIXELS(80),
    LONGEST_DASH = PIXELS(224),
    UNDER_BLADE = HERO_LOW_HEIGHT + PIXELS(3),
    LUNGE_REACH = PIXELS(22),
    LUNGE_TOP = PIXELS(28),
    SWEEP_REACH = PIXELS(26),
    SWEEP_TOP = PIXELS(64),
    RIPOSTE_REACH = PIXELS(16), // each way from a point that far ahead
    RIPOSTE_TOP = PIXELS(44),
    PLUNGE_REACH = PIXELS(26),
    PLUNGE_TOP = PIXELS(30),
    STEAM_REACH = PIXELS(32),
    STEAM_TOP = PIXELS(48),
    LEAP_HEIGHT = PIXELS(72),
    HOP_HEIGHT = PIXELS(30),
    HOP_WARNING = PIXELS(44),
    RETREAT = PIXELS(144),
    FLYING_HEIGHT = PIXELS(76),
    FLYING_DISTANCE = PIXELS(112),
};

enum {
    LIMP_SPEED = PIXELS_PER_SECOND(54),
    REELING_SPEED = PIXELS_PER_SECOND(150),
    COLLAR_SPEED = 300, // px/s
};

static const Duel *const duel = &captain_duel;

bool captain_is_rained_on(const Tick *tick, Box box)
{
    Vec head = {box_centre(box).x, box.y + box.h / 4};
    return rain_is_over(&tick->scene, head) || rain_is_over(&tick->scene, box_feet(box));
}

static Box lunge_threat(const Actor *captain)
{
    return duel_lane(captain, LUNGE_REACH, UNDER_BLADE, LUNGE_TOP);
}

static Box lunge_blow(const Actor *captain)
{
    Fixed blade = duel_feet(captain).x + captain->facing * LUNGE_REACH / 2;
    return duel_box_at(captain, blade, LUNGE_REACH / 2, UNDER_BLADE, LUNGE_TOP);
}

static Box sweep_threat(const Actor *captain)
{
    return duel_lane(captain, SWEEP_REACH, UNDER_BLADE, SWEEP_TOP);
}

static Box sweep_blow(const Actor *captain)
{
    return duel_box_at(captain, duel_feet(captain).x, SWEEP_REACH, UNDER_BLADE, SWEEP_TOP);
}

static Box riposte_box(const Actor *captain)
{
    Fixed middle = duel_feet(captain).x + captain->facing * RIPOSTE_REACH;
    return duel_box_at(captain, middle, RIPOSTE_REACH, 0, RIPOSTE_TOP);
}

static Box plunge_box(const Actor *captain)
{
    return duel_box_at(captain, duel_goal(captain).x, PLUNGE_REACH, 0, PLUNGE_TOP);
}

static Box steam_box(const Actor *captain)
{
    return duel_box_at(captain, duel_feet(captain).x, STEAM_REACH, 0, STEAM_TOP);
}

static void plan_dash(Tick *tick, int index)
{
    Actor *captain = tick_actor(tick, index);
    Fixed length = int_clamp(duel_face_hero(tick, index) + OVERSHOOT, SHORTEST_DASH, LONGEST_DASH);
    duel_head_for(captain, duel_feet(captain).x + captain->facing * length, 0);
}

static void plan_swoop(Tick *tick, int index)
{
    duel_head_for_hero(tick, index);
    tick_actor(tick, index)->memory[DUEL_TO_Y] -= FLYING_HEIGHT;
}

static void plan_descent(Tick *tick, int index)
{
    Actor *captain = tick_actor(tick, index);
    duel_head_for(captain, duel_feet(captain).x, 0);
}

static void plan_vault(Tick *tick, int index)
{
    Actor *captain = tick_actor(tick, index);
    duel_head_for(captain, duel_place_clear_of_hero(tick, index, RETREAT), 0);
    captain->facing = duel_goal(captain).x > duel_feet(captain).x ? -1 : 1;
}

static void plan_flight(Tick *tick, int index)
{
    duel_head_for(tick_actor(tick, index), duel_place_clear_of_hero(tick, index, FLYING_DISTANCE),
                  FLYING_HEIGHT);
}

static void dash(Tick *tick, int index, int age)
{
    Actor *captain = tick_actor(tick, index);
    duel_travel(captain, age, duel_stance_ticks(duel, captain), 0);
}

static void leap(Tick *tick, int index, int age)
{
    Actor *captain = tick_actor(tick, index);
    duel_travel(captain, age, duel_stance_ticks(duel, captain),
                captain->state == HOP ? HOP_HEIGHT : LEAP_HEIGHT);
}

static void vault(Tick *tick, int index, int age)
{
    leap(tick, index, age);
    const Actor *captain = tick_actor(tick, index);
    if (age == duel_stance_ticks(duel, captain)) {
        duel_face_hero(tick, index);
        duel_enter(duel, tick, index, duel_phase_is_new(captain) ? RALLY : PREEN);
    }
}

static void drift(Tick *tick, int index, int age)
{
    (void)age;
    Actor *captain = tick_actor(tick, index);
    Fixed step = duel_step_toward(duel, tick, index, FLYING_DISTANCE);
    duel_move_across(captain, step / 2);
}

const Hero *captain_find_slider(const World *world, Box area)
{
    for (int i = 0; i < world->hero_count; i++) {
        const Hero *hero = &world->heroes[i];
        if (hero_throws_spray(hero) && box_overlaps(area, hero->body.box)) {
            return hero;
        }
    }
    return NULL;
}

// He keeps his distance, will not walk into rain, and skips over a slide that he can see coming.
static void fence(Tick *tick, int index, int age)
{
    (void)age;
    Actor *captain = tick_actor(tick, index);
    Fixed step = duel_step_toward(duel, tick, index, FENCING_DISTANCE);
    Box ahead = box_moved(captain->body.box, (Vec){int_sign(step) * CELL_SIZE, 0});
    if (captain_has_umbrella(captain) || !captain_is_rained_on(tick, ahead)) {
        duel_move_across(captain, step);
    }
    const Hero *hero =
        captain_find_slider(tick->world, box_grown(captain->body.box, HOP_WARNING, 0));
    if (hero && hero->facing != captain->facing) {
        duel_enter(duel, tick, index, HOP);
    }
}

static void shuffle_away(Tick *tick, int index, int age)
{
    Actor *captain = tick_actor(tick, index);
    duel_face_hero(tick, index);
    captain->facing = -captain->facing;
    duel_move_across(captain, captain->facing * LIMP_SPEED);
    if (age % (TICKS_PER_SECOND / 3) == 0) {
        tick_emit(tick, EVENT_STEP, index, duel_feet(captain), SURFACE_COUNT);
    }
}

static void reel(Tick *tick, int index, int age)
{
    Actor *captain = tick_actor(tick, index);
    int ticks = duel_stance_ticks(duel, captain);
    Fixed speed = REELING_SPEED * (ticks - age) / ticks;
    duel_move_across(captain, -captain->facing * speed);
}

static void throw_collar(Tick *tick, int index)
{
    duel_fire(duel, tick, index, KIND_COLLAR, COLLAR_SPEED);
}

static void dry_off(Tick *tick, int index)
{
    tick_actor(tick, index)->memory[IS_DAMP] = false;
    tick_actor(tick, index)->memory[MENDING] = 0;
}

static void rally(Tick *tick, int index, int age)
{
    const Actor *captain = tick_actor(tick, index);
    int length = duel_stance_ticks(duel, captain);
    if (age == length / 3 || age == length * 3 / 4) {
        tick_emit(tick, age == length / 3 ? EVENT_SHOUT : EVENT_UMBRELLA, index,
                  box_centre(captain->body.box), 0);
    }
}

#define SOUNDS STANCE_SOUNDS
#define EXPOSED STANCE_EXPOSED

// clang-format off
static const Stance stances[STATE_COUNT] = {
    [SALUTE] = {110, THEN_ATTACK, SOUNDS, EVENT_CALL, .variant = "salute_shaded"},
    [GUARD] = {34, THEN_ATTACK, EXPOSED | STANCE_LOOPS, .variant = "guard_shaded", .act = fence},
    [HOP] = {26, THEN_ATTACK, EXPOSED | SOUNDS, EVENT_JUMP, "hop_shaded", .begin = plan_descent,
             .act = leap},

    [POINT] = {34, LUNGE, EXPOSED | SOUNDS, EVENT_WIND_UP, "point_shaded", lunge_threat,
               .begin = plan_dash},
    [LUNGE] = {20, RECOVER, EXPOSED | SOUNDS, EVENT_CHARGE, "lunge_shaded", lunge_threat,
               lunge_blow, .act = dash},
    [COIL] = {40, SWEEP, EXPOSED | SOUNDS, EVENT_ALERT, "coil_shaded", sweep_threat,
              .begin = plan_dash},
    [SWEEP] = {26, RECOVER, EXPOSED | SOUNDS | STANCE_LOOPS, EVENT_SWING, "sweep_shaded",
               sweep_threat, sweep_blow, .act = dash},
    [MENACE] = {32, RIPOSTE, EXPOSED | SOUNDS, EVENT_SUSPECT, "menace_shaded", riposte_box,
                .begin = duel_turn_to_hero},
    [RIPOSTE] = {8, THEN_READY, EXPOSED | SOUNDS, EVENT_SWING, "riposte_shaded", riposte_box, .blow = riposte_box},
    [CROUCH] = {14, LEAP, EXPOSED | SOUNDS, EVENT_SUSPECT, "crouch_shaded", plunge_box,
                .begin = duel_head_for_hero},
    [LEAP] = {38, PLUNGE, EXPOSED | SOUNDS, EVENT_JUMP, "leap_shaded", plunge_box, .act = leap},
    [PLUNGE] = {8, RECOVER, EXPOSED | SOUNDS, EVENT_LAND, "plunge_shaded", plunge_box, .blow = plunge_box},
    [AIM] = {46, THROW, EXPOSED | SOUNDS | STANCE_AIMS, EVENT_AIM, .variant = "aim_shaded"},
    [THROW] = {20, THEN_READY, EXPOSED, .variant = "throw_shaded", .begin = throw_collar},
    [RECOVER] = {40, THEN_READY, EXPOSED, .variant = "recover_shaded"},

    [DRENCHED] = {36, LIMP, STANCE_OPEN | SOUNDS, .event = EVENT_SOAK},
    [LIMP] = {120, WRING, STANCE_OPEN | STANCE_LOOPS, .act = shuffle_away},
    [WRING] = {42, STEAM, STANCE_OPEN | SOUNDS, EVENT_WRING, .threat = steam_box},
    [STEAM] = {12, THEN_ATTACK, SOUNDS, EVENT_STEAM, NULL, steam_box, steam_box, .begin = dry_off},
    [HURT] = {28, VAULT, SOUNDS, EVENT_STAGGER, .act = reel},
    [VAULT] = {42, PREEN, SOUNDS, EVENT_JUMP, .begin = plan_vault, .act = vault},
    [PREEN] = {34, THEN_ATTACK, SOUNDS, EVENT_STEAM, "preen_shaded", .begin = dry_off},
    [RALLY] = {130, THEN_ATTACK, SOUNDS, EVENT_STEAM, .begin = dry_off, .act = rally},

    [SOAR] = {44, THEN_ATTACK, SOUNDS, EVENT_UMBRELLA, .begin = plan_flight, .act = dash},
    [HOVER] = {84, THEN_ATTACK, STANCE_LOOPS, .act = drift},
    [AIM_ALOFT] = {46, THROW_ALOFT, SOUNDS | STANCE_AIMS, .event = EVENT_AIM},
    [THROW_ALOFT] = {20, HOVER, .begin = throw_collar},
    [SWOOP] = {36, DIVE, SOUNDS, EVENT_ALERT, NULL, plunge_box, .begin = plan_swoop, .act = dash},
    [DIVE] = {12, PLUNGE, SOUNDS, EVENT_CHARGE, NULL, plunge_box, .begin = plan_descent,
              .act = dash},
    [TUMBLE] = {26, SPRAWL, EXPOSED | SOUNDS, EVENT_STOMP, .begin = plan_descent, .act = dash},
    [SPRAWL] = {50, THEN_READY, EXPOSED | SOUNDS, .event = EVENT_LAND},
    [DOWN] = {.flags = SOUNDS, .event = EVENT_DEFEAT},
};
// clang-format on

static int choose_ready(const Actor *captain)
{
    return !captain->body.grounded ? HOVER : captain_can_fly(captain) ? SOAR : GUARD;
}

static int choose_attack(Tick *tick, int index)
{
    static const int routines[DUEL_PHASES][5] = {
        {POINT, POINT, CROUCH, POINT, COIL},
        {COIL, POINT, AIM, COIL, CROUCH},
        {CROUCH, COIL, POINT, COIL, POINT},
    };
    const Actor *captain = tick_actor(tick, index);
    const int32_t *memory = captain->memory;
    int turn = duel_turn(captain);
    bool is_aloft = duel_hero_is_aloft(tick, index);
    if (!captain->body.grounded) {
        return is_aloft || turn % 3 != 2 ? AIM_ALOFT : SWOOP;
    }

    if (captain_can_fly(captain)) {
        return SOAR;
    }

    Fixed distance = duel_face_hero(tick, index);
    if (is_aloft) {
        return AIM;
    }
    if (distance < CROWDED && captain->state == GUARD) {
        return turn % 2 == 0 ? MENACE : CROUCH;
    }
    return distance > LONGEST_DASH ? CROUCH
                                   : routines[memory[DUEL_PHASE]][turn % COUNT_OF(routines[0])];
}

const Duel captain_duel = {
    .first_row = 1,
    .stances = stances,
    .entrance = SALUTE,
    .hurt = HURT,
    .down = DOWN,
    .muzzle_height = PIXELS(20),
    .choose_ready = choose_ready,
    .choose_attack = choose_attack,
};
