// What the generator lays out, before any of it is proved.
// With a number as its argument, this walks every floor of that many levels, and not of one.
#include <stdlib.h>
#include <string.h>

#include "../../src/search/generator/route.h"
#include "squall/base/text.h"
#include "squall/formats/map_level.h"
#include "squall/search/generator.h"
#include "squall/search/solver.h"
#include "support/check.h"

enum {
    LAYOUTS = 400,
    MAX_PIECES = 128,
    MAX_NODES = 60000,
    SLICE_NODES = 20,
};

static int difficulty_of(int seed)
{
    return DIFFICULTY_EASIEST + seed % DIFFICULTY_HARDEST;
}

typedef struct {
    Theme themes[4];
    SketchKit *kits[4];
    int walked; // how many levels have every floor walked
} Fixture;

static Sketch *lay_out(const Fixture *fixture, int seed, char names[ROUTE_TEXT_SIZE])
{
    Rng rng = {(uint64_t)seed};
    int theme = seed % COUNT_OF(fixture->themes);
    IslandShape shape = (IslandShape)rng_range(&rng, SHAPE_ANY + 1, SHAPE_COUNT - 1);
    RoutePlan plan = {&fixture->themes[theme], fixture->kits[theme], difficulty_of(seed), shape,
                      ""};
    Sketch *sketch = route_lay_out(&rng, &plan, names);
    sketch_set_number(sketch, NULL, "rules", RULES_NEWEST);
    return sketch;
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

static void every_layout_is_a_whole_level_and_harder_ones_hold_more_danger(void **state)
{
    static const KindId machines[] = {KIND_RING,  KIND_RAIN,   KIND_ALARM, KIND_LIFT,
                                      KIND_WIND,  KIND_AWNING, KIND_PRIZE, KIND_FLOOD,
                                      KIND_PLATE, KIND_BOMBARD};
    int uses[COUNT_OF(machines)] = {0};
    int dangers[DIFFICULTY_HARDEST + 1] = {0};
    int leftward = 0;
    int tall = 0;
    for (int seed = 0; seed < LAYOUTS / 2; seed++) {
        char names[ROUTE_TEXT_SIZE];
        Sketch *sketch = lay_out(*state, seed, names);
        assert_int_equal(count_of(sketch, KIND_PLAYER), 1);
        assert_int_equal(count_of(sketch, KIND_EXIT), 1);
        assert_int_equal(count_of(sketch, KIND_GEM), 2);
        assert_between(count_of(sketch, KIND_CHECKPOINT), 1, 8);
        assert_true(count_of(sketch, KIND_RING) > 0);
        for (int i = 0; i < COUNT_OF(machines); i++) {
            uses[i] += count_of(sketch, machines[i]) > 0;
        }
        dangers[difficulty_of(seed)] += count_dangers(sketch);
        leftward += sketch->objects[0]->area.x > PIXELS(sketch->columns * SKETCH_CELL / 2);
        tall += 2 * sketch->rows > sketch->columns;
        sketch_destroy(sketch);
    }

    for (int i = 0; i < COUNT_OF(machines); i++) {
        assert_between(uses[i], 5, LAYOUTS / 2);
    }
    for (int difficulty = DIFFICULTY_EASIEST; difficulty < DIFFICULTY_HARDEST; difficulty++) {
        assert_true(dangers[difficulty] < dangers[difficulty + 1]);
    }
    assert_between(leftward, LAYOUTS / 8, LAYOUTS / 4);
    assert_between(tall, LAYOUTS / 16, LAYOUTS / 4);
}

typedef struct {
    Phrase name;
    int islands, last_seed;
} PieceUse;

static void no_set_piece_is_in_more_than_a_third_of_islands(void **state)
{
    PieceUse *uses = memory_allocate(MAX_PIECES, sizeof *uses);
    int count = 0;
    for (int seed = 1; seed <= LAYOUTS; seed++) {
        char names[ROUTE_TEXT_SIZE] = " ";
        sketch_destroy(lay_out(*state, seed, names));
        for (char *rest = names; rest && *rest;) {
            const char *name = text_cut(&rest, ",");
            name += *name == ' ';
            int i = 0;
            while (i < count && strcmp(uses[i].name.text, name) != 0) {
                i++;
            }
            assert_between(i, 0, MAX_PIECES - 1);
            count = int_max(count, i + 1);
            uses[i] = (PieceUse){phrase_format("%s", name),
                                 uses[i].islands + (uses[i].last_seed != seed), seed};
        }
    }
    assert_between(count, 80, MAX_PIECES);
    for (int i = 0; i < count; i++) {
        if (3 * uses[i].islands > LAYOUTS) {
            fail_msg("\"%s\" is in %d of %d islands", uses[i].name.text, uses[i].islands, LAYOUTS);
        }
    }
    free(uses);
}

// The level with its gates and its exit standing open and its waypoints passed over, since those
// are for a hero who comes from the start.
static Level *open_level(Sketch *sketch, const SketchKit *kit)
{
    sketch->prop_count = 0;
    for (int i = 0; i < sketch->object_count; i++) {
        if (sketch->objects[i]->kind == KIND_GATE) {
            sketch_set_text(sketch, sketch->objects[i], "invert", "true");
            sketch_set_number(sketch, sketch->objects[i], "needs", 9);
        } else if (sketch->objects[i]->kind == KIND_EXIT) {
            sketch_set_number(sketch, sketch->objects[i], "needs", 0);
        }
    }
    Error error;
    cJSON *tree = sketch_to_json(sketch, kit, &error);
    Map *map = map_from_json(tree, "layout.tmj", NULL, &error);
    Level *level = map_build_level(map, NULL, NULL, &error);
    level->by_kind[KIND_WAYPOINT].count = 0;
    map_destroy(map);
    cJSON_Delete(tree);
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
    const Fixture *fixture = *state;
    for (int seed = 0; seed < fixture->walked; seed++) {
        char names[ROUTE_TEXT_SIZE];
        Sketch *sketch = lay_out(fixture, seed, names);
        Level *level = open_level(sketch, fixture->kits[seed % COUNT_OF(fixture->kits)]);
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
    static const char *const names[] = {"cove", "fort", "cave", "parch"};
    static Fixture fixture;
    fixture.walked = count > 1 ? (int)strtol(arguments[1], NULL, 10) : 1;
    AssetSearch search = asset_search(NULL, SOURCE_DIR "/assets");
    for (int i = 0; i < COUNT_OF(names); i++) {
        Error error;
        assert_true(theme_load(&fixture.themes[i], &search, names[i], &error));
        fixture.kits[i] = sketch_kit_load(&fixture.themes[i], &error);
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(every_layout_is_a_whole_level_and_harder_ones_hold_more_danger,
                                  &fixture),
        cmocka_unit_test_prestate(no_set_piece_is_in_more_than_a_third_of_islands, &fixture),
        cmocka_unit_test_prestate(every_gem_can_be_had_and_no_floor_strands_the_hero, &fixture),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    for (int i = 0; i < COUNT_OF(names); i++) {
        sketch_kit_destroy(fixture.kits[i]);
    }
    return failures;
}
