#include "store.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    STEM_SIZE = 64,
};

typedef struct {
    const StoreKind *kind;
    const char *folder;
    void *subject;
    Warnings *notices;
    char stem[STEM_SIZE]; // of its files' names
} Store;

static const char *path_of(const Store *store, const char *ending, char path[FILE_PATH_SIZE])
{
    char name[2 * STEM_SIZE];
    snprintf(name, sizeof name, "%s%s", store->stem, ending);
    path_join(path, store->folder, name);
    return path;
}

// NULL on failure.
static SystemLock *lock(const Store *store, Error *error)
{
    char path[FILE_PATH_SIZE];
    return file_lock(path_of(store, ".lock", path), error);
}

static bool is_newer(const Store *store, const char *ending)
{
    char path[FILE_PATH_SIZE];
    Error ignored;
    cJSON *tree = json_read_file(path_of(store, ending, path), &ignored);
    bool newer = cJSON_GetNumberValue(json_member(tree, "format")) > store->kind->format;
    cJSON_Delete(tree);
    return newer;
}

static void avoid_newer_files(Store *store)
{
    const StoreKind *kind = store->kind;
    if (is_newer(store, ".json") || is_newer(store, ".backup.json")) {
        char path[FILE_PATH_SIZE];
        path_of(store, ".json", path);
        snprintf(store->stem, sizeof store->stem, "%s.format-%d", kind->name, kind->format);
        warnings_add(store->notices,
                     "%s is from a newer version of Squall and is left as it is. This version "
                     "uses %s.json instead.",
                     path, store->stem);
    }
}

static bool absorb(const Store *store, const char *path, Error *error)
{
    cJSON *tree = json_read_file(path, error);
    if (!tree) {
        return false;
    }
    int format = 0;
    bool absorbed = json_expect_object(tree, error) && json_require(tree, "format", error) &&
                    json_get_int(tree, "format", 1, store->kind->format, &format, error) &&
                    store->kind->absorb(store->subject, tree, error);
    cJSON_Delete(tree);
    return absorbed || error_locate(error, "%s", path);
}

static SystemResult set_aside(const Store *store, const char *path, const char *reason,
                              char new_path[FILE_PATH_SIZE])
{
    int number = 1;
    do {
        char ending[STEM_SIZE];
        snprintf(ending, sizeof ending, ".%s-%d.json", reason, number++);
        path_of(store, ending, new_path);
    } while (file_name_is_taken(new_path));
    return system_rename(path, new_path);
}

typedef enum {
    COPY_GOOD,
    COPY_ABSENT,
    COPY_SET_ASIDE,
    COPY_LEFT_ALONE, // it is of no use now, but must not be written over
} CopyState;

// A file that cannot be read today, such as one on a disk that is away, may well be whole.
static bool can_read(const char *path, Error *cause)
{
    FileData data;
    DiskEntry entry;
    bool was_read = file_read(path, &data, cause);
    free(data.bytes);
    return was_read || (system_describe(path, &entry) == SYSTEM_OK && entry.size > FILE_SIZE_LIMIT);
}

// Gives the cause of any state but the first two.
static CopyState read_copy(const Store *store, const char *ending, Error *cause)
{
    char path[FILE_PATH_SIZE];
    char new_path[FILE_PATH_SIZE];
    if (!file_name_is_taken(path_of(store, ending, path))) {
        return COPY_ABSENT;
    }
    bool is_readable = can_read(path, cause);
    if (is_readable && absorb(store, path, cause)) {
        return COPY_GOOD;
    }
    // To set a link aside would part it from the file that the user wants to keep using.
    if (!is_readable || system_is_link(path) ||
        set_aside(store, path, "damaged", new_path) != SYSTEM_OK) {
        warnings_add(store->notices, "A file that cannot be used is left as it is. %s",
                     cause->text);
        return COPY_LEFT_ALONE;
    }
    warnings_add(store->notices, "A damaged file was set aside as %s. %s", path_name(new_path),
                 cause->text);
    return COPY_SET_ASIDE;
}

