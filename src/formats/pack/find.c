#include <string.h>

#include "squall/base/text.h"
#include "squall/formats/pack.h"

bool pack_is_in(const char *folder)
{
    char file[FILE_PATH_SIZE];
    path_join(file, folder, PACK_FILE);
    return file_exists(file);
}

bool pack_find_top(const char *path, char top[FILE_PATH_SIZE])
{
    char folder[FILE_PATH_SIZE];
    path_absolute(folder, path);
    while (strlen(folder) > system_root_length(folder) && strchr(folder, '/')) {
        path_folder(folder, folder);
        if (pack_is_in(folder)) {
            return text_copy(top, FILE_PATH_SIZE, folder);
        }
    }
    return false;
}

int pack_find_level(const Pack *pack, const char *name)
{
    int by_key = PACK_NONE;
    for (int i = 0; i < pack->level_count; i++) {
        const PackLevel *level = &pack->levels[i];
        if (text_equal_any_case(level->file, name) || text_equal_any_case(level->name, name)) {
            return i;
        }
        by_key = text_equal_any_case(level->key, name) ? i : by_key;
    }
    return by_key;
}

int pack_level_at(const Pack *pack, const char *path)
{
    char top[FILE_PATH_SIZE];
    char file[FILE_PATH_SIZE];
    path_follow_links(top, pack->folder);
    path_folder(file, path);
    path_follow_links(file, file);
    path_join(file, file, path_name(path));
    path_relative(file, top, file);
    for (int i = 0; i < pack->level_count; i++) {
        if (text_equal_any_case(pack->levels[i].file, file)) {
            return i;
        }
    }
    return PACK_NONE;
}

const char *pack_path(const Pack *pack, const char *file, char path[FILE_PATH_SIZE])
{
    char owner[FILE_PATH_SIZE];
    path_join(owner, pack->folder, PACK_FILE);
    path_resolve(path, owner, file);
    return path;
}
