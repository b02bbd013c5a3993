#include "xml_cells.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "../json_syntax.h"
#include "squall/formats/layer_data.h"
#include "xml_values.h"

static bool is_space(char letter)
{
    return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

static bool take_letter(CellScanner *scanner, char letter, Error *error)
{
    if (letter == ',') {
        *scanner = (CellScanner){0};
    } else if (is_space(letter)) {
        scanner->has_gap = scanner->has_digits;
    } else if (letter < '0' || letter > '9') {
        return error_set(error, "a cell must be a tile id: a whole number from 0 to 4294967295");
    } else if (scanner->has_gap) {
        return error_set(error, "expected a comma between two cells");
    } else {
        scanner->has_digits = true;
        scanner->gid = scanner->gid * 10 + (uint64_t)(letter - '0');
    }
    return scanner->gid <= UINT32_MAX ||
           error_set(error, "the tile id is past the largest, 4294967295");
}

bool cell_scanner_take(CellScanner *scanner, const char *text, int length, int *fault, Error *error)
{
    for (*fault = 0; *fault < length; ++*fault) {
        if (!take_letter(scanner, text[*fault], error)) {
            return false;
        }
    }
    return true;
}

void xml_set_cells(cJSON *holder, char *text, bool is_base64)
{
    char *end = text;
    for (const char *letter = text; *letter; letter++) {
        if (!is_space(*letter)) {
            *end++ = *letter;
        }
    }
    if (end > text) {
        end -= !is_base64 && end[-1] == ',';
        *end = '\0';
        json_put(holder, is_base64 ? "data" : JSON_PACKED_DATA, cJSON_CreateString(text));
    }
}

int xml_count_cells(const cJSON *holder)
{
    const char *letter = cJSON_GetStringValue(json_member(holder, JSON_PACKED_DATA));
    int count = letter ? 1 : 0;
    for (; letter && *letter; letter++) {
        count += *letter == ',';
    }
    return count;
}

void xml_unpack_cells(cJSON *holder)
{
    int count = xml_count_cells(holder);
    uint32_t *cells = memory_allocate((size_t)count, sizeof *cells);
    Error has_none;
    if (count > 0 && layer_data_decode(NULL, holder, cells, count, &has_none)) {
        cJSON_DeleteItemFromObjectCaseSensitive(holder, JSON_PACKED_DATA);
        json_put(holder, "data", layer_data_encode(NULL, cells, count));
    }
    free(cells);
}

static void span_chunks(cJSON *layer, const char *axis, const char *start_key, const char *size_key)
{
    double low = INFINITY;
    double high = -INFINITY;
    for (const cJSON *chunk = json_first(layer, "chunks"); chunk; chunk = chunk->next) {
        low = fmin(low, json_number(chunk, axis));
        high = fmax(high, json_number(chunk, axis) + json_number(chunk, size_key));
    }
    json_put(layer, start_key, cJSON_CreateNumber(low));
    json_put(layer, size_key, cJSON_CreateNumber(high - low));
}

void xml_finish_tile_layer(cJSON *layer)
{
    if (json_first(layer, "chunks")) {
        span_chunks(layer, "x", "startx", "width");
        span_chunks(layer, "y", "starty", "height");
    } else if (!json_member(layer, "data") && !json_member(layer, JSON_PACKED_DATA)) {
        json_put(layer, "chunks", cJSON_CreateArray());
    }
}
