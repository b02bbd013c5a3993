// The syntax of a PO file.
#pragma once

#include "squall/base/error.h"
#include "squall/base/memory.h"

enum {
    MOST_PLURAL_FORMS = 6
};

typedef struct {
    const char *context; // or NULL
    const char *original;
    const char *plural; // or NULL
    const char *forms[MOST_PLURAL_FORMS];
    int form_count;
    int line;
    bool is_fuzzy;
} PoEntry;

// Release `items` with free().
typedef struct {
    PoEntry *items;
    int count, capacity;
} PoEntries;

// Unquotes `text` where it is, so the entries borrow it. Errors begin with `path` and the place.
bool po_parse(char *text, const char *path, PoEntries *entries, Error *error);
