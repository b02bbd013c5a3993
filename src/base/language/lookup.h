// Finding text in a translation. Errors are translated by this, so it can make none.
#pragma once

#include "po.h"
#include "squall/base/translation.h"

struct Translation {
    char path[FILE_PATH_SIZE];
    FileData file;     // holds all the text
    PoEntries entries; // in order, for bsearch
    const char *plural_rule;
};

// The order of PoEntry items.
int lookup_compare(const void *first, const void *second);

// Makes tr() use `translation`, which may be NULL, and which is never released.
void lookup_use(const char *code, Translation *translation);
