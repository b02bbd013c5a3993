// Unpacks a zip that may have been made to do harm.
#include <stdlib.h>
#include <string.h>
#include <zip.h>

#include "squall/base/language.h"
#include "squall/base/text.h"
#include "squall/formats/archive.h"
#include "squall/formats/pack.h"

// The type of file, in a zip's attributes.
enum {
    UNIX_MODE_SHIFT = 16,
    UNIX_TYPE_BITS = 0170000,
    UNIX_FILE = 0100000,
    UNIX_FOLDER = 0040000,
    UNIX_LINK = 0120000,
    WINDOWS_LINK = 0x400,
};

typedef struct {
    zip_uint64_t index;
    const char *name; // with forward slashes
    size_t size;      // as declared
    char folded[PACK_PATH_SIZE];
} ZipEntry;

typedef struct {
    zip_t *zip;
    Arena arena;
    ZipEntry *entries; // only the files that are wanted
    int count;
    uint64_t declared_bytes;
    Error *error;
} Unpacker;

static zip_t *open_zip(const char *path, Error *error)
{
    int64_t size = 0;
    FILE *file = file_open(path, &size, error);
    if (!file) {
        return NULL;
    }
    if (size == 0 || size > ARCHIVE_SIZE_LIMIT) {
        fclose(file);
        if (size == 0) {
            error_set(error, "the file is empty, so it is not a pack");
        } else {
            error_set(error, "the file is too large: the limit is %d MiB",
                      ARCHIVE_SIZE_LIMIT / MEBIBYTE);
        }
        return NULL;
    }
    zip_error_t cause;
    zip_error_init(&cause);
    zip_source_t *source = zip_source_filep_create(file, 0, size, &cause); // takes the file
    zip_t *zip = source ? zip_open_from_source(source, ZIP_RDONLY, &cause) : NULL;
    if (!zip) {
        error_set(error, "it is not a pack, or it is damaged or cut short (%s)",
                  zip_error_strerror(&cause));
        zip_source_free(source);
    }
    if (!source) {
        fclose(file);
    }
    zip_error_fini(&cause);
    return zip;
}

static bool is_clutter(const char *name)
{
    for (const char *part = name; part; part = strchr(part, '/') ? strchr(part, '/') + 1 : NULL) {
        if (part[0] == '.' || text_starts_with(part, "__MACOSX/")) {
            return true;
        }
    }
    return text_is_among(path_name(name), "Thumbs.db|desktop.ini|Icon\r");
}

static bool check_type(Unpacker *unpacker, zip_uint64_t index)
{
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(unpacker->zip, index, 0, &system, &attributes);
    zip_uint32_t type = attributes >> UNIX_MODE_SHIFT & UNIX_TYPE_BITS;
    if (type == UNIX_LINK || (system != ZIP_OPSYS_UNIX && attributes & WINDOWS_LINK)) {
        return error_set(unpacker->error, "it is a symbolic link, which a pack may not hold");
    }
    return system != ZIP_OPSYS_UNIX || type == 0 || type == UNIX_FILE || type == UNIX_FOLDER ||
           error_set(unpacker->error, "it is not an ordinary file");
}

static bool check_storage(Unpacker *unpacker, const zip_stat_t *status)
{
    Error *error = unpacker->error;
    if (status->encryption_method != ZIP_EM_NONE) {
        return error_set(error, "it is encrypted; zip the pack without a password");
    }
    if (status->comp_method != ZIP_CM_STORE && status->comp_method != ZIP_CM_DEFLATE) {
        return error_set(error, "it is compressed by method %d; a pack is stored or deflated",
                         status->comp_method);
    }
    if (status->size > FILE_SIZE_LIMIT) {
        return error_set(error, "it is too large unpacked: the limit is %d MiB a file",
                         FILE_SIZE_LIMIT / MEBIBYTE);
    }
    // Entries may share their bytes, so the zip's own size does not bound what is read from it.
    uint64_t larger = status->comp_size > status->size ? status->comp_size : status->size;
    unpacker->declared_bytes += larger <= ARCHIVE_SIZE_LIMIT ? larger : ARCHIVE_SIZE_LIMIT + 1;
    return unpacker->declared_bytes <= ARCHIVE_SIZE_LIMIT ||
           error_set(error, "the pack is too large unpacked: the limit is %d MiB in all",
                     ARCHIVE_SIZE_LIMIT / MEBIBYTE);
}

static bool list_entry(Unpacker *unpacker, zip_uint64_t index)
{
    zip_stat_t status;
    if (zip_stat_index(unpacker->zip, index, 0, &status) != 0 || !status.name) {
        return error_set(unpacker->error, "it is damaged (%s)", zip_strerror(unpacker->zip));
    }
    const char *name = pack_tidy_path(arena_copy_text(&unpacker->arena, status.name));
    bool is_wanted = path_name(name)[0] && !is_clutter(name);
    if (!pack_check_inside(name, unpacker->error) || !check_type(unpacker, index) ||
        (is_wanted && !check_storage(unpacker, &status))) {
        return error_locate(unpacker->error, "%.200s", status.name);
    }
    if (is_wanted) {
        unpacker->entries[unpacker->count++] = (ZipEntry){index, name, (size_t)status.size, ""};
    }
    return true;
}

static bool list_entries(Unpacker *unpacker)
{
    zip_int64_t count = zip_get_num_entries(unpacker->zip, 0);
    if (count > ARCHIVE_FILE_LIMIT) {
        return error_set(unpacker->error, "too many files: it has %lld, and the limit is %d",
                         (long long)count, ARCHIVE_FILE_LIMIT);
    }
    unpacker->entries = arena_allocate(&unpacker->arena, (size_t)count + 1, sizeof(ZipEntry));
    bool ok = true;
    for (zip_int64_t index = 0; ok && index < count; index++) {
        ok = list_entry(unpacker, (zip_uint64_t)index);
    }
    return ok;
}

