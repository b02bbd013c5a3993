// Makes one of a voyage's islands while the window goes on: on a thread if there is one, and else a
// little in each frame.
#pragma once

#include "squall/game/voyage.h"

typedef struct IslandSurvey IslandSurvey;

// Borrows `assets`. If the island cannot be made, survey_update says why.
IslandSurvey *survey_begin(const char *assets, Recipe recipe);

// Stops the work. NULL is allowed.
void survey_destroy(IslandSurvey *survey);

bool survey_is_of(const IslandSurvey *survey, Recipe recipe);

// Call it once a frame. Returns false, once, if the island could not be made.
bool survey_update(IslandSurvey *survey, Error *error);

bool survey_has_failed(const IslandSurvey *survey);

// NULL until it is made.
const Generated *survey_island(const IslandSurvey *survey);

// Writes the island as the hero will land on it, with its proof, and gives its path.
bool survey_write(IslandSurvey *survey, const VoyageLog *log, const Paths *paths,
                  char path[FILE_PATH_SIZE], Error *error);
