// A theme: the tiles, sky, light and sounds of a place, as themes/NAME.json gives them.
// docs/packs.md describes the file.
#pragma once

#include "squall/formats/assets.h"
#include "squall/formats/map.h"
#include "squall/sim/level.h"

#define THEME_OF_NO_ISLAND "none" // for a map with scenery of its own

// The lie of the land that the generator makes.
typedef enum {
    LANDSCAPE_HILLS,
    LANDSCAPE_WALLS,
    LANDSCAPE_CAVERNS,
    LANDSCAPE_TOWN,
    LANDSCAPE_COUNT,
} Landscape;

typedef enum {
    THEME_TILES,
    THEME_PROPS,
    THEME_LANDMARKS,
    THEME_TEMPLATE, // the level that the editor begins with
    THEME_BACKDROP,
    THEME_LIGHT,
    THEME_MUSIC,
    THEME_AMBIENCE,
    THEME_STORM_AMBIENCE, // heard instead while a storm blows
    THEME_PART_COUNT,
} ThemePart;

typedef struct {
    char name[ASSET_NAME_SIZE]; // as it was asked for
    char title[ASSET_NAME_SIZE];
    int order; // in a list of themes
    Landscape landscape;
    bool has_storm, has_lightning;                // a storm without lightning is only rain
    char parts[THEME_PART_COUNT][FILE_PATH_SIZE]; // the files that were found; "" for none
} Theme;

// Finds the theme and all its parts.
bool theme_load(Theme *theme, const AssetSearch *search, const char *name, Error *error);

// The theme that a level's settings name, with their own backdrop, light, music, ambience and
// weather in place of its. Whatever cannot be found is left as if the level had not asked for it,
// with a warning that begins with `level_path`. `warnings` may be NULL.
void theme_of_level(Theme *theme, const AssetSearch *search, const Value *settings,
                    const char *level_path, Warnings *warnings);

// The backdrop to draw behind a map: "" if there is none, or if the map's own colour stands in for
// one that nobody chose.
const char *theme_backdrop(const Theme *theme, const Map *map, const Value *settings);

// Finds the light that has the name of the backdrop at this path, if there is one.
bool theme_light_of_backdrop(const AssetSearch *search, const char *backdrop,
                             char light[FILE_PATH_SIZE]);

// Whether it is any but THEME_OF_NO_ISLAND.
bool theme_is_island(const char *name);

// The names of the themes that load and have tiles, in their order.
Listing theme_list(const AssetSearch *search);
