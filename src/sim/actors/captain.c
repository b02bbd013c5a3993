// Captain Starch, who parries everything until he is wet. At first any rain will do it. Then he
// puts up an umbrella, and only spray from below will. At last he flies by it, and must be kicked
// down.
#include "../boss/captain.h"

#include "../switches.h"
#include "squall/base/language.h"

enum {
    UMBRELLA_MARGIN = PIXELS(10), // round his box, which a kick may strike as well
    KICKING_SPEED = PIXELS_PER_SECOND(100),
    MENDING_TICKS = 9 * TICKS_PER_SECOND,
};

static const Property properties[] = {TARGET_PROPERTY("What it powers once he is beaten."),
                                      DUEL_PROPERTIES(66), LINK_STYLE_PROPERTY};

static const Duel *const duel = &captain_duel;

// Spray reaches him only while he is committed to a blow, or getting over one.
static bool is_overreaching(const Actor *captain)
{
    int state = captain->state;
    return (state == LUNGE || state == SWEEP || state == RECOVER || state == SPRAWL) &&
           !captain_can_fly(captain);
}

static void feel_water(Tick *tick, int index)
{
    Actor *captain = tick_actor(tick, index);
    bool is_wetted =
        is_overreaching(captain) && captain_find_slider(tick->world, captain->body.box);
    if (!is_wetted && captain_is_rained_on(tick, captain->body.box)) {
        is_wetted = !captain_has_umbrella(captain);
        if (!is_wetted) {
            duel_cue(duel, tick, index, DUEL_ON_FOIL);
        }
    }
    if (is_wetted && !captain->memory[IS_DAMP]) {
        captain->memory[IS_DAMP] = true;
        tick_emit(tick, EVENT_SPLASH, index, box_centre(captain->body.box), 1);
    }
    if (captain->memory[IS_DAMP] && (captain->state == GUARD || captain->state == RECOVER)) {
        duel_enter(duel, tick, index, DRENCHED);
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
            duel_enter(duel, tick, index, TUMBLE);
        }
    }
}

static void step(Tick *tick, int index)
{
    Actor *captain = tick_actor(tick, index);
    captain->memory[MENDING] -= captain->memory[MENDING] > 0;

    // A blow that lands is his point, whatever water he met on the way.
    if (duel_step(duel, tick, index) && captain->state != STEAM) {
        captain->memory[IS_DAMP] = false;
        duel_enter(duel, tick, index, captain->body.grounded ? VAULT : THEN_READY);
    }
    if (duel_has_flag(duel, captain, STANCE_EXPOSED)) {
        feel_water(tick, index);
    }
    feel_kicks(tick, index);
}

static bool parry(Tick *tick, int index, Blow blow)
{
    (void)blow;
    bool parries = duel_parry(duel, tick, index);
    if (parries && tick_actor(tick, index)->state == GUARD) {
        duel_enter(duel, tick, index, MENACE);
    }
    return parries;
}

static void describe(const World *world, const Level *level, int index, ActorReport *report)
{
    const Actor *captain = &world->actors[index];
    duel_describe(duel, world, level, index, captain_has_umbrella(captain), report);
    bool is_exposed = duel_has_flag(duel, captain, STANCE_EXPOSED);
    int state = captain->state;
    report->emote = state == SPRAWL ? EMOTE_DIZZY : EMOTE_NONE;
    report->weak_spot = captain->body.box;
    if (report->is_open || (is_exposed && captain->memory[IS_DAMP])) {
        report->opening = OPENING_CUT;
        report->steps_left = 1;
    } else if (captain_can_fly(captain) ||
               (!is_exposed && captain->memory[DUEL_PHASE] == FLYING_PHASE)) {
        report->opening = OPENING_SWING;
        report->steps_left = 3;
        report->is_ripe = can_be_kicked(captain);
    } else {
        report->opening = captain_has_umbrella(captain) ? OPENING_SLIDE : OPENING_RAIN;
        report->steps_left = 2;
        report->is_ripe = captain_has_umbrella(captain)
                              ? state == POINT || state == COIL || is_overreaching(captain)
                              : is_exposed;
    }
}

static bool check(const Level *level, int index, Error *error)
{
    return duel_check(duel, level, index, error);
}

static void start(World *world, const Level *level, int index)
{
    duel_start(duel, world, level, index);
}

static void strike(Tick *tick, int index, Blow blow)
{
    duel_strike(duel, tick, index, blow);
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
