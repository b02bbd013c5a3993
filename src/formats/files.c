#include "squall/formats/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "squall/base/hash.h"
#include "squall/base/memory.h"
#include "squall/base/text.h"

enum {
    MEBIBYTE = 1024 * 1024,
    TEMPORARY_NAME_TRIES = 100,
    PERMISSION_BITS = 0777,
    NEW_FILE_PERMISSIONS = 0666,
};

static bool refuse(const char *path, const char *action, int cause, Error *error)
{
    error_set(error, "cannot %s: %s", action, strerror(cause));
    return error_locate(error, "%s", path);
}

static bool check_readable(const struct stat *status, Error *error)
{
    if (S_ISDIR(status->st_mode)) {
        return error_set(error, "is a folder, not a file");
    }
    if (!S_ISREG(status->st_mode)) {
        return error_set(error, "is a pipe or a device, not an ordinary file");
    }
    if (status->st_size > FILE_SIZE_LIMIT) {
        return error_set(error, "has %lld bytes, past the limit of %d MiB a file",
                         (long long)status->st_size, FILE_SIZE_LIMIT / MEBIBYTE);
    }
    return true;
}

// Stops early if the file has shrunk since it was measured.
static bool read_up_to(int descriptor, size_t size, FileData *data)
{
    *data = (FileData){.bytes = memory_allocate(size + 1, 1)};
    while (data->size < size) {
        ssize_t count = read(descriptor, data->bytes + data->size, size - data->size);
        if (count == 0) {
            break;
        }
        if (count > 0) {
            data->size += (size_t)count;
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

bool file_read(const char *path, FileData *data, Error *error)
{
    *data = (FileData){0};
    struct stat status;
    if (stat(path, &status) != 0) {
        return refuse(path, "open", errno, error);
    }
    if (!check_readable(&status, error)) {
        return error_locate(error, "%s", path);
    }

    // Not blocking, in case it has been swapped for a pipe since.
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) {
        return refuse(path, "open", errno, error);
    }
    bool done = read_up_to(descriptor, (size_t)status.st_size, data);
    if (!done) {
        refuse(path, "read", errno, error);
        free(data->bytes);
        *data = (FileData){0};
    }
    close(descriptor);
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

static bool write_all(int descriptor, const char *bytes, size_t size)
{
    while (size > 0) {
        ssize_t count = write(descriptor, bytes, size);
        if (count >= 0) {
            bytes += count;
            size -= (size_t)count;
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

// In the target's own folder, since a rename is atomic only within one file system.
static int create_temporary(const char *folder, char path[FILE_PATH_SIZE])
{
    int descriptor = -1;
    for (int attempt = 0; attempt < TEMPORARY_NAME_TRIES; attempt++) {
        char name[64];
        snprintf(name, sizeof name, ".squall-%ld-%d.tmp", (long)getpid(), attempt);
        path_join(path, folder, name);
        descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_PERMISSIONS);
        if (descriptor >= 0 || errno != EEXIST) {
            break;
        }
    }
    return descriptor;
}

// Makes a file, or the renames in a folder, outlast a power cut, where the file system allows.
static void flush_path(const char *path)
{
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

// Without `waits` it only sets the disk going, so that one later wait serves many files.
static bool send_to_disk(int descriptor, bool waits)
{
    if (waits) {
        return fsync(descriptor) == 0;
    }
#ifdef POSIX_FADV_DONTNEED
    posix_fadvise(descriptor, 0, 0, POSIX_FADV_DONTNEED);
#endif
    return true;
}

// Returns 0, or the errno of the step that failed. `old` is NULL for a new file.
static int replace_file(const char *target, const struct stat *old, const void *bytes, size_t size,
                        bool waits)
{
    char folder[FILE_PATH_SIZE];
    char temporary[FILE_PATH_SIZE];
    path_folder(folder, target);
    int descriptor = create_temporary(folder, temporary);
    if (descriptor < 0) {
        return errno;
    }
    if (old) {
        fchmod(descriptor, old->st_mode & PERMISSION_BITS);
    }

    int cause = write_all(descriptor, bytes, size) && send_to_disk(descriptor, waits) ? 0 : errno;
    if (close(descriptor) != 0 && cause == 0) {
        cause = errno;
    }
    if (cause == 0 && rename(temporary, target) != 0) {
        cause = errno;
    }
    if (cause != 0) {
        unlink(temporary);
    } else if (waits) {
        flush_path(folder);
    }
    return cause;
}

static bool write_file(const char *path, const void *bytes, size_t size, bool waits, Error *error)
{
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        error_set(error, "cannot write: it is not an ordinary file");
        return error_locate(error, "%s", path);
    }
    if (exists && access(path, W_OK) != 0) {
        return refuse(path, "write", errno, error);
    }

    char *linked = exists ? realpath(path, NULL) : NULL;
    int cause = replace_file(linked ? linked : path, exists ? &old : NULL, bytes, size, waits);
    free(linked);
    return cause == 0 || refuse(path, "write", cause, error);
}

bool file_write(const char *path, const void *bytes, size_t size, Error *error)
{
    return write_file(path, bytes, size, true, error);
}

bool file_write_unflushed(const char *path, const void *bytes, size_t size, Error *error)
{
    return write_file(path, bytes, size, false, error);
}

void file_flush_folder(const char *folder)
{
    Listing listing = listing_read(folder);
    for (int i = 0; i < listing.count; i++) {
        char path[FILE_PATH_SIZE];
        path_join(path, folder, listing.names[i]);
        if (file_exists(path)) {
            flush_path(path);
        }
    }
    listing_free(&listing);
    flush_path(folder);
}

bool file_make_folders(const char *path, Error *error)
{
    char partial[FILE_PATH_SIZE];
    if (!text_copy(partial, sizeof partial, path)) {
        return refuse(path, "make the folder", ENAMETOOLONG, error);
    }

    size_t length = strlen(partial);
    for (size_t end = 1; end <= length; end++) {
        if (path[end] != '/' && path[end] != '\0') {
            continue;
        }
        partial[end] = '\0';
        int cause = mkdir(partial, PERMISSION_BITS) == 0 ? 0 : errno;
        if (cause != 0 && !file_is_folder(partial)) {
            return refuse(partial, "make the folder", cause, error);
        }
        partial[end] = path[end];
    }
    return true;
}

bool file_make_folders_for(const char *path, Error *error)
{
    char folder[FILE_PATH_SIZE];
    path_folder(folder, path);
    return file_make_folders(folder, error);
}

bool file_exists(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool file_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

uint64_t file_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
#ifdef __APPLE__
    struct timespec written = status.st_mtimespec;
#else
    struct timespec written = status.st_mtim;
#endif
    uint64_t stamp = hash_add(HASH_START, (int64_t)status.st_ino);
    stamp = hash_add(stamp, status.st_size);
    stamp = hash_add(stamp, written.tv_sec);
    return hash_add(stamp, written.tv_nsec) | 1;
}
