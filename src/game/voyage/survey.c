#include "squall/game/survey.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "squall/game/voyage_files.h"

// Of each frame, where there are no threads.
static const Nanoseconds unthreaded_slice = MILLISECONDS(4);

struct IslandSurvey {
    const char *assets;
    Recipe recipe;
    SystemThread *thread;
    atomic_bool is_over, is_unwanted;
    bool is_collected; // the thread has ended, and any failure has been told

    // The thread has these to itself until it is over.
    Generator *generator;
    GeneratorStatus status;
    Error error;
};

static void work_a_little(IslandSurvey *survey)
{
    if (survey->generator) {
        survey->status = generator_step(survey->generator, &survey->error);
    } else {
        survey->generator = generator_create(survey->assets, survey->recipe, &survey->error);
        survey->status = survey->generator ? GENERATOR_WORKING : GENERATOR_FAILED;
    }
    atomic_store(&survey->is_over, survey->status != GENERATOR_WORKING);
}

static void work(void *context)
{
    IslandSurvey *survey = context;
    while (!atomic_load(&survey->is_over) && !atomic_load(&survey->is_unwanted)) {
        work_a_little(survey);
    }
}

IslandSurvey *survey_begin(const char *assets, Recipe recipe)
{
    IslandSurvey *survey = memory_allocate(1, sizeof *survey);
    survey->assets = assets;
    survey->recipe = recipe;
    survey->thread = system_thread_start(work, survey);
    return survey;
}

void survey_destroy(IslandSurvey *survey)
{
    if (!survey) {
        return;
    }
    atomic_store(&survey->is_unwanted, true);
    system_thread_join(survey->thread);
    generator_destroy(survey->generator);
    free(survey);
}

bool survey_is_of(const IslandSurvey *survey, Recipe recipe)
{
    return survey && survey->recipe.seed == recipe.seed;
}

bool survey_update(IslandSurvey *survey, Error *error)
{
    if (survey->is_collected) {
        return true;
    }
    Nanoseconds deadline = system_now() + unthreaded_slice;
    while (!survey->thread && !atomic_load(&survey->is_over) && system_now() < deadline) {
        work_a_little(survey);
    }
    if (!atomic_load(&survey->is_over)) {
        return true;
    }
    system_thread_join(survey->thread);
    survey->thread = NULL;
    survey->is_collected = true;
    *error = survey->error;
    return survey->status == GENERATOR_DONE;
}

bool survey_has_failed(const IslandSurvey *survey)
{
    return survey && survey->is_collected && survey->status == GENERATOR_FAILED;
}

const Generated *survey_island(const IslandSurvey *survey)
{
    bool is_made = survey && survey->is_collected && survey->status == GENERATOR_DONE;
    return is_made ? generator_result(survey->generator) : NULL;
}

bool survey_write(IslandSurvey *survey, const VoyageLog *log, const Paths *paths,
                  char path[FILE_PATH_SIZE], Error *error)
{
    if (!generator_provision(survey->generator, log->supplies, error)) {
        return false;
    }
    voyage_files_island(paths, log, survey_island(survey)->level->hash, path);
    return generator_write(survey->generator, path, error);
}
