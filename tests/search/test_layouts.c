// What the generator lays out, before any of it is proved.
// With a number as its argument, this walks every floor of that many levels, and not of one.
#include <stdlib.h>
#include <string.h>

#include "../../src/search/generator/route.h"
#include "squall/formats/map_level.h"
#include "squall/search/generator.h"
#include "squall/search/solver.h"
#include "support/check.h"

enum {
    LAYOUTS = 90,
    MAX_NODES = 60000,
    SLICE_NODES = 20,
};

static int difficulty_of(int seed)
{
    return DIFFICULTY_EASIEST + seed % DIFFICULTY_HARDEST;
}

static Sketch *lay_out(int seed, char names[ROUTE_TEXT_SIZE])
{
    Rng rng = {(uint64_t)seed};
    static const char *const themes[] = {"cove", "fort", "cave"};
    AssetSearch search = asset_search(NULL, SOURCE_DIR "/assets");
    Theme theme;
    Error error;
    assert_true(theme_load(&theme, &search, themes[seed % COUNT_OF(themes)], &error));
    return route_lay_out(&rng, &theme, difficulty_of(seed), names);
}

static int count_of(const Sketch *sketch, KindId kind)
{
    int count = 0;
    for (int i = 0; i < sketch->object_count; i++) {
        count += sketch->objects[i]->kind == kind;
    }
    return count;
}

static int count_dangers(const Sketch *sketch)
{
    static const KindId kinds[] = {KIND_CRAB,      KIND_GULL,   KIND_GUARD, KIND_HOUND,
                                   KIND_MUSKETEER, KIND_CANNON, KIND_PLANK};
    int count = 0;
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        count += count_of(sketch, kinds[i]);
    }
    return count;
}

TEST(every_layout_is_a_whole_level_and_harder_ones_hold_more_danger)
{
    static const char *const zones[] = {
        "beach",  "rigging",     "upland",     "cave",     "fork",        "stacks",
        "bridge", "ferry",       "guard post", "battery",  "rain puzzle", "lever gate",
        "secret", "cliff climb", "descent",    "shaft up", "shaft down"};
    int uses[COUNT_OF(zones)] = {0};
    int dangers[DIFFICULTY_HARDEST + 1] = {0};
    for (int seed = 0; seed < LAYOUTS; seed++) {
        char names[ROUTE_TEXT_SIZE];
        Sketch *sketch = lay_out(seed, names);
        assert_int_equal(count_of(sketch, KIND_PLAYER), 1);
        assert_int_equal(count_of(sketch, KIND_EXIT), 1);
        assert_int_equal(count_of(sketch, KIND_GEM), 3);
        assert_between(count_of(sketch, KIND_CHECKPOINT), 1, 6);
        assert_contains(names, "shaft");
        assert_contains(names, "treasure room");
        for (int i = 0; i < COUNT_OF(zones); i++) {
            uses[i] += strstr(names, zones[i]) != NULL;
        }
        dangers[difficulty_of(seed)] += count_dangers(sketch);
        sketch_destroy(sketch);
    }

    for (int i = 0; i < COUNT_OF(zones); i++) {
        assert_between(uses[i], 3, LAYOUTS - 1);
    }
    for (int difficulty = DIFFICULTY_EASIEST; difficulty < DIFFICULTY_HARDEST; difficulty++) {
        assert_true(dangers[difficulty] < dangers[difficulty + 1]);
    }
}

// The level with its gates standing open and its waypoints passed over, since those are for a
// hero who comes from the start.
static Level *open_level(Sketch *sketch)
{
    for (int i = 0; i < sketch->object_count; i++) {
        if (sketch->objects[i]->kind == KIND_GATE) {
            sketch_set_text(sketch, sketch->objects[i], "invert", "true");
            sketch_set_number(sketch, sketch->objects[i], "needs", 9);
        }
    }
    Error error;
    SketchKit *kit = sketch_kit_for(sketch, SOURCE_DIR "/assets", &error);
    cJSON *tree = sketch_to_json(sketch, kit, &error);
    Map *map = map_from_json(tree, "layout.tmj", NULL, &error);
    Level *level = map_build_level(map, NULL, NULL, &error);
    level->by_kind[KIND_WAYPOINT].count = 0;
    map_destroy(map);
    cJSON_Delete(tree);
    sketch_kit_destroy(kit);
    return level;
}

