#include "squall/game/voyage.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "squall/base/text.h"
#include "squall/formats/map_level.h"
#include "squall/search/solver.h"

#define FILE_PREFIX "voyage-"

// The work of one thread, which has all but the two flags to itself until it is over.
typedef struct IslandJob {
    SystemThread *thread;
    atomic_bool is_over, is_unwanted;
    const char *assets;
    Recipe recipe;
    Island island;
    Error error;
} IslandJob;

int voyage_today(void)
{
    LocalTime today = system_local_time(system_calendar_time());
    return today.year * 10000 + today.month * 100 + today.day;
}

Recipe voyage_recipe(int number, int island)
{
    static const char *const themes[] = {"cove", "fort", "cave"};
    int difficulty = DIFFICULTY_EASIEST + island;
    return (Recipe){.seed = (uint64_t)number * 10 + (uint64_t)difficulty,
                    .difficulty = difficulty,
                    .theme = themes[(number + island) % COUNT_OF(themes)]};
}

int voyage_number_of(const char *path, int fallback)
{
    const char *digits = text_after(path_name(path), FILE_PREFIX);
    long number = digits ? strtol(digits, NULL, 10) : -1;
    return number >= 0 && number < VOYAGE_NUMBERS ? (int)number : fallback;
}

// An island that has been sailed to before need not be made again, if its proof still holds.
static Level *load_proved(const char *path)
{
    char proof_path[FILE_PATH_SIZE + sizeof ".replay"];
    snprintf(proof_path, sizeof proof_path, "%s.replay", path);
    Error ignored;
    Replay proof = {0};
    Level *level =
        replay_load(&proof, proof_path, &ignored) ? map_load_level(path, NULL, &ignored) : NULL;
    if (level && !solver_accepts(level, solver_defaults(), &proof, &ignored)) {
        level_destroy(level);
        level = NULL;
    }
    replay_free(&proof);
    return level;
}

static void generate(IslandJob *job)
{
    Generator *generator = generator_create(job->assets, job->recipe, &job->error);
    GeneratorStatus status = generator ? GENERATOR_WORKING : GENERATOR_FAILED;
    while (status == GENERATOR_WORKING && !atomic_load(&job->is_unwanted)) {
        status = generator_step(generator, &job->error);
    }
    job->island.generator = generator;
    job->island.level = status == GENERATOR_DONE ? generator_result(generator)->level : NULL;
}

static void run_job(void *data)
{
    IslandJob *job = data;
    job->island.loaded = load_proved(job->island.path);
    job->island.level = job->island.loaded;
    if (!job->island.level) {
        generate(job);
    }
    atomic_store(&job->is_over, true);
}

static void begin_job(Voyage *voyage, const Paths *paths)
{
    char name[LEVEL_NAME_SIZE];
    snprintf(name, sizeof name, "voyages/" FILE_PREFIX "%0*d-%d.tmj", VOYAGE_DIGITS, voyage->number,
             voyage->charted + 1);
    IslandJob *job = memory_allocate(1, sizeof *job);
    job->assets = paths->assets;
    job->recipe = voyage_recipe(voyage->number, voyage->charted);
    path_join(job->island.path, paths->user, name);

    voyage->job = job;
    job->thread = system_thread_start(run_job, job);
    if (!job->thread) {
        run_job(job);
    }
}

static void island_free(Island *island)
{
    generator_destroy(island->generator);
    level_destroy(island->loaded);
}

// Waits for the thread, and keeps its island if that is still wanted. Returns false if it is wanted
// and could not be made.
static bool end_job(Voyage *voyage, Error *error)
{
    IslandJob *job = voyage->job;
    system_thread_join(job->thread);
    bool is_wanted = !atomic_load(&job->is_unwanted);
    if (is_wanted && job->island.level) {
        voyage->islands[voyage->charted++] = job->island;
    } else {
        island_free(&job->island);
        voyage->has_failed = is_wanted;
        *error = job->error;
    }
    free(job);
    voyage->job = NULL;
    return !voyage->has_failed;
}

static void drop_islands(Voyage *voyage)
{
    while (voyage->charted > 0) {
        island_free(&voyage->islands[--voyage->charted]);
    }
    if (voyage->job) {
        atomic_store(&voyage->job->is_unwanted, true);
    }
    voyage->has_failed = false;
}

void voyage_choose(Voyage *voyage, int number)
{
    if (number != voyage->number) {
        drop_islands(voyage);
        voyage->number = number;
    }
}

bool voyage_update(Voyage *voyage, const Paths *paths, const Save *save, Messages *messages)
{
    Error error;
    int first_new = voyage->charted;
    if (voyage->job && atomic_load(&voyage->job->is_over) && !end_job(voyage, &error)) {
        messages_report(messages, &error);
    }
    if (first_new < voyage->charted) {
        Island *island = &voyage->islands[first_new];
        RecordKeys keys = records_loose_keys(island->path, island->level->hash);
        island->best = records_best(save, &keys);
    }
    bool is_way_open = voyage->charted == 0 || voyage->islands[voyage->charted - 1].best.is_done;
    if (!voyage->job && !voyage->has_failed && voyage->charted < VOYAGE_ISLANDS && is_way_open) {
        begin_job(voyage, paths);
    }
    return voyage->job != NULL;
}

bool voyage_write_island(Voyage *voyage, int island, Error *error)
{
    Island *port = &voyage->islands[island];
    return !port->generator || generator_write(port->generator, port->path, error);
}

void voyage_close(Voyage *voyage)
{
    drop_islands(voyage);
    if (voyage->job) {
        Error unwanted;
        end_job(voyage, &unwanted);
    }
}
