#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "result.h"

enum {
    PERMISSION_BITS = 0777,
    NEW_FILE_PERMISSIONS = 0666, // less the user's umask
};

// Archives can carry any date, and Nanoseconds reach only to the year 2262.
static Nanoseconds time_written(const struct stat *status)
{
#ifdef __APPLE__
    struct timespec written = status->st_mtimespec;
#else
    struct timespec written = status->st_mtim;
#endif
    const int64_t latest = INT64_MAX / SECONDS(1) - 1;
    int64_t seconds = written.tv_sec < 0 ? 0 : written.tv_sec;
    return SECONDS(seconds < latest ? seconds : latest) + written.tv_nsec;
}

static DiskType type_of(mode_t mode)
{
    if (S_ISREG(mode) || S_ISDIR(mode)) {
        return S_ISREG(mode) ? DISK_FILE : DISK_FOLDER;
    }
    return S_ISFIFO(mode) || S_ISCHR(mode) ? DISK_STREAM : DISK_OTHER;
}

SystemResult system_describe(const char *path, DiskEntry *entry)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return posix_failure();
    }
    *entry = (DiskEntry){
        .type = type_of(status.st_mode),
        .size = status.st_size,
        .written = time_written(&status),
        .serial = status.st_ino,
    };
    return SYSTEM_OK;
}

bool system_is_link(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

SystemResult system_open(const char *path, bool may_wait, FILE **file)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | (may_wait ? 0 : O_NONBLOCK));
    *file = descriptor < 0 ? NULL : fdopen(descriptor, "rb");
    SystemResult result = *file ? SYSTEM_OK : posix_failure();
    if (!*file && descriptor >= 0) {
        close(descriptor);
    }
    return result;
}

SystemResult system_check_writable(const char *path)
{
    return posix_result(access(path, W_OK));
}

static SystemResult write_all(int descriptor, const char *bytes, size_t size)
{
    while (size > 0) {
        ssize_t count = write(descriptor, bytes, size);
        if (count >= 0) {
            bytes += count;
            size -= (size_t)count;
        } else if (errno != EINTR) {
            return posix_failure();
        }
    }
    return SYSTEM_OK;
}

// Without `waits` it only sets the disk going, so that one later wait serves many files.
static SystemResult send_to_disk(int descriptor, bool waits)
{
    if (waits) {
        return posix_result(fsync(descriptor));
    }
#ifdef POSIX_FADV_DONTNEED
    posix_fadvise(descriptor, 0, 0, POSIX_FADV_DONTNEED);
#endif
    return SYSTEM_OK;
}

SystemResult system_create(const char *path, const char *model, const void *bytes, size_t size,
                           bool waits)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_PERMISSIONS);
    if (descriptor < 0) {
        return posix_failure();
    }
    struct stat status;
    if (model && stat(model, &status) == 0) {
        fchmod(descriptor, status.st_mode & PERMISSION_BITS);
    }

    SystemResult result = write_all(descriptor, bytes, size);
    if (result == SYSTEM_OK) {
        result = send_to_disk(descriptor, waits);
    }
    if (close(descriptor) != 0 && result == SYSTEM_OK) {
        result = posix_failure();
    }
    if (result != SYSTEM_OK) {
        unlink(path);
    }
    return result;
}

SystemResult system_send(const char *path, const void *bytes, size_t size)
{
    int descriptor = open(path, O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    if (descriptor < 0) {
        return posix_failure();
    }
    fcntl(descriptor, F_SETFL, 0); // a slow reader is waited for
    SystemResult result = write_all(descriptor, bytes, size);
    close(descriptor);
    return result;
}

void system_flush(const char *path)
{
    int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

SystemResult system_rename(const char *from, const char *to)
{
    return posix_result(rename(from, to));
}

SystemResult system_remove(const char *path)
{
    return posix_result(unlink(path));
}

SystemResult system_make_folder(const char *path)
{
    return posix_result(mkdir(path, PERMISSION_BITS));
}

SystemResult system_remove_folder(const char *path)
{
    return posix_result(rmdir(path));
}

SystemResult system_list(const char *folder, void (*visit)(void *context, const char *name),
                         void *context)
{
    DIR *entries = opendir(folder);
    if (!entries) {
        return posix_failure();
    }
    for (const struct dirent *entry = readdir(entries); entry; entry = readdir(entries)) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            visit(context, entry->d_name);
        }
    }
    closedir(entries);
    return SYSTEM_OK;
}
