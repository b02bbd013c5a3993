#include "squall/search/generator.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>

#include "route.h"
#include "squall/base/hash.h"
#include "squall/formats/map_level.h"
#include "squall/search/solver.h"

enum {
    MAX_ATTEMPTS = 20,
    STALL_NODES = 1000, // with no headway: another level is then the quicker way
    MAX_NODES = 5000,   // for one attempt: a level that needs more is dropped
    TITLE_SIZE = 48,
    TITLE_WORDS = 14,
    FOG_DIFFICULTY = 4, // the least at which the caves are foggy
};

// Par is a share of the proof's time, rounded up to a step.
enum {
    PAR_PERCENT = 150,
    PAR_STEP = 5, // seconds
};

struct Generator {
    uint64_t seed;
    int difficulty;
    Theme theme;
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
    char title[TITLE_SIZE];
    char route[ROUTE_TEXT_SIZE];
    Generated result;
};

Generator *generator_create(const char *assets, Recipe recipe, Error *error)
{
    assert(recipe.difficulty >= DIFFICULTY_EASIEST && recipe.difficulty <= DIFFICULTY_HARDEST);
    static const char *const in_turn[] = {"cave", "cove", "fort"};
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
    generator->difficulty = recipe.difficulty;
    generator->theme = theme;
    const uint64_t parts[] = {recipe.seed, (uint64_t)recipe.difficulty,
                              (uint64_t)theme.landscape + 1};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        generator->rng.state = hash_add(generator->rng.state, (int64_t)parts[i]);
    }
    generator->kit = kit;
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

static void invent_title(Generator *generator)
{
    static const char *const owners[] = {
        "Gull's",     "Widow's",  "Bosun's",   "Smuggler's", "Dead Man's", "Purser's", "Mermaid's",
        "Mutineer's", "Cooper's", "Parrot's",  "Beggar's",   "Kraken's",   "Thirsty",  "Crooked",
        "Barnacle",   "Doubloon", "Hardtack",  "Weeping",    "Rusty",      "Lantern",  "Cutlass",
        "Brackish",   "Tarry",    "Forgotten", "Whistling",  "Limpet",     "Drowned",  "Last Drop",
    };
    static const char *const places[LANDSCAPE_COUNT][TITLE_WORDS] = {
        {"Cove", "Landing", "Point", "Bluff", "Strand", "Reach", "Head", "Bight", "Cay", "Rock",
         "Sands", "Haven", "Ridge", "Inlet"},
        {"Keep", "Bastion", "Rampart", "Watch", "Battery", "Quay", "Gate", "Tower", "Redoubt",
         "Wharf", "Barracks", "Citadel", "Wall", "Yard"},
        {"Grotto", "Hollow", "Deep", "Cavern", "Gullet", "Vault", "Well", "Warren", "Sump", "Hole",
         "Gallery", "Throat", "Chasm", "Den"},
    };
    int owner = rng_range(&generator->rng, 0, COUNT_OF(owners) - 1);
    int place = rng_range(&generator->rng, 0, TITLE_WORDS - 1);
    snprintf(generator->title, sizeof generator->title, "%s %s", owners[owner],
             places[generator->theme.landscape][place]);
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

static bool is_won_by_holding(const Level *level, Button button, int ticks)
{
    World *world = world_create();
    world_start(world, level, NULL, FROM_START);
    while (!world->won && world->tick < ticks && world->progress.deaths == 0) {
        world_step(world, level, (Input){.buttons = (int32_t)button}, NULL);
    }
    bool won = world->won;
    free(world);
    return won;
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

static void begin_attempt(Generator *generator)
{
    generator->sketch =
        route_lay_out(&generator->rng, &generator->theme, generator->difficulty, generator->route);
    drop_unknown_props(generator->sketch, generator->kit);
    invent_title(generator);
    sketch_set_text(generator->sketch, NULL, "title", generator->title);
    if (generator->theme.landscape == LANDSCAPE_CAVERNS &&
        generator->difficulty >= FOG_DIFFICULTY) {
        sketch_set_text(generator->sketch, NULL, "fog", "true");
    }

    SolverOptions options = solver_defaults();
    options.max_nodes = MAX_NODES;
    generator->result.attempts++;
    generator->headway = (SolverProgress){0};
    generator->level = load_sketch(generator->sketch, generator->kit, &generator->setback);
    if (generator->level) {
        generator->solver = solver_create(generator->level, options, &generator->setback);
    }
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
    result->title = generator->title;
    result->route = generator->route;
    result->columns = generator->sketch->columns;
    result->rows = generator->sketch->rows;
    result->level = generator->level;
    result->proof = &generator->proof;
    generator->status = GENERATOR_DONE;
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
    if (is_won_by_holding(generator->level, BUTTON_RIGHT, 2 * progress.ticks)) {
        error_set(&generator->setback, "holding right wins it");
        drop_attempt(generator);
    } else {
        keep_attempt(generator);
    }
}

static void search(Generator *generator)
{
    SolverStatus status = solver_run(generator->solver, SOLVER_FRAME_NODES);
    SolverProgress progress = solver_progress(generator->solver);
    if (progress.percent > generator->headway.percent) {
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
    } else if (generator->result.attempts < MAX_ATTEMPTS) {
        begin_attempt(generator);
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
