// Captain Starch, who parries everything until he is wet. At first any rain will do it. Then he
// puts up an umbrella, and only spray from below will. At last he flies by it, and must be kicked
// down.
#include "../boss/duel.h"
#include "../switches.h"
#include "squall/base/language.h"
#include "squall/sim/rain.h"

enum {
    IDLE,
    SALUTE,
    GUARD,
    HOP,
    POINT,
    LUNGE,
    COIL,
    SWEEP,
    MENACE,
    RIPOSTE,
    CROUCH,
    LEAP,
    PLUNGE,
    AIM,
    THROW,
    RECOVER,
    DRENCHED,
    LIMP,
    WRING,
    STEAM,
    HURT,
    VAULT,
    PREEN,
    RALLY,
    SOAR,
    HOVER,
    AIM_ALOFT,
    THROW_ALOFT,
    SWOOP,
    DIVE,
    TUMBLE,
    SPRAWL,
    DOWN,
    STATE_COUNT,
};

enum {
    BARE_PHASE,
    UMBRELLA_PHASE,
    FLYING_PHASE,
};

enum {
    IS_DAMP = DUEL_SLOTS, // water has reached him, and will tell once his blow is over
    MENDING,              // ticks until his umbrella is whole again
};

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
    UMBRELLA_MARGIN = PIXELS(10), // round his box, which a kick may strike as well
};

enum {
    LIMP_SPEED = PIXELS_PER_SECOND(54),
    REELING_SPEED = PIXELS_PER_SECOND(150),
    KICKING_SPEED = PIXELS_PER_SECOND(100),
    COLLAR_SPEED = 300, // px/s
    MENDING_TICKS = 9 * TICKS_PER_SECOND,
};

static const Property properties[] = {TARGET_PROPERTY("What it powers once he is beaten."),
                                      DUEL_PROPERTIES(66), LINK_STYLE_PROPERTY};

static const Duel duel;

static int length_of(const Actor *captain)
{
    return duel.stances[captain->state].ticks;
}

static bool has_umbrella(const Actor *captain)
{
    return captain->memory[DUEL_PHASE] >= UMBRELLA_PHASE && captain->memory[MENDING] == 0;
}

static bool can_fly(const Actor *captain)
{
    return has_umbrella(captain) && captain->memory[DUEL_PHASE] == FLYING_PHASE;
}

static bool rains_on(const Tick *tick, Box box)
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

static void face_hero(Tick *tick, int index)
{
    duel_face_hero(tick, index);
}

static void plan_dash(Tick *tick, int index)
{
    Actor *captain = tick_actor(tick, index);
    Fixed length = int_clamp(duel_face_hero(tick, index) + OVERSHOOT, SHORTEST_DASH, LONGEST_DASH);
    duel_head_for(captain, duel_feet(captain).x + captain->facing * length, 0);
}

static void plan_leap(Tick *tick, int index)
{
    duel_face_hero(tick, index);
    duel_head_for(tick_actor(tick, index), box_centre(tick_nearest_hero(tick, index)->body.box).x,
                  0);
}

static void plan_swoop(Tick *tick, int index)
{
    plan_leap(tick, index);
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
    duel_travel(captain, age, length_of(captain), 0);
}

static void leap(Tick *tick, int index, int age)
{
    Actor *captain = tick_actor(tick, index);
    duel_travel(captain, age, length_of(captain), captain->state == HOP ? HOP_HEIGHT : LEAP_HEIGHT);
}

static void vault(Tick *tick, int index, int age)
{
    leap(tick, index, age);
    const Actor *captain = tick_actor(tick, index);
    if (age == length_of(captain)) {
        duel_face_hero(tick, index);
        duel_enter(&duel, tick, index, duel_phase_is_new(captain) ? RALLY : PREEN);
    }
}

static void drift(Tick *tick, int index, int age)
{
    (void)age;
    Actor *captain = tick_actor(tick, index);
    Fixed step = duel_step_toward(&duel, tick, index, FLYING_DISTANCE);
    duel_put(captain, vec_add(duel_feet(captain), (Vec){step / 2, 0}));
}

static const Hero *sliding_hero_in(const World *world, Box area)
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
    Fixed step = duel_step_toward(&duel, tick, index, FENCING_DISTANCE);
    Box ahead = box_moved(captain->body.box, (Vec){int_sign(step) * CELL_SIZE, 0});
    if (has_umbrella(captain) || !rains_on(tick, ahead)) {
        duel_put(captain, vec_add(duel_feet(captain), (Vec){step, 0}));
    }
    const Hero *hero = sliding_hero_in(tick->world, box_grown(captain->body.box, HOP_WARNING, 0));
    if (hero && hero->facing != captain->facing) {
        duel_enter(&duel, tick, index, HOP);
    }
}

