// Everything that changes in play: 32-bit integers only, with no pointers and no padding, so a
// copy is a snapshot. Stepping reads no clock or file and allocates nothing.
#pragma once

#include "squall/base/input.h"
#include "squall/sim/dance.h"
#include "squall/sim/events.h"
#include "squall/sim/hero.h"
#include "squall/sim/level.h"
#include "squall/sim/variables.h"

enum {
    MAX_NOISES = 64,
    MAX_DROPS = 4096,
    FROM_START = -1, // in place of a checkpoint
};

typedef enum {
    NOISE_PLAIN,
    NOISE_FOOTFALL, // a hero's, on dry ground: it startles whoever hears it
    NOISE_SHOUT,    // sends watchers to the place that it tells of
    NOISE_ALARM,    // brings those who have no trail to follow
} NoiseType;

// A noise, spreading.
typedef struct {
    Vec origin;
    Fixed radius;
    Fixed last_radius; // a tick ago: whoever is between the two hears it now
    Fixed full_radius;
    int32_t source; // an actor's index, a hero's id or NOBODY
    int32_t alarms; // 0 for the watch's own noises, which they ignore
    int32_t type;   // a NoiseType
    Vec told;       // where a shout says that the hero is
} Noise;

// A raindrop that can be caught.
typedef struct {
    Vec position;
    Vec velocity;
    int32_t flight; // until the terrain stops it, in 1/256 ticks
} Drop;

// What outlasts a death, together with the collected treasure.
typedef struct {
    int32_t deaths;
    int32_t wounds;  // blows taken, and deaths by other means
    int32_t defeats; // the times that every hero was down at once
    int32_t crew;    // the most heroes that have been aboard together
    int32_t coins;
    int32_t gems;
    int32_t seen;       // whether anyone ever got a good look at the hero
    int32_t alerts;     // chases begun, however many watchers joined each
    int32_t knockouts;  // of watchers, by heroes
    int32_t checkpoint; // the index of the last one touched, or FROM_START
    int32_t moves;      // the Move bits that anyone has used
} Progress;

// Large: make one with world_create, and copy it with world_copy, which skips the unused part.
struct World {
    int32_t tick;  // since the level began
    int32_t clock; // since the last respawn: machines keep time by this
    int32_t won;
    int32_t buttons[MAX_HEROES]; // held in the last tick
    int32_t spawn_count;
    int32_t last_seen; // the clock when a watcher on a chase last had a hero in sight
    Variables variables;
    Progress progress;
    Dance dance;
    Vec fastest_drop; // no raindrop in the air is faster than this, either way

    Vec frame; // the centre of a crew's, as crew.h describes it

    int32_t hero_count;  // 1 or more, counting any who are ashore
    int32_t actor_count; // the level's placements, then spawned things from the oldest
    int32_t noise_count;
    int32_t drop_count;
    Hero heroes[MAX_HEROES];
    Actor actors[MAX_ACTORS];
    Noise noises[MAX_NOISES];
    Drop drops[MAX_DROPS];
};

// Release it with free().
World *world_create(void);

// Puts the world at tick 0. `checkpoint` is an actor's index or FROM_START; `variables` may be
// NULL.
void world_start(World *world, const Level *level, const Variables *variables, int checkpoint);

// Chooses who is aboard a world that has just started, as the bits 1 << number. Under rules that
// have no crews, or for nobody, it does nothing.
void world_set_crew(World *world, const Level *level, unsigned aboard);

// Advances one tick, with MAX_HEROES inputs, and replaces the contents of `events`, which may be
// NULL. The world starts again from its checkpoint once every hero is down.
void world_step_crew(World *world, const Level *level, const Input *inputs, Events *events);

// The same, when only the first hero is played.
void world_step(World *world, const Level *level, Input input, Events *events);

void world_copy(World *to, const World *from);

// What a replay stores of how a run ended. It is the same in every release, and on every machine.
uint64_t world_hash(const World *world, const Level *level);

// A snapshot with the unused part left out: a whole number of 32-bit words.
size_t world_packed_size(const World *world);
void world_pack(const World *world, void *packed);
void world_unpack(World *world, const void *packed);

// A change from outside, made between ticks. Replays record these.
typedef enum {
    CHANGE_SET,   // `subject` is a Variable, which takes `value`
    CHANGE_WARP,  // puts every hero's feet at `place`, or at the nearest free place
    CHANGE_SPAWN, // `subject` is a KindId, whose feet go at `place`
} ChangeType;

typedef struct {
    ChangeType type;
    int subject;
    int32_t value;
    Vec place;
} Change;

// Fails, changing nothing, if the change is out of range or there is no room for it.
bool world_change(World *world, const Level *level, Change change, Error *error);

// An actor's placement: its kind's defaults, if it was spawned.
static inline const Placement *world_placement(const World *world, const Level *level, int index)
{
    return index < level->placement_count ? &level->placements[index]
                                          : &level->defaults[world->actors[index].kind];
}

// The hero nearest to a point, of those that enemies can reach; or else any who is aboard.
const Hero *world_nearest_hero(const World *world, Vec point);

// Ticks since the actor took its present state.
static inline int32_t world_state_age(const World *world, const Actor *actor)
{
    return world->clock - actor->state_since;
}
