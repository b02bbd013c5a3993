#include "squall/formats/map_level.h"

#include <stdlib.h>

#include "squall/base/language.h"
#include "squall/base/text.h"
#include "squall/sim/dance.h"
#include "squall/sim/door.h"
#include "tiled/footing.h"
#include "tiled/placements.h"
#include "tiled/terrain.h"

enum {
    // The fullest layer of a top-down map is all floor, and leaves no room to stand.
    FULLEST_LAYERS_TRIED = 3,
    MOST_CHOICES = SOLID_FULLEST_LAYER + FULLEST_LAYERS_TRIED,
};

// The visible tile layer with the most tiles that is not `taken` yet, or -1.
static int take_fullest_layer(const Map *map, bool taken[MAP_LAYER_LIMIT])
{
    int fullest = -1;
    int most = 0;
    for (int i = 0; i < map->layer_count; i++) {
        if (!taken[i] && map->layers[i].visible && map->layers[i].filled_count > most) {
            fullest = i;
            most = map->layers[i].filled_count;
        }
    }
    if (fullest >= 0) {
        taken[fullest] = true;
    }
    return fullest;
}

// Builds the grid, and keeps it only if it gives ground to stand on. Returns false on an error.
static bool try_choice(const Map *map, TerrainChoice choice, Grid *grid, bool *gives_ground,
                       Error *error)
{
    *gives_ground = false;
    if (!choice_may_give_ground(map, choice)) {
        return true;
    }
    if (!map_terrain_build(map, choice, grid, error)) {
        return false;
    }
    *gives_ground =
        footing_exists(grid) && (!choice_needs_breadth(map, choice) || footing_spans_half(grid));
    if (!*gives_ground) {
        grid_free(grid);
    }
    return true;
}

// Tries each rule in turn, until one gives ground to stand on.
static bool choose_terrain(const Map *map, HintUse hints, TerrainChoice *choice, Grid *grid,
                           Error *error)
{
    bool taken[MAP_LAYER_LIMIT] = {0};
    bool gives_ground = false;
    for (int i = 0; i < MOST_CHOICES && !gives_ground; i++) {
        *choice = choice_make(map, (SolidRule)int_min(i, SOLID_FULLEST_LAYER), hints);
        if (choice->rule == SOLID_FULLEST_LAYER) {
            choice->layer = take_fullest_layer(map, taken);
        } else if (choice->rule == SOLID_MARKS && hints == HINTS_ALL) {
            // A few platforms must not pass for all the ground there is.
            choice->hints = HINTS_OF_COLLISION;
        }
        if (!try_choice(map, *choice, grid, &gives_ground, error)) {
            return false;
        }
    }
    if (gives_ground && choice->hints == hints) {
        return true;
    }

    if (gives_ground) {
        grid_free(grid);
        choice->hints = hints;
        return map_terrain_build(map, *choice, grid, error);
    }
    *choice = choice_make(map, SOLID_HINTS, hints);
    choice->is_last_resort = true;
    if (!try_choice(map, *choice, grid, &gives_ground, error)) {
        return false;
    }
    if (gives_ground) {
        return true;
    }

    // With no player either, the map was not made for this game, and would be one endless fall.
    *choice = choice_make(map, SOLID_NOTHING, hints);
    choice->has_floor = map->start_rule != START_PLAYER;
    return map_terrain_build(map, *choice, grid, error);
}

static Phrase name_solid_layers(const Map *map, TerrainChoice choice)
{
    Phrase names = {""};
    for (int i = 0; i < map->layer_count; i++) {
        if (choice_takes_layer(map, choice, i)) {
            text_append(names.text, sizeof names.text, "%s\"%.60s\"", names.text[0] ? ", " : "",
                        map->layers[i].name);
        }
    }
    return names;
}

static void describe_solids(const Map *map, TerrainChoice choice, LevelRules *rules,
                            Warnings *warnings)
{
    Phrase names = name_solid_layers(map, choice);
    Phrase words;
    switch (choice.rule) {
    case SOLID_MARKS:
        words = phrase_format("marks on tiles, layers and objects");
        break;
    case SOLID_NAMED_LAYERS:
        words = phrase_format("rule 1, layers named like ground: %s", names.text);
        break;
    case SOLID_TILE_SHAPES:
        words = phrase_format("rule 2, tiles that carry collision shapes");
        break;
    case SOLID_HINTS:
        words = phrase_format("other games' words");
        break;
    case SOLID_FULLEST_LAYER:
        words =
            phrase_format("rule 3, the layer with the most tiles that leaves room: %s", names.text);
        warnings_add(warnings,
                     "%s: no marks give ground, so layer %s, with the most tiles, is solid; give "
                     "tiles or a layer the class \"solid\"",
                     map->path, names.text);
        break;
    case SOLID_NOTHING:
        words = phrase_format(
            choice.has_floor ? tr("no rule gives ground to stand on, so the bottom edge is a floor")
                             : tr("no rule gives ground to stand on"));
        warnings_add(warnings, "%s: %s; give tiles or a layer the class \"solid\"", map->path,
                     words.text);
        break;
    }
    Phrase hinted = choice_name_hinted_layers(map, choice);
    if (hinted.text[0]) {
        text_append(words.text, sizeof words.text, "%s in %s",
                    choice.rule == SOLID_HINTS ? "" : "; and other games' words", hinted.text);
    }
    rules->solid = choice.rule;
    text_copy(rules->solid_text, sizeof rules->solid_text, words.text);
}

