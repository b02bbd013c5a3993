#include "places.h"

#include <string.h>

#include "squall/base/text.h"

bool packs_is_archive(const char *path)
{
    const char *ending = path_ending(path);
    return (text_equal_any_case(ending, PACK_ENDING) || text_equal_any_case(ending, ".zip")) &&
           !file_is_folder(path);
}

bool packs_is_pack(const char *path)
{
    return file_is_folder(path) || packs_is_archive(path) ||
           strcmp(path_name(path), PACK_FILE) == 0;
}

bool packs_borrows_file(const Pack *pack, const char *assets, const char *name,
                        char path[FILE_PATH_SIZE])
{
    char games[FILE_PATH_SIZE];
    path_join(games, assets, name);
    return !file_exists(pack_path(pack, name, path)) && file_exists(games) &&
           text_copy(path, FILE_PATH_SIZE, games);
}

static bool is_below(const char *path, const char *folder, const char *name)
{
    char real[FILE_PATH_SIZE];
    char place[FILE_PATH_SIZE];
    path_follow_links(real, path);
    path_join(place, folder, name);
    path_follow_links(place, place);
    return path_is_inside(real, place);
}

bool packs_is_opened(const Paths *paths, const char *path)
{
    return is_below(path, paths->user, CACHE_FOLDER);
}

Pack *packs_of_level(const char *path, Error *error)
{
    char top[FILE_PATH_SIZE];
    error->text[0] = '\0';
    return pack_find_top(path, top) ? pack_read(top, NULL, error) : NULL;
}

void places_finish_adding(const Paths *paths)
{
    Listing listing = listing_read(paths->user_packs);
    for (int i = 0; i < listing.count; i++) {
        const char *name = text_after(listing.names[i], WAITING_PREFIX);
        if (name) {
            char from[FILE_PATH_SIZE];
            char to[FILE_PATH_SIZE];
            Error still_waits;
            path_join(from, paths->user_packs, listing.names[i]);
            path_join(to, paths->user_packs, name);
            file_move(from, to, &still_waits);
        }
    }
    listing_free(&listing);
}

static void add_packs_in(Listing *packs, const char *folder)
{
    Listing listing = listing_read(folder);
    for (int i = 0; i < listing.count; i++) {
        char path[FILE_PATH_SIZE];
        path_join(path, folder, listing.names[i]);
        if (listing.names[i][0] != '.' && pack_is_in(path)) {
            listing_add(packs, path);
        }
    }
    listing_free(&listing);
}

Listing places_list(const Paths *paths)
{
    Listing packs = {0};
    places_finish_adding(paths);
    add_packs_in(&packs, paths->user_packs);
    add_packs_in(&packs, paths->user_levels);
    return packs;
}

Listing places_list_all(const Paths *paths)
{
    Listing packs = places_list(paths);
    char folder[FILE_PATH_SIZE];
    path_join(folder, paths->user, CACHE_FOLDER);
    add_packs_in(&packs, folder);
    path_join(folder, paths->user, "trash");
    Listing bins = listing_read(folder);
    for (int i = bins.count - 1; i >= 0; i--) {
        char bin[FILE_PATH_SIZE];
        path_join(bin, folder, bins.names[i]);
        add_packs_in(&packs, bin);
    }
    listing_free(&bins);
    return packs;
}

static bool has_id(const char *folder, const char *id)
{
    Error ignored;
    Pack *pack = pack_read(folder, NULL, &ignored);
    bool has = pack && text_equal_any_case(pack->id, id);
    pack_destroy(pack);
    return has;
}

bool packs_find(const Paths *paths, const char *name, char folder[FILE_PATH_SIZE])
{
    Listing packs = places_list(paths);
    const char *found = has_id(paths->levels, name) ? paths->levels : NULL;
    for (int i = 0; i < packs.count && !found; i++) {
        found = text_equal_any_case(path_name(packs.names[i]), name) ? packs.names[i] : NULL;
    }
    for (int i = 0; i < packs.count && !found; i++) {
        found = has_id(packs.names[i], name) ? packs.names[i] : NULL;
    }
    bool is_found = found && text_copy(folder, FILE_PATH_SIZE, found);
    listing_free(&packs);
    return is_found;
}

bool places_name_level(const Paths *paths, const char *path, char name[FILE_PATH_SIZE])
{
    Error ignored;
    bool is_opened = packs_is_opened(paths, path);
    Pack *pack =
        is_opened || is_below(path, paths->user_packs, ".") ? packs_of_level(path, &ignored) : NULL;
    int index = pack ? pack_level_at(pack, path) : PACK_NONE;
    if (index != PACK_NONE) {
        path_join(name, is_opened ? pack->id : path_name(pack->folder), pack->levels[index].name);
    }
    pack_destroy(pack);
    return index != PACK_NONE;
}