static void shuffle_away(Tick *tick, int index, int age)
{
    Actor *captain = tick_actor(tick, index);
    duel_face_hero(tick, index);
    captain->facing = -captain->facing;
    duel_put(captain, vec_add(duel_feet(captain), (Vec){captain->facing * LIMP_SPEED, 0}));
    if (age % (TICKS_PER_SECOND / 3) == 0) {
        tick_emit(tick, EVENT_STEP, index, duel_feet(captain), SURFACE_COUNT);
    }
}

static void reel(Tick *tick, int index, int age)
{
    Actor *captain = tick_actor(tick, index);
    Fixed speed = REELING_SPEED * (length_of(captain) - age) / length_of(captain);
    duel_put(captain, vec_add(duel_feet(captain), (Vec){-captain->facing * speed, 0}));
}

static void throw_collar(Tick *tick, int index)
{
    duel_fire(&duel, tick, index, KIND_COLLAR, COLLAR_SPEED);
}

static void dry_off(Tick *tick, int index)
{
    tick_actor(tick, index)->memory[IS_DAMP] = false;
    tick_actor(tick, index)->memory[MENDING] = 0;
}

static void rally(Tick *tick, int index, int age)
{
    const Actor *captain = tick_actor(tick, index);
    int length = length_of(captain);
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
                .begin = face_hero},
    [RIPOSTE] = {8, THEN_READY, EXPOSED | SOUNDS, EVENT_SWING, "riposte_shaded", riposte_box, .blow = riposte_box},
    [CROUCH] = {14, LEAP, EXPOSED | SOUNDS, EVENT_SUSPECT, "crouch_shaded", plunge_box,
                .begin = plan_leap},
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
    return !captain->body.grounded ? HOVER : can_fly(captain) ? SOAR : GUARD;
}

