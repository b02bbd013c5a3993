// An actor's state, and the table that says how each kind of actor behaves.
#pragma once

#include "squall/base/property.h"
#include "squall/physics/mover.h"
#include "squall/sim/facts.h"
#include "squall/sim/look.h"

// Each row is a constant and the ActorKind that src/sim/actors/<name>.c defines.
#define ACTOR_KINDS(ROW)                  \
    ROW(KIND_PLAYER, player_kind)         \
    ROW(KIND_EXIT, exit_kind)             \
    ROW(KIND_CHECKPOINT, checkpoint_kind) \
    ROW(KIND_COIN, coin_kind)             \
    ROW(KIND_GEM, gem_kind)               \
    ROW(KIND_HEART, heart_kind)           \
    ROW(KIND_POWDER, powder_kind)         \
    ROW(KIND_SIGN, sign_kind)             \
    ROW(KIND_SPRING, spring_kind)         \
    ROW(KIND_PLATFORM, platform_kind)     \
    ROW(KIND_CRAB, crab_kind)             \
    ROW(KIND_WAYPOINT, waypoint_kind)     \
    ROW(KIND_SHOT, shot_kind)             \
    ROW(KIND_CANNONBALL, cannonball_kind) \
    ROW(KIND_CANNON, cannon_kind)         \
    ROW(KIND_GULL, gull_kind)             \
    ROW(KIND_RAIN, rain_kind)             \
    ROW(KIND_BARREL, barrel_kind)         \
    ROW(KIND_LIFT, lift_kind)             \
    ROW(KIND_PLATE, plate_kind)           \
    ROW(KIND_LEVER, lever_kind)           \
    ROW(KIND_GATE, gate_kind)             \
    ROW(KIND_PLANK, plank_kind)           \
    ROW(KIND_GUARD, guard_kind)           \
    ROW(KIND_MUSKETEER, musketeer_kind)   \
    ROW(KIND_HOUND, hound_kind)           \
    ROW(KIND_LANTERN, lantern_kind)       \
    ROW(KIND_RING, ring_kind)             \
    ROW(KIND_BOTTLE, bottle_kind)         \
    ROW(KIND_CLOUD, cloud_kind)           \
    ROW(KIND_ALARM, alarm_kind)           \
    ROW(KIND_TRIGGER, trigger_kind)       \
    ROW(KIND_RELAY, relay_kind)           \
    ROW(KIND_SPAWNER, spawner_kind)       \
    ROW(KIND_PRIZE, prize_kind)           \
    ROW(KIND_FLOOD, flood_kind)           \
    ROW(KIND_BOMBARD, bombard_kind)       \
    ROW(KIND_SHELL, shell_kind)           \
    ROW(KIND_WIND, wind_kind)             \
    ROW(KIND_AWNING, awning_kind)         \
    ROW(KIND_CAPTAIN, captain_kind)       \
    ROW(KIND_COLLAR, collar_kind)         \
    ROW(KIND_KEG, keg_kind)               \
    ROW(KIND_ADMIRAL, admiral_kind)       \
    ROW(KIND_CISTERN, cistern_kind)       \
    ROW(KIND_BELL, bell_kind)             \
    ROW(KIND_TALKER, talker_kind)         \
    ROW(KIND_VIEW, view_kind)             \
    ROW(KIND_SKY, sky_kind)               \
    ROW(KIND_DOOR, door_kind)

#define KIND_CONSTANT(constant, definition) constant,
typedef enum {
    NO_KIND = -1, // which also makes the type signed, like the `kind` of an Actor
    ACTOR_KINDS(KIND_CONSTANT) KIND_COUNT
} KindId;
#undef KIND_CONSTANT

typedef enum {
    SOLIDITY_NONE,
    SOLIDITY_ONEWAY,
    SOLIDITY_SOLID,
} Solidity;

enum {
    ACTOR_MEMORY = 18,
    HERO = -1,   // stands for the first hero wherever an actor's index is wanted; see hero_id
    NOBODY = -2, // and this for no one
    UNBORN = 2,  // the `gone` of an actor that its maker has yet to let out
};

// Only 32-bit integers. An actor at rest changes none of them, which keeps snapshots small.
typedef struct {
    Body body;
    int32_t kind;        // a KindId
    int32_t serial;      // 0 if the level placed it; else its number among things spawned
    int32_t gone;        // collected, smashed or spent: not stepped, found, drawn or traced
    int32_t state;       // an index into its kind's `states`
    int32_t state_since; // the world's clock when that began, which also times its animation
    int32_t facing;      // -1 or 1
    int32_t solidity;    // a Solidity: what it is to things that move
    int32_t weight;      // in drops of water
    int32_t power;       // how many of the switches linked to it are on
    int32_t signal;      // 1 while it is a switch that is on
    int32_t stays_on;    // outlasts a death: a switch that starts on, or a talker that has spoken
    Vec home;            // where its feet began
    int32_t memory[ACTOR_MEMORY]; // each kind names these slots in an enum of its own
} Actor;

