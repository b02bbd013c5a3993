// Makes a level from a seed, and keeps it only once the solver has won it. The result depends on
// the recipe alone: not on the machine, nor on how the work is sliced. docs/generator.md describes
// the method. Generators share nothing, so each may run on a thread of its own.
#pragma once

#include "squall/formats/replay.h"
#include "squall/formats/sketch.h"
#include "squall/formats/voyage_log.h"

enum {
    DIFFICULTY_EASIEST = 1,
    DIFFICULTY_USUAL = 3,
    DIFFICULTY_HARDEST = 5,
};

typedef enum {
    SHAPE_ANY, // leaves it to the seed
    SHAPE_STRIP,
    SHAPE_TOWER,
    SHAPE_PIT,
    SHAPE_HEIST,
    SHAPE_COUNT,
} IslandShape;

typedef struct {
    uint64_t seed;
    const char *theme; // NULL leaves it to the seed
    const char *path;  // where the level will be, so that a theme there is found; may be NULL
    int difficulty;
    IslandShape shape;
} Recipe;

typedef enum {
    GENERATOR_WORKING,
    GENERATOR_DONE,
    GENERATOR_FAILED,
} GeneratorStatus;

// All of it belongs to the generator.
typedef struct {
    const char *theme;
    const char *title;
    IslandShape shape;
    const char *route; // the set pieces' names, in order
    int columns, rows;
    int par;       // seconds
    int attempts;  // how many levels went to the solver, this one included
    int64_t nodes; // searched in all of them
    const Sketch *sketch;
    const Level *level;
    const Replay *proof; // it fires no shot and loses no heart
} Generated;

typedef struct Generator Generator;

// Such as "tower".
const char *island_shape_name(IslandShape shape);

// Reads the theme and its tilesets; `assets` is the game's folder. NULL, with the cause, on
// failure.
Generator *generator_create(const char *assets, Recipe recipe, Error *error);

// NULL is allowed.
void generator_destroy(Generator *generator);

// Does a little more: lays a level out, loads it, or searches it for a few milliseconds.
GeneratorStatus generator_step(Generator *generator, Error *error);

// Steps to the end, and returns whether there is a level.
bool generator_finish(Generator *generator, Error *error);

// The rest are for a generator that is done.
const Generated *generator_result(const Generator *generator);

// Gives the level stakes, and has the hero land with these supplies. It is then loaded again, and
// its proof recorded again, which cannot depend on them. On failure it must be provisioned again.
bool generator_provision(Generator *generator, Supplies supplies, Error *error);

// Writes the map, its tilesets into squall-tiles/ beside it, and its proof as `path`.replay.
bool generator_write(Generator *generator, const char *path, Error *error);
