// Everything about a level that does not change in play.
// To build one: level_create, then fill in the grid, start and settings and level_place each
// actor, then level_finish.
#pragma once

#include "squall/base/memory.h"
#include "squall/base/text.h"
#include "squall/sim/actor.h"
#include "squall/sim/actor_grid.h"
#include "squall/sim/navigation.h"
#include "squall/sim/rules.h"

// The rows of level_properties(): the map's own properties.
typedef enum {
    LEVEL_TITLE,
    LEVEL_THEME, // a name, as are the next four, of which "auto" follows the theme
    LEVEL_BACKDROP,
    LEVEL_LIGHT,
    LEVEL_MUSIC,
    LEVEL_AMBIENCE,
    LEVEL_WEATHER, // a Weather
    LEVEL_FOG,
    LEVEL_PAR,   // seconds; 0 for none
    LEVEL_RULES, // the number of Level.rules
    LEVEL_NEEDS, // as moves_parse reads it
    LEVEL_AIRJUMP,
    LEVEL_CUTLASS,
    LEVEL_SHOTS,
    LEVEL_GRAPNEL,
    LEVEL_BOTTLE, // a StartingBottle
    LEVEL_FACING, // 0 for right, 1 for left
    LEVEL_CREW,   // the fewest heroes that can win it
    LEVEL_HEARTS,
    LEVEL_EMPTY_HEARTS,
    LEVEL_DOUBLOONS,
    LEVEL_STAKES,
    LEVEL_RAIN_DANCE,
    LEVEL_PROPERTY_COUNT,
} LevelProperty;

typedef enum {
    STARTS_WITHOUT_BOTTLE,
    STARTS_WITH_EMPTY_BOTTLE,
    STARTS_WITH_FULL_BOTTLE,
} StartingBottle;

// Only the sky and the ambience: the rain that counts comes from rain actors.
typedef enum {
    WEATHER_AUTO,
    WEATHER_CLEAR,
    WEATHER_STORM,
    WEATHER_RAIN, // a storm with no lightning
} Weather;

#define WEATHER_CHOICES "auto|clear|storm|rain"

enum {
    MOST_TARGETS = 256 // in one list
};

typedef struct {
    int *items;
    int count;
} IndexList;

// An actor as the level places it. All that its spawners will let out is placed too.
typedef struct {
    int id; // its Tiled object's, or 0 if it has a maker
    KindId kind;
    Box box;
    Value *values; // one for each of its kind's properties

    // The rest is worked out by level_finish.
    IndexList targets; // what it powers
    IndexList brood;   // what it lets out, in order
    bool is_linked;    // another actor has a link to it
    int maker;         // the actor that lets it out, or NOBODY
} Placement;

struct Level {
    Arena arena; // holds all that the level points to, text and paths included
    const RuleSet *rules;
    Grid grid;
    Vec start; // the hero's feet
    Value settings[LEVEL_PROPERTY_COUNT];
    Placement *placements; // actor N of a world is placement N
    int placement_count;

    // The rest is worked out by level_finish.
    int played_count;               // the placements before the staging: see level_is_staging
    uint64_t hash;                  // of all that affects play, and of nothing else
    int64_t kind_codes[KIND_COUNT]; // what stands for each kind in hashes
    unsigned needs;                 // the Move bits without which it should not be winnable
    Placement defaults[KIND_COUNT]; // for actors spawned in play
    IndexList by_kind[KIND_COUNT];
    unsigned placed_traits;         // all that any placement has
    IndexList starting_order;       // all, with each switch before what it powers if the rules ask
    IndexList signallers;           // those whose `signal` matters, in that order
    IndexList solids, others;       // the actors that step before and after the hero
    IndexList movers;               // those that are not fixtures
    IndexList showers;              // those that can make rain
    IndexList vessels, coins, gems; // those with each of these traits
    ActorGrid fixtures;
    Navigation navigation;
};

PropertyTable level_properties(void);

// An empty level with default settings and room for `capacity` placements, up to MAX_PLACED.
Level *level_create(const RuleSet *rules, int capacity);

// NULL is allowed.
void level_destroy(Level *level);

// Adds an actor, with default values for the caller to change. A sized kind takes `area` as its
// box, unless that is empty; any other puts its feet at the middle of the area's bottom edge.
Placement *level_place(Level *level, KindId kind, int id, Box area);

// Places what spawners let out, resolves links, checks each actor, and moves whoever starts inside
// a solid to free space. Pointers to placements do not outlast it. Messages name the object; the
// caller adds the file. After a failure the level can only be freed.
bool level_finish(Level *level, Warnings *warnings, Error *error);

// Staging is each actor with TRAIT_STAGING, and each with TRAIT_WIRE that works only staging. It is
// placed after all others, and left out of hashes and searches, so that it cannot spoil a proof.
static inline bool level_is_staging(const Level *level, int index)
{
    return index >= level->played_count && index < level->placement_count;
}

// The index of the actor, or of the checkpoint, with this object id, or -1.
int level_find(const Level *level, int id);
int level_find_checkpoint(const Level *level, int id);

// Whether a run can go unseen, and that means something: there must be someone to hide from, and
// nobody gets past the Admiral unnoticed.
bool level_offers_stealth(const Level *level);

// What messages call an actor, such as "object 7 (guard)", or HERO.
Phrase level_name_of(const Level *level, int index);

// The values of a kind's property by name, for code outside that kind. The name must exist.
Value placement_value(const Placement *placement, const char *name);

// The value of the first property with this role: zero and empty, if its kind has none.
Value placement_role(const Placement *placement, PropertyRole role);
