// What the parts of Admiral Drought know of each other. He has two fights: the one on his flagship,
// with its lanterns, cistern and bell (tactics.c), and a duel (drought.c).
#pragma once

#include "../switches.h"
#include "../tick.h"
#include "duel.h"

typedef enum {
    PHASE_SIGHT,  // he shoots what he sees, until his lanterns are out
    PHASE_SOUND,  // he shoots what he hears, until his cistern bursts
    PHASE_CHARGE, // he charges, until the bell falls on him
    PHASE_BEATEN,
} Phase;

typedef enum {
    ADMIRAL_IDLE, // until the hero comes near
    ADMIRAL_LAUGH,
    ADMIRAL_WALK,
    ADMIRAL_LISTEN,
    ADMIRAL_AIM,
    ADMIRAL_SHOOT,
    ADMIRAL_HURT,
    ADMIRAL_RETREAT,
    ADMIRAL_WIND_UP,
    ADMIRAL_CHARGE,
    ADMIRAL_SKID,
    ADMIRAL_STUNNED,
    ADMIRAL_DOWN,

    // Only in the duel.
    ADMIRAL_ENTER,
    ADMIRAL_FIZZLE,
    ADMIRAL_PAW,
    ADMIRAL_BRAKE,
    ADMIRAL_PUFF,
    ADMIRAL_SQUAT,
    ADMIRAL_BOUND,
    ADMIRAL_FLOP,
    ADMIRAL_HEFT,
    ADMIRAL_TOSS,
    ADMIRAL_SIGNAL,
    ADMIRAL_JAMMED,
    ADMIRAL_SLIP,
    ADMIRAL_RAGE,
    ADMIRAL_STATE_COUNT,
} AdmiralState;

// Rows of his property table.
enum {
    ADMIRAL_CISTERN = SWITCH_PROPERTY_COUNT,
    ADMIRAL_BELL,
    ADMIRAL_FIRST_GATE,
    ADMIRAL_SECOND_GATE,
    ADMIRAL_SECOND_CHECKPOINT,
    ADMIRAL_THIRD_CHECKPOINT,
    ADMIRAL_FIRST_DUEL_ROW,
};

// Slots of his Actor.memory, on his flagship. His `home` is his post in the present phase.
enum {
    ADMIRAL_PHASE,
    ADMIRAL_SETBACKS, // lanterns lost, or cracks in the cistern, in this phase
    ADMIRAL_LANTERNS, // how many there were
    ADMIRAL_TARGET_X, // where he believes the hero's feet are
    ADMIRAL_TARGET_Y,
    ADMIRAL_ANGLE,
    ADMIRAL_CHARGE_END, // the x at which he will pull up
    ADMIRAL_LAST_TURN,
};

enum {
    ADMIRAL_HEARING = PIXELS(160)
};

extern const Duel admiral_duel;

void admiral_duel_step(Tick *tick, int index);
void admiral_duel_strike(Tick *tick, int index, Blow blow);
void admiral_duel_describe(const World *world, const Level *level, int index, ActorReport *report);

// His move in this tick, in any state in which he is fighting.
void admiral_fight(Tick *tick, int index);

// Walks by `distance`, signed, and faces that way. Returns false at a wall or an edge.
bool admiral_walk(Tick *tick, int index, Fixed distance);

Vec admiral_eye(const Actor *admiral);

// The reach of his cone, which shortens as his lanterns go out.
Fixed admiral_sight(const Actor *admiral);

static inline Vec admiral_target(const Actor *admiral)
{
    return (Vec){admiral->memory[ADMIRAL_TARGET_X], admiral->memory[ADMIRAL_TARGET_Y]};
}

// How many cannonballs the cistern has taken, and whether that has burst it.
int cistern_cracks(const Actor *cistern);
bool cistern_is_burst(const Actor *cistern);

// Bursts it with no sound, for a world that starts after that has happened.
void cistern_start_burst(World *world, const Level *level, int index);

// A crash below the bell, which brings it down if it is loose. Returns whether it is falling.
bool bell_shake(Tick *tick, int index);