// A second pack.json would make its folder a pack within the pack, under any id that it liked.
static const char *find_manifest(const Unpacker *unpacker)
{
    const char *found = NULL;
    for (int i = 0; i < unpacker->count; i++) {
        const char *name = unpacker->entries[i].name;
        if (!text_equal_any_case(path_name(name), PACK_FILE)) {
            continue;
        }
        if (found) {
            error_set(unpacker->error, "%.200s: duplicate name: a pack has only one %s", name,
                      PACK_FILE);
            return NULL;
        }
        found = name;
    }
    if (!found) {
        error_set(unpacker->error, "it has no %s, so it is not a pack", PACK_FILE);
    }
    return found;
}

static bool check_name(const char *name, Error *error)
{
    int depth = 0;
    for (const char *at = name; *at; at++) {
        depth += *at == '/';
    }
    return pack_check_path(name, error) &&
           (depth <= ARCHIVE_DEPTH_LIMIT ||
            error_set(error, "past the limit of %d folders deep", ARCHIVE_DEPTH_LIMIT));
}

// Zipping a folder, and not what is in it, wraps everything in that folder.
static bool unwrap(Unpacker *unpacker)
{
    const char *manifest = find_manifest(unpacker);
    if (!manifest) {
        return false;
    }
    size_t wrapping = (size_t)(path_name(manifest) - manifest);
    int kept = 0;
    for (int i = 0; i < unpacker->count; i++) {
        ZipEntry entry = unpacker->entries[i];
        if (strncmp(entry.name, manifest, wrapping) != 0) {
            continue;
        }
        entry.name = entry.name == manifest ? PACK_FILE : entry.name + wrapping;
        if (!check_name(entry.name, unpacker->error)) {
            return error_locate(unpacker->error, "%.200s", entry.name);
        }
        pack_fold_case(entry.name, entry.folded);
        unpacker->entries[kept++] = entry;
    }
    unpacker->count = kept;
    return true;
}

// As strcmp, but a slash comes first, so a folder's files follow a file of the folder's name.
static int compare_entries(const void *first, const void *second)
{
    const char *a = ((const ZipEntry *)first)->folded;
    const char *b = ((const ZipEntry *)second)->folded;
    for (; *a && *a == *b; a++) {
        b++;
    }
    return (*a == '/' ? 1 : (unsigned char)*a) - (*b == '/' ? 1 : (unsigned char)*b);
}

static bool check_duplicates(Unpacker *unpacker)
{
    qsort(unpacker->entries, (size_t)unpacker->count, sizeof(ZipEntry), compare_entries);
    for (int i = 1; i < unpacker->count; i++) {
        const ZipEntry *before = &unpacker->entries[i - 1];
        const ZipEntry *entry = &unpacker->entries[i];
        if (strcmp(before->folded, entry->folded) == 0 ||
            path_is_inside(entry->folded, before->folded)) {
            return error_set(unpacker->error, "%s: duplicate name: the pack also has %s",
                             entry->name, before->name);
        }
    }
    return true;
}

// The declared sizes have been held to the limits, so the real ones are held to those. Reading on
// to the end also makes libzip test the checksum.
static bool inflate_entry(Unpacker *unpacker, const ZipEntry *entry, char *bytes)
{
    Error *error = unpacker->error;
    zip_file_t *file = zip_fopen_index(unpacker->zip, entry->index, 0);
    if (!file) {
        return error_set(error, "it is damaged (%s)", zip_strerror(unpacker->zip));
    }
    size_t size = 0;
    zip_int64_t got = 0;
    do {
        got = zip_fread(file, bytes + size, entry->size + 1 - size);
        size += got > 0 ? (size_t)got : 0;
    } while (got > 0 && size <= entry->size);

    bool ok = got == 0 && size == entry->size;
    if (size > entry->size) {
        error_set(error, "it is too large: it unpacks past its declared size of %zu bytes",
                  entry->size);
    } else if (!ok) {
        error_set(error, "it is damaged (%s)", got < 0 ? zip_file_strerror(file) : tr("cut short"));
    }
    zip_fclose(file);
    return ok;
}

static bool extract(Unpacker *unpacker, const ZipEntry *entry, const char *folder)
{
    Error *error = unpacker->error;
    char path[FILE_PATH_SIZE];
    path_join(path, folder, entry->name);
    char *bytes = memory_allocate(entry->size + 1, 1);
    // A file system may take more names for the same than pack_fold_case does.
    bool ok = (!file_name_is_taken(path) || error_set(error, "duplicate name")) &&
              inflate_entry(unpacker, entry, bytes) && file_make_folders_for(path, error) &&
              file_write_copy(path, bytes, entry->size, error);
    free(bytes);
    return ok || error_locate(error, "%s", entry->name);
}

bool archive_unpack(const char *path, const char *folder, Error *error)
{
    Unpacker unpacker = {.zip = open_zip(path, error), .error = error};
    bool ok =
        unpacker.zip && list_entries(&unpacker) && unwrap(&unpacker) && check_duplicates(&unpacker);
    for (int i = 0; ok && i < unpacker.count; i++) {
        ok = extract(&unpacker, &unpacker.entries[i], folder);
    }
    if (unpacker.zip) {
        zip_discard(unpacker.zip);
    }
    arena_free(&unpacker.arena);
    return ok || error_locate(error, "%s", path);
}
