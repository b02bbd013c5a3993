#include "looks.h"

#include <stdio.h>

#include "squall/formats/island_names.h"

// In cells.
enum {
    FURNITURE_REACH = 2, // to each side
    FURNITURE_HEIGHT = 5,
    FURNITURE_SPACING = 9,
    ELBOW_ROOM = 3, // between it and an actor
    SUITE_SIZE = 8,
};

// Props for the floors and ceilings of places that are under cover.
struct Suite {
    const char *standing[SUITE_SIZE], *hanging[SUITE_SIZE];
};

static const Suite suites[LANDSCAPE_COUNT] = {
    [LANDSCAPE_HILLS] = {{"crates", "lamp_post", "lobster_pots", "sacks"}, {"stalactites"}},
    [LANDSCAPE_WALLS] = {{"bunk", "lockers", "musket_rack", "mess_table", "desk", "stove", "kegs",
                          "brazier"},
                         {"great_banner", "candle_wheel", "candle_wheel", "small_bell"}},
    [LANDSCAPE_CAVERNS] = {{"great_crystal", "glow_moss", "toadstools"}, {"glow_worms", "roots"}},
    [LANDSCAPE_TOWN] = {{"pots", "spices", "pot_stall", "tank", "spice_stall"},
                        {"chandelier", "banner"}},
};
static const Suite fungus = {
    {"tall_toadstool", "violet_toadstool", "toadstools", "puffballs", "glow_moss"},
    {"glow_worms", "roots", "long_roots"}};
static const Suite mine = {{"pit_props", "pit_props", "cart", "ore_heap", "tools"}, {"mine_lamp"}};
static const Suite geode = {{"ice_crystal", "great_ice_crystal", "crystal_spire", "geode"},
                            {"hanging_ice_crystal", "hanging_great_ice_crystal"}};
static const Suite temple = {{"idol", "fallen_head", "broken_column", "urn", "spirit_lamp"},
                             {"roots", "long_roots"}};

static const struct {
    const char *ending, *weather;
    const Suite *suite;
} skies[] = {
    {"_dawn", "clear", NULL},   {"_morning", "clear", NULL},   {"_rainbow", "clear", NULL},
    {"_sunset", "clear", NULL}, {"_storm", "storm", NULL},     {"_moon", "clear", NULL},
    {"_aurora", "clear", NULL}, {"_lamplight", "clear", NULL}, {"_daybreak", "clear", NULL},
    {"_fungus", NULL, &fungus}, {"_mine", NULL, &mine},        {"_geode", NULL, &geode},
    {"_temple", NULL, &temple}, {"_flats", NULL, NULL},        {"_dust", NULL, NULL},
    {"_eclipse", NULL, NULL},
};

// Puts in `name` that of the asset at `path` with an ending added, if there is such an asset.
static bool find_variant(const AssetSearch *search, AssetKind kind, const char *path,
                         const char *ending, char name[ASSET_NAME_SIZE])
{
    char found[FILE_PATH_SIZE];
    char variant[ASSET_NAME_SIZE];
    Error absent;
    asset_name(path, variant);
    text_append(variant, sizeof variant, "%s", ending);
    return path[0] && asset_find(search, kind, variant, found, &absent) &&
           text_copy(name, ASSET_NAME_SIZE, variant);
}

Looks looks_choose(Rng rng, const Theme *theme, const AssetSearch *search)
{
    Looks looks = {.suite = &suites[theme->landscape],
                   .is_all_covered = theme->landscape == LANDSCAPE_CAVERNS};
    looks.title = island_name_invent(&rng, theme->landscape);
    if (rng_chance(&rng, 50)) {
        find_variant(search, ASSET_MUSIC, theme->parts[THEME_MUSIC], "2", looks.music);
    }
    const char *own = theme->parts[THEME_BACKDROP];
    find_variant(search, ASSET_BACKDROP, own, "_gale", looks.gale);

    // Each sky that there is, and the theme's own, is as likely as any other.
    int count = 1;
    for (int i = 0; i < COUNT_OF(skies); i++) {
        char name[ASSET_NAME_SIZE];
        if (find_variant(search, ASSET_BACKDROP, own, skies[i].ending, name) &&
            rng_range(&rng, 0, count++) == 0) {
            text_copy(looks.backdrop, sizeof looks.backdrop, name);
            looks.weather = skies[i].weather;
            looks.suite = skies[i].suite ? skies[i].suite : &suites[theme->landscape];
        }
    }
    return looks;
}

// Whether there is level rock on the side that `down` gives, and free air on the other.
static bool has_room(const Looks *looks, const Sketch *sketch, int column, int row, int down)
{
    for (int x = column - FURNITURE_REACH; x <= column + FURNITURE_REACH; x++) {
        bool must_rest = int_abs(x - column) < FURNITURE_REACH;
        if (must_rest && !terrain_is_block(sketch_at(sketch, x, row + down).terrain)) {
            return false;
        }
        for (int i = !must_rest; i < (down > 0 ? FURNITURE_HEIGHT : 2 * FURNITURE_HEIGHT); i++) {
            SketchCell cell = sketch_at(sketch, x, row - i * down);
            if (cell.terrain.material != MATERIAL_NONE || cell.bare ||
                (cell.wall == MATERIAL_NONE && !looks->is_all_covered)) {
                return false;
            }
        }
    }
    return true;
}

static bool is_crowded(const Sketch *sketch, int first_prop, int column, int row)
{
    for (int i = first_prop; i < sketch->prop_count; i++) {
        if (int_abs(sketch->props[i].column - column) < FURNITURE_SPACING &&
            int_abs(sketch->props[i].row - row) < FURNITURE_HEIGHT) {
            return true;
        }
    }
    const Fixed cell = PIXELS(SKETCH_CELL);
    Box around = box_grown((Box){column * cell, row * cell, cell, cell}, ELBOW_ROOM * cell,
                           ELBOW_ROOM * cell);
    for (int i = 0; i < sketch->object_count; i++) {
        const SketchObject *object = sketch->objects[i];
        bool is_point = object->area.w == 0 && object->kind != KIND_COIN;
        if (is_point && box_overlaps(around, box_grown(object->area, 1, 1))) {
            return true;
        }
    }
    return false;
}

static void furnish(const Looks *looks, Sketch *sketch, const char *const *names, int down)
{
    int count = 0;
    while (count < SUITE_SIZE && names[count]) {
        count++;
    }
    Rng rng = {sketch->seed};
    int first_prop = sketch->prop_count;
    for (int column = FURNITURE_REACH; column < sketch->columns - FURNITURE_REACH; column++) {
        for (int row = 1; row < sketch->rows - 1; row++) {
            if (has_room(looks, sketch, column, row, down) && rng_chance(&rng, 40) &&
                !is_crowded(sketch, first_prop, column, row)) {
                sketch_add_prop(sketch, names[rng_range(&rng, 0, count - 1)], column, row);
            }
        }
    }
}

void looks_apply(const Looks *looks, Sketch *sketch)
{
    const char *const settings[][2] = {{"title", looks->title.text},
                                       {"backdrop", looks->backdrop},
                                       {"music", looks->music},
                                       {"weather", looks->weather}};
    for (int i = 0; i < COUNT_OF(settings); i++) {
        if (settings[i][1] && settings[i][1][0]) {
            sketch_set_text(sketch, NULL, settings[i][0], settings[i][1]);
        }
    }
    furnish(looks, sketch, looks->suite->standing, 1);
    furnish(looks, sketch, looks->suite->hanging, -1);
}
