#include "squall/formats/voyage_log.h"

#include <string.h>

#include "squall/sim/hero.h"
#include "store.h"

enum {
    LOG_FORMAT = 1,
    MOST_POINTS = 1000000, // for one island
};

static const char *const stage_names[] = {"none", "at_sea", "ashore", "home", "lost", NULL};
static const char *const course_names[] = {"none", "safe", "bold", NULL};

// Logs do not merge, so what is found in the file on the way to writing it is not kept.
typedef struct {
    VoyageLog read;
    const VoyageLog *to_write;
} LogFile;

static bool get_name(const cJSON *object, const char *key, const char *const *names,
                     const char *wanted, int *index, Error *error)
{
    const char *text = names[0];
    if (!json_get_text(object, key, &text, error)) {
        return false;
    }
    for (*index = 0; names[*index]; ++*index) {
        if (strcmp(text, names[*index]) == 0) {
            return true;
        }
    }
    return json_refuse(key, wanted, json_member(object, key), error);
}

static bool read_leg(const cJSON *item, VoyageLeg *leg, Error *error)
{
    int course = COURSE_NONE;
    bool is_good = json_expect_object(item, error) &&
                   json_get_int(item, "charts", 0, MOST_CHARTS, &leg->charts, error) &&
                   json_get_int(item, "points", 0, MOST_POINTS, &leg->points, error) &&
                   get_name(item, "course", course_names, "none, safe or bold", &course, error);
    leg->course = (VoyageCourse)course;
    return is_good;
}

static bool read_legs(const cJSON *tree, VoyageLog *log, Error *error)
{
    const cJSON *legs = NULL;
    const cJSON *item = NULL;
    int count = 0;
    if (!json_get_array(tree, "legs", &legs, error)) {
        return false;
    }
    cJSON_ArrayForEach(item, legs)
    {
        if (count == VOYAGE_ISLANDS) {
            return error_set(error, "\"legs\" has more than %d items", VOYAGE_ISLANDS);
        }
        if (!read_leg(item, &log->legs[count++], error)) {
            return error_locate(error, "leg %d", count);
        }
    }
    return true;
}

static bool read_supplies(const cJSON *tree, Supplies *supplies, Error *error)
{
    return json_require(tree, "max_hearts", error) &&
           json_get_int(tree, "max_hearts", 1, HERO_MAX_HEARTS, &supplies->max_hearts, error) &&
           json_get_int(tree, "hearts", 0, supplies->max_hearts, &supplies->hearts, error) &&
           json_get_int(tree, "shots", 0, HERO_MAX_SHOTS, &supplies->shots, error) &&
           json_get_int(tree, "doubloons", 0, MOST_DOUBLOONS, &supplies->doubloons, error);
}

static bool check_stage(const VoyageLog *log, Error *error)
{
    if ((log->stage == VOYAGE_HOME) != (log->won == VOYAGE_ISLANDS)) {
        return error_set(error, "\"stage\" must be home when, and only when, \"won\" is %d",
                         VOYAGE_ISLANDS);
    }
    if ((log->stage == VOYAGE_AT_SEA || log->stage == VOYAGE_ASHORE) && log->supplies.hearts == 0) {
        return error_set(error, "\"hearts\" must be above 0 until the voyage is over");
    }
    for (int i = 0; i < log->won + (log->stage == VOYAGE_ASHORE); i++) {
        if (log->legs[i].course == COURSE_NONE) {
            return error_set(error, "leg %d has been sailed, so it must have a \"course\"", i + 1);
        }
    }
    return true;
}

static bool absorb(void *subject, const cJSON *tree, Error *error)
{
    VoyageLog log = {.crew = 1};
    int stage = VOYAGE_NONE;
    if (!get_name(tree, "stage", stage_names, "at_sea, ashore, home or lost", &stage, error)) {
        return false;
    }
    log.stage = (VoyageStage)stage;
    bool is_good = json_get_int(tree, "number", 0, VOYAGE_NUMBERS - 1, &log.number, error) &&
                   json_get_int(tree, "won", 0, VOYAGE_ISLANDS, &log.won, error) &&
                   json_get_int(tree, "crew", 1, MAX_HEROES, &log.crew, error) &&
                   json_get_bool(tree, "wager", &log.has_wager, error) &&
                   json_get_bool(tree, "run", &log.has_run, error) &&
                   json_get_bool(tree, "unfair", &log.is_unfair, error) &&
                   read_supplies(tree, &log.supplies, error) && read_legs(tree, &log, error) &&
                   check_stage(&log, error);
    if (is_good) {
        ((LogFile *)subject)->read = log;
    }
    return is_good;
}

static void describe(const void *subject, cJSON *tree)
{
    const VoyageLog *log = ((const LogFile *)subject)->to_write;
    cJSON_AddStringToObject(tree, "stage", stage_names[log->stage]);
    cJSON_AddNumberToObject(tree, "number", log->number);
    cJSON_AddNumberToObject(tree, "won", log->won);
    cJSON_AddNumberToObject(tree, "hearts", log->supplies.hearts);
    cJSON_AddNumberToObject(tree, "max_hearts", log->supplies.max_hearts);
    cJSON_AddNumberToObject(tree, "shots", log->supplies.shots);
    cJSON_AddNumberToObject(tree, "doubloons", log->supplies.doubloons);
    cJSON_AddNumberToObject(tree, "crew", log->crew);
    cJSON_AddBoolToObject(tree, "wager", log->has_wager);
    cJSON_AddBoolToObject(tree, "run", log->has_run);
    cJSON_AddBoolToObject(tree, "unfair", log->is_unfair);
    cJSON *legs = cJSON_AddArrayToObject(tree, "legs");
    for (int i = 0; i < VOYAGE_ISLANDS; i++) {
        cJSON *item = cJSON_CreateObject();
        cJSON_AddStringToObject(item, "course", course_names[log->legs[i].course]);
        cJSON_AddNumberToObject(item, "charts", log->legs[i].charts);
        cJSON_AddNumberToObject(item, "points", log->legs[i].points);
        cJSON_AddItemToArray(legs, item);
    }
}

static const StoreKind log_kind = {"voyage", LOG_FORMAT, absorb, describe};

void voyage_log_read(VoyageLog *log, const char *folder, Warnings *notices)
{
    LogFile file = {*log, &file.read};
    store_load(&log_kind, folder, &file, notices);
    *log = file.read;
}

bool voyage_log_write(const VoyageLog *log, const char *folder, Warnings *notices, Error *error)
{
    LogFile file = {.to_write = log};
    return store_save(&log_kind, folder, &file, notices, error);
}

bool voyage_log_erase(VoyageLog *log, const char *folder, Warnings *notices, Error *error)
{
    if (!store_erase(&log_kind, folder, notices, error)) {
        return false;
    }
    *log = (VoyageLog){0};
    return true;
}
