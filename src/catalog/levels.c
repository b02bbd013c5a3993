#include "squall/catalog/levels.h"

#include <stdlib.h>
#include <string.h>

#include "packs/places.h"
#include "squall/base/fixed.h"
#include "squall/base/language.h"
#include "squall/base/text.h"
#include "squall/base/utf8.h"

static const char level_ending[] = ".tmj";
static const char xml_level_ending[] = ".tmx";

const char *levels_name(const char *path, char name[LEVEL_NAME_SIZE])
{
    text_copy(name, LEVEL_NAME_SIZE, path_name(path));
    char *dot = strrchr(name, '.');
    if (dot &&
        (text_equal_any_case(dot, level_ending) || text_equal_any_case(dot, xml_level_ending))) {
        *dot = '\0';
    }
    return name;
}

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const LevelEntry *)a)->name, ((const LevelEntry *)b)->name);
}

static void add_entry(LevelList *list, const char *name, const char *path)
{
    list->items = memory_grow(list->items, &list->capacity, list->count + 1, sizeof(LevelEntry));
    list->items[list->count++] = (LevelEntry){.name = arena_copy_text(&list->arena, name),
                                              .path = arena_copy_text(&list->arena, path)};
}

static void add_file(LevelList *list, const char *folder, const char *file_name, const char *ending)
{
    const char *dot = path_ending(file_name);
    if (file_name[0] == '.' || !text_equal_any_case(dot, ending)) {
        return;
    }
    char name[LEVEL_NAME_SIZE];
    text_copy(name, (size_t)int_min((int)(dot - file_name) + 1, LEVEL_NAME_SIZE), file_name);
    char path[FILE_PATH_SIZE];
    path_join(path, folder, file_name);
    add_entry(list, name, path);
}

// Sorts those from `first` on.
static void sort_entries(LevelList *list, int first)
{
    if (list->count > first) {
        qsort(list->items + first, (size_t)(list->count - first), sizeof(LevelEntry),
              compare_entries);
    }
}

void level_list_add_files(LevelList *list, const char *folder, const char *ending)
{
    Listing listing = listing_read(folder);
    int first = list->count;
    for (int i = 0; i < listing.count; i++) {
        add_file(list, folder, listing.names[i], ending);
    }
    listing_free(&listing);
    sort_entries(list, first);
}

void level_list_add_folder(LevelList *list, const char *folder)
{
    int first = list->count;
    level_list_add_files(list, folder, level_ending);
    int first_xml = list->count;
    level_list_add_files(list, folder, xml_level_ending);
    for (int i = first_xml; i < list->count; i++) {
        LevelEntry *entry = &list->items[i];
        if (bsearch(entry, list->items + first, (size_t)(first_xml - first), sizeof *entry,
                    compare_entries)) {
            entry->name = path_name(entry->path);
        }
    }
    sort_entries(list, first);
}

static void add_pack(LevelList *list, const Pack *pack, const char *prefix)
{
    for (int i = 0; pack && i < pack->level_count; i++) {
        char name[FILE_PATH_SIZE];
        char path[FILE_PATH_SIZE];
        path_join(name, prefix, pack->levels[i].name);
        add_entry(list, name, pack_path(pack, pack->levels[i].file, path));
    }
}

static LevelList list_outside_packs(const Paths *paths)
{
    LevelList list = {0};
    level_list_add_folder(&list, paths->levels);
    level_list_add_folder(&list, paths->user_levels);
    return list;
}

LevelList level_list_all(const Paths *paths)
{
    LevelList list = list_outside_packs(paths);
    Listing folders = places_list(paths);
    for (int i = 0; i < folders.count; i++) {
        Error ignored;
        Pack *pack = pack_read(folders.names[i], NULL, &ignored);
        add_pack(&list, pack, path_name(folders.names[i]));
        pack_destroy(pack);
    }
    listing_free(&folders);
    return list;
}

void level_list_free(LevelList *list)
{
    arena_free(&list->arena);
    free(list->items);
    *list = (LevelList){0};
}

const char *levels_without_number(const char *name)
{
    return name + strspn(name, "0123456789-_ ");
}

// A name in Latin-1 can only be typed as it is shown.
static bool is_shown_as(const char *name, const char *typed)
{
    char shown[LEVEL_NAME_SIZE];
    return strcmp(utf8_printable(shown, sizeof shown, name), typed) == 0;
}

static const LevelEntry *find_entry(const LevelList *list, const char *name)
{
    const LevelEntry *loose_match = NULL;
    for (int i = 0; i < list->count; i++) {
        const LevelEntry *entry = &list->items[i];
        if (strcmp(entry->name, name) == 0 || is_shown_as(entry->name, name)) {
            return entry;
        }
        if (!loose_match && name[0] &&
            text_equal_any_case(levels_without_number(entry->name), name)) {
            loose_match = entry;
        }
    }
    return loose_match;
}

