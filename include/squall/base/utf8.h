// Text that ought to be UTF-8. A file's name need not be: it may hold stray bytes, which belong to
// no character, and which are most often letters of Latin-1.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    UTF8_CHARACTER_SIZE = 4, // bytes, at most
    UTF8_REPLACEMENT = 0xfffd,
};

// The bytes in the character that begins `text`, which is not empty; 0 if it begins with a stray.
int utf8_length(const char *text);

// Reads the character that begins `*text`, which is not empty, and moves past it. A stray byte is
// read as UTF8_REPLACEMENT.
uint32_t utf8_take(const char **text);

// How many characters there are, and how many bytes the first `count` of them take.
int utf8_count(const char *text);
size_t utf8_span(const char *text, int count);

// `text` has a zero byte after its `size` bytes.
bool utf8_is_valid(const char *text, size_t size);

// Returns the number of bytes written, which have no zero after them.
int utf8_encode(char bytes[UTF8_CHARACTER_SIZE], uint32_t character);

// The character that a byte stands for in Latin-1, with the additions that Windows made to it.
uint32_t utf8_from_latin1(char byte);

// A copy with each stray byte read as Latin-1, to be released with free().
char *utf8_mend(const char *text);

// Copies as much as fits, mended and safe to show, and returns `buffer`. Tabs stay, and line ends
// become spaces. Other control characters, and those that turn text about, are spelled out as JSON
// would spell them, so a line of JSON keeps its meaning.
const char *utf8_printable(char *buffer, size_t size, const char *text);
