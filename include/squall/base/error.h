// What went wrong, in words for a person: "FILE: PLACE: CAUSE", or "FILE:LINE:COLUMN: CAUSE".
// Each format here is translated, and so needs no mark.
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(format_index, first_index) \
    __attribute__((format(__printf__, format_index, first_index)))

enum {
    ERROR_SIZE = 1024,
    WARNINGS_KEPT = 32,
};

typedef struct {
    char text[ERROR_SIZE];
} Error;

// Sets the cause. Returns false, so that a failing function can `return error_set(...)`.
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

// Puts "PLACE: " before the text, as the error passes up through callers. Returns false.
bool error_locate(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

// Things worth saying that did not stop the job. A zeroed Warnings is empty.
typedef struct {
    Error items[WARNINGS_KEPT];
    int count;
    int omitted; // how many more there were
} Warnings;

// Adds a warning, unless it is there already or `warnings` is NULL.
void warnings_add(Warnings *warnings, const char *format, ...) PRINTF_LIKE(2, 3);
