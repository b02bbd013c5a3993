#include "squall/catalog/saved_runs.h"

#include <stdio.h>

#include "squall/catalog/dated_path.h"
#include "squall/catalog/levels.h"
#include "squall/catalog/replay_level.h"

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
    if (!dated_path(paths, "replays", name, path, error) ||
        !replay_save_linked(run, paths, level_path, path, error)) {
        return error_locate(error, "the replay was not saved");
    }
    dated_prune(path, "*-won.replay", WINS_KEPT);
    dated_prune(path, "*-left.replay", OTHERS_KEPT);
    return true;
}
