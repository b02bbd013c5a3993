// Makes a playable Level of a Map, by the conventions in docs/levels.md.
#pragma once

#include "squall/formats/map.h"
#include "squall/sim/level.h"

// What gave the hero ground to stand on. Marks apply under every rule.
typedef enum {
    SOLID_MARKS,
    SOLID_NAMED_LAYERS,
    SOLID_TILE_SHAPES,
    SOLID_HINTS, // other games' words, such as an object layer called "Ground"
    SOLID_FULLEST_LAYER,
    SOLID_NOTHING,
} SolidRule;

// The rules that were used, each also in words for a person.
typedef struct {
    SolidRule solid;
    StartRule start;
    char solid_text[256];
    char start_text[256];
} LevelRules;

// Returns a finished level that borrows nothing from the map, or NULL. Messages name the file and
// the place. `rules` and `warnings` may be NULL.
Level *map_build_level(const Map *map, LevelRules *rules, Warnings *warnings, Error *error);

// Both steps, for callers that draw nothing.
Level *map_load_level(const char *path, Warnings *warnings, Error *error);
Level *map_load_level_under(const char *path, int rules, Warnings *warnings, Error *error);

// NULL unless it loads and has this hash.
Level *map_load_level_with_hash(const char *path, int rules, uint64_t hash);
