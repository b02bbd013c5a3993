// Reading and writing whole files, and working with their paths. Errors begin with the path.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "squall/base/error.h"
#include "squall/base/memory.h"

enum {
    FILE_SIZE_LIMIT = 32 * 1024 * 1024,
    FILE_PATH_SIZE = 4096,
};

// Release `bytes` with free(). A zero byte follows the last one, so text is also a C string.
typedef struct {
    char *bytes;
    size_t size;
} FileData;

// Refuses anything past the size limit, and anything but an ordinary file: it never waits on a
// pipe or a device.
bool file_read(const char *path, FileData *data, Error *error);

// The same, as UTF-8 with no byte order mark, whether it was saved as UTF-8, UTF-16 or Latin-1.
bool file_read_text(const char *path, FileData *data, Error *error);

// The conversion that file_read_text makes. Replaces `data->bytes` if it has to.
void file_decode_text(FileData *data);

// Atomic: after a crash or a failure the file is wholly old or wholly new. Keeps an old file's
// permissions, follows a symbolic link, and refuses a read-only file. The folder must exist.
bool file_write(const char *path, const void *bytes, size_t size, Error *error);

// For many small files, where waiting for the disk after each would take seconds. They outlast a
// power cut only once their folder has been flushed, which waits for all that it holds.
bool file_write_unflushed(const char *path, const void *bytes, size_t size, Error *error);
void file_flush_folder(const char *folder);

// Makes a folder and any missing ones above it.
bool file_make_folders(const char *path, Error *error);

// The same for the folder that is to hold the file at `path`.
bool file_make_folders_for(const char *path, Error *error);

// The names in a folder, but for "." and "..", in strcmp's order.
typedef struct {
    Arena arena;
    const char **names;
    int count, capacity;
} Listing;

// A folder that cannot be read is empty.
Listing listing_read(const char *folder);
void listing_free(Listing *listing);

// Whether there is an ordinary file, or a folder, at the path.
bool file_exists(const char *path);
bool file_is_folder(const char *path);

// A number that changes whenever the file is written or replaced; 0 if there is no such file.
uint64_t file_stamp(const char *path);

// Paths. A result may be the same buffer as an argument. One that would not fit is left empty,
// which names no file.

// Removes "." and repeated slashes, and ".." wherever it can, without looking at the disk.
void path_normalise(char result[FILE_PATH_SIZE], const char *path);

// `name` inside `folder`, unless it is absolute. Normalised.
void path_join(char result[FILE_PATH_SIZE], const char *folder, const char *name);

void path_absolute(char result[FILE_PATH_SIZE], const char *path);

// The folder that holds `path`: "." for a bare name.
void path_folder(char result[FILE_PATH_SIZE], const char *path);

// The part after the last slash; it points into `path`.
const char *path_name(const char *path);

// The name's last dot and what follows it, or ""; it points into `path`.
const char *path_ending(const char *path);

// Whether `path` lies somewhere under `folder`, going by their text alone.
bool path_is_inside(const char *path, const char *folder);

// The way from `folder` to `path`.
void path_relative(char result[FILE_PATH_SIZE], const char *folder, const char *path);

// Finds the file that the file at `owner` calls `reference`, which may have been written on
// another system: with backslashes, in another letter case, or with its accents stored
// differently. If there is none, returns false and gives the path where it should have been.
bool path_resolve(char result[FILE_PATH_SIZE], const char *owner, const char *reference);
