// Text handling that does not depend on the locale. Letter case means ASCII letters only.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "squall/base/error.h"

enum {
    NUMBER_TEXT_SIZE = 32,
    TIME_TEXT_SIZE = 24,
    PHRASE_SIZE = 1024,
};

// A line or two of text that is passed by value, so that it needs no owner.
typedef struct {
    char text[PHRASE_SIZE];
} Phrase;

// Whatever does not fit is cut off.
Phrase phrase_format(const char *format, ...) PRINTF_LIKE(1, 2);

// With a capital for its first letter.
Phrase phrase_capitalised(const char *text);

// Text of any length. A zeroed one is empty, with a NULL `text`. Release `text` with free().
typedef struct {
    char *text;
    int length, capacity;
} TextBuilder;

void text_add(TextBuilder *builder, const char *text);
void text_add_format(TextBuilder *builder, const char *format, ...) PRINTF_LIKE(2, 3);

// Copies as much as fits without splitting a UTF-8 character. Returns whether all of it did.
bool text_copy(char *buffer, size_t size, const char *text);

// Adds to the text that is in the buffer. Whatever does not fit is cut off.
void text_append(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

// What follows `start` in `text`, or NULL if it begins with something else.
const char *text_after(const char *text, const char *start);

bool text_starts_with(const char *text, const char *start);
bool text_equal_any_case(const char *a, const char *b);

// Whether all of `text` fits `pattern`, in which '#' is any digit and '*' is any run of bytes.
bool text_matches(const char *text, const char *pattern);

// Ends the next word of `*rest` with a zero byte, moves `*rest` past it, and returns it; NULL if
// there is none. Any run of `separators` comes between words.
char *text_cut(char **rest, const char *separators);

// Whether `text` is exactly one of `choices`, which are separated by '|'.
bool text_is_among(const char *text, const char *choices);

// Whether `text` is so like `known` that it was probably meant: a slip or two, by length.
bool text_is_near_miss(const char *text, const char *known);

// Reads all of `text` as a finite decimal number, such as "-1.5" or "2e3". Spaces may surround it.
bool text_to_number(const char *text, double *number);

// Writes up to eight decimals with a point and no trailing zeros, which is exact for any Fixed.
// Returns `buffer`.
const char *text_from_number(char buffer[NUMBER_TEXT_SIZE], double number);

// As "1:05.33". Returns `buffer`.
const char *text_from_ticks(char buffer[TIME_TEXT_SIZE], int ticks);

// The ending that a noun takes after `count`.
const char *text_plural(int count);
