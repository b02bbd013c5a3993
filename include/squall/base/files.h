// Reading and writing whole files, and working with their paths. Errors begin with the path.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "squall/base/error.h"
#include "squall/base/memory.h"
#include "squall/system/system.h"

enum {
    MEBIBYTE = 1024 * 1024,
    FILE_SIZE_LIMIT = 32 * MEBIBYTE,
};

// Release `bytes` with free(). A zero byte follows the last one, so text is also a C string.
typedef struct {
    char *bytes;
    size_t size;
} FileData;

// Refuses anything past the size limit, and anything but an ordinary file: it never waits on a
// pipe or a device.
bool file_read(const char *path, FileData *data, Error *error);

// For reading a part: opens an ordinary file of any size, and gives that size. Close it with
// fclose. NULL on failure, and the caller adds the path to the error.
FILE *file_open(const char *path, int64_t *size, Error *error);

// Like file_read, but as UTF-8 with no byte order mark, whether it was saved as UTF-8, UTF-16 or
// Latin-1.
bool file_read_text(const char *path, FileData *data, Error *error);

// The conversion that file_read_text makes. Replaces `data->bytes` if it has to.
void file_decode_text(FileData *data);

typedef enum {
    FILE_UNKNOWN,
    FILE_LEVEL, // in JSON, as are the next two
    FILE_TILESET,
    FILE_TEMPLATE,
    FILE_XML,
    FILE_PROJECT,
    FILE_REPLAY,
    FILE_RECOVERY,
    FILE_PROFILE,
    FILE_PNG,
    FILE_OTHER_IMAGE,
    FILE_TEXT,
    FILE_PAGE,
    FILE_OGG,
    FILE_PACK,
    FILE_KIND_COUNT
} FileKind;

// What a file holds decides its kind, even if it is damaged. Where that shows nothing, the ending
// of its name decides. The caller adds the path to the error.
bool file_find_kind(const char *path, FileKind *kind, Error *error);

// False too if it cannot be read.
bool file_holds(const char *path, FileKind kind);

// Such as "a level".
const char *file_kind_name(FileKind kind);

// Atomic: after a crash or a failure the file is wholly old or wholly new. Replaces only a file of
// the same `kind`, or an empty one, and keeps its permissions. Follows a link, but refuses one
// that leads nowhere, and a read-only file. The folder must exist. A PNG may also go down a pipe.
bool file_write(const char *path, FileKind kind, const void *bytes, size_t size, Error *error);

// Fails as file_write would refuse, so that a long job can be turned down before it starts.
bool file_may_write(const char *path, FileKind kind, Error *error);

// For a place that the game has chosen and the user has not, such as a level's proof: in a
// stranger's folder, a link there could lead anywhere.
bool file_check_not_link(const char *path, Error *error);

// For a copy that is named by its content, so that whatever else has the name is not wanted. It is
// atomic too, but replaces a link instead of following it. Waiting for the disk after each of many
// copies would take seconds, so they outlast a power cut only once their folder has been flushed.
bool file_write_copy(const char *path, const void *bytes, size_t size, Error *error);
void file_flush_folder(const char *folder);

// Whether a file that is no link is there, and holds exactly these bytes.
bool file_is_copy_of(const char *path, FileData data);

// Removes the temporary files of writers that were killed. Each write does this in its folder.
void file_clear_temporaries(const char *folder);

// Makes an empty folder in `parent`, to be filled and then renamed or removed. One that is left
// behind is cleared like a temporary file. `path` may be the same buffer as `parent`.
bool file_make_temporary_folder(const char *parent, char path[FILE_PATH_SIZE], Error *error);

// Removes a file, or a folder with all that is in it, as far as it can. It follows no link.
void file_remove_tree(const char *path);

// Renames a file or a folder. It refuses a name that is taken.
bool file_move(const char *from, const char *to, Error *error);

// Takes the lock at `path`, waiting a moment if another process has it. NULL on failure.
SystemLock *file_lock(const char *path, Error *error);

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

// The paths from `folder` of all the files in it and below it, in that order. A link counts as a
// file, and names that begin with a dot are passed over.
Listing listing_read_tree(const char *folder);

void listing_add(Listing *listing, const char *name);

// The index of exactly this name, or -1.
int listing_find(const Listing *listing, const char *name);

void listing_free(Listing *listing);

// Why a file could not be used, in the player's language unless the cause is a rare one.
const char *file_explain(SystemResult result);

// Whether there is an ordinary file, or a folder, at the path.
bool file_exists(const char *path);
bool file_is_folder(const char *path);

// Whether anything at all is there, even a link that leads nowhere.
bool file_name_is_taken(const char *path);

// A number that changes whenever the file is written or replaced; 0 if there is no such file.
uint64_t file_stamp(const char *path);

// Paths. A result may be the same buffer as an argument. One that would not fit is left empty,
// which names no file.

// Removes "." and repeated slashes, and ".." wherever it can, without looking at the disk. On
// Windows, backslashes become slashes.
void path_normalise(char result[FILE_PATH_SIZE], const char *path);

// A path as a user typed it, where no shell has dealt with a leading "~". Returns `result`, or
// `typed` if it would not fit.
const char *path_from_typed(char result[FILE_PATH_SIZE], const char *typed);

// `name` inside `folder`, unless it is absolute. Normalised.
void path_join(char result[FILE_PATH_SIZE], const char *folder, const char *name);

// Follows only those links that come before a "..", whose meaning depends on them.
void path_absolute(char result[FILE_PATH_SIZE], const char *path);

// The same with every link followed, as far as the path exists, so that two can be compared.
void path_follow_links(char result[FILE_PATH_SIZE], const char *path);

// The folder that holds `path`: "." for a bare name.
void path_folder(char result[FILE_PATH_SIZE], const char *path);

// The folder that really holds the file, however it is reached. Absolute.
void path_real_folder(char result[FILE_PATH_SIZE], const char *path);

// The part after the last slash; it points into `path`.
const char *path_name(const char *path);

// The name's last dot and what follows it, or ""; it points into `path`.
const char *path_ending(const char *path);

// Whether `path` lies somewhere under `folder`, going by their text alone.
bool path_is_inside(const char *path, const char *folder);

// The way from `folder` to `path`.
void path_relative(char result[FILE_PATH_SIZE], const char *folder, const char *path);

// The game's folder of this name in share/squall, which is beside the program or one folder above
// it. If it is not there, returns false and gives the path where it should have been.
bool path_of_game_data(char result[FILE_PATH_SIZE], const char *name);

// Any folder of this name stands for the game's assets, as far as it lacks a file of theirs. That
// is how a pack names the game's art.
#define GAME_ART_FOLDER "squall-art"

// Finds the file that the file at `owner` calls `reference`, which may have been written on
// another system: with backslashes, in another letter case, or with its accents stored
// differently. If `owner` is a link, it is looked for beside the real file first. If there is none,
// returns false and gives the path where it should have been; or an empty one if that is on a
// server other than the owner's.
bool path_resolve(char result[FILE_PATH_SIZE], const char *owner, const char *reference);
