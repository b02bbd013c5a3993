#include "squall/catalog/saved_runs.h"

#include <stdio.h>
#include <string.h>

#include "squall/catalog/dated_path.h"
#include "squall/catalog/levels.h"
#include "squall/catalog/replay_level.h"

#define RUNS_FOLDER "replays"

// Counted apart, so that an evening of false starts cannot push out the wins.
enum {
    WINS_KEPT = 200,
    OTHERS_KEPT = 50,
};

bool saved_runs_add(const Paths *paths, Replay *run, const char *level_path, Error *error)
{
    char level[LEVEL_NAME_SIZE];
    char name[FILE_PATH_SIZE];
    char path[FILE_PATH_SIZE];
    snprintf(name, sizeof name, "%.200s-%s.replay", levels_name(level_path, level),
             run->won ? "won" : "left");
    if (!dated_path(paths, RUNS_FOLDER, name, path, error) ||
        !replay_save_linked(run, paths, level_path, path, error)) {
        return error_locate(error, "the replay was not saved");
    }
    dated_prune(path, "*-won.replay", WINS_KEPT);
    dated_prune(path, "*-left.replay", OTHERS_KEPT);
    return true;
}

LevelList saved_runs_list(const Paths *paths)
{
    char folder[FILE_PATH_SIZE];
    LevelList files = {0};
    path_join(folder, paths->user, RUNS_FOLDER);
    level_list_add_files(&files, folder, ".replay");
    return files;
}

// Only a run that has been renamed needs to be read.
static void list_level_of(const LevelEntry *file, Listing *levels)
{
    char name[LEVEL_NAME_SIZE];
    Replay run = {0};
    if (text_matches(file->name, DATED_START "*-won") ||
        text_matches(file->name, DATED_START "*-left")) {
        text_copy(name, sizeof name, file->name + strlen(DATED_START));
        *strrchr(name, '-') = '\0';
        listing_add(levels, name);
    } else if (replay_load(&run, file->path, &(Error){0})) {
        listing_add(levels, levels_name(run.level, name));
    }
    replay_free(&run);
}

Listing saved_runs_list_levels(const Paths *paths)
{
    LevelList files = saved_runs_list(paths);
    Listing levels = {0};
    for (int i = 0; i < files.count; i++) {
        list_level_of(&files.items[i], &levels);
    }
    level_list_free(&files);
    return levels;
}
