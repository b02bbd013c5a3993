// What a watcher is made of: the states and memory that all share, and the WatcherType in which
// each kind says how it differs.
#pragma once

#include "../tick.h"

typedef enum {
    WATCHER_IDLE,
    WATCHER_PATROL,
    WATCHER_SUSPICIOUS,
    WATCHER_CHASE,
    WATCHER_SEARCH,
    WATCHER_RETURN,
    WATCHER_DOWN,
    WATCHER_DOZING,
    WATCHER_STATE_COUNT,
} WatcherState;

// The first rows of each watcher's property table.
enum {
    WATCHER_FACING,
    WATCHER_PATROL_RANGE,
    WATCHER_SIGHT,
    WATCHER_DOZES,
    WATCHER_SPEED,
    WATCHER_HEALTH,
    WATCHER_SPRITE,
    WATCHER_TINT,
    WATCHER_TARGET,
    WATCHER_LINK,
    WATCHER_PROPERTY_COUNT,
};

// Slots of Actor.memory.
enum {
    MIND_ALERTNESS,
    MIND_TARGET_X, // where he believes the hero's feet are
    MIND_TARGET_Y,
    MIND_PATIENCE, // ticks that he has waited, stared or looked round
    MIND_REACH,    // of his cone, now
    MIND_HEALTH,
    MIND_ATTACK,   // the next tick of his attack, from 1; or 0
    MIND_ANGLE,    // of his aim, in degrees
    MIND_FLINCH,   // ticks left of reeling from a blow
    MIND_LEG_STOP, // the Leg that he is on
    MIND_LEG_WAY,
    MIND_CROSSING,     // ticks into the leg's leap or climb, from 1; or 0
    MIND_HERO,         // the number of the hero whom he saw last
    MIND_CONTACT,      // CONTACT_TICKS while he sees that hero, and counts down after
    MIND_ERRAND,       // 1 more than the index of the actor whose Chore he means to do; or 0
    MIND_ACTION,       // an Action
    MIND_ACTION_TICKS, // left of it
    MIND_OLD_NEWS,     // he ignores the chores that were due before this clock
    MIND_SLOTS,
};

_Static_assert((int)MIND_SLOTS <= (int)ACTOR_MEMORY, "a watcher's mind fits in an actor");

// Something brief that he does on the spot, in any state.
typedef enum {
    ACTION_NONE,
    ACTION_SHOUT,
    ACTION_PARRY,
    ACTION_STAGGER,
    ACTION_RISE,
    ACTION_CHORE,
} WatcherAction;

typedef enum {
    PHASE_ENDS = 1 << 0,      // the attack is over after it
    PHASE_AIMS = 1 << 1,      // his line of fire shows
    PHASE_THREATENS = 1 << 2, // the attack's `threat` shows
    PHASE_OPEN = 1 << 3,      // he cannot parry, and a blow from behind knocks him out
    PHASE_UNTIMED = 1 << 4,   // its clip plays at its own pace, and is not fitted to `ticks`
    PHASE_CONTINUES = 1 << 5, // its clip goes on from the phase before
} AttackFlag;

typedef struct {
    const char *clip;
    // Called on each of its ticks, from 0, to make his one move. NULL has him stand.
    void (*act)(Tick *tick, int index, int elapsed);
    int ticks;
    unsigned flags; // AttackFlag bits
} AttackPhase;

typedef struct {
    Fixed run_speed;
    bool parries;
    bool bars_the_way; // a hero whom he is watching cannot walk through him
    // Whether to begin. Asked only about a hero whom he sees.
    bool (*is_in_range)(const Tick *tick, int index, const Hero *hero);
    Box (*threat)(const Actor *actor); // what his blow covers; optional
    const AttackPhase *phases;         // played in order, up to one with PHASE_ENDS
} Attack;

struct WatcherType {
    Vec eye;         // from his feet, when he faces right
    bool has_hands;  // for ladders, lanterns and alarms
    int shout_ticks; // for which he stands to shout
    int hearing_row; // the property that gives his circle of hearing; 0 if he has none
    const Attack *attack;
    const Attack *hard_attack; // takes its place where the watch fights hard; optional
};

static inline const WatcherType *watcher_type(const Actor *actor)
{
    return actor_kind(actor->kind)->watcher;
}

static inline const Attack *watcher_attack(const Level *level, const Actor *actor)
{
    const WatcherType *type = watcher_type(actor);
    return level->rules->watch_fights_hard && type->hard_attack ? type->hard_attack : type->attack;
}

static inline Vec watcher_eye(const Actor *actor)
{
    Vec eye = watcher_type(actor)->eye;
    return vec_add(box_feet(actor->body.box), (Vec){eye.x * actor->facing, eye.y});
}

// The radius of his circle of hearing, or 0. `values` are his properties.
static inline Fixed watcher_hearing(const Actor *actor, const Value *values)
{
    int row = watcher_type(actor)->hearing_row;
    return row > 0 ? values[row].number : 0;
}
