#include "squall/catalog/level_wording.h"

#include <string.h>

#include "squall/catalog/levels.h"
#include "squall/formats/assets.h"

Wording level_wording(const Paths *paths, const char *file, Warnings *warnings)
{
    AssetSearch search = asset_search(file, paths->assets);
    char islands[FILE_PATH_SIZE];
    path_join(islands, paths->user, VOYAGE_FOLDER);
    path_follow_links(islands, islands);
    bool is_the_games = levels_is_campaign(paths, search.pack) ||
                        path_is_inside(search.level, search.game) ||
                        strcmp(search.level, islands) == 0;
    return wording_open(search.pack, is_the_games, warnings);
}
