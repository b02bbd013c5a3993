// The only code that writes a file. The new bytes go to a temporary file, which is then renamed.
#include <stdlib.h>
#include <string.h>

#include "squall/base/files.h"
#include "squall/base/language.h"
#include "squall/base/text.h"

#define TEMPORARY_PREFIX ".squall-"
#define TEMPORARY_ENDING ".tmp"

enum {
    TEMPORARY_NAME_TRIES = 100
};

// No write takes this long, so its process id must have passed to some other program.
static const Nanoseconds longest_write = SECONDS(60 * 60);

static bool refuse(const char *path, const char *failure, const char *cause, Error *error)
{
    error_set(error, "%s: %s", failure, cause);
    return error_locate(error, "%s", path);
}

// The id of the process that made a temporary file of this name; 0 for any other name.
static int64_t temporary_owner(const char *name)
{
    static const char digits[] = "0123456789";
    const char *id = text_after(name, TEMPORARY_PREFIX);
    const char *attempt = id ? text_after(id + strspn(id, digits), "-") : NULL;
    bool is_ours = attempt && strcmp(attempt + strspn(attempt, digits), TEMPORARY_ENDING) == 0;
    return is_ours ? strtoll(id, NULL, 10) : 0;
}

void file_remove_tree(const char *path)
{
    if (system_is_link(path) || !file_is_folder(path)) {
        system_remove(path);
        return;
    }
    Listing listing = listing_read(path);
    for (int i = 0; i < listing.count; i++) {
        char inner[FILE_PATH_SIZE];
        path_join(inner, path, listing.names[i]);
        file_remove_tree(inner);
    }
    listing_free(&listing);
    system_remove_folder(path);
}

static void clear_if_abandoned(void *folder, const char *name)
{
    int64_t owner = temporary_owner(name);
    if (owner <= 0) {
        return;
    }
    char path[FILE_PATH_SIZE];
    DiskEntry entry;
    path_join(path, folder, name);
    if (system_describe(path, &entry) == SYSTEM_OK &&
        (!system_process_is_running(owner) ||
         system_calendar_time() - entry.written > longest_write)) {
        file_remove_tree(path);
    }
}

void file_clear_temporaries(const char *folder)
{
    char copy[FILE_PATH_SIZE];
    text_copy(copy, sizeof copy, folder);
    system_list(folder, clear_if_abandoned, copy);
}

static void name_temporary(char path[FILE_PATH_SIZE], const char *folder, int attempt)
{
    long long owner = system_process_id();
    Phrase name = phrase_format("/" TEMPORARY_PREFIX "%lld-%d" TEMPORARY_ENDING, owner, attempt);
    folder += strcmp(folder, "/") == 0; // on Windows, "//" would begin the name of a server
    if (snprintf(path, FILE_PATH_SIZE, "%s%s", folder, name.text) >= FILE_PATH_SIZE) {
        path[0] = '\0';
    }
}

// The temporary file is in the target's own folder, since a rename is atomic only within one file
// system.
static SystemResult replace(const char *target, const void *bytes, size_t size, bool waits)
{
    char folder[FILE_PATH_SIZE];
    char temporary[FILE_PATH_SIZE];
    path_folder(folder, target);
    const char *model = system_is_link(target) ? NULL : target;
    SystemResult result = SYSTEM_TAKEN;
    for (int attempt = 0; attempt < TEMPORARY_NAME_TRIES && result == SYSTEM_TAKEN; attempt++) {
        name_temporary(temporary, folder, attempt);
        result = system_create(temporary, model, bytes, size, waits);
    }
    if (result == SYSTEM_OK) {
        result = system_rename(temporary, target);
        if (result != SYSTEM_OK) {
            system_remove(temporary);
        }
    }
    return result;
}

static bool check_kind(const char *target, FileKind kind, Error *error)
{
    FileKind found = FILE_UNKNOWN;
    if (!file_find_kind(target, &found, error)) {
        return error_locate(error, "cannot tell what it holds, so it was not written over");
    }
    return found == kind || error_set(error, "is %s, so %s was not written over it",
                                      file_kind_name(found), file_kind_name(kind));
}

