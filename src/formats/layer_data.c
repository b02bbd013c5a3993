#include "squall/formats/layer_data.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include "base64.h"
#include "json_syntax.h"
#include "squall/base/language.h"
#include "squall/base/memory.h"
#include "squall/formats/map.h"

enum {
    CELL_BYTES = 4,
    // zlib takes its choice of wrapper as an addition to the window's size.
    WINDOW_GZIP = MAX_WBITS + 16,
    WINDOW_EITHER = MAX_WBITS + 32,
    ZLIB_MEMORY_LEVEL = 8,
};

static bool check_count(size_t found, int count, Error *error)
{
    return found == (size_t)count ||
           error_set(error, "\"data\" has the wrong length: %zu cells, where width x height is %d",
                     found, count);
}

static bool refuse_excess(int count, Error *error)
{
    return error_set(error, "\"data\" has the wrong length: over the %d cells of width x height",
                     count);
}

static bool decode_array(const cJSON *data, uint32_t *cells, int count, Error *error)
{
    if (!check_count((size_t)cJSON_GetArraySize(data), count, error)) {
        return false;
    }
    int index = 0;
    for (const cJSON *item = data->child; item; item = item->next, index++) {
        double gid = item->valuedouble;
        if (!cJSON_IsNumber(item) || !(gid >= 0 && gid <= UINT32_MAX) || gid != floor(gid)) {
            json_refuse("data", tr("tile ids from 0 to 4294967295"), item, error);
            return error_locate(error, "cell %d", index);
        }
        cells[index] = (uint32_t)gid;
    }
    return true;
}

// The digits, commas and spaces of an array that json_parse_packing_data made into text.
static bool decode_packed(const char *text, uint32_t *cells, int count, Error *error)
{
    size_t index = 0;
    for (const char *at = text; at; index++) {
        uint64_t gid = 0;
        for (; *at && *at != ','; at++) {
            gid = *at >= '0' ? gid * 10 + (uint64_t)(*at - '0') : gid;
        }
        if (gid > UINT32_MAX) {
            return error_set(error, "cell %zu: tile id %llu is past the largest, 4294967295", index,
                             (unsigned long long)gid);
        }
        if (index < (size_t)count) {
            cells[index] = (uint32_t)gid;
        }
        at = *at ? at + 1 : NULL;
    }
    return check_count(index, count, error);
}

// Each of these writes no more than the layer holds, however much the data would grow to.
static bool inflate_cells(FileData packed, uint32_t *cells, int count, size_t *size, Error *error)
{
    z_stream stream = {
        .next_in = (Bytef *)packed.bytes,
        .avail_in = (uInt)packed.size,
        .next_out = (Bytef *)cells,
        .avail_out = (uInt)count * CELL_BYTES,
    };
    if (inflateInit2(&stream, WINDOW_EITHER) != Z_OK) {
        return error_set(error, "zlib cannot start");
    }
    int status = inflate(&stream, Z_FINISH);
    const char *cause = stream.msg ? stream.msg : tr("it is cut short");
    *size = stream.total_out;
    inflateEnd(&stream);

    if (status == Z_BUF_ERROR && stream.avail_out == 0 && stream.avail_in > 0) {
        return refuse_excess(count, error);
    }
    return status == Z_STREAM_END || error_set(error, "\"data\" does not decompress: %s", cause);
}

static bool unzstd_cells(FileData packed, uint32_t *cells, int count, size_t *size, Error *error)
{
    *size = ZSTD_decompress(cells, (size_t)count * CELL_BYTES, packed.bytes, packed.size);
    if (ZSTD_getErrorCode(*size) == ZSTD_error_dstSize_tooSmall) {
        return refuse_excess(count, error);
    }
    return !ZSTD_isError(*size) ||
           error_set(error, "\"data\" does not decompress: %s", ZSTD_getErrorName(*size));
}

static bool unpack(FileData packed, const char *compression, uint32_t *cells, int count,
                   Error *error)
{
    size_t size = packed.size;
    if (strcmp(compression, "zlib") == 0 || strcmp(compression, "gzip") == 0) {
        if (!inflate_cells(packed, cells, count, &size, error)) {
            return false;
        }
    } else if (strcmp(compression, "zstd") == 0) {
        if (!unzstd_cells(packed, cells, count, &size, error)) {
            return false;
        }
    } else if (compression[0] != '\0') {
        return error_set(error, "\"compression\" must be zlib, gzip or zstd, not \"%.40s\"",
                         compression);
    } else if (size == (size_t)count * CELL_BYTES) {
        memcpy(cells, packed.bytes, size);
    }

    if (size % CELL_BYTES != 0) {
        return error_set(error, "\"data\" has the wrong length: %zu bytes, at 4 a cell", size);
    }
    return check_count(size / CELL_BYTES, count, error);
}

static bool decode_base64(const char *text, const char *compression, uint32_t *cells, int count,
                          Error *error)
{
    FileData packed;
    bool done =
        base64_decode(text, &packed, error) && unpack(packed, compression, cells, count, error);
    free(packed.bytes);

    // The file is little-endian, whatever this machine is.
    for (int i = 0; done && i < count; i++) {
        const uint8_t *bytes = (const uint8_t *)&cells[i];
        cells[i] = (uint32_t)bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
                   (uint32_t)bytes[3] << 24;
    }
    return done;
}

