#include "support/packs.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "squall/formats/archive.h"

enum {
    MADE_ON_UNIX = 3 << 8 | 20,
    RAW_DEFLATE = -15,
};

// Little-endian numbers, each of as many bytes as its digit in `sizes` says.
static void put(FILE *file, const char *sizes, const uint32_t *numbers)
{
    for (int i = 0; sizes[i]; i++) {
        for (int byte = 0; byte < sizes[i] - '0'; byte++) {
            fputc((int)(numbers[i] >> 8 * byte & 0xff), file);
        }
    }
}

static FileData contents_of(Scratch *scratch, const ZipPart *part)
{
    size_t size = part->text ? strlen(part->text) : part->zeros;
    char *bytes = arena_allocate(&scratch->arena, size + 1, 1);
    for (size_t i = 0; part->text && i < size; i++) {
        bytes[i] = (char)(part->text[i] == '\'' ? '"' : part->text[i]);
    }
    return (FileData){bytes, size};
}

static FileData deflate_data(Scratch *scratch, FileData data)
{
    uLong room = compressBound(data.size);
    char *bytes = arena_allocate(&scratch->arena, room, 1);
    z_stream stream = {.next_in = (Bytef *)data.bytes,
                       .avail_in = (uInt)data.size,
                       .next_out = (Bytef *)bytes,
                       .avail_out = (uInt)room};
    assert_int_equal(deflateInit2(&stream, 1, Z_DEFLATED, RAW_DEFLATE, 8, 0), Z_OK);
    assert_int_equal(deflate(&stream, Z_FINISH), Z_STREAM_END);
    deflateEnd(&stream);
    return (FileData){bytes, stream.total_out};
}

static void write_part(Scratch *scratch, const ZipPart *part, FILE *file, FILE *directory)
{
    FileData plain = contents_of(scratch, part);
    FileData stored = part->is_deflated ? deflate_data(scratch, plain) : plain;
    uint32_t checksum = (uint32_t)crc32(0, (Bytef *)plain.bytes, (uInt)plain.size);
    uint32_t offset = (uint32_t)ftell(file);
    const uint32_t header[] = {20,
                               part->flags,
                               part->is_deflated ? Z_DEFLATED : part->method,
                               0,
                               checksum + part->has_wrong_checksum,
                               (uint32_t)stored.size,
                               part->declared_size ? part->declared_size : (uint32_t)plain.size,
                               (uint32_t)strlen(part->name),
                               0};
    fputs("PK\3\4", file);
    put(file, "222444422", header);
    fputs(part->name, file);
    fwrite(stored.bytes, 1, stored.size, file);

    fputs("PK\1\2", directory);
    put(directory, "2", (const uint32_t[]){MADE_ON_UNIX});
    put(directory, "222444422", header);
    put(directory, "22244", (const uint32_t[]){0, 0, 0, part->mode << 16, offset});
    fputs(part->name, directory);
}

const char *packs_write_zip(Scratch *scratch, const char *name, const ZipPart *parts, int count)
{
    const char *path = scratch_write(scratch, name, "");
    FileData index = {0};
    FILE *file = fopen(path, "wb");
    FILE *directory = open_memstream(&index.bytes, &index.size);
    assert_true(file && directory);
    for (int i = 0; i < count; i++) {
        write_part(scratch, &parts[i], file, directory);
    }
    fclose(directory);
    uint32_t offset = (uint32_t)ftell(file);
    fwrite(index.bytes, 1, index.size, file);
    fputs("PK\5\6", file);
    put(file, "422442",
        (const uint32_t[]){0, (uint32_t)count, (uint32_t)count, (uint32_t)index.size, offset, 0});
    assert_int_equal(fclose(file), 0);
    free(index.bytes);
    return path;
}

const char *packs_list_zip(Scratch *scratch, const char *name)
{
    const char *folder = scratch_path(scratch, "unzipped");
    Error error;
    file_remove_tree(folder);
    if (!archive_unpack(scratch_path(scratch, name), folder, &error)) {
        fail_msg("%s", error.text);
    }
    return scratch_list_tree(scratch, folder);
}

Paths packs_paths(Scratch *scratch)
{
    Paths paths;
    Error error;
    assert_true(paths_init(&paths, scratch_path(scratch, USER_FOLDER), &error));
    return paths;
}

Outcome packs_expect_done(Outcome outcome)
{
    if (outcome.status != 0) {
        fail_msg("status %d: %s", outcome.status, outcome.err);
    }
    return outcome;
}