typedef enum {
    TRAIT_SIZED = 1 << 0,    // takes its object's rectangle as its box
    TRAIT_FIXTURE = 1 << 1,  // its box never leaves the one it was placed with
    TRAIT_SOLID = 1 << 2,    // may have a solidity; steps before the hero, so as to carry him
    TRAIT_RIDER = 1 << 3,    // has a falling body, which solids carry, push and crush
    TRAIT_TREASURE = 1 << 4, // stays collected after a death
    TRAIT_TARGET = 1 << 5,   // blades and shots can strike it
    TRAIT_WATCHER = 1 << 6,  // sees or hears the hero
    TRAIT_SPAWNED = 1 << 7,  // appears only in play, and cannot be placed in a level
    TRAIT_UNSEEN = 1 << 8,   // has no picture in play
    TRAIT_POWERED = 1 << 9,  // switches may be linked to it
    TRAIT_LIGHT = 1 << 10,   // glows, as far as the radius in its report
    TRAIT_PLACED = 1 << 11,  // must be placed in a level, and cannot be spawned from the console
    TRAIT_BARRIER = 1 << 12, // fills its placed box until its switches trigger it, and then opens
    TRAIT_VESSEL = 1 << 13,  // catches water, and weighs more for it
    TRAIT_SHOWER = 1 << 14,  // makes rain
    TRAIT_BOSS = 1 << 15,    // is beaten in stages from across an arena, and cannot be crept past
    TRAIT_RING = 1 << 16,    // the grapnel can catch it, at the anchor in its report
    TRAIT_CARRIER = 1 << 17, // other actors can hang from it
    TRAIT_CHECKPOINT = 1 << 18, // heroes can start from it
    TRAIT_COIN = 1 << 19,       // counts in Progress.coins
    TRAIT_GEM = 1 << 20,        // counts in Progress.gems
    TRAIT_MISSILE = 1 << 21,    // flies as a projectile
    TRAIT_HEAVY = 1 << 22,      // a missile that strikes as a cannonball does
    TRAIT_STAGING = 1 << 23,    // is there to be seen or heard, and has no effect on play
    TRAIT_WIRE = 1 << 24,       // does nothing but power its targets
    TRAIT_ENEMY = 1 << 25,      // has ENEMY_PROPERTIES, and is a switch that is on while it is down
    TRAIT_PICKUP = 1 << 26,     // is gone once a hero has taken it
    TRAIT_HAZARD = 1 << 27,     // is no watcher, but its report has a threat or water to draw
} Trait;

// How a kind is treated while a level is being made. Play never reads these.
typedef enum {
    HINT_AIRBORNE = 1 << 0,     // stays where it is put, and is not stood on the ground
    HINT_PLENTIFUL = 1 << 1,    // comes by the dozen, so a drag lays a row
    HINT_START = 1 << 2,        // marks where the hero starts; a level has one
    HINT_GOAL = 1 << 3,         // a level without one cannot be won
    HINT_NEEDS_TARGET = 1 << 4, // a switch that is pointless until it is linked to something
    HINT_NEEDS_SWITCH = 1 << 5, // is stuck with fewer links than its ROLE_NEEDS asks for
} Hint;

typedef enum {
    BLOW_CUTLASS,
    BLOW_STOMP,
    BLOW_SHOT,
    BLOW_CANNONBALL,
    BLOW_WATER, // from a tipped barrel
    BLOW_CRUSH, // squeezed by a solid: the actor must not stay in its way
} BlowType;

typedef struct {
    BlowType type;
    int source;    // an actor's index, a hero's id or NOBODY
    int direction; // -1 or 1: the way it travels
    Vec origin;    // where a projectile was fired from
} Blow;

// What would bring a boss nearer to defeat, done at the weak spot in his report.
typedef enum {
    OPENING_NONE,
    OPENING_RAIN,  // rain falls on it
    OPENING_SLIDE, // a wet hero slides through it, toward the boss
    OPENING_SWING, // a hero comes to it from a rope
    OPENING_CUT,
} Opening;