bool layer_data_decode(const cJSON *layer, const cJSON *holder, uint32_t *cells, int count,
                       Error *error)
{
    const char *encoding = "csv";
    const char *compression = "";
    if (!json_get_text(layer, "encoding", &encoding, error) ||
        !json_get_text(layer, "compression", &compression, error)) {
        return false;
    }
    bool is_base64 = strcmp(encoding, "base64") == 0;
    if (!is_base64 && strcmp(encoding, "csv") != 0) {
        return error_set(error, "\"encoding\" must be csv or base64, not \"%.40s\"", encoding);
    }

    const char *packed = cJSON_GetStringValue(json_member(holder, JSON_PACKED_DATA));
    if (packed) {
        return decode_packed(packed, cells, count, error);
    }
    const cJSON *data = json_member(holder, "data");
    if (cJSON_IsArray(data)) {
        return decode_array(data, cells, count, error);
    }
    if (is_base64 && cJSON_IsString(data)) {
        return decode_base64(data->valuestring, compression, cells, count, error);
    }
    return json_require(holder, "data", error) &&
           json_refuse("data", is_base64 ? tr("base64 text") : tr("an array"), data, error);
}

static FileData deflate_bytes(FileData plain, int window)
{
    z_stream stream = {.next_in = (Bytef *)plain.bytes, .avail_in = (uInt)plain.size};
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, window, ZLIB_MEMORY_LEVEL,
                 Z_DEFAULT_STRATEGY);
    stream.avail_out = (uInt)deflateBound(&stream, stream.avail_in);
    FileData packed = {.bytes = memory_allocate(stream.avail_out, 1)};
    stream.next_out = (Bytef *)packed.bytes;

    int status = deflate(&stream, Z_FINISH);
    assert(status == Z_STREAM_END);
    (void)status;
    packed.size = stream.total_out;
    deflateEnd(&stream);
    return packed;
}

static FileData compress_bytes(FileData plain, const char *compression)
{
    if (strcmp(compression, "zstd") != 0) {
        return deflate_bytes(plain, strcmp(compression, "gzip") == 0 ? WINDOW_GZIP : MAX_WBITS);
    }
    size_t capacity = ZSTD_compressBound(plain.size);
    FileData packed = {.bytes = memory_allocate(capacity, 1)};
    packed.size =
        ZSTD_compress(packed.bytes, capacity, plain.bytes, plain.size, ZSTD_CLEVEL_DEFAULT);
    assert(!ZSTD_isError(packed.size));
    return packed;
}

static cJSON *encode_base64(const uint32_t *cells, int count, const char *compression)
{
    FileData data = {.bytes = memory_allocate((size_t)count, CELL_BYTES)};
    for (int i = 0; i < count; i++) {
        for (int byte = 0; byte < CELL_BYTES; byte++) {
            data.bytes[data.size++] = (char)(cells[i] >> (8 * byte));
        }
    }
    if (compression[0] != '\0') {
        FileData packed = compress_bytes(data, compression);
        free(data.bytes);
        data = packed;
    }

    char *text = base64_encode((const uint8_t *)data.bytes, data.size);
    cJSON *item = cJSON_CreateString(text);
    free(text);
    free(data.bytes);
    return item;
}

cJSON *layer_data_encode(const cJSON *layer, const uint32_t *cells, int count)
{
    if (strcmp(json_text(layer, "encoding"), "base64") == 0) {
        return encode_base64(cells, count, json_text(layer, "compression"));
    }

    cJSON *array = cJSON_CreateArray();
    for (int i = 0; i < count; i++) {
        cJSON_AddItemToArray(array, cJSON_CreateNumber(cells[i]));
    }
    return array;
}

// NULL if its cells cannot be read.
static cJSON *compress_cells(const cJSON *layer, const cJSON *holder)
{
    double count = json_number(holder, "width") * json_number(holder, "height");
    if (!(count >= 1 && count <= MAP_CELL_LIMIT)) {
        return NULL;
    }
    uint32_t *cells = memory_allocate((size_t)count, sizeof *cells);
    Error ignored;
    cJSON *data = layer_data_decode(layer, holder, cells, (int)count, &ignored)
                      ? encode_base64(cells, (int)count, "zlib")
                      : NULL;
    free(cells);
    return data;
}

// A damaged layer is left whole, for the map's reader to say what is wrong with it.
static void compress_layer(cJSON *layer)
{
    bool has_chunks = json_member(layer, "chunks") != NULL;
    cJSON *first = has_chunks ? json_first(layer, "chunks") : layer;
    cJSON *compressed = cJSON_CreateArray();
    bool is_whole = true;
    for (cJSON *holder = first; holder && is_whole; holder = has_chunks ? holder->next : NULL) {
        is_whole = cJSON_AddItemToArray(compressed, compress_cells(layer, holder));
    }
    for (cJSON *holder = first; holder && is_whole; holder = has_chunks ? holder->next : NULL) {
        cJSON_DeleteItemFromObjectCaseSensitive(holder, JSON_PACKED_DATA);
        json_put(holder, "data", cJSON_DetachItemFromArray(compressed, 0));
    }
    if (is_whole) {
        json_put(layer, "encoding", cJSON_CreateString("base64"));
        json_put(layer, "compression", cJSON_CreateString("zlib"));
    }
    cJSON_Delete(compressed);
}

void layer_data_compress_all(cJSON *map)
{
    for (cJSON *layer = json_first(map, "layers"); layer; layer = layer->next) {
        bool is_compressed = strcmp(json_text(layer, "encoding"), "base64") == 0 &&
                             json_text(layer, "compression")[0];
        if (strcmp(json_text(layer, "type"), "tilelayer") == 0 && !is_compressed) {
            compress_layer(layer);
        }
        layer_data_compress_all(layer);
    }
}
