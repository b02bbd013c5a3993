#include "base64.h"

#include <string.h>

#include "squall/base/memory.h"

enum {
    DIGIT_BITS = 6,
    DIGIT_COUNT = 1 << DIGIT_BITS,
};

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

bool base64_decode(const char *text, FileData *data, Error *error)
{
    int8_t values[UINT8_MAX + 1];
    memset(values, -1, sizeof values);
    for (int i = 0; i < DIGIT_COUNT; i++) {
        values[(uint8_t)digits[i]] = (int8_t)i;
    }

    *data = (FileData){.bytes = memory_allocate(strlen(text) + 1, 1)};
    uint32_t bits = 0;
    int bit_count = 0;
    for (const char *letter = text; *letter; letter++) {
        if (values[(uint8_t)*letter] < 0) {
            if (!strchr("= \t\r\n", *letter)) {
                return error_set(error, "\"data\" is not base64, at character %td",
                                 letter - text + 1);
            }
            continue;
        }
        bits = bits << DIGIT_BITS | (uint8_t)values[(uint8_t)*letter];
        bit_count += DIGIT_BITS;
        if (bit_count >= 8) {
            bit_count -= 8;
            data->bytes[data->size++] = (char)(bits >> bit_count);
        }
    }
    return true;
}

char *base64_encode(const uint8_t *bytes, size_t size)
{
    char *text = memory_allocate((size + 2) / 3 * 4 + 1, 1);
    char *next = text;
    for (size_t at = 0; at < size; at += 3) {
        uint32_t bits = 0;
        for (size_t i = 0; i < 3; i++) {
            bits = bits << 8 | (at + i < size ? bytes[at + i] : 0);
        }
        for (size_t i = 0; i < 4; i++) {
            *next++ = at + i <= size ? digits[(bits >> (DIGIT_BITS * (3 - i))) % DIGIT_COUNT] : '=';
        }
    }
    return text;
}
