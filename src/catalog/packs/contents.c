#include "contents.h"

#include "squall/base/image_header.h"
#include "squall/formats/level_assets.h"
#include "squall/formats/map_level.h"
#include "squall/formats/wording.h"

bool contents_list_art(const Map *map, const Level *level, const AssetSearch *search,
                       Listing *files, Warnings *warnings, Error *error)
{
    if (level_assets_list(level, search, files, error)) {
        return true;
    }
    error_locate(error, "%s", map->path);
    if (map_property(&map->properties, "rules")) {
        return false;
    }
    warnings_add(warnings, "%s", error->text);
    return true;
}

static bool find_own_file(const Paths *paths, const Pack *pack, const char *file,
                          char path[FILE_PATH_SIZE], Error *error)
{
    packs_borrows_file(pack, paths->assets, file, path);
    return file_exists(path) || error_set(error, "%s: the file %s is missing", PACK_FILE, file);
}

static bool check_picture(const Paths *paths, const Pack *pack, const char *file, Error *error)
{
    char path[FILE_PATH_SIZE];
    ImageHeader header;
    return (find_own_file(paths, pack, file, path, error) &&
            ((image_header_read(path, &header, error) && image_header_check(&header, error)) ||
             error_locate(error, "%s: %s", PACK_FILE, file)));
}

bool packs_check_own_files(const Paths *paths, const Pack *pack, Error *error)
{
    char path[FILE_PATH_SIZE];
    bool ok = !pack->hub[0] || find_own_file(paths, pack, pack->hub, path, error);
    for (int i = 0; ok && i < pack->picture_count; i++) {
        ok = check_picture(paths, pack, pack->pictures[i]->valuestring, error);
    }
    return ok && wording_check_pack(pack->folder, error);
}

static bool check_level(const Paths *paths, const char *path, Warnings *warnings, Error *error)
{
    Map *map = map_load(path, NULL, error);
    Level *level = map ? map_build_level(map, NULL, NULL, error) : NULL;
    AssetSearch search = asset_search(path, paths->assets);
    Listing files = {0};
    bool ok = level && contents_list_art(map, level, &search, &files, warnings, error);
    for (int i = 0; ok && i < map->image_count; i++) {
        if (map->images[i].missing) {
            warnings_add(warnings, "%s is missing or is no image, so a stand-in is drawn",
                         map->images[i].path);
        }
    }
    listing_free(&files);
    level_destroy(level);
    map_destroy(map);
    return ok;
}

bool contents_check(const Paths *paths, const Pack *pack, Warnings *warnings, Error *error)
{
    char path[FILE_PATH_SIZE];
    bool ok = pack->level_count > 0 || error_set(error, "%s: \"levels\" is empty", PACK_FILE);
    for (int i = 0; ok && i < pack->level_count; i++) {
        const char *file = pack->levels[i].file;
        ok = file_exists(pack_path(pack, file, path))
                 ? check_level(paths, path, warnings, error)
                 : error_set(error, "%s: \"levels\": the file %s is missing", PACK_FILE, file);
    }
    bool has_own_hub = pack->hub[0] && file_exists(pack_path(pack, pack->hub, path));
    return ok && (!has_own_hub || check_level(paths, path, warnings, error)) &&
           packs_check_own_files(paths, pack, error);
}
