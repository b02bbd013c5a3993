// A duel: a fight in three phases on a level floor, with a boss who goes from stance to stance.
// A boss gives a table of stances and chooses his next attack. This does the rest: the arena, his
// health, his phases and their wiring, and the drawing and dealing of his blows.
#pragma once

#include "../talk.h"
#include "../tick.h"

enum {
    DUEL_PHASES = 3,
    DUEL_WAITING = 0, // the state in which every boss begins

    // In place of a state, as what follows a stance.
    THEN_READY = -1,
    THEN_ATTACK = -2,
};

// clang-format off
#define DUEL_PROPERTIES(speed)                                                                     \
    INT_PROPERTY("health", 9, DUEL_PHASES, 24, "", "The cuts that win the duel; a third of them "  \
                 "end each phase."),                                                               \
    NUMBER_PROPERTY("speed", speed, 0, 240, "px/s", "How fast he walks in it."),                   \
    TEXT_PROPERTY("sprite", "", "An atlas to draw him from, in place of his own.",                 \
                  .role = ROLE_SPRITE, .found_in = "sprites"),                                     \
    NUMBER_PROPERTY("range", 320, 64, 1024, "px", "How far his arena reaches each way, unless a "  \
                    "wall, a gate or an edge is nearer.", .role = ROLE_PATROL),                    \
    LINK_PROPERTY("fight", "What he powers from his entrance until he is beaten."),                \
    LINK_PROPERTY("phase1", "What he powers in the first phase."),                                                             \
    LINK_PROPERTY("phase2", "What he powers in the second phase."),                                                            \
    LINK_PROPERTY("phase3", "What he powers in the third phase."),                                                             \
    CUE_PROPERTY("on_parry", "The talker that speaks when he first turns a blade aside."),         \
    CUE_PROPERTY("on_foil", "The one for when a trick from an earlier phase first fails."),        \
    CUE_PROPERTY("on_open", "The one for when he can first be cut."),                              \
    CUE_PROPERTY("on_touch", "The one for when his own blow first lands.")
// clang-format on

// Those rows, counted from the first.
enum {
    DUEL_FULL_HEALTH,
    DUEL_SPEED,
    DUEL_SPRITE,
    DUEL_RANGE,
    DUEL_FIGHT_LINK, // and then one for each phase
    DUEL_ON_PARRY = DUEL_FIGHT_LINK + 1 + DUEL_PHASES,
    DUEL_ON_FOIL,
    DUEL_ON_OPEN,
    DUEL_ON_TOUCH,
};

// Slots of a boss's Actor.memory. His `home` is on the floor, and his `stays_on` counts the phases
// that have been won, so that they outlast a death.
enum {
    DUEL_HEALTH,
    DUEL_PHASE,   // from 0
    DUEL_WOUNDS,  // in this phase
    DUEL_ATTACKS, // begun since the last of those
    DUEL_LEFT,    // the least and the greatest x of his feet
    DUEL_RIGHT,
    DUEL_FROM_X, // his feet as this stance began
    DUEL_FROM_Y,
    DUEL_TO_X, // where he is going, or aiming
    DUEL_TO_Y,
    DUEL_SLOTS,
};

typedef enum {
    STANCE_SOUNDS = 1 << 0,  // its `event` is emitted as it begins
    STANCE_LOOPS = 1 << 1,   // its clip is not fitted to its length
    STANCE_AIMS = 1 << 2,    // follows a hero with a line of fire, which is fixed before it ends
    STANCE_EXPOSED = 1 << 3, // the trick of the present phase can be played on him
    STANCE_OPEN = 1 << 4,    // a cut wounds him
} StanceFlag;

// One state of a boss. Every function is optional.
typedef struct {
    int ticks; // 0 if it lasts until something ends it
    int next;  // a state, THEN_READY or THEN_ATTACK
    unsigned flags;
    EventType event;
    const char *variant;              // the clip for when he looks different; see duel_describe
    Box (*threat)(const Actor *boss); // what is drawn: all that the blow will cover
    Box (*blow)(const Actor *boss);   // what hurts in this tick
    void (*begin)(Tick *tick, int index);
    void (*act)(Tick *tick, int index, int age); // from 1 to `ticks`
} Stance;

