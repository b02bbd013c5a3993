// A note in the folder of an unpacked pack that says what it was when it came, so that the user's
// edits can be told from what a newer copy may replace.
#pragma once

#include "squall/base/hash.h"
#include "squall/formats/pack.h"

#define RECEIPT_FILE ".receipt.json"

typedef struct {
    char identity[HASH_TEXT_SIZE]; // the same for every version of one pack
    char contents[HASH_TEXT_SIZE];
} Receipt;

// Of the pack's files as they are.
Receipt receipt_make(const Pack *pack);

bool receipt_write(const Receipt *receipt, const char *folder, Error *error);

// Both are "" if the folder has none that can be read.
Receipt receipt_read(const char *folder);

// Whether the folder has a receipt, and no file has been changed, added or removed since.
bool receipt_holds(const char *folder);
