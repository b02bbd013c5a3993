// Tiled's XML tilesets (.tsx) and templates (.tx), turned into the trees of their JSON forms so
// that one reader serves both.
#pragma once

#include "squall/formats/json.h"

// `text` is UTF-8. Returns NULL with "NAME:LINE:COLUMN: CAUSE".
cJSON *xml_parse(const char *text, size_t size, const char *name, Error *error);