// Shipped levels are numbered afresh when one is put among them, and their old names still work.
static const LevelEntry *find_renumbered(const Paths *paths, const LevelList *list,
                                         const char *name)
{
    const LevelEntry *entry = find_entry(list, levels_without_number(name));
    return entry && levels_is_shipped(paths, entry->path) ? entry : NULL;
}

// `name` is the end of what was asked for, `level`. Frees the list.
static bool choose(const Paths *paths, LevelList *list, const char *level, const char *name,
                   char path[FILE_PATH_SIZE], Error *error)
{
    char stem[LEVEL_NAME_SIZE];
    const LevelEntry *entry = find_entry(list, name);
    entry = entry ? entry : find_entry(list, levels_name(name, stem));
    entry = entry ? entry : find_renumbered(paths, list, stem);
    bool is_found = entry ? text_copy(path, FILE_PATH_SIZE, entry->path)
                          : error_set(error, "%s: no such file or level", level);
    for (int i = 0; !is_found && i < list->count; i++) {
        const char *known = list->items[i].name;
        if (text_is_near_miss(levels_without_number(name), levels_without_number(known))) {
            text_append(error->text, ERROR_SIZE, tr("; did you mean %.*s%s?"), (int)(name - level),
                        level, known);
            break;
        }
    }
    level_list_free(list);
    return is_found;
}

// A level that pack.json leaves out is found too, as is any in a folder that is no pack.
static bool find_in_folder(const Paths *paths, const char *folder, const char *level,
                           const char *name, char path[FILE_PATH_SIZE], Error *error)
{
    Pack *pack = pack_is_in(folder) ? pack_read(folder, NULL, error) : NULL;
    if (!pack && pack_is_in(folder)) {
        return false;
    }
    int index = pack ? pack_find_level(pack, name) : PACK_NONE;
    LevelList list = {0};
    if (index != PACK_NONE) {
        add_entry(&list, name, pack_path(pack, pack->levels[index].file, path));
    }
    add_pack(&list, pack, "");
    level_list_add_folder(&list, folder);
    pack_destroy(pack);
    return choose(paths, &list, level, name, path, error);
}

// FILE.squall is its first level, and FILE.squall/LEVEL any other.
static bool find_in_archive(const Paths *paths, const char *archive, const char *level,
                            char path[FILE_PATH_SIZE], Error *error)
{
    Pack *pack = packs_open(paths, archive, NULL, error);
    const char *name = level + strlen(archive);
    bool is_found =
        pack && (name[0] ? find_in_folder(paths, pack->folder, level, name + 1, path, error)
                         : file_exists(pack_path(pack, pack->levels[0].file, path)));
    pack_destroy(pack);
    return is_found;
}

// Gives the start of `level` that is a .squall file, if there is one.
static bool find_archive(const char *level, char archive[FILE_PATH_SIZE])
{
    text_copy(archive, FILE_PATH_SIZE, level);
    while (!packs_is_archive(archive) && strchr(archive, '/')) {
        *strrchr(archive, '/') = '\0';
    }
    return packs_is_archive(archive) && (file_exists(archive) || strcmp(archive, level) == 0);
}

// Gives the folder that PACK names in PACK/LEVEL, and returns LEVEL; or NULL if it is only a path.
static const char *find_pack(const Paths *paths, const char *level, char folder[FILE_PATH_SIZE])
{
    const char *name = strchr(level, '/') + 1;
    Phrase first = phrase_format("%.*s", (int)(name - level - 1), level);
    Error ignored;
    if (!pack_check_id(first.text, &ignored) || !pack_check_inside(level, &ignored)) {
        return NULL;
    }
    if (packs_find(paths, first.text, folder)) {
        return name;
    }
    path_join(folder, paths->user_levels, level);
    path_folder(folder, folder);
    return file_is_folder(folder) ? path_name(level) : NULL;
}

bool levels_resolve(const Paths *paths, const char *level, char path[FILE_PATH_SIZE], Error *error)
{
    char place[FILE_PATH_SIZE];
    if (find_archive(level, place)) {
        return find_in_archive(paths, place, level, path, error);
    }
    bool is_file = file_name_is_taken(level) && !file_is_folder(level);
    if (!is_file && !strchr(level, '/')) {
        LevelList list = list_outside_packs(paths);
        return choose(paths, &list, level, level, path, error);
    }
    const char *name = is_file ? NULL : find_pack(paths, level, place);
    if (name && find_in_folder(paths, place, level, name, path, error)) {
        return true;
    }
    // With an ending, it may be the path of a level that is yet to be made.
    return (!name || path_ending(level)[0]) &&
           (text_copy(path, FILE_PATH_SIZE, level) || error_set(error, "the path is too long"));
}

bool levels_is_campaign(const Paths *paths, const char *folder)
{
    char real[FILE_PATH_SIZE];
    path_follow_links(real, folder);
    return folder[0] && strcmp(real, paths->levels) == 0;
}

bool levels_is_shipped(const Paths *paths, const char *path)
{
    char folder[FILE_PATH_SIZE];
    path_folder(folder, path);
    return levels_is_campaign(paths, folder);
}
