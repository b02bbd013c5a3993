#include <stdlib.h>
#include <zip.h>

#include "squall/formats/archive.h"

enum {
    // Noon on 1 January 2020, as a zip counts. No clock is put forward or back at that hour.
    FIXED_DATE = (2020 - 1980) << 9 | 1 << 5 | 1,
    FIXED_TIME = 12 << 11,
    BEST_COMPRESSION = 9,
};

static const uint32_t plain_file_attributes = UINT32_C(0100644) << 16;

static bool add_file(zip_t *archive, const ArchiveFile *file)
{
    zip_source_t *source = zip_source_buffer(archive, file->data.bytes, file->data.size, 0);
    zip_int64_t added = source ? zip_file_add(archive, file->name, source, ZIP_FL_ENC_UTF_8) : -1;
    if (added < 0) {
        zip_source_free(source);
        return false;
    }
    zip_uint64_t index = (zip_uint64_t)added;
    return zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, BEST_COMPRESSION) == 0 &&
           zip_file_set_dostime(archive, index, FIXED_TIME, FIXED_DATE, 0) == 0 &&
           zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX,
                                            plain_file_attributes) == 0;
}

static bool read_back(zip_source_t *buffer, FileData *zip)
{
    zip_stat_t status;
    if (zip_source_stat(buffer, &status) != 0 || zip_source_open(buffer) != 0) {
        return false;
    }
    zip->size = (size_t)status.size;
    zip->bytes = memory_allocate(zip->size + 1, 1);
    bool is_whole = zip_source_read(buffer, zip->bytes, zip->size) == (zip_int64_t)zip->size;
    zip_source_close(buffer);
    return is_whole;
}

bool archive_make(const ArchiveFile *files, int count, FileData *zip, Error *error)
{
    *zip = (FileData){0};
    zip_source_t *buffer = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *archive = buffer ? zip_open_from_source(buffer, ZIP_TRUNCATE, NULL) : NULL;
    if (!archive) {
        zip_source_free(buffer);
        return error_set(error, "cannot begin a zip");
    }
    zip_source_keep(buffer);
    bool ok = true;
    for (int i = 0; ok && i < count; i++) {
        ok = add_file(archive, &files[i]);
    }
    if (!ok || zip_close(archive) != 0) {
        ok = error_set(error, "cannot make a zip: %s", zip_strerror(archive));
        zip_discard(archive);
    }
    ok = ok && (read_back(buffer, zip) || error_set(error, "cannot finish a zip"));
    zip_source_free(buffer);
    return ok;
}
