// Text handling that does not depend on the locale. Letter case means ASCII letters only.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum {
    NUMBER_TEXT_SIZE = 32
};

// Copies as much as fits without splitting a UTF-8 character. Returns whether all of it did.
bool text_copy(char *buffer, size_t size, const char *text);

bool text_equal_any_case(const char *a, const char *b);

// Whether `text` is so like `known` that it was probably meant: a slip or two, by length.
bool text_is_near_miss(const char *text, const char *known);

// Reads all of `text` as a finite decimal number, such as "-1.5" or "2e3". Spaces may surround it.
bool text_to_number(const char *text, double *number);

// Writes up to eight decimals with a point and no trailing zeros, which is exact for any Fixed.
// Returns `buffer`.
const char *text_from_number(char buffer[NUMBER_TEXT_SIZE], double number);