// Whether the hero can stand in this cell and live.
static bool is_floor(const Sketch *sketch, int column, int row)
{
    Terrain below = sketch_at(sketch, column, row + 1).terrain;
    Material feet = sketch_at(sketch, column, row).terrain.material;
    Material head = sketch_at(sketch, column, row - 1).terrain.material;
    bool is_borne = below.material == MATERIAL_LEDGE ||
                    (material_is_solid(below.material) && !slope_is_floor(below.slope));
    return column >= 0 && column < sketch->columns && is_borne && !material_is_solid(feet) &&
           feet != MATERIAL_SPIKES && !material_is_solid(head) && head != MATERIAL_WATER;
}

// The index of the first cell of the floor that these feet stand on, or -1.
static int floor_under(const Sketch *sketch, Vec feet)
{
    int column = feet.x / PIXELS(SKETCH_CELL);
    int row = feet.y / PIXELS(SKETCH_CELL) - 1;
    if (feet.y % PIXELS(SKETCH_CELL) != 0 || row < 0 || !is_floor(sketch, column, row)) {
        return -1;
    }
    while (is_floor(sketch, column - 1, row)) {
        column--;
    }
    return row * sketch->columns + column;
}

// Searches from the level's start until the exit or a floor that is known to lead to it, and then
// marks each floor on the way.
static bool leads_on(const Level *level, const Sketch *sketch, bool *is_safe)
{
    Error error;
    SolverOptions options = solver_defaults();
    options.max_nodes = MAX_NODES;
    Solver *solver = solver_create(level, options, &error);
    bool has_arrived = false;
    for (SolverStatus status = SOLVER_SEARCHING; status == SOLVER_SEARCHING && !has_arrived;) {
        status = solver_run(solver, SLICE_NODES);
        int floor = floor_under(sketch, solver_progress(solver).furthest);
        has_arrived = status == SOLVER_SOLVED || (floor >= 0 && is_safe[floor]);
    }

    Replay route = {0};
    solver_route(solver, &route);
    for (int i = 0; i < route.paths[0].count; i++) {
        int floor = floor_under(sketch, route.paths[0].poses[i].feet);
        if (floor >= 0 && route.paths[0].poses[i].animation == ANIMATION_RUN) {
            is_safe[floor] = true;
        }
    }
    replay_free(&route);
    solver_destroy(solver);
    return has_arrived;
}

static void assert_gems_can_be_had(const Level *level, int seed)
{
    for (int i = 0; i < level->by_kind[KIND_GEM].count; i++) {
        SolverOptions options = solver_defaults();
        options.max_nodes = MAX_NODES;
        options.visit = level->by_kind[KIND_GEM].items[i];
        Replay route = {0};
        Error error;
        if (!solver_solve(level, options, &route, &error)) {
            fail_msg("layout %d: %s", seed, error.text);
        }
        replay_free(&route);
    }
}

static void every_gem_can_be_had_and_no_floor_strands_the_hero(void **state)
{
    for (int seed = 0; seed < *(int *)*state; seed++) {
        char names[ROUTE_TEXT_SIZE];
        Sketch *sketch = lay_out(seed, names);
        Level *level = open_level(sketch);
        int cells = sketch->columns * sketch->rows;
        bool *is_safe = memory_allocate((size_t)cells, sizeof(bool));
        assert_gems_can_be_had(level, seed);
        assert_true(leads_on(level, sketch, is_safe));

        for (int cell = 0; cell < cells; cell++) {
            int column = cell % sketch->columns;
            int row = cell / sketch->columns;
            level->start = (Vec){PIXELS(column * SKETCH_CELL + SKETCH_CELL / 2),
                                 PIXELS((row + 1) * SKETCH_CELL)};
            if (floor_under(sketch, level->start) == cell && !is_safe[cell] &&
                !leads_on(level, sketch, is_safe)) {
                fail_msg("layout %d: no way on from column %d, row %d", seed, column, row);
            }
        }
        free(is_safe);
        level_destroy(level);
        sketch_destroy(sketch);
    }
}

int main(int count, char **arguments)
{
    int levels = count > 1 ? (int)strtol(arguments[1], NULL, 10) : 1;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_layout_is_a_whole_level_and_harder_ones_hold_more_danger),
        cmocka_unit_test_prestate(every_gem_can_be_had_and_no_floor_strands_the_hero, &levels),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
