// Translates the text that is in levels and packs: titles, signs, dialogue and story. The game's
// own have theirs in the game's catalogue, and any other pack brings its own.
#pragma once

#include "squall/base/translation.h"
#include "squall/formats/assets.h"

#define LEVEL_CONTEXT "level" // of such text, in the game's catalogue

// A zeroed Wording leaves all text as it is.
typedef struct {
    bool is_the_games;
    Translation *pack; // or NULL
} Wording;

// For the level or the pack that `search` was made for, in the present language. A translation that
// cannot be read adds to `warnings`, which may be NULL.
Wording wording_open(const AssetSearch *search, Warnings *warnings);
void wording_close(Wording *wording);

// Gives `text` itself, or its translation. Neither may ever be used as a format.
const char *wording_show(const Wording *wording, const char *text);

// Reads every translation of the pack at `folder`, and fails on the first that is faulty.
bool wording_check_pack(const char *folder, Error *error);
