#include "squall/catalog/folders.h"

#include <stdlib.h>
#include <string.h>

#include "packs/places.h"
#include "squall/base/text.h"
#include "squall/catalog/levels.h"
#include "squall/formats/tileset_copy.h"

enum {
    DEEPEST_LOOK = 6 // in folders, which also ends a circle of links
};

static const char digits[] = "0123456789";

static int lower_case(char byte)
{
    return byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : (unsigned char)byte;
}

// Compares the numbers that begin two texts, however long, and moves past them.
static int compare_numbers(const char **a, const char **b)
{
    *a += strspn(*a, "0");
    *b += strspn(*b, "0");
    size_t length = strspn(*a, digits);
    size_t other = strspn(*b, digits);
    int order = length == other ? strncmp(*a, *b, length) : (length > other) - (length < other);
    *a += length;
    *b += other;
    return order;
}

int folder_compare_names(const char *a, const char *b)
{
    int tie = strcmp(a, b);
    int order = 0;
    while (order == 0 && (*a || *b)) {
        bool are_numbers = strspn(a, digits) > 0 && strspn(b, digits) > 0;
        order = are_numbers ? compare_numbers(&a, &b) : lower_case(*a++) - lower_case(*b++);
    }
    return order != 0 ? order : tie;
}

static int compare_entries(const void *first, const void *second)
{
    const FolderEntry *a = first;
    const FolderEntry *b = second;
    int order =
        a->type != b->type ? (int)a->type - (int)b->type : folder_compare_names(a->name, b->name);
    return order != 0 ? order : strcmp(a->path, b->path);
}

static void add_entry(FolderList *list, EntryType type, const char *name, const char *path)
{
    list->items = memory_grow(list->items, &list->capacity, list->count + 1, sizeof(FolderEntry));
    list->items[list->count++] = (FolderEntry){type, arena_copy_text(&list->arena, name),
                                               arena_copy_text(&list->arena, path)};
}

static void add_files(FolderList *list, EntryType type, LevelList *files)
{
    for (int i = 0; i < files->count; i++) {
        if (!file_is_folder(files->items[i].path)) {
            add_entry(list, type, files->items[i].name, files->items[i].path);
        }
    }
    level_list_free(files);
}

static void add_folder(FolderList *list, const char *folder, int depth);

static bool holds_anything(const char *folder, int depth)
{
    FolderList inner = {0};
    if (depth < DEEPEST_LOOK) {
        add_folder(&inner, folder, depth + 1);
    }
    bool holds = inner.count > 0;
    folder_list_free(&inner);
    return holds;
}

// Below the top, it is enough to find one thing.
static void add_folder(FolderList *list, const char *folder, int depth)
{
    LevelList files = {0};
    level_list_add_folder(&files, folder);
    add_files(list, ENTRY_LEVEL, &files);
    level_list_add_files(&files, folder, PACK_ENDING);
    add_files(list, ENTRY_ARCHIVE, &files);

    Listing listing = listing_read(folder);
    for (int i = 0; i < listing.count && (depth == 0 || list->count == 0); i++) {
        const char *name = listing.names[i];
        char path[FILE_PATH_SIZE];
        path_join(path, folder, name);
        if (name[0] == '.' || text_is_among(name, TILESET_COPY_FOLDER "|" GAME_ART_FOLDER)) {
            continue;
        }
        if (pack_is_in(path)) {
            add_entry(list, ENTRY_PACK, name, path);
        } else if (file_is_folder(path) && holds_anything(path, depth)) {
            add_entry(list, ENTRY_FOLDER, name, path);
        }
    }
    listing_free(&listing);
}

static bool is_same_folder(const char *a, const char *b)
{
    char real_a[FILE_PATH_SIZE];
    char real_b[FILE_PATH_SIZE];
    path_follow_links(real_a, a);
    path_follow_links(real_b, b);
    return strcmp(real_a, real_b) == 0;
}

FolderList folder_list(const Paths *paths, const char *folder)
{
    FolderList list = {0};
    add_folder(&list, folder, 0);

    if (paths && is_same_folder(folder, paths->user_levels)) {
        places_finish_adding(paths);
        add_folder(&list, paths->user_packs, 0);
    }
    if (list.count > 0) {
        qsort(list.items, (size_t)list.count, sizeof(FolderEntry), compare_entries);
    }
    return list;
}

void folder_list_free(FolderList *list)
{
    arena_free(&list->arena);
    free(list->items);
    *list = (FolderList){0};
}
