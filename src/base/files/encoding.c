// Turns text, however it was saved, into UTF-8.
#include <stdlib.h>
#include <string.h>

#include "squall/base/files.h"
#include "squall/base/memory.h"
#include "squall/base/utf8.h"

enum {
    BYTE_ORDER_MARK = 0xfeff,
    HIGH_SURROGATE = 0xd800,
    LOW_SURROGATE = 0xdc00,
    SURROGATE_MASK = 0xfc00,
    FIRST_PAIRED = 0x10000,
};

static void append_character(FileData *text, uint32_t character)
{
    text->size += (size_t)utf8_encode(text->bytes + text->size, character);
}

static uint32_t read_unit(const uint8_t *bytes, bool big_endian)
{
    return (uint32_t)(big_endian ? bytes[0] << 8 | bytes[1] : bytes[1] << 8 | bytes[0]);
}

static FileData from_utf16(const uint8_t *bytes, size_t size, bool big_endian)
{
    FileData text = {.bytes = memory_allocate(size / 2 * 3 + 1, 1)};
    for (size_t at = 0; at + 2 <= size; at += 2) {
        uint32_t character = read_unit(bytes + at, big_endian);
        uint32_t next = at + 4 <= size ? read_unit(bytes + at + 2, big_endian) : 0;
        uint32_t range = character & SURROGATE_MASK;
        if (range == HIGH_SURROGATE && (next & SURROGATE_MASK) == LOW_SURROGATE) {
            character = FIRST_PAIRED + ((character - HIGH_SURROGATE) << 10) + next - LOW_SURROGATE;
            at += 2;
        } else if (range == HIGH_SURROGATE || range == LOW_SURROGATE) {
            character = UTF8_REPLACEMENT;
        }
        if (at > 0 || character != BYTE_ORDER_MARK) {
            append_character(&text, character);
        }
    }
    return text;
}

static FileData from_latin1(const FileData *data)
{
    FileData text = {.bytes = memory_allocate(data->size * 3 + 1, 1)};
    for (size_t at = 0; at < data->size; at++) {
        append_character(&text, utf8_from_latin1(data->bytes[at]));
    }
    return text;
}

// Without a mark, UTF-16 shows by its zero bytes: all of our formats begin in ASCII.
static bool is_utf16(const FileData *data, bool big_endian)
{
    if (data->size < 2) {
        return false;
    }
    uint32_t first = read_unit((const uint8_t *)data->bytes, big_endian);
    return first == BYTE_ORDER_MARK || (first > 0 && first < 0x80);
}

void file_decode_text(FileData *data)
{
    static const char utf8_mark[] = "\xef\xbb\xbf";
    const size_t mark_size = sizeof utf8_mark - 1;

    if (strncmp(data->bytes, utf8_mark, mark_size) == 0) {
        data->size -= mark_size;
        memmove(data->bytes, data->bytes + mark_size, data->size + 1);
    }

    const uint8_t *bytes = (const uint8_t *)data->bytes;
    FileData text;
    if (is_utf16(data, false) || is_utf16(data, true)) {
        text = from_utf16(bytes, data->size, is_utf16(data, true));
    } else if (!utf8_is_valid(data->bytes, data->size)) {
        text = from_latin1(data);
    } else {
        return;
    }
    free(data->bytes);
    *data = text;
}
