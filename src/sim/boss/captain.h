// What the two parts of Captain Starch share: what he does (starch.c), and what can be done to him
// (actors/captain.c).
#pragma once

#include "duel.h"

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

extern const Duel captain_duel;

static inline bool captain_has_umbrella(const Actor *captain)
{
    return captain->memory[DUEL_PHASE] >= UMBRELLA_PHASE && captain->memory[MENDING] == 0;
}

static inline bool captain_can_fly(const Actor *captain)
{
    return captain_has_umbrella(captain) && captain->memory[DUEL_PHASE] == FLYING_PHASE;
}

// Whether he would be in rain, if this were his box.
bool captain_is_rained_on(const Tick *tick, Box box);

// A hero in `area` whose slide throws up spray, or NULL.
const Hero *captain_find_slider(const World *world, Box area);