// Gives the file that a write to `path` would make or replace.
static bool find_target(char target[FILE_PATH_SIZE], const char *path, FileKind kind, Error *error)
{
    DiskEntry old;
    SystemResult result = system_describe(path, &old);
    if (result == SYSTEM_ABSENT && system_is_link(path)) {
        return refuse(path, tr("cannot write"), tr("it is a link to a file that is not there"),
                      error);
    }
    if (result == SYSTEM_ABSENT) {
        return text_copy(target, FILE_PATH_SIZE, path) ||
               refuse(path, tr("cannot write"), file_explain(SYSTEM_TOO_LONG), error);
    }
    if (result == SYSTEM_OK && old.type != DISK_FILE) {
        return refuse(path, tr("cannot write"), tr("it is not an ordinary file"), error);
    }
    result = result == SYSTEM_OK ? system_check_writable(path) : result;
    result = result == SYSTEM_OK ? system_real_path(target, path) : result;
    if (result != SYSTEM_OK) {
        return refuse(path, tr("cannot write"), file_explain(result), error);
    }
    return old.size == 0 || check_kind(target, kind, error) || error_locate(error, "%s", path);
}

// The game never reads its pictures back, so one may go to another program, as with /dev/stdout.
static bool is_sent_on(const char *path, FileKind kind)
{
    DiskEntry entry;
    return kind == FILE_PNG && system_describe(path, &entry) == SYSTEM_OK &&
           entry.type == DISK_STREAM;
}

bool file_may_write(const char *path, FileKind kind, Error *error)
{
    char target[FILE_PATH_SIZE];
    return is_sent_on(path, kind) || find_target(target, path, kind, error);
}

bool file_check_not_link(const char *path, Error *error)
{
    return !system_is_link(path) ||
           refuse(path, tr("cannot write"), tr("it is a link, which may lead out of the folder"),
                  error);
}

bool file_write(const char *path, FileKind kind, const void *bytes, size_t size, Error *error)
{
    if (is_sent_on(path, kind)) {
        SystemResult result = system_send(path, bytes, size);
        return result == SYSTEM_OK || refuse(path, tr("cannot write"), file_explain(result), error);
    }
    char target[FILE_PATH_SIZE];
    char folder[FILE_PATH_SIZE];
    if (!find_target(target, path, kind, error)) {
        return false;
    }
    // First, since what they hold may be the room that this write needs.
    path_folder(folder, target);
    file_clear_temporaries(folder);

    SystemResult result = replace(target, bytes, size, true);
    if (result != SYSTEM_OK) {
        return refuse(path, tr("cannot write"), file_explain(result), error);
    }
    system_flush(folder);
    return true;
}

bool file_write_copy(const char *path, const void *bytes, size_t size, Error *error)
{
    SystemResult result = replace(path, bytes, size, false);
    return result == SYSTEM_OK || refuse(path, tr("cannot write"), file_explain(result), error);
}

void file_flush_folder(const char *folder)
{
    file_clear_temporaries(folder);
    Listing listing = listing_read(folder);
    for (int i = 0; i < listing.count; i++) {
        char path[FILE_PATH_SIZE];
        path_join(path, folder, listing.names[i]);
        if (file_exists(path)) {
            system_flush(path);
        }
    }
    listing_free(&listing);
    system_flush(folder);
}

bool file_make_folders(const char *path, Error *error)
{
    char partial[FILE_PATH_SIZE];
    if (!text_copy(partial, sizeof partial, path)) {
        return refuse(path, tr("cannot make the folder"), file_explain(SYSTEM_TOO_LONG), error);
    }

    size_t length = strlen(partial);
    for (size_t end = system_root_length(path) + 1; end <= length; end++) {
        if (path[end] != '/' && path[end] != '\0') {
            continue;
        }
        partial[end] = '\0';
        SystemResult result = system_make_folder(partial);
        if (result != SYSTEM_OK && !file_is_folder(partial)) {
            return refuse(partial, tr("cannot make the folder"),
                          system_is_link(partial) ? tr("it is a link that leads to no folder")
                                                  : file_explain(result),
                          error);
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

bool file_make_temporary_folder(const char *parent, char path[FILE_PATH_SIZE], Error *error)
{
    if (!file_make_folders(parent, error)) {
        return false;
    }
    file_clear_temporaries(parent);
    char made[FILE_PATH_SIZE];
    SystemResult result = SYSTEM_TAKEN;
    for (int attempt = 0; attempt < TEMPORARY_NAME_TRIES && result == SYSTEM_TAKEN; attempt++) {
        name_temporary(made, parent, attempt);
        result = system_make_folder(made);
    }
    return result == SYSTEM_OK
               ? text_copy(path, FILE_PATH_SIZE, made)
               : refuse(parent, tr("cannot write in it"), file_explain(result), error);
}

bool file_move(const char *from, const char *to, Error *error)
{
    if (file_name_is_taken(to)) {
        return refuse(to, tr("cannot take this name"), tr("something else has it"), error);
    }
    SystemResult result = system_rename(from, to);
    return result == SYSTEM_OK || refuse(from, tr("cannot move it"), file_explain(result), error);
}