static void describe_start(const Map *map, const MapObject *start, LevelRules *rules)
{
    Phrase words;
    if (!start) {
        words = phrase_format("the leftmost ground of the largest open space");
    } else if (map->start_rule == START_PLAYER) {
        words = phrase_format("object %d, of class player", start->id);
    } else if (map->start_rule == START_NAMED) {
        words = phrase_format("object %d, by its name or class (\"%.60s\"%s%.60s)", start->id,
                              start->name, start->class_name[0] ? ", " : "", start->class_name);
    } else {
        words = phrase_format("object %d, by its layer's name", start->id);
    }
    rules->start = map->start_rule;
    text_copy(rules->start_text, sizeof rules->start_text, words.text);
}

static void guess_start(const Map *map, Level *level, Warnings *warnings)
{
    if (!footing_find_start(&level->grid, &level->start)) {
        level->start = (Vec){CELL_SIZE / 2, 0}; // the top is always open
    }
    warnings_add(warnings,
                 "%s: there is no object of class \"player\", so the hero starts on the leftmost "
                 "ground of the largest open space",
                 map->path);
}

// The simulation knows of no files, so its warnings get the path here.
static bool finish(const Map *map, Level *level, Warnings *warnings, Error *error)
{
    Warnings *unplaced = memory_allocate(1, sizeof *unplaced);
    bool done = level_finish(level, unplaced, error);
    for (int i = 0; i < unplaced->count; i++) {
        warnings_add(warnings, "%s: %s", map->path, unplaced->items[i].text);
    }
    if (warnings) {
        warnings->omitted += unplaced->omitted;
    }
    free(unplaced);

    if (done && level->by_kind[actor_kind_with_hint(HINT_GOAL)].count == 0 &&
        !level_is_dance(level) && doors_count(level) == 0) {
        warnings_add(warnings, "%s: there is no exit, so the level cannot be won", map->path);
    }
    return done;
}

static bool build(const Map *map, Level *level, LevelRules *rules, Warnings *warnings, Error *error)
{
    const MapObject *start = NULL;
    TerrainChoice choice;
    if (!placements_read_settings(map, level, warnings, error) ||
        !placements_read_actors(map, level, &start, warnings, error)) {
        return false;
    }
    HintUse hints = level->rules->themes_only_look || !placements_name_first_theme(level)
                        ? choice_use_of_hints(map, warnings)
                        : HINTS_NONE;
    if (!choose_terrain(map, hints, &choice, &level->grid, error)) {
        return false;
    }
    describe_solids(map, choice, rules, warnings);
    describe_start(map, start, rules);
    if (!start) {
        guess_start(map, level, warnings);
    }
    return finish(map, level, warnings, error);
}

Level *map_build_level(const Map *map, LevelRules *rules, Warnings *warnings, Error *error)
{
    LevelRules unwanted;
    Level *level = level_create(map->rules, placements_count_objects(map));
    if (!build(map, level, rules ? rules : &unwanted, warnings, error)) {
        error_locate(error, "%s", map->path);
        level_destroy(level);
        return NULL;
    }
    return level;
}

Level *map_load_level(const char *path, Warnings *warnings, Error *error)
{
    return map_load_level_under(path, RULES_OF_LEVEL, warnings, error);
}

Level *map_load_level_under(const char *path, int rules, Warnings *warnings, Error *error)
{
    Map *map = map_load_under(path, rules, warnings, error);
    Level *level = map ? map_build_level(map, NULL, warnings, error) : NULL;
    map_destroy(map);
    return level;
}

Level *map_load_level_with_hash(const char *path, int rules, uint64_t hash)
{
    Error ignored;
    Level *level = map_load_level_under(path, rules, NULL, &ignored);
    if (level && level->hash != hash) {
        level_destroy(level);
        return NULL;
    }
    return level;
}
