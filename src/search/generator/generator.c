#include "squall/search/generator.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#include "looks.h"
#include "route.h"
#include "squall/base/hash.h"
#include "squall/formats/map_level.h"
#include "squall/search/solver.h"

enum {
    MAX_ATTEMPTS = 20,
    STALL_NODES = 1000, // with no headway: another level is then the quicker way
    STRIDE_TICKS = 60,  // a best route that is this much longer is headway, wherever it leads
    MAX_NODES = 5000,   // for one attempt: a level that needs more is dropped
    FOG_DIFFICULTY = 4, // the least at which the caves may be foggy
    FOG_PERCENT = 50,
};

// Par is a share of the proof's time, rounded up to a step.
enum {
    PAR_PERCENT = 170,
    PAR_STEP = 5, // seconds
};

struct Generator {
    uint64_t seed;
    RoutePlan plan;
    Theme theme;
    Looks looks;
    Rng rng;
    SketchKit *kit;
    GeneratorStatus status;
    Error setback; // why the last attempt was dropped

    // The attempt in hand.
    Sketch *sketch;
    Level *level;
    Solver *solver;
    SolverProgress headway; // when it last got further
    Replay proof;
    char route[ROUTE_TEXT_SIZE];
    Generated result;
};

const char *island_shape_name(IslandShape shape)
{
    static const char *const names[SHAPE_COUNT] = {"any", "strip", "tower", "pit", "heist"};
    return names[shape];
}

Generator *generator_create(const char *assets, Recipe recipe, Error *error)
{
    assert(recipe.difficulty >= DIFFICULTY_EASIEST && recipe.difficulty <= DIFFICULTY_HARDEST);
    static const char *const in_turn[] = {"parch", "cove", "fort", "cave"};
    const char *name = recipe.theme ? recipe.theme : in_turn[recipe.seed % COUNT_OF(in_turn)];
    AssetSearch search = asset_search(recipe.path, assets);
    Theme theme;
    SketchKit *kit =
        theme_load(&theme, &search, name, error) ? sketch_kit_load(&theme, error) : NULL;
    if (!kit) {
        return NULL;
    }

    Generator *generator = memory_allocate(1, sizeof *generator);
    generator->seed = recipe.seed;
    generator->theme = theme;
    const uint64_t parts[] = {recipe.seed, (uint64_t)recipe.difficulty,
                              (uint64_t)theme.landscape + 1};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        generator->rng.state = hash_add(generator->rng.state, (int64_t)parts[i]);
    }
    generator->kit = kit;
    generator->looks = looks_choose((Rng){rng_next(&generator->rng)}, &theme, &search);
    IslandShape shape = (IslandShape)rng_range(&generator->rng, SHAPE_ANY + 1, SHAPE_COUNT - 1);
    generator->plan =
        (RoutePlan){&generator->theme, kit, recipe.difficulty,
                    recipe.shape == SHAPE_ANY ? shape : recipe.shape, generator->looks.gale};
    return generator;
}

static void drop_attempt(Generator *generator)
{
    solver_destroy(generator->solver);
    level_destroy(generator->level);
    sketch_destroy(generator->sketch);
    generator->solver = NULL;
    generator->level = NULL;
    generator->sketch = NULL;
}

void generator_destroy(Generator *generator)
{
    if (!generator) {
        return;
    }
    drop_attempt(generator);
    replay_free(&generator->proof);
    sketch_kit_destroy(generator->kit);
    free(generator);
}

// Loads the sketch as the game will load its file. A warning is as bad as an error.
static Level *load_sketch(const Sketch *sketch, const SketchKit *kit, Error *error)
{
    Warnings *warnings = memory_allocate(1, sizeof *warnings);
    cJSON *tree = sketch_to_json(sketch, kit, error);
    Map *map = tree ? map_from_json(tree, "generated.tmj", warnings, error) : NULL;
    Level *level = map ? map_build_level(map, NULL, warnings, error) : NULL;
    if (level && warnings->count > 0) {
        *error = warnings->items[0];
        level_destroy(level);
        level = NULL;
    }
    map_destroy(map);
    cJSON_Delete(tree);
    free(warnings);
    return level;
}

// The zones ask for props by name, and a theme need not have them all.
static void drop_unknown_props(Sketch *sketch, const SketchKit *kit)
{
    int kept = 0;
    for (int i = 0; i < sketch->prop_count; i++) {
        if (sketch_kit_has_prop(kit, sketch->props[i].name)) {
            sketch->props[kept++] = sketch->props[i];
        }
    }
    sketch->prop_count = kept;
}

static void lay_out(Generator *generator)
{
    Sketch *sketch = route_lay_out(&generator->rng, &generator->plan, generator->route);
    looks_apply(&generator->looks, sketch);
    drop_unknown_props(sketch, generator->kit);
    sketch_set_number(sketch, NULL, "rules", RULES_NEWEST);
    if (generator->theme.landscape == LANDSCAPE_CAVERNS &&
        generator->plan.difficulty >= FOG_DIFFICULTY && rng_chance(&generator->rng, FOG_PERCENT)) {
        sketch_set_text(sketch, NULL, "fog", "true");
    }
    generator->sketch = sketch;
    generator->result.attempts++;
}

static void load(Generator *generator)
{
    generator->level = load_sketch(generator->sketch, generator->kit, &generator->setback);
    if (!generator->level) {
        drop_attempt(generator);
    }
}

