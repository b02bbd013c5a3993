// A course with actors on it, or a level of the campaign, loaded as the game loads a level.
#pragma once

#include "squall/bench/bench.h"
#include "squall/formats/map.h"
#include "squall/formats/replay.h"

// A zeroed BenchLevel is empty.
typedef struct {
    char *text; // the map's JSON
    Map *map;
    Level *level;
    World *world;
    Replay proof; // of a campaign level, which a full crew follows
} BenchLevel;

// Stands `count` of a kind on the hills, evenly spaced.
void bench_level_place_row(Sketch *course, KindId kind, int count);

// Adds the hero and an exit, writes the map and loads it. It destroys the course either way.
bool bench_level_open(BenchLevel *bench, Sketch *course, const Paths *paths, Error *error);

// Replaces the map and the level by reading the text again, and starts the world again.
bool bench_level_load(BenchLevel *bench, Error *error);

typedef void CrewBench(BenchLevel *bench, const char *name, void *context);

// Measures each campaign level in turn, with a full crew at its start.
bool bench_level_each_crew(const Paths *paths, CrewBench *measure, void *context, Error *error);

void bench_level_close(BenchLevel *bench);

// One tick in which an unhurtable hero runs right, jumping; or in which four follow the proof, each
// a few ticks behind the last. `events` may be NULL.
void bench_level_step(BenchLevel *bench, Events *events);
