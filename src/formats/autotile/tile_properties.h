// Reading the custom properties by which our own tilesets describe their tiles.
// Whatever is missing or of another type reads as empty, or as the fallback.
#pragma once

#include "squall/formats/json.h"

enum {
    WORD_SIZE = 48
};

int tile_field_number(const cJSON *object, const char *name, int fallback);

// Of a tile or a tileset.
const char *tile_property_text(const cJSON *owner, const char *name);
int tile_property_number(const cJSON *owner, const char *name, int fallback);

// Copies out the next word of a list separated by spaces, and moves past it. False at the end.
bool next_word(const char **text, char word[WORD_SIZE]);