static void begin_search(Generator *generator)
{
    SolverOptions options = solver_defaults();
    options.max_nodes = MAX_NODES;
    options.without = MOVE_FIRE;
    generator->headway = (SolverProgress){0};
    generator->solver = solver_create(generator->level, options, &generator->setback);
    if (!generator->solver) {
        drop_attempt(generator);
    }
}

static void keep_attempt(Generator *generator)
{
    Generated *result = &generator->result;
    result->par = PAR_STEP * (int)divide_up((int64_t)generator->proof.inputs.ticks * PAR_PERCENT,
                                            100 * TICKS_PER_SECOND * PAR_STEP);
    sketch_set_number(generator->sketch, NULL, "par", result->par);
    generator->level->settings[LEVEL_PAR].number = result->par * FIXED_ONE;
    result->theme = generator->theme.name;
    result->title = generator->looks.title.text;
    result->shape = generator->plan.shape;
    result->sketch = generator->sketch;
    result->route = generator->route;
    result->columns = generator->sketch->columns;
    result->rows = generator->sketch->rows;
    result->level = generator->level;
    result->proof = &generator->proof;
    generator->status = GENERATOR_DONE;
}

static bool swings(const PosePath *path)
{
    for (int tick = 0; tick < path->count; tick++) {
        if (path->poses[tick].animation == ANIMATION_SWING) {
            return true;
        }
    }
    return false;
}

static void judge_attempt(Generator *generator)
{
    SolverProgress progress = solver_progress(generator->solver);
    generator->result.nodes += progress.nodes;
    if (progress.status != SOLVER_SOLVED) {
        solver_explain(generator->solver, &generator->setback);
        drop_attempt(generator);
        return;
    }

    solver_route(generator->solver, &generator->proof);
    solver_destroy(generator->solver);
    generator->solver = NULL;
    if (progress.wounds > 0) {
        error_set(&generator->setback, "the proof loses a heart");
        drop_attempt(generator);
    } else if (!swings(&generator->proof.paths[0])) {
        error_set(&generator->setback, "the proof never swings");
        drop_attempt(generator);
    } else {
        keep_attempt(generator);
    }
}

static void search(Generator *generator)
{
    SolverStatus status = solver_run(generator->solver, SOLVER_FRAME_NODES);
    SolverProgress progress = solver_progress(generator->solver);
    if (progress.percent > generator->headway.percent ||
        progress.ticks > generator->headway.ticks + STRIDE_TICKS) {
        generator->headway = progress;
    }
    if (status != SOLVER_SEARCHING || progress.nodes - generator->headway.nodes > STALL_NODES) {
        judge_attempt(generator);
    }
}

GeneratorStatus generator_step(Generator *generator, Error *error)
{
    if (generator->status == GENERATOR_DONE) {
        return GENERATOR_DONE;
    }
    if (generator->solver) {
        search(generator);
    } else if (generator->level) {
        begin_search(generator);
    } else if (generator->sketch) {
        load(generator);
    } else if (generator->result.attempts < MAX_ATTEMPTS) {
        lay_out(generator);
    } else {
        error_set(error, "seed %llu: none of %d levels could be proved; the last: %s",
                  (unsigned long long)generator->seed, MAX_ATTEMPTS, generator->setback.text);
        generator->status = GENERATOR_FAILED;
    }
    return generator->status;
}

bool generator_finish(Generator *generator, Error *error)
{
    GeneratorStatus status = GENERATOR_WORKING;
    while (status == GENERATOR_WORKING) {
        status = generator_step(generator, error);
    }
    return status == GENERATOR_DONE;
}

const Generated *generator_result(const Generator *generator)
{
    assert(generator->status == GENERATOR_DONE);
    return &generator->result;
}

bool generator_provision(Generator *generator, Supplies supplies, Error *error)
{
    assert(generator->status == GENERATOR_DONE);
    Sketch *sketch = generator->sketch;
    sketch_set_text(sketch, NULL, "stakes", "true");
    sketch_set_number(sketch, NULL, "hearts", supplies.max_hearts);
    sketch_set_number(sketch, NULL, "empty_hearts", supplies.max_hearts - supplies.hearts);
    sketch_set_number(sketch, NULL, "shots", supplies.shots);
    sketch_set_number(sketch, NULL, "doubloons", supplies.doubloons);
    Level *level = load_sketch(sketch, generator->kit, error);
    if (!level) {
        return false;
    }
    level_destroy(generator->level);
    generator->result.level = generator->level = level;

    Replay old = generator->proof;
    generator->proof = (Replay){0};
    replay_from_script(&generator->proof, level, NULL, FROM_START, &old.inputs);
    replay_free(&old);
    return generator->proof.won ||
           error_set(error, "seed %llu: its proof does not hold with these supplies",
                     (unsigned long long)generator->seed);
}

bool generator_write(Generator *generator, const char *path, Error *error)
{
    assert(generator->status == GENERATOR_DONE);
    char proof_path[FILE_PATH_SIZE];
    if (snprintf(proof_path, sizeof proof_path, "%s.replay", path) >= FILE_PATH_SIZE) {
        return error_set(error, "%s: the path is too long", path);
    }
    snprintf(generator->proof.level, sizeof generator->proof.level, "%s", path_name(path));
    return file_check_not_link(proof_path, error) &&
           file_may_write(proof_path, FILE_REPLAY, error) &&
           sketch_write(generator->sketch, generator->kit, path, SKETCH_COPY_TILESETS, error) &&
           replay_save(&generator->proof, proof_path, error);
}
