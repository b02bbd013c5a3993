// Finds the characters in a level's text that the game's font lacks.
#pragma once

#include "squall/sim/level.h"

// Warns once for each piece of text that has any. Warnings begin with `level_path`.
void letter_check(const Level *level, const char *assets, const char *level_path,
                  Warnings *warnings);
