// Where the game's data and the player's files are. No folder here ends with a slash.
#pragma once

#include "squall/base/error.h"

enum {
    FOLDER_SIZE = 2048
};

typedef struct {
    char assets[FOLDER_SIZE];      // sprites, fonts, tilesets, sounds, templates and modes
    char levels[FOLDER_SIZE];      // the campaign
    char user[FOLDER_SIZE];        // settings, saves, replays and screenshots; may not exist yet
    char user_levels[FOLDER_SIZE]; // the player's own levels; may not exist yet
    char user_packs[FOLDER_SIZE];  // the packs that have been added; may not exist yet
} Paths;

// Finds the data in share/squall, beside the program (a build folder) or one folder above it (an
// installed copy), so the working directory never matters and an installed tree can be moved.
// `user_folder` may be NULL for the desktop's usual place. All the paths come out absolute.
bool paths_init(Paths *paths, const char *user_folder, Error *error);
