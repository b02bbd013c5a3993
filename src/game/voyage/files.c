#include "squall/game/voyage_files.h"

#include <stdlib.h>
#include <string.h>

#include "squall/base/hash.h"
#include "squall/catalog/levels.h"
#include "squall/catalog/saved_runs.h"
#include "squall/formats/map_level.h"

// Every island's name begins with its voyage's number and its own.
#define NUMBERS VOYAGE_ISLAND_PREFIX "########-#"

typedef struct {
    const char *name;
    Nanoseconds written;
} IslandFile;

const char *voyage_files_folder(const Paths *paths, char path[FILE_PATH_SIZE])
{
    path_join(path, paths->user, VOYAGE_FOLDER);
    return path;
}

static const char *path_of(const Paths *paths, const char *name, char path[FILE_PATH_SIZE])
{
    path_join(path, voyage_files_folder(paths, path), name);
    return path;
}

const char *voyage_files_run(const Paths *paths, char path[FILE_PATH_SIZE])
{
    return path_of(paths, "ashore.replay", path);
}

static Phrase name_ending(uint64_t level_hash)
{
    char hash[HASH_TEXT_SIZE];
    hash_format(level_hash, hash);
    return phrase_format("-%.8s.tmj", hash);
}

const char *voyage_files_island(const Paths *paths, const VoyageLog *log, uint64_t level_hash,
                                char path[FILE_PATH_SIZE])
{
    Phrase name = phrase_format(VOYAGE_ISLAND_PREFIX "%0*d-%d%s", VOYAGE_DIGITS, log->number,
                                log->won + 1, name_ending(level_hash).text);
    return path_of(paths, name.text, path);
}

static Listing list_matching(const Paths *paths, const char *pattern)
{
    char folder[FILE_PATH_SIZE];
    Listing all = listing_read(voyage_files_folder(paths, folder));
    Listing found = {0};
    for (int i = 0; i < all.count; i++) {
        if (text_matches(all.names[i], pattern)) {
            listing_add(&found, all.names[i]);
        }
    }
    listing_free(&all);
    return found;
}

Listing voyage_files_list_released(const Paths *paths)
{
    return list_matching(paths, NUMBERS ".tmj");
}

// 0 if there is no such file.
static Nanoseconds time_written(const char *path)
{
    DiskEntry entry;
    return system_describe(path, &entry) == SYSTEM_OK ? entry.written : 0;
}

static int compare_newest_first(const void *a, const void *b)
{
    return int_sign(((const IslandFile *)b)->written - ((const IslandFile *)a)->written);
}

// The proof is written last, so a later island has been saved again. The hash tells of a change to
// its play even where the times have been lost, as in a copy of the folder.
static bool is_unedited(const char *path, const char *proof)
{
    Level *level =
        time_written(path) <= time_written(proof) ? map_load_level(path, NULL, &(Error){0}) : NULL;
    bool is_same =
        level && strcmp(path_name(path) + strlen(NUMBERS), name_ending(level->hash).text) == 0;
    level_destroy(level);
    return is_same;
}

void voyage_files_prune(const Paths *paths, const char *in_hand, int kept)
{
    char path[FILE_PATH_SIZE];
    Listing names = list_matching(paths, NUMBERS "-*.tmj");
    IslandFile *files = memory_allocate((size_t)names.count + 1, sizeof *files);
    for (int i = 0; i < names.count; i++) {
        files[i] = (IslandFile){names.names[i], time_written(path_of(paths, names.names[i], path))};
    }
    qsort(files, (size_t)names.count, sizeof *files, compare_newest_first);

    Listing replayed = names.count > kept ? saved_runs_list_levels(paths) : (Listing){0};
    for (int i = kept; i < names.count; i++) {
        char name[LEVEL_NAME_SIZE];
        char proof[FILE_PATH_SIZE];
        path_of(paths, files[i].name, path);
        path_of(paths, phrase_format("%s.replay", files[i].name).text, proof);
        if (strcmp(files[i].name, path_name(in_hand)) != 0 &&
            listing_find(&replayed, levels_name(path, name)) < 0 && is_unedited(path, proof)) {
            system_remove(path);
            system_remove(proof);
        }
    }
    listing_free(&replayed);
    free(files);
    listing_free(&names);
}
