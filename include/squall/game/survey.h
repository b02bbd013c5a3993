// Has a worker make one of a voyage's islands, and write it when the hero lands.
#pragma once

#include "squall/game/island_report.h"
#include "squall/game/voyage.h"
#include "squall/platform/texture.h"
#include "squall/platform/worker.h"

typedef struct IslandSurvey IslandSurvey;

// Borrows `paths`. The recipe's text must be constants. If the island cannot be made, survey_update
// says why.
IslandSurvey *survey_begin(const Paths *paths, Recipe recipe);

// Stops the work. NULL is allowed.
void survey_destroy(IslandSurvey *survey);

bool survey_is_of(const IslandSurvey *survey, Recipe recipe);

// Call it once a frame. Returns false, once, if the island could not be made.
bool survey_update(IslandSurvey *survey, Error *error);

bool survey_has_failed(const IslandSurvey *survey);

// Both are NULL until it is made.
const IslandReport *survey_island(const IslandSurvey *survey);
Texture *survey_map(const IslandSurvey *survey);

// Writes a made island as the hero will land on it, with its proof, and gives its path. Call it
// again for as long as it is WORKER_BUSY.
WorkerStatus survey_write(IslandSurvey *survey, const VoyageLog *log, char path[FILE_PATH_SIZE],
                          Error *error);
