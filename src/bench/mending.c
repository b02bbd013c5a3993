// How long the campaign's levels take to be proved again after a small edit.
#include <stdlib.h>

#include "squall/base/rng.h"
#include "squall/bench/bench.h"
#include "squall/catalog/level_proof.h"
#include "squall/catalog/levels.h"
#include "squall/formats/json.h"
#include "squall/formats/map_level.h"
#include "squall/search/solver.h"

enum {
    PATIENCE_NODES = 20000, // an edit may well make a level impossible
    NEW_OBJECT_ID = 1000000,
};

// Each is put right on the route, which most edits would miss. A block is a cell of solid.
static const char *const additions[] = {"solid", "crab", "barrel", "solid"};

typedef struct {
    Nanoseconds *times;
    int count, capacity;
    int mended, searched;
} MendingTally;

static Vec place_on_route(const Replay *proof, Rng *rng)
{
    int tick = rng_range(rng, proof->paths[0].count / 10, proof->paths[0].count * 9 / 10);
    while (tick > 0 && proof->paths[0].poses[tick].animation != ANIMATION_RUN) {
        tick--;
    }
    return proof->paths[0].poses[tick].feet;
}

static void add_object(cJSON *tree, const char *class_name, Vec feet)
{
    cJSON *object = cJSON_CreateObject();
    cJSON_AddNumberToObject(object, "id", NEW_OBJECT_ID);
    cJSON_AddStringToObject(object, "type", class_name);
    cJSON_AddNumberToObject(object, "x", fixed_floor(feet.x - CELL_SIZE / 2));
    cJSON_AddNumberToObject(object, "y", fixed_floor(feet.y - CELL_SIZE));
    cJSON_AddNumberToObject(object, "width", CELL_PIXELS);
    cJSON_AddNumberToObject(object, "height", CELL_PIXELS);

    cJSON *layer = cJSON_CreateObject();
    cJSON_AddStringToObject(layer, "type", "objectgroup");
    cJSON_AddItemToArray(cJSON_AddArrayToObject(layer, "objects"), object);
    cJSON_AddItemToArray(cJSON_GetObjectItemCaseSensitive(tree, "layers"), layer);
}

static Level *load_edited(const char *path, const char *class_name, Vec feet, Error *error)
{
    cJSON *tree = json_read_file(path, error);
    if (!tree) {
        return NULL;
    }
    add_object(tree, class_name, feet);
    Map *map = map_from_json(tree, path, NULL, error);
    Level *level = map ? map_build_level(map, NULL, NULL, error) : NULL;
    map_destroy(map);
    cJSON_Delete(tree);
    return level;
}

static bool time_mending(MendingTally *tally, const Level *level, const Replay *former,
                         Error *error)
{
    SolverOptions options = solver_defaults();
    options.former = former;
    options.max_nodes = PATIENCE_NODES;
    Nanoseconds began = system_processor_time();
    Solver *solver = solver_create(level, options, error);
    if (!solver) {
        return false;
    }
    if (solver_run(solver, INT32_MAX) == SOLVER_SOLVED) {
        ++*(solver_progress(solver).is_mending ? &tally->mended : &tally->searched);
    }
    solver_destroy(solver);
    tally->times =
        memory_grow(tally->times, &tally->capacity, tally->count + 1, sizeof(Nanoseconds));
    tally->times[tally->count++] = system_processor_time() - began;
    return true;
}

static bool edit_level(MendingTally *tally, const char *path, Rng *rng, Error *error)
{
    Level *original = map_load_level(path, NULL, error);
    Replay proof = {0};
    bool is_done =
        original && ((level_proof_find(original, path, &proof, error) && proof.paths[0].poses) ||
                     error_set(error, "%s: it has no proof with a path", path));
    for (int i = 0; is_done && i < COUNT_OF(additions); i++) {
        Level *edited = load_edited(path, additions[i], place_on_route(&proof, rng), error);
        is_done = edited && time_mending(tally, edited, &proof, error);
        level_destroy(edited);
    }
    replay_free(&proof);
    level_destroy(original);
    return is_done;
}

bool bench_mending(BenchReport *report, const Paths *paths, Error *error)
{
    LevelList levels = {0};
    level_list_add_folder(&levels, paths->levels);
    MendingTally tally = {0};
    Rng rng = {1};
    bool is_done = true;
    for (int i = 0; is_done && i < levels.count; i++) {
        is_done = edit_level(&tally, levels.items[i].path, &rng, error);
    }
    if (is_done && tally.count > 0) {
        bench_sort(tally.times, tally.count);
        bench_report(report, tally.count, "edits", "made on the campaign's routes");
        bench_report(report, tally.mended, "edits", "proved again by mending");
        bench_report(report, tally.searched, "edits", "proved again by a fresh search");
        bench_report(report, bench_milliseconds(tally.times[tally.count / 2]), "ms",
                     "proving after an edit, median");
        bench_report(report, bench_milliseconds(tally.times[tally.count * 9 / 10]), "ms",
                     "proving after an edit, 90th percentile");
    }
    free(tally.times);
    level_list_free(&levels);
    return is_done;
}
