#include "store.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

enum {
    STEM_SIZE = 64,
    LOCK_TRIES = 200,
    NO_LOCK = -1,
};

static const struct timespec lock_pause = {.tv_nsec = 10000000};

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

// Closing the result releases the lock, as does the end of the process.
static int lock(const Store *store, Error *error)
{
    char path[FILE_PATH_SIZE];
    int file = open(path_of(store, ".lock", path), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (file < 0) {
        error_set(error, "%s: cannot write in this folder: %s", store->folder, strerror(errno));
        return NO_LOCK;
    }
    // Where the file system has no locks, saving without one is better than not saving.
    for (int tries = 0; flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; tries++) {
        if (tries == LOCK_TRIES) {
            error_set(error, "%s: another copy of the game is holding it", path);
            close(file);
            return NO_LOCK;
        }
        nanosleep(&lock_pause, NULL);
    }
    return file;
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

static bool set_aside(const Store *store, const char *path, const char *reason,
                      char new_path[FILE_PATH_SIZE])
{
    int number = 1;
    do {
        char ending[STEM_SIZE];
        snprintf(ending, sizeof ending, ".%s-%d.json", reason, number++);
        path_of(store, ending, new_path);
    } while (file_exists(new_path));
    return rename(path, new_path) == 0;
}

typedef enum {
    COPY_GOOD,
    COPY_ABSENT,
    COPY_SET_ASIDE,
    COPY_STUCK, // damaged, and it could not be moved
} CopyState;

static CopyState read_copy(const Store *store, const char *ending)
{
    char path[FILE_PATH_SIZE];
    char new_path[FILE_PATH_SIZE];
    Error cause;
    if (!file_exists(path_of(store, ending, path))) {
        return COPY_ABSENT;
    }
    if (absorb(store, path, &cause)) {
        return COPY_GOOD;
    }
    if (!set_aside(store, path, "damaged", new_path)) {
        warnings_add(store->notices, "A damaged file could not be set aside. %s", cause.text);
        return COPY_STUCK;
    }
    warnings_add(store->notices, "A damaged file was set aside as %s. %s", path_name(new_path),
                 cause.text);
    return COPY_SET_ASIDE;
}

typedef struct {
    bool used_backup;
    bool is_stuck; // so that writing would destroy a damaged file
} Reading;

static Reading read_best_copy(Store *store)
{
    avoid_newer_files(store);
    CopyState first = read_copy(store, ".json");
    if (first == COPY_GOOD) {
        return (Reading){0};
    }
    CopyState backup = read_copy(store, ".backup.json");
    if (backup == COPY_GOOD) {
        warnings_add(store->notices, "The last good copy of %s.json is being used.", store->stem);
    } else if (first != COPY_ABSENT) {
        warnings_add(store->notices, "There is no good copy of %s.json to go back to.",
                     store->stem);
    }
    return (Reading){backup == COPY_GOOD, first == COPY_STUCK || backup == COPY_STUCK};
}

static bool write_copies(const Store *store, Error *error)
{
    cJSON *tree = cJSON_CreateObject();
    cJSON_AddNumberToObject(tree, "format", store->kind->format);
    store->kind->describe(store->subject, tree);

    char path[FILE_PATH_SIZE];
    bool written = json_write_file(path_of(store, ".json", path), tree, error);
    if (written && !json_write_file(path_of(store, ".backup.json", path), tree, error)) {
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
    int held = lock(&store, &ignored);
    Reading reading = read_best_copy(&store);
    if (held != NO_LOCK) {
        if (reading.used_backup && !reading.is_stuck) {
            write_copies(&store, &ignored);
        }
        close(held);
    }
}

bool store_save(const StoreKind *kind, const char *folder, void *subject, Warnings *notices,
                Error *error)
{
    Store store = store_at(kind, folder, subject, notices);
    int held = file_make_folders(folder, error) ? lock(&store, error) : NO_LOCK;
    if (held == NO_LOCK) {
        return false;
    }
    bool saved = read_best_copy(&store).is_stuck
                     ? error_set(error, "%s: a damaged %s.json is in the way", folder, store.stem)
                     : write_copies(&store, error);
    close(held);
    return saved;
}

bool store_erase(const StoreKind *kind, const char *folder, Warnings *notices, Error *error)
{
    Store store = store_at(kind, folder, NULL, notices);
    int held = file_make_folders(folder, error) ? lock(&store, error) : NO_LOCK;
    if (held == NO_LOCK) {
        return false;
    }
    avoid_newer_files(&store);
    char path[FILE_PATH_SIZE];
    char new_path[FILE_PATH_SIZE];
    bool erased =
        (remove(path_of(&store, ".backup.json", path)) == 0 || errno == ENOENT) &&
        (set_aside(&store, path_of(&store, ".json", path), "erased", new_path) || errno == ENOENT);
    if (!erased) {
        error_set(error, "%s: cannot erase: %s", path, strerror(errno));
    }
    close(held);
    return erased;
}
