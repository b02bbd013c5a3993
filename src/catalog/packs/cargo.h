// The files that go into a pack. Each is read once, with all that it refers to in turn, and its
// paths are rewritten to hold inside the pack.
#pragma once

#include "squall/formats/archive.h"
#include "squall/formats/map.h"

typedef enum {
    CARGO_LEVEL,
    CARGO_TILESET,
    CARGO_TEMPLATE,
    CARGO_IMAGE,
    CARGO_RECORDING,
    CARGO_DESCRIPTION, // of a theme, a backdrop, a character or the like
    CARGO_TEXT,
} CargoKind;

// Zeroed but for its first three members, it is empty.
typedef struct {
    const char *assets;
    const char *top; // the folder that is being packed, with its links followed
    Warnings *notices;

    Listing used;    // the art and sound that the levels name, as level_assets_list gives them
    Listing sources; // the files that have been met, the game's too
    Listing names;   // what each of those is called in the pack
    ArchiveFile *files;
    int count, capacity;
    size_t bytes;
    Arena arena;
} Cargo;

// Takes in the file at `path`, if it is truly of that kind, and gives its name in the pack. That
// is its path from the top, unless it lies outside or some system could not hold it.
bool cargo_take(Cargo *cargo, const char *path, CargoKind kind, const char **name, Error *error);

// Takes in whatever of `used` is found by its name, and so has no path that leads to it.
bool cargo_take_used(Cargo *cargo, Error *error);

// Takes in the classes of the map's Tiled project, if they give it any properties.
bool cargo_take_project(Cargo *cargo, const Map *map, const char *level_name, Error *error);

// Adds a file that has no source, and takes `text`.
bool cargo_add_text(Cargo *cargo, const char *name, char *text, Error *error);

void cargo_free(Cargo *cargo);
