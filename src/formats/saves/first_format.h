// Reads a save of format 1, which knew one campaign of 13 levels by their numbered names.
#pragma once

#include "squall/formats/save.h"

// Like save_improve, for a record under its key in that format.
void first_format_improve(Save *save, const char *key, Record record);

// Its players had Voyage and Rain Dance from the start, and keep them.
void first_format_open_modes(Save *save);

// What that format called the time with this key, which is still the name of its ghost. Any other
// key is returned as it is.
const char *first_format_key(const char *key);
