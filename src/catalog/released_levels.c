#include "squall/catalog/released_levels.h"

#include <string.h>

#include "squall/base/text.h"
#include "squall/catalog/levels.h"
#include "squall/formats/map_level.h"

static LevelList list_released(const Paths *paths)
{
    LevelList list = {0};
    char root[FILE_PATH_SIZE];
    path_join(root, paths->assets, "released");
    Listing versions = listing_read(root);
    for (int i = 0; i < versions.count; i++) {
        char folder[FILE_PATH_SIZE];
        path_join(folder, root, versions.names[i]);
        level_list_add_folder(&list, folder);
    }
    listing_free(&versions);
    return list;
}

Level *released_levels_find(const Paths *paths, uint64_t hash, int rules, const char *likely_name,
                            char path[FILE_PATH_SIZE])
{
    LevelList list = list_released(paths);
    Level *level = NULL;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; !level && i < list.count; i++) {
            const LevelEntry *entry = &list.items[i];
            bool is_likely = strcmp(entry->name, likely_name) == 0;
            level = is_likely == (pass == 0) ? map_load_level_with_hash(entry->path, rules, hash)
                                             : NULL;
            if (level) {
                text_copy(path, FILE_PATH_SIZE, entry->path);
            }
        }
    }
    level_list_free(&list);
    return level;
}