// Each wound starts him at another place in his routine, so a quick hero still sees all of it.
static int choose_attack(Tick *tick, int index)
{
    static const int routines[DUEL_PHASES][5] = {
        {POINT, POINT, CROUCH, POINT, COIL},
        {COIL, POINT, AIM, COIL, CROUCH},
        {CROUCH, COIL, POINT, COIL, POINT},
    };
    const Actor *captain = tick_actor(tick, index);
    const int32_t *memory = captain->memory;
    int turn = memory[DUEL_ATTACKS] + 2 * memory[DUEL_WOUNDS];
    bool is_aloft = duel_hero_is_aloft(tick, index);
    if (!captain->body.grounded) {
        return is_aloft || turn % 3 != 2 ? AIM_ALOFT : SWOOP;
    }

    if (can_fly(captain)) {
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

static const Duel duel = {
    .first_row = 1,
    .stances = stances,
    .entrance = SALUTE,
    .hurt = HURT,
    .down = DOWN,
    .muzzle_height = PIXELS(20),
    .choose_ready = choose_ready,
    .choose_attack = choose_attack,
};

// Spray reaches him only while he is committed to a blow, or getting over one.
static bool is_overreaching(const Actor *captain)
{
    int state = captain->state;
    return (state == LUNGE || state == SWEEP || state == RECOVER || state == SPRAWL) &&
           !can_fly(captain);
}

static void feel_water(Tick *tick, int index)
{
    Actor *captain = tick_actor(tick, index);
    bool is_wetted = is_overreaching(captain) && sliding_hero_in(tick->world, captain->body.box);
    if (!is_wetted && rains_on(tick, captain->body.box)) {
        is_wetted = !has_umbrella(captain);
        if (!is_wetted) {
            duel_cue(&duel, tick, index, DUEL_ON_FOIL);
        }
    }
    if (is_wetted && !captain->memory[IS_DAMP]) {
        captain->memory[IS_DAMP] = true;
        tick_emit(tick, EVENT_SPLASH, index, box_centre(captain->body.box), 1);
    }
    if (captain->memory[IS_DAMP] && (captain->state == GUARD || captain->state == RECOVER)) {
        duel_enter(&duel, tick, index, DRENCHED);
    }
}

// Rising counts as one of his attacks, and he is out of danger until he has made another.
static bool can_be_kicked(const Actor *captain)
{
    return captain->state == HOVER ||
           (captain->state > HOVER && captain->state <= SWOOP && captain->memory[DUEL_ATTACKS] > 2);
}

static void feel_kicks(Tick *tick, int index)
{
    Actor *captain = tick_actor(tick, index);
    Box reach = box_grown(captain->body.box, UMBRELLA_MARGIN, UMBRELLA_MARGIN);
    for (int i = 0; i < tick->world->hero_count && can_be_kicked(captain); i++) {
        const Hero *hero = &tick->world->heroes[i];
        if (hero_comes_from_rope(hero) && box_overlaps(reach, hero->body.box) &&
            int_abs(hero->body.velocity.x) >= KICKING_SPEED) {
            captain->memory[MENDING] = MENDING_TICKS;
            duel_enter(&duel, tick, index, TUMBLE);
        }
    }
}

static void step(Tick *tick, int index)
{
    Actor *captain = tick_actor(tick, index);
    captain->memory[MENDING] -= captain->memory[MENDING] > 0;

    // A blow that lands is his point, whatever water he met on the way.
    if (duel_step(&duel, tick, index) && captain->state != STEAM) {
        captain->memory[IS_DAMP] = false;
        duel_enter(&duel, tick, index, captain->body.grounded ? VAULT : THEN_READY);
    }
    if (duel_has_flag(&duel, captain, STANCE_EXPOSED)) {
        feel_water(tick, index);
    }
    feel_kicks(tick, index);
}

static bool parry(Tick *tick, int index, Blow blow)
{
    (void)blow;
    bool parries = duel_parry(&duel, tick, index);
    if (parries && tick_actor(tick, index)->state == GUARD) {
        duel_enter(&duel, tick, index, MENACE);
    }
    return parries;
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    const Actor *captain = &world->actors[index];
    duel_describe(&duel, world, level, index, has_umbrella(captain), report);
    bool is_exposed = duel_has_flag(&duel, captain, STANCE_EXPOSED);
    int state = captain->state;
    report->emote = state == SPRAWL ? EMOTE_DIZZY : EMOTE_NONE;
    report->weak_spot = captain->body.box;
    if (report->is_open || (is_exposed && captain->memory[IS_DAMP])) {
        report->opening = OPENING_CUT;
        report->steps_left = 1;
    } else if (can_fly(captain) || (!is_exposed && captain->memory[DUEL_PHASE] == FLYING_PHASE)) {
        report->opening = OPENING_SWING;
        report->steps_left = 3;
        report->is_ripe = can_be_kicked(captain);
    } else {
        report->opening = has_umbrella(captain) ? OPENING_SLIDE : OPENING_RAIN;
        report->steps_left = 2;
        report->is_ripe = has_umbrella(captain)
                              ? state == POINT || state == COIL || is_overreaching(captain)
                              : is_exposed;
    }
}

static bool check(const Level *level, int index, Error *error)
{
    return duel_check(&duel, level, index, error);
}

static void start(World *world, const Level *level, int index)
{
    duel_start(&duel, world, level, index);
}

static void strike(Tick *tick, int index, Blow blow)
{
    duel_strike(&duel, tick, index, blow);
}

static const Reaction reactions[] = {
    {EVENT_CALL, .sound = "captain_salute"},
    {EVENT_WIND_UP, .sound = "captain_point"},
    {EVENT_ALERT, .sound = "captain_coil"},
    {EVENT_SUSPECT, .sound = "wind_up"},
    {EVENT_CHARGE, .sound = "captain_lunge"},
    {EVENT_FIRE, .sound = "swing"},
    {EVENT_SHOUT, .sound = "captain_whistle"},
    {EVENT_LAND, "admiral_crash", {"land_dust", .count = 1}, .shake = 20},
    {EVENT_SOAK, "captain_gasp", .hit_stop = 5},
    {EVENT_STOMP, "umbrella", {"feather", 6, .speed = 150, .gravity = 90, .life = 50}, 25, 6},
    {EVENT_STAGGER, "captain_hurt", {"splash", .count = 1}, .shake = 30, .hit_stop = 7},
    {EVENT_DEFEAT, "captain_hurt", {"sparkle", 14, .speed = 216}, .shake = 40, .hit_stop = 14},
};

const ActorKind captain_kind = {
    .name = "captain",
    .help = TR_NOOP(
        "Captain Starch, who parries everything until he is wet. His duel needs a level floor, "
        "a shower, and rings overhead. He is a switch that goes on when he is beaten."),
    .width = 14,
    .height = 34,
    .traits = TRAIT_TARGET | TRAIT_WATCHER | TRAIT_BOSS | TRAIT_PLACED,
    .properties = PROPERTIES(properties),
    .states = STATES("idle", "salute", "guard", "hop", "point", "lunge", "coil", "sweep", "menace",
                     "riposte", "crouch", "leap", "plunge", "aim", "throw", "recover", "drenched",
                     "limp", "wring", "steam", "hurt", "vault", "preen", "rally", "soar", "hover",
                     "aim_aloft", "throw_aloft", "swoop", "dive", "tumble", "sprawl", "down"),
    .down_state = DOWN,
    .look = {.reactions = REACTIONS(reactions),
             .title = TR_NOOP("Captain Starch"),
             .who = "starch"},
    .check = check,
    .start = start,
    .step = step,
    .parry = parry,
    .strike = strike,
    .describe = describe,
};
