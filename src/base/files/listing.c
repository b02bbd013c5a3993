#include <stdlib.h>
#include <string.h>

#include "squall/base/files.h"

void listing_add(Listing *listing, const char *name)
{
    listing->names =
        memory_grow(listing->names, &listing->capacity, listing->count + 1, sizeof(const char *));
    listing->names[listing->count++] = arena_copy_text(&listing->arena, name);
}

int listing_find(const Listing *listing, const char *name)
{
    for (int i = 0; i < listing->count; i++) {
        if (strcmp(listing->names[i], name) == 0) {
            return i;
        }
    }
    return -1;
}

static void add_name(void *listing, const char *name)
{
    listing_add(listing, name);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

Listing listing_read(const char *folder)
{
    Listing listing = {0};
    system_list(folder, add_name, &listing);
    if (listing.count > 0) {
        qsort(listing.names, (size_t)listing.count, sizeof(const char *), compare_names);
    }
    return listing;
}

static void add_tree(Listing *files, const char *top, const char *below)
{
    char path[FILE_PATH_SIZE];
    path_join(path, top, below);
    Listing listing = listing_read(path);
    for (int i = 0; i < listing.count; i++) {
        char name[FILE_PATH_SIZE];
        path_join(name, below, listing.names[i]);
        path_join(path, top, name);
        if (listing.names[i][0] == '.' || !name[0]) {
            continue;
        }
        if (file_is_folder(path) && !system_is_link(path)) {
            add_tree(files, top, name);
        } else {
            listing_add(files, name);
        }
    }
    listing_free(&listing);
}

Listing listing_read_tree(const char *folder)
{
    Listing files = {0};
    add_tree(&files, folder, ".");
    return files;
}

void listing_free(Listing *listing)
{
    arena_free(&listing->arena);
    free(listing->names);
    *listing = (Listing){0};
}