// What an actor shows of itself to the trace, the view, the editor and the solver.
// Whatever does not apply stays zero.
typedef struct {
    const char *clip; // its animation, if that is not its state's name
    int clip_ticks;   // how far into that it is,
    int clip_length;  // and how long it will last: given this, the frames are fitted to it
    Emote emote;
    const char *text; // what a hero near it can read
    Vec target;       // where it believes the hero's feet are
    Vec goal;         // where it is going
    int alertness;    // 0 to 100; at 100 it has seen the hero
    Vec eye;          // the tip of its cone
    Fixed sight;      // the cone's reach
    Fixed tracking;   // how far it sees all round `eye`, while it has its eyes on a hero
    Box threat;       // what the blow that it is dealing covers
    Fixed hearing;    // the radius of its own circle of hearing
    int fill;         // drops held
    int capacity;     // drops that it can hold
    int load;         // the weight on it, in drops
    int load_needed;  // the weight that presses it
    int ticks_left;   // on its timer
    int ticks_in_all;
    int health; // blows that it can still take
    int full_health;
    int stage; // of a fight with it, from 1; 0 before that begins and after it ends
    int stage_count;
    Opening opening;
    Box weak_spot;
    int steps_left;     // openings that must be taken before he is next hurt, this one included
    Box water;          // that it has risen to fill
    Vec flow;           // of the air in it at full strength, per tick
    int strength;       // of that, now, in percent
    int angle;          // where it aims, in degrees
    Fixed radius;       // of a projectile, or of a glow
    Vec anchor;         // where its rope or chain is fixed
    Vec partner_anchor; // where that rope runs on to, if it `has_partner`
    uint32_t phase;     // where it is in its cycle, coarsely: the solver tells states apart by this

    bool darkens;   // the level is dark, but for a pool of light round each hero
    bool is_aiming; // along `angle`, as far as `target`
    bool has_target;
    bool has_goal;
    bool is_spent;  // a blow would do nothing more to it
    bool is_open;   // to a blow: it cannot defend itself
    bool usable;    // pressing Use beside it would do something
    bool is_urgent; // it drives the heroes on, as a ringing alarm does, and the music with them
    bool is_ripe;   // the opening can be taken now, or as his next blow comes
    bool has_partner;
} ActorReport;

typedef struct Chore Chore;
typedef struct Hero Hero;
typedef struct Level Level;
typedef struct Shower Shower;
typedef struct World World;
typedef struct Tick Tick;
typedef struct WatcherType WatcherType;

// Every function is optional. `index` is the actor's place in World.actors.
typedef struct {
    const char *name;
    const char *help;
    int width, height; // px; the usual size, for sized kinds
    unsigned traits;
    unsigned hints;
    char symbol; // that stands for it in a sketch without a key, or 0
    int reach; // px below and beside its feet from which it can be used, for the editor to draw; or
               // 0
    PropertyTable properties;
    const char *const *states;  // ends with NULL; it starts in the first
    int down_state;             // the one in which it is defeated or broken; 0 if there is none
    int on_state;               // the one in which it starts, if it is a switch that stayed on
    const WatcherType *watcher; // if it has the mind that guards have
    const Chore *chore;         // what a watcher may come to do to it
    Look look;

    // On loading, once links are resolved: refuses a placement that cannot work, with the cause.
    bool (*check)(const Level *level, int index, Error *error);
    // When the world is built, and again after each death.
    void (*start)(World *world, const Level *level, int index);
    void (*step)(Tick *tick, int index);
    // Whether a switch is on, asked of each after the switches that power it: when it has started,
    // and when all actors have stepped. Without this, a switch calls switch_send for itself.
    bool (*signal)(World *world, const Level *level, int index);
    // On each tick that a living hero overlaps it.
    void (*touch)(Tick *tick, int index, Hero *hero);
    // A hero pressed Use within reach, while its report said that it was usable.
    void (*use)(Tick *tick, int index, Hero *hero);
    // Before a cutlass strikes it. Returns true if it turned the blade aside.
    bool (*parry)(Tick *tick, int index, Blow blow);
    void (*strike)(Tick *tick, int index, Blow blow);
    void (*describe)(const World *world, const Level *level, int index, ActorReport *report);
    void (*facts)(const Level *level, int index, ActorFacts *facts);
    // Writes where what it fires will be on each tick, up to the first wall, and returns how many.
    int (*line_of_fire)(const Level *level, int index, Vec *points, int capacity);
    // With TRAIT_SHOWER: the rain that it makes now, if any.
    bool (*shower)(const World *world, const Level *level, int index, Shower *shower);
} ActorKind;

#define KIND_DECLARATION(constant, definition) extern const ActorKind definition;
ACTOR_KINDS(KIND_DECLARATION)
#undef KIND_DECLARATION

extern const ActorKind *const actor_kinds[KIND_COUNT];

static inline const ActorKind *actor_kind(int kind)
{
    return actor_kinds[kind];
}

// Whether a KindId has any of these traits.
static inline bool kind_has(int kind, unsigned traits)
{
    return (actor_kind(kind)->traits & traits) != 0;
}

// The KindId called `name`, in any letter case, or NO_KIND.
int actor_kind_find(const char *name);

// The kind that a misspelt `name` probably meant, or NULL.
const char *actor_kind_suggest(const char *name);

// The first kind with this hint, or NO_KIND.
KindId actor_kind_with_hint(Hint hint);

// A deck is a thin thing to stand on, which lies along the top of its cells, level with a floor.
bool actor_kind_is_deck(const ActorKind *kind);

// A zone is an area with no picture, such as a shower, which lies over other actors.
bool actor_kind_is_zone(const ActorKind *kind);

// The first of its kind's reactions to an event; all zero if there is none.
Reaction actor_reaction(const Event *event);

static inline bool event_is_heros(const Event *event)
{
    return event->kind == KIND_PLAYER;
}

const char *actor_state_name(const Actor *actor);

// Whether it is defeated or broken, so that shots pass it.
bool actor_is_down(const Actor *actor);

ActorReport actor_describe(const World *world, const Level *level, int index);