typedef struct {
    int first_row; // of DUEL_PROPERTIES in his table
    const Stance *stances;
    int entrance, hurt, down; // states
    Fixed muzzle_height;
    int (*choose_ready)(const Actor *boss);
    int (*choose_attack)(Tick *tick, int index);
} Duel;

// These are a kind's functions, given its Duel.
bool duel_check(const Duel *duel, const Level *level, int index, Error *error);
void duel_start(const Duel *duel, World *world, const Level *level, int index);
void duel_strike(const Duel *duel, Tick *tick, int index, Blow blow);
bool duel_parry(const Duel *duel, Tick *tick, int index);
void duel_describe(const Duel *duel, const World *world, const Level *level, int index,
                   bool shows_variant, ActorReport *report);

// Returns whether his blow hurt anyone.
bool duel_step(const Duel *duel, Tick *tick, int index);

// Begins a stance afresh. `state` may be THEN_READY or THEN_ATTACK.
void duel_enter(const Duel *duel, Tick *tick, int index, int state);

// `row` is counted from the first of DUEL_PROPERTIES.
static inline Value duel_value(const Duel *duel, const Tick *tick, int index, int row)
{
    return tick_values(tick, index)[duel->first_row + row];
}

static inline void duel_cue(const Duel *duel, Tick *tick, int index, int row)
{
    talker_cue(tick, duel_value(duel, tick, index, row).link);
}

static inline bool duel_has_flag(const Duel *duel, const Actor *boss, StanceFlag flag)
{
    return (duel->stances[boss->state].flags & flag) != 0;
}

static inline int duel_stance_ticks(const Duel *duel, const Actor *boss)
{
    return duel->stances[boss->state].ticks;
}

// His place in his routine. Each wound moves it on, so that a quick hero still sees all of it.
static inline int duel_turn(const Actor *boss)
{
    return boss->memory[DUEL_ATTACKS] + 2 * boss->memory[DUEL_WOUNDS];
}

// Whether he has just lost a phase, and has not yet attacked in the next.
static inline bool duel_phase_is_new(const Actor *boss)
{
    return boss->memory[DUEL_WOUNDS] == 0 && boss->memory[DUEL_ATTACKS] == 0;
}

static inline Vec duel_feet(const Actor *boss)
{
    return box_feet(boss->body.box);
}

static inline Vec duel_goal(const Actor *boss)
{
    return (Vec){boss->memory[DUEL_TO_X], boss->memory[DUEL_TO_Y]};
}

// The rest is footwork.c. A boss is moved through anything, and never out of his arena.

void duel_put(Actor *boss, Vec feet);
void duel_move_across(Actor *boss, Fixed distance);

// Sets where he is going: `x`, kept in the arena, and `height` above the floor.
void duel_head_for(Actor *boss, Fixed x, Fixed height);

// Puts him `age` ticks along his way there, on an arc that is `lift` above a straight line.
void duel_travel(Actor *boss, int age, int ticks, Fixed lift);

// Faces the nearest hero, and returns how far off he is across the arena.
Fixed duel_face_hero(Tick *tick, int index);

// For a stance's `begin`: faces that hero; and heads for the floor beneath him too.
void duel_turn_to_hero(Tick *tick, int index);
void duel_head_for_hero(Tick *tick, int index);

// Whether that hero is on a ledge, a rope or a ladder, above a sword's reach.
bool duel_hero_is_aloft(const Tick *tick, int index);

// A step, signed, toward standing `distance` from him.
Fixed duel_step_toward(const Duel *duel, Tick *tick, int index, Fixed distance);

// A place `distance` from him, on the side that has more room.
Fixed duel_place_clear_of_hero(const Tick *tick, int index, Fixed distance);

// A box that reaches each way from `x`, between two heights above the floor.
Box duel_box_at(const Actor *boss, Fixed x, Fixed reach, Fixed low, Fixed high);

// The same, all along the way from where he is to where he is going.
Box duel_lane(const Actor *boss, Fixed reach, Fixed low, Fixed high);

// For an aiming stance: follows the nearest hero's head.
void duel_aim(Tick *tick, int index);
Vec duel_muzzle(const Duel *duel, const Actor *boss);
int duel_angle(const Duel *duel, const Actor *boss);

// Fires a kind with TRAIT_MISSILE along that aim. `speed` is in px/s.
void duel_fire(const Duel *duel, Tick *tick, int index, KindId kind, int speed);
