#include <stdlib.h>
#include <string.h>

#include "squall/base/files.h"
#include "squall/base/hash.h"

static bool is_of_type(const char *path, DiskType type)
{
    DiskEntry entry;
    return system_describe(path, &entry) == SYSTEM_OK && entry.type == type;
}

bool file_exists(const char *path)
{
    return is_of_type(path, DISK_FILE);
}

bool file_is_folder(const char *path)
{
    return is_of_type(path, DISK_FOLDER);
}

bool file_name_is_taken(const char *path)
{
    DiskEntry entry;
    return system_describe(path, &entry) == SYSTEM_OK || system_is_link(path);
}

uint64_t file_stamp(const char *path)
{
    DiskEntry entry;
    if (system_describe(path, &entry) != SYSTEM_OK) {
        return 0;
    }
    uint64_t stamp = hash_add(HASH_START, (int64_t)entry.serial);
    return hash_add(hash_add(stamp, entry.size), entry.written) | 1;
}

FILE *file_open(const char *path, int64_t *size, Error *error)
{
    DiskEntry entry = {0};
    FILE *file = NULL;
    SystemResult result = system_describe(path, &entry);
    if (result == SYSTEM_ABSENT && system_is_link(path)) {
        error_set(error, "cannot open: it is a link to a file that is not there");
    } else if (result == SYSTEM_OK && entry.type == DISK_FOLDER) {
        error_set(error, "is a folder, not a file");
    } else if (result == SYSTEM_OK && entry.type != DISK_FILE) {
        error_set(error, "is a pipe or a device, not an ordinary file");
    } else {
        result = result == SYSTEM_OK ? system_open(path, false, &file) : result;
        if (result != SYSTEM_OK) {
            error_set(error, "cannot open: %s", file_explain(result));
        }
    }
    *size = entry.size;
    return file;
}

// Stops early if the file has shrunk since it was measured.
static bool read_whole(FILE *file, int64_t size, FileData *data, Error *error)
{
    if (size > FILE_SIZE_LIMIT) {
        return error_set(error, "has %lld bytes, past the limit of %d MiB a file", (long long)size,
                         FILE_SIZE_LIMIT / MEBIBYTE);
    }
    char *bytes = memory_allocate((size_t)size + 1, 1);
    size_t count = fread(bytes, 1, (size_t)size, file);
    if (ferror(file)) {
        error_set(error, "cannot read: %s", file_explain(SYSTEM_FAULTY));
        free(bytes);
        return false;
    }
    *data = (FileData){bytes, count};
    return true;
}

bool file_read(const char *path, FileData *data, Error *error)
{
    *data = (FileData){0};
    int64_t size = 0;
    FILE *file = file_open(path, &size, error);
    bool done = file && read_whole(file, size, data, error);
    if (file) {
        fclose(file);
    }
    if (!done) {
        error_locate(error, "%s", path);
    }
    return done;
}

bool file_read_text(const char *path, FileData *data, Error *error)
{
    if (!file_read(path, data, error)) {
        return false;
    }
    file_decode_text(data);
    return true;
}

bool file_is_copy_of(const char *path, FileData data)
{
    FileData found = {0};
    Error differs;
    bool is_same = !system_is_link(path) && file_read(path, &found, &differs) &&
                   found.size == data.size && memcmp(found.bytes, data.bytes, data.size) == 0;
    free(found.bytes);
    return is_same;
}
