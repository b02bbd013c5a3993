// The hero's path as lines of text, one for each stretch of an animation:
//
//     run right 0 160,640 8,0 10,0*25
//
// That is the animation, the facing, the ticks into the animation, and the feet in quarter pixels;
// then the move in each later tick, with a count if it repeats.
#pragma once

#include "squall/formats/json.h"
#include "squall/formats/replay.h"

cJSON *path_to_lines(const PosePath *path);

// Appends one line's poses.
bool path_read_line(PosePath *path, const char *line, Error *error);
