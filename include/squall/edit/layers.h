// Layers, and the map's size. A layer is an index into Map.layers.
#pragma once

#include "squall/edit/document.h"

// The topmost tile layer that the hero can stand on, else the topmost tile layer, else -1.
int layer_topmost_solid(const Document *document);

// The first layer with this name and type, or -1.
int layer_find(const Document *document, const char *name, MapLayerType type);

// Adds an empty tile layer just in front of `behind`, which may be -1 for the very back.
bool layer_add(Document *document, int behind, const char *name, Error *error);

bool layer_remove(Document *document, int layer, Error *error);
bool layer_rename(Document *document, int layer, const char *name, Error *error);
bool layer_set_visible(Document *document, int layer, bool visible, Error *error);

// Swaps it with its neighbour in the same group, in front (1) or behind (-1). Returns its new
// index, or -1.
int layer_move(Document *document, int layer, int direction, Error *error);

// Makes the map cover `area`, given in its present cells. Terrain that reaches an edge is carried
// on to the new one, and actors that are left outside are removed.
bool layers_resize(Document *document, Rect area, Error *error);
