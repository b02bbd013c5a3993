// Holds a shipped level to the sketch that it was made from.
#pragma once

#include "support/scratch.h"

// Makes the sketch at `source` again, and compares that with the level at `path`.
bool remake_matches(Scratch *scratch, const char *source, const char *path, Error *why);
