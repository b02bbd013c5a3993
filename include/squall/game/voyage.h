// A chain of generated islands, one of each difficulty, which all follow from one number. Each is
// charted on a thread once the one before has been won, so the window never waits.
#pragma once

#include "squall/game/records.h"
#include "squall/search/generator.h"

enum {
    VOYAGE_ISLANDS = DIFFICULTY_HARDEST,
    VOYAGE_DIGITS = 8, // as many as a date has
    VOYAGE_NUMBERS = 100000000,
};

typedef struct {
    const Level *level;
    Record best;
    char path[FILE_PATH_SIZE]; // in the user folder, once it has been sailed to

    // One of these owns the level.
    Generator *generator;
    Level *loaded;
} Island;

// A zeroed Voyage is number 0. Release it with voyage_close.
typedef struct {
    int number;
    Island islands[VOYAGE_ISLANDS];
    int charted;     // how many of them
    bool has_failed; // the next could not be made, and the player has been told
    struct IslandJob *job;
} Voyage;

// The local date, as YYYYMMDD.
int voyage_today(void);

// What makes an island, counting from 0.
Recipe voyage_recipe(int number, int island);

// The number of the voyage that the level at `path` is part of, or else `fallback`.
int voyage_number_of(const char *path, int fallback);

// Drops the islands, if the number is another.
void voyage_choose(Voyage *voyage, int number);

// Call it once a frame. Returns whether an island is being charted.
bool voyage_update(Voyage *voyage, const Paths *paths, const Save *save, Messages *messages);

// Makes sure that a charted island's file is there to be played.
bool voyage_write_island(Voyage *voyage, int island, Error *error);

void voyage_close(Voyage *voyage);