typedef struct {
    bool used_backup;
    bool is_blocked; // by a copy that is left alone
    Error cause;     // of that
} Reading;

static Reading read_best_copy(Store *store)
{
    Reading reading = {0};
    avoid_newer_files(store);
    CopyState first = read_copy(store, ".json", &reading.cause);
    if (first == COPY_GOOD) {
        return reading;
    }
    Error lesser_cause;
    CopyState backup =
        read_copy(store, ".backup.json", first == COPY_LEFT_ALONE ? &lesser_cause : &reading.cause);
    if (backup == COPY_GOOD) {
        warnings_add(store->notices, "The last good copy of %s.json is being used.", store->stem);
    } else if (first == COPY_SET_ASIDE) {
        warnings_add(store->notices, "There is no good copy of %s.json to go back to.",
                     store->stem);
    }
    reading.used_backup = backup == COPY_GOOD;
    reading.is_blocked = first == COPY_LEFT_ALONE || backup == COPY_LEFT_ALONE;
    return reading;
}

static bool write_copies(const Store *store, Error *error)
{
    cJSON *tree = cJSON_CreateObject();
    cJSON_AddNumberToObject(tree, "format", store->kind->format);
    store->kind->describe(store->subject, tree);

    char path[FILE_PATH_SIZE];
    bool written = json_write_file(path_of(store, ".json", path), FILE_PROFILE, tree, error);
    if (written &&
        !json_write_file(path_of(store, ".backup.json", path), FILE_PROFILE, tree, error)) {
        warnings_add(store->notices, "No spare copy could be made. %s", error->text);
    }
    cJSON_Delete(tree);
    return written;
}

static Store store_at(const StoreKind *kind, const char *folder, void *subject, Warnings *notices)
{
    Store store = {kind, folder, subject, notices, ""};
    snprintf(store.stem, sizeof store.stem, "%s", kind->name);
    return store;
}

void store_load(const StoreKind *kind, const char *folder, void *subject, Warnings *notices)
{
    // A folder that cannot be locked can still be read, and saving will report it.
    Store store = store_at(kind, folder, subject, notices);
    Error ignored;
    SystemLock *held = lock(&store, &ignored);
    file_clear_temporaries(folder);
    Reading reading = read_best_copy(&store);
    if (held) {
        if (reading.used_backup && !reading.is_blocked) {
            write_copies(&store, &ignored);
        }
        system_unlock(held);
    }
}

bool store_save(const StoreKind *kind, const char *folder, void *subject, Warnings *notices,
                Error *error)
{
    Store store = store_at(kind, folder, subject, notices);
    SystemLock *held = file_make_folders(folder, error) ? lock(&store, error) : NULL;
    if (!held) {
        return false;
    }
    Reading reading = read_best_copy(&store);
    bool saved = reading.is_blocked ? error_set(error, "%s", reading.cause.text)
                                    : write_copies(&store, error);
    system_unlock(held);
    return saved;
}

bool store_erase(const StoreKind *kind, const char *folder, Warnings *notices, Error *error)
{
    Store store = store_at(kind, folder, NULL, notices);
    SystemLock *held = file_make_folders(folder, error) ? lock(&store, error) : NULL;
    if (!held) {
        return false;
    }
    avoid_newer_files(&store);
    char path[FILE_PATH_SIZE];
    char new_path[FILE_PATH_SIZE];
    SystemResult result = system_remove(path_of(&store, ".backup.json", path));
    if (result == SYSTEM_OK || result == SYSTEM_ABSENT) {
        result = set_aside(&store, path_of(&store, ".json", path), "erased", new_path);
    }
    bool erased = result == SYSTEM_OK || result == SYSTEM_ABSENT ||
                  error_set(error, "%s: cannot erase: %s", path, file_explain(result));
    system_unlock(held);
    return erased;
}
