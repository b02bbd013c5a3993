// The paths that stand in a pack's files, and whether they stay inside it.
#pragma once

#include "squall/formats/json.h"

// `key` is the member's own, or its name if it is the value of a Tiled property.
typedef bool PathVisitor(void *context, cJSON *member, const char *key, Error *error);

// Visits each text that the game or Tiled could take for a path, in the tree of a map, a tileset,
// a template or a description. It stops at the first failure.
bool reach_visit(cJSON *tree, PathVisitor *visit, void *context, Error *error);

// Whether a reference in the file that is called `owner` in its pack leads outside that pack on
// any system. It goes by the text alone.
bool reach_leaves_pack(const char *owner, const char *reference);
