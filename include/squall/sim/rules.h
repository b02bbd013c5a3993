// The sets of rules that a level can be played under. A released set never changes, so that what
// players made and recorded under it plays for good as it did. Code reads the named fields of
// `level->rules`, and never compares a set's number.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    RULES_OF_LEVEL = 0, // in place of a number: whichever the level itself names
    RULES_OLDEST = 1,   // those of a level that names none
    RULES_NEWEST = 2,
};

typedef struct Identity Identity;

typedef struct {
    int number;               // as the map property `rules` gives it
    const Identity *identity; // how its levels and runs are hashed
    // Which kinds and properties it has, as rules_have asks; NULL if it has them all.
    bool (*has)(const char *kind, const char *property);

    // The hero.
    int32_t buttons; // the Button bits that do something
    bool slide;
    bool grapnel;
    bool bottle;
    bool crew;                // others may join him
    bool carriers_stay_solid; // a sloping roof cannot press a rider down into his platform

    // The watch.
    bool loud_footfalls;        // on dry ground, steps are heard before the runner arrives
    bool watch_tracks;          // one who has seen a hero follows him all round, at close range
    bool watch_fights_hard;     // each kind uses its hard attack, and minds its back in a chase
    bool watch_shouts;          // on seeing a hero, which calls others and sends one to an alarm
    bool watch_does_chores;     // wakes the knocked out, and relights lanterns
    bool watch_minds_barrels;   // sees through a barrel as cover, and is not shoved by one
    bool far_shots_stagger;     // only a close shot knocks a watcher out
    bool drop_takedowns;        // a fall onto an unaware watcher knocks him out
    bool rain_douses;           // lanterns and muskets
    bool tallies_stealth;       // the results count alerts and knockouts
    bool crushed_watchers_stay; // they are knocked out and moved clear

    // Machines and creatures.
    bool hazards_hurt_creatures; // spikes and deep water
    bool blades_pass_the_down;   // a cutlass does not hit what is defeated or broken
    bool cramped_things_rest;    // whatever has nowhere to go is still
    bool springs_need_feet;      // a head or a shoulder does not fire one
    bool switches_start_first;   // so that a machine starts as they say, wherever it is in the map
    bool checkpoints_keep_switches; // one that is on for good stays on after a later death
    bool target_lists;              // a switch may be linked to a list of things
    bool admiral_duels; // unless he is linked to a cistern or a bell, as in the first release

    // The picture.
    bool lights_scenery;    // the level's light grades it, and props glow
    bool themes_only_look;  // naming a theme does not stop other games' words from giving solids
    bool shows_what_counts; // wet ground, deadly water and being seen; a storm keeps its distance
} RuleSet;

// The set with this number, or NULL.
const RuleSet *rules_find(int number);

// Whether the kind with this name exists under the rules, and this property of it unless that is
// NULL. The kind is NULL for the level's own properties. What does not exist is never read.
bool rules_have(const RuleSet *rules, const char *kind, const char *property);
