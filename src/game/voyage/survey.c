#include "squall/game/survey.h"

#include <stdlib.h>
#include <string.h>

#include "squall/game/voyage_files.h"

typedef struct {
    Recipe recipe;
    bool writes; // or else it asks for the report and the map
    VoyageLog log;
} SurveyQuestion;

// The worker's side.
typedef struct {
    Generator *generator;
} Surveyor;

struct IslandSurvey {
    Worker *worker;
    SurveyQuestion asked;
    bool has_failed;
    IslandReport report;
    Texture *map;
};

// It has nothing to do if the island is made already.
static bool make(Surveyor *surveyor, const Errand *errand, Recipe recipe, Error *error)
{
    if (!surveyor->generator) {
        surveyor->generator = generator_create(errand->paths->assets, recipe, error);
    }
    GeneratorStatus status = surveyor->generator ? GENERATOR_WORKING : GENERATOR_FAILED;
    while (status == GENERATOR_WORKING && !errand_is_called_off(errand)) {
        status = generator_step(surveyor->generator, error);
    }
    return status == GENERATOR_DONE;
}

static void describe(const Generated *island, Parcel *answer)
{
    IslandReport report = island_report(island);
    Image map = island_report_map(island);
    PARCEL_PUT(answer, report);
    parcel_put_image(answer, &map);
    image_free(&map);
}

static bool write_island(Generator *generator, Errand *errand, const VoyageLog *log, Error *error)
{
    if (!generator_provision(generator, log->supplies, error)) {
        return false;
    }
    char path[FILE_PATH_SIZE];
    voyage_files_island(errand->paths, log, generator_result(generator)->level->hash, path);
    parcel_put_text(&errand->answer, path);
    return generator_write(generator, path, error);
}

static bool work_on(Errand *errand, Error *error)
{
    Surveyor *surveyor = errand->state;
    SurveyQuestion question;
    PARCEL_TAKE(&errand->question, question);
    if (!make(surveyor, errand, question.recipe, error)) {
        return false;
    }
    if (question.writes) {
        return write_island(surveyor->generator, errand, &question.log, error);
    }
    describe(generator_result(surveyor->generator), &errand->answer);
    return true;
}

static void release(void *state)
{
    const Surveyor *surveyor = state;
    generator_destroy(surveyor->generator);
}

static void ask(IslandSurvey *survey)
{
    Parcel question = {0};
    PARCEL_PUT(&question, survey->asked);
    worker_ask(survey->worker, question);
}

IslandSurvey *survey_begin(const Paths *paths, Recipe recipe)
{
    static const WorkerType type = {sizeof(Surveyor), work_on, release};
    IslandSurvey *survey = memory_allocate(1, sizeof *survey);
    survey->worker = worker_create(&type, paths);
    survey->asked.recipe = recipe;
    ask(survey);
    return survey;
}

void survey_destroy(IslandSurvey *survey)
{
    if (survey) {
        worker_destroy(survey->worker);
        texture_destroy(survey->map);
        free(survey);
    }
}

bool survey_is_of(const IslandSurvey *survey, Recipe recipe)
{
    return survey && survey->asked.recipe.seed == recipe.seed;
}

bool survey_update(IslandSurvey *survey, Error *error)
{
    Parcel answer;
    WorkerStatus status =
        survey->map ? WORKER_IDLE : worker_collect(survey->worker, &answer, error);
    if (status == WORKER_ANSWERED) {
        PARCEL_TAKE(&answer, survey->report);
        survey->map = texture_from_image(parcel_take_image(&answer));
        parcel_free(&answer);
    }
    survey->has_failed |= status == WORKER_FAILED;
    return status != WORKER_FAILED;
}

bool survey_has_failed(const IslandSurvey *survey)
{
    return survey && survey->has_failed;
}

const IslandReport *survey_island(const IslandSurvey *survey)
{
    return survey_map(survey) ? &survey->report : NULL;
}

Texture *survey_map(const IslandSurvey *survey)
{
    return survey ? survey->map : NULL;
}

WorkerStatus survey_write(IslandSurvey *survey, const VoyageLog *log, char path[FILE_PATH_SIZE],
                          Error *error)
{
    Parcel answer;
    WorkerStatus status = worker_collect(survey->worker, &answer, error);
    if (status == WORKER_ANSWERED) {
        text_copy(path, FILE_PATH_SIZE, parcel_take_text(&answer));
        parcel_free(&answer);
    }
    // He may have turned back since it was asked for, and been to the trader.
    bool is_outdated = memcmp(&log->supplies, &survey->asked.log.supplies, sizeof(Supplies)) != 0;
    if (status == WORKER_IDLE || (status != WORKER_BUSY && is_outdated)) {
        survey->asked.writes = true;
        survey->asked.log = *log;
        ask(survey);
        return WORKER_BUSY;
    }
    return status;
}
