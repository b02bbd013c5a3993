// Translates the text that is in levels and packs: titles, signs, dialogue and story. The game's
// own have theirs in the game's catalogue, and any other pack brings its own.
#pragma once

#include "squall/base/text.h"
#include "squall/base/translation.h"

#define LEVEL_CONTEXT "level" // of such text, in the game's catalogue

// A zeroed Wording leaves all text as it is.
typedef struct {
    bool is_the_games;
    Translation *pack; // or NULL
} Wording;

#define GAMES_WORDING ((Wording){.is_the_games = true})

// In the present language, with any translation in the folder `pack`, which is "" for none. One
// that cannot be read adds to `warnings`, which may be NULL.
Wording wording_open(const char *pack, bool is_the_games, Warnings *warnings);
void wording_close(Wording *wording);

// Gives `text` itself, or its translation. Neither may ever be used as a format.
const char *wording_show(const Wording *wording, const char *text);

// The same for a level's title, which may be the name that the game invented for an island.
Phrase wording_title(const Wording *wording, const char *title);

// Reads every translation of the pack at `folder`, and fails on the first that is faulty.
bool wording_check_pack(const char *folder, Error *error);
