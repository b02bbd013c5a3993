// XML has only text where Tiled's JSON has numbers, booleans and lists. These give it those types.
// Text that does not parse stays text, for the reader to refuse with its place. `attributes` are
// expat's: names and values in turn, and then NULL.
#pragma once

#include "squall/formats/json.h"

// The attribute's value, or NULL.
const char *xml_attribute(const char **attributes, const char *name);

void xml_set_attributes(cJSON *node, const char **attributes);

// Sets only those that `node` lacks.
void xml_set_defaults(cJSON *node, const char *const *attributes);

// From those of an <image>, whose owner is `node`.
void xml_set_image(cJSON *node, const char **attributes);

// A new array, from "x,y x,y ...".
cJSON *xml_make_points(const char *text);

// Types the value of a <property> or a list's <item>. `text` is what was between its tags.
void xml_finish_property(cJSON *node, const char *text);
