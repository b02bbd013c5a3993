// A strict look at JSON text before cJSON builds a tree of it. cJSON says where it gave up but not
// why, lets much bad text pass, and has no bound on the memory that it takes.
#pragma once

#include "squall/formats/json.h"

// What "data" is renamed to when its array is packed. It has as many letters.
#define JSON_PACKED_DATA "#csv"

// Like json_parse, but first rewrites each "data" array of plain whole numbers in `text` as one
// string, under the key above. A cell then costs the tree 2 or 3 bytes rather than 84.
cJSON *json_parse_packing_data(char *text, size_t size, const char *name, Error *error);

// On failure gives the cause, and the offset of the fault. `packable` is `text` again, to have it
// packed, or NULL.
bool json_check_syntax(const char *text, size_t size, char *packable, size_t *fault, Error *error);
