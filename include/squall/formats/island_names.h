// The names of generated islands, such as "Gull's Cove". A level always holds the English one, so
// that a seed makes the same bytes in every language.
#pragma once

#include "squall/base/rng.h"
#include "squall/base/text.h"
#include "squall/formats/theme.h"

Phrase island_name_invent(Rng *rng, Landscape landscape);

// Gives the name in the present language. False, with `shown` unchanged, if it is no such name.
bool island_name_translate(const char *name, Phrase *shown);
