#include "squall/base/utf8.h"

#include <stdio.h>
#include <string.h>

#include "squall/base/memory.h"

enum {
    FIRST_SURROGATE = 0xd800,
    LAST_SURROGATE = 0xdfff,
    LAST_CHARACTER = 0x10ffff,
};

static int followers_of(uint32_t character)
{
    return (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
}

// Returns its length, or 0. A character in more bytes than it needs is none.
static int decode(const char *text, uint32_t *character)
{
    uint8_t lead = (uint8_t)text[0];
    *character = lead;
    if (lead < 0xc0 || lead >= 0xf8) {
        return lead < 0x80;
    }
    int followers = 1 + (lead >= 0xe0) + (lead >= 0xf0);
    *character = lead & (0x3fU >> followers);
    for (int i = 1; i <= followers; i++) {
        if (((uint8_t)text[i] & 0xc0) != 0x80) {
            return 0;
        }
        *character = *character << 6 | ((uint8_t)text[i] & 0x3f);
    }
    bool exists = *character <= LAST_CHARACTER &&
                  (*character < FIRST_SURROGATE || *character > LAST_SURROGATE);
    return exists && followers_of(*character) == followers ? 1 + followers : 0;
}

int utf8_length(const char *text)
{
    uint32_t character = 0;
    return decode(text, &character);
}

uint32_t utf8_take(const char **text)
{
    uint32_t character = 0;
    int length = decode(*text, &character);
    *text += length > 0 ? length : 1;
    return length > 0 ? character : UTF8_REPLACEMENT;
}

// Whether the next eight bytes are all ASCII, as nearly all of a map is.
static bool starts_with_plain_word(const char *text, size_t size)
{
    uint64_t word = UINT64_MAX;
    if (size >= sizeof word) {
        memcpy(&word, text, sizeof word);
    }
    return (word & UINT64_C(0x8080808080808080)) == 0;
}

int utf8_count(const char *text)
{
    int count = 0;
    for (; *text; count++) {
        utf8_take(&text);
    }
    return count;
}

size_t utf8_span(const char *text, int count)
{
    const char *end = text;
    for (; *end && count > 0; count--) {
        utf8_take(&end);
    }
    return (size_t)(end - text);
}

bool utf8_is_valid(const char *text, size_t size)
{
    for (size_t at = 0; at < size;) {
        int length = starts_with_plain_word(text + at, size - at) ? (int)sizeof(uint64_t)
                     : (uint8_t)text[at] < 0x80                   ? 1
                                                                  : utf8_length(text + at);
        if (length == 0) {
            return false;
        }
        at += (size_t)length;
    }
    return true;
}

int utf8_encode(char bytes[UTF8_CHARACTER_SIZE], uint32_t character)
{
    static const uint8_t leads[] = {0x00, 0xc0, 0xe0, 0xf0};

    int followers = followers_of(character);
    bytes[0] = (char)(leads[followers] | character >> (6 * followers));
    for (int i = 1; i <= followers; i++) {
        bytes[i] = (char)(0x80 | ((character >> (6 * (followers - i))) & 0x3f));
    }
    return 1 + followers;
}

// Windows puts its quotes, dashes and a few letters where Latin-1 has only control codes.
uint32_t utf8_from_latin1(char byte)
{
    static const uint16_t windows_extras[32] = {
        0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd, 0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178,
    };
    uint8_t code = (uint8_t)byte;
    return code >= 0x80 && code < 0xa0 ? windows_extras[code - 0x80] : code;
}

// Takes the next character, and reads a stray byte as Latin-1.
static uint32_t take_character(const char **text)
{
    uint32_t character = 0;
    int length = decode(*text, &character);
    character = length > 0 ? character : utf8_from_latin1(**text);
    *text += length > 0 ? length : 1;
    return character;
}

char *utf8_mend(const char *text)
{
    char *mended = memory_allocate(strlen(text) + 1, UTF8_CHARACTER_SIZE);
    for (char *end = mended; *text;) {
        end += utf8_encode(end, take_character(&text));
    }
    return mended;
}

// Control codes but the tab, the separators of lines and paragraphs, and the overrides of
// direction.
static bool is_unsafe(uint32_t character)
{
    return (character < ' ' && character != '\t') || (character >= 0x7f && character < 0xa0) ||
           (character >= 0x2028 && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

const char *utf8_printable(char *buffer, size_t size, const char *text)
{
    size_t used = 0;
    while (*text) {
        char shown[16] = "";
        uint32_t character = take_character(&text);
        if (character == '\r' || character == '\n') {
            shown[0] = ' ';
        } else if (is_unsafe(character)) {
            snprintf(shown, sizeof shown, "\\u%04x", (unsigned)character);
        } else {
            utf8_encode(shown, character);
        }
        if (used + strlen(shown) >= size) {
            break;
        }
        memcpy(buffer + used, shown, strlen(shown));
        used += strlen(shown);
    }
    buffer[used] = '\0';
    return buffer;
}
