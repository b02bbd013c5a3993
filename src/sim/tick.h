// The tick in progress, and what actors may do with it. Private to the simulation.
//
// A tick runs: solids, the heroes, the other actors, spawned things, rain, rings.
#pragma once

#include "squall/sim/focus.h"
#include "squall/sim/scene.h"

// Shorthands for an ActorKind's fields.
// clang-format off
#define PROPERTIES(rows) {rows, COUNT_OF(rows)}
#define STATES(...) (const char *const[]){__VA_ARGS__, NULL}
// clang-format on

struct Tick {
    World *world;
    const Level *level;
    Input inputs[MAX_HEROES];
    int32_t pressed[MAX_HEROES]; // the buttons that went down in this tick
    Events *events;              // may be NULL
    const Focus *focus;          // NULL in real play
    Scene scene;
    bool was_carried[MAX_ACTORS];
};

void tick_begin(Tick *tick, World *world, const Level *level, const Input *inputs, Events *events,
                const Focus *focus);

// The placed solids that step in this tick.
static inline IndexList tick_solids(const Tick *tick)
{
    return tick->focus ? tick->focus->solids : tick->level->solids;
}

static inline Actor *tick_actor(const Tick *tick, int index)
{
    return &tick->world->actors[index];
}

// The hero with this id.
static inline Hero *tick_hero(const Tick *tick, int id)
{
    return &tick->world->heroes[hero_number(id)];
}

// The hero whom this actor should mind, as world_nearest_hero chooses.
static inline Hero *tick_nearest_hero(const Tick *tick, int index)
{
    Vec centre = box_centre(tick_actor(tick, index)->body.box);
    return &tick->world->heroes[world_nearest_hero(tick->world, centre)->number];
}

// `source` is an actor's index, a hero's id or NOBODY.
static inline bool tick_is_watcher(const Tick *tick, int source)
{
    return source >= 0 && kind_has(tick_actor(tick, source)->kind, TRAIT_WATCHER);
}

// The actor's property values, in the order of its kind's table.
static inline const Value *tick_values(const Tick *tick, int index)
{
    return world_placement(tick->world, tick->level, index)->values;
}

// The clock, put forward by `spacing` ticks for each actor before this one, so that actors take
// turns at costly work. Staging is not counted, or adding a talker would change play.
static inline int32_t tick_staggered_clock(const Tick *tick, int index, int spacing)
{
    const Level *level = tick->level;
    int staging = index < level->played_count ? 0 : level->placement_count - level->played_count;
    return tick->world->clock + (index - staging) * spacing;
}

// Reports what happened to an actor or to a hero.
void tick_emit(Tick *tick, EventType type, int index, Vec position, int32_t value);

// Changes state, and restarts the state's clock, unless the actor is in that state already.
void actor_enter(const World *world, Actor *actor, int state);

// The same, even if it is.
static inline void actor_enter_afresh(const World *world, Actor *actor, int state)
{
    actor->state = state;
    actor->state_since = world->clock;
}

// Adds an actor and runs its `start`. When there are too many, the oldest is dropped at the end
// of the tick. Returns its index, which holds until then, or NOBODY if there is no room at all.
int tick_spawn(Tick *tick, KindId kind, Vec feet);

// Call after moving an actor other than the one being stepped, so that it can still be found.
void tick_refile(Tick *tick, int index);

// Deals a blow to an actor or to a hero.
void tick_strike(Tick *tick, int index, Blow blow);

// All that a body could touch in its next move.
Box body_reach(const Body *body);

// Applies gravity and moves a rider by its velocity. One that falls out of the level is gone.
void actor_fall_and_move(Tick *tick, int index);

// The same for one that goes nowhere of its own accord.
static inline void actor_stand(Tick *tick, int index)
{
    tick_actor(tick, index)->body.velocity.x = 0;
    actor_fall_and_move(tick, index);
}

// Whether a walker that went on in `direction` would stay on safe, dry ground.
bool actor_has_footing_ahead(const Tick *tick, int index, int direction);

// Whether a creature is on spikes, or in water over its nose.
bool actor_is_in_hazard(const Scene *scene, const Actor *actor);

// For one that goes to and fro and cannot go on: whether it should turn round, or stay still for
// want of room. `last_turn` is a slot of its memory, which this keeps.
bool actor_should_turn(Tick *tick, int index, int32_t *last_turn);

// Moves a solid actor, x then y, through anything: it carries what rides on it, pushes what is in
// its way, and crushes what cannot give way.
void solid_move(Tick *tick, int index, Vec by);

// Starts a ring of `radius`, or of half that under rain. `source` is an actor's index, a hero's id
// or NOBODY. Rings from watchers do not alarm the watch.
// Returns it as a plain noise, which the caller may make into another type at once.
Noise *noise_make(Tick *tick, Vec origin, Fixed radius, int source);

// The same at the feet of a hero who takes no care. Where the rules have loud footfalls, dry ones
// carry much farther than `radius`, and startle whoever hears them.
void noise_make_footfall(Tick *tick, const Hero *hero, Fixed radius);

// Keeps the watch from heeding the newest noise, if `source` made it in this tick.
void noise_drown_out(World *world, int source);

// Spreads every ring, and removes those that have reached their full size.
void noise_step(World *world);

bool hero_is_invincible(const World *world);

// Takes a heart and knocks the hero toward `direction`. Returns false if he cannot be hurt now.
bool hero_hurt(Tick *tick, Hero *hero, int direction);
void hero_kill(Tick *tick, Hero *hero, DeathCause cause);

// Hurts every hero who overlaps the box, and knocks each away from its middle. Returns whether
// it hurt any.
bool heroes_hurt_in(Tick *tick, Box box);

// Throws him upward, as off a spring.
void hero_launch(Hero *hero, Fixed speed);

// The same, just hard enough for his feet to reach `y`.
void hero_launch_to(const Tick *tick, Hero *hero, Fixed y);

// For a small enemy's `touch`: if he came down on it he stomps it, and otherwise it hurts him.
void hero_meet_small_enemy(Tick *tick, Hero *hero, int index);
